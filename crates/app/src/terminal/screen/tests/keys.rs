//! Games by keyboard.

use super::*;

#[tokio::test]
async fn a_game_on_19_lines_is_won_and_played_again() {
    let mut screen = Screen::game("size=19").await;
    assert_eq!(screen.lines().concat().matches('╋').count(), 9);
    screen.press(" ↑⏎↓→ ↑ ↓→ ↑ ↓→ ↑ ↓→ ").await;
    for text in ["Black wins", "from j10 to n10", "*●*●*●*●*●*", "Play again?", "Close"] {
        screen.expect(text);
    }
    assert!(!screen.lines().concat().contains("Resign"));
    screen.press("y").await;
    screen.expect("Black to move");
    assert_eq!(screen.around("k10"), "─┼─");
}

#[tokio::test]
async fn the_cursor_wraps_at_the_edges_and_c_centres_it() {
    let mut screen = Screen::game("").await;
    for (keys, cursor) in
        [("→→→→→→→→", "a8"), ("←", "o8"), ("↑↑↑↑↑↑↑↑", "o1"), ("↓", "o15"), ("C", "h8")]
    {
        screen.press(keys).await;
        assert!(screen.around(cursor).starts_with('['), "{cursor}");
    }
}

#[tokio::test]
async fn backspace_takes_back_and_r_brings_back() {
    let mut screen = Screen::game("").await;
    screen.press(" →→→ ↑⌫").await;
    assert_eq!([screen.around("h8"), screen.around("k8")], ["(●)", "─┼─"]);
    screen.press("r").await;
    assert_eq!([screen.around("h8"), screen.around("k8")], [" ● ", "(○)"]);
}

#[tokio::test]
async fn what_would_lose_a_game_asks_first() {
    let mut screen = Screen::game("").await;
    screen.press(" ").await;
    for (key, question) in
        [("x", "Resign this"), ("a", "start again"), ("q", "not saved"), ("⎋", "not saved")]
    {
        screen.press(key).await;
        screen.expect(question);
        screen.press("n").await;
        screen.expect("White to move");
    }
    screen.press("xy").await;
    screen.expect("White resigned.");
    assert!(!screen.has_quit);
    screen.press("q").await;
    assert!(screen.has_quit);
}

#[tokio::test]
async fn a_draw_is_offered_and_accepted() {
    let mut screen = Screen::game("").await;
    screen.press("d").await;
    screen.expect("Black offers a draw.");
    screen.press("y").await;
    screen.expect("agreed to a draw");
}

#[tokio::test]
async fn the_cursor_goes_to_a_hint() {
    let mut screen = Screen::game("").await;
    screen.click_points("a1 o1 a2 o3 a3 o5 a4 o7").await;
    screen.press("h").await;
    screen.wait_for_computer().await;
    screen.expect("Hint: a5");
    assert_eq!(screen.around("a5"), "[?]");
}

#[tokio::test]
async fn the_language_changes_in_the_middle_of_a_game() {
    let mut screen = Screen::game("").await;
    screen.press(" ").await;
    for status in [
        "轮到白方",
        "輪到白方",
        "白の番",
        "백 차례",
        "Đến lượt Trắng",
        "Белые ходят",
        "White to move",
    ] {
        screen.press("l").await;
        screen.resize(80, 24);
        screen.expect(status);
    }
}

#[tokio::test]
async fn a_typed_point_is_played_and_its_letter_is_no_command() {
    let mut screen = Screen::game("").await;
    screen.press("/l12").await;
    screen.expect("Point: l12_");
    screen.press("⏎/x⌫A1⏎/p1⏎").await;
    assert_eq!([screen.around("l12"), screen.around("a1")], [" ● ", "[○]"]);
    screen.expect("off the board");
}
