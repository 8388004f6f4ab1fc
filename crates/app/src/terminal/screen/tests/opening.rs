//! Opening rules on the full screen.

use super::*;

#[tokio::test]
async fn the_menu_offers_the_openings_that_fit_the_game() {
    let mut screen = Screen::menu().await;
    screen.press("↓←←").await;
    screen.expect("Swap2");
    screen.click_on("Renju").await;
    screen.press("↓→").await;
    screen.expect("RIF");
    screen.click_on("Tic-tac-toe").await;
    assert!(!screen.shows("Opening"));
    screen.click_on("Tournament renju").await;
    screen.press("⏎").await;
    screen.expect("Opening: Taraguchi-10");
}

#[tokio::test]
async fn a_renju_opening_is_shaded_named_and_chosen_by_keys_and_mouse() {
    let mut screen = Screen::game("rule=renju opening=yamaguchi").await;
    screen.click_points("h8").await;
    assert!(screen.around("h10").contains('░') && !screen.around("h9").contains('░'));
    screen.click_points("h9 h10").await;
    screen.expect("Kansei (D1)");
    screen.press(" ").await;
    screen.expect("No stone is due");
    screen.press("←⏎").await;
    screen.expect("named 16 offers");
    screen.press("⌫2").await;
    screen.click_on("Take Black").await;
    screen.expect("Player 1: place stone 4");
    screen.click_points("h11 g9 i9").await;
    screen.expect("i9 is the same move as g9");
    screen.click_points("g8").await;
    assert!(screen.around("g9").contains('◆'));
    screen.click_points("g9").await;
    screen.expect("White to move");
    assert!(screen.around("g9").contains('●') && !screen.around("g8").contains('◆'));
}
