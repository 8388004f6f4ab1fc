//! Starting games from the menu.

use wuziqi_service::library::Library;

use super::*;

#[tokio::test]
async fn enter_alone_starts_gomoku_against_the_computer() {
    let mut screen = Screen::menu().await;
    screen.expect("wuziqi serve");
    screen.press("⏎").await;
    for text in ["15 × 15", "five or more in a row wins", "Computer level 5", "Your turn (Black)"]
    {
        screen.expect(text);
    }
}

#[tokio::test]
async fn tic_tac_toe_against_the_computer_is_played_to_its_end() {
    let mut screen = Screen::menu().await;
    screen.click_on("Tic-tac-toe").await;
    screen.press("↓↓←←←←←↓→").await;
    screen.expect("0 · random");
    screen.click_on("Start").await;
    screen.wait_for_computer().await;
    screen.expect("Your turn (O)");
    for keys in [" →", " →", " ↑"].repeat(3) {
        screen.press(keys).await;
        screen.wait_for_computer().await;
    }
    screen.expect("Play again?");
    screen.press("⎋").await;
    screen.expect("[Tic-tac-toe]");
}

#[tokio::test(start_paused = true)]
async fn a_custom_game_takes_its_own_size_lengths_and_clock() {
    let mut screen = Screen::menu().await;
    screen.press("9↓↓←↓←←↓↓←").await;
    screen.expect("4,5,5,5");
    screen.click_on("A friend").await;
    screen.press("↓→⏎").await;
    for text in ["14 × 12", "four across", "Black to move", "1:00"] {
        screen.expect(text);
    }
}

#[tokio::test]
async fn choices_that_make_no_game_are_explained_and_do_not_start() {
    let mut screen = Screen::menu().await;
    screen.press("9↓→→↓↓↓←⏎").await;
    screen.expect("Renju is always played with five in a row.");
}

#[tokio::test]
async fn a_saved_game_is_left_without_a_question_and_continued_from_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::open(&folder.path().join("library")).unwrap();
    let service = Service::on(library);
    let mut screen =
        Screen::on(service, settings("white=human"), Start::Game, Theme::Monochrome).await;
    screen.press(" → ⎋").await;
    screen.expect("Continue: Black vs White · Gomoku · 15 × 15 · 2 moves");
    screen.click_on("Continue").await;
    screen.expect("2 i8");
}
