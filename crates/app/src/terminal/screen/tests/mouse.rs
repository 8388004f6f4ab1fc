//! Games by mouse.

use super::*;

#[tokio::test]
async fn clicks_play_a_logged_game_that_takes_no_stones_after_its_end() {
    let mut screen = Screen::game("size=19").await;
    screen.click_points("a19 s1 b18 s2 c17 s3 d16 s4").await;
    screen.expect("Black to move");
    screen.click_points("e15 s5").await;
    for text in ["Black wins", "The game is over.", "1 a19", "8 s4", "9 e15"] {
        screen.expect(text);
    }
    assert_eq!(screen.around("s5"), "─┤ ");
    screen.click_on("Close").await;
    assert!(screen.has_quit);
}

#[tokio::test]
async fn a_click_snaps_to_the_nearest_crossing() {
    let mut screen = Screen::game("").await;
    screen.resize(120, 40);
    for (name, offset) in [("c3", -1), ("d9", 1), ("o15", 2)] {
        let (x, y) = screen.locate(name);
        screen.click((x.saturating_add_signed(offset), y)).await;
    }
    for entry in ["1 c3", "2 d9", "3 o15"] {
        screen.expect(entry);
    }
}

#[tokio::test]
async fn a_click_on_a_stone_or_beside_the_grid_says_why_nothing_happens() {
    let mut screen = Screen::game("").await;
    screen.click_points("a1 a1").await;
    screen.expect("a1 is already taken.");
    let (x, y) = screen.locate("a1");
    for cell in [(x - 2, y - 3), (x + 4, y + 1), (0, 0), (u16::MAX, u16::MAX)] {
        screen.press("c").await;
        screen.click(cell).await;
        screen.expect("That is off the board.");
        screen.expect("White to move");
    }
}

#[tokio::test]
async fn a_forbidden_point_is_marked_and_its_lines_are_shown() {
    let mut screen = Screen::game("rule=renju").await;
    screen.click_points(BEFORE_A_DOUBLE_THREE).await;
    assert_eq!(screen.around("h8"), " ×─");
    screen.click_points("h8").await;
    screen.expect("h8 is forbidden for Black");
    assert_eq!(["f8", "h7", "h6"].map(|name| screen.around(name)), ["*●*"; 3]);
}

#[tokio::test]
async fn six_that_does_not_win_is_explained() {
    let mut screen = Screen::game("rule=standard").await;
    screen.click_points("d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g8").await;
    screen.expect("6 in a row is too long");
    screen.expect("White to move");
}

#[tokio::test]
async fn the_wheel_reaches_rows_that_are_out_of_sight() {
    let mut screen = Screen::game("size=25 connect=4,5,5,5").await;
    for _ in 0..9 {
        screen.mouse(MouseEventKind::ScrollDown, (9, 9)).await;
    }
    assert!(screen.shows("▲") && !screen.shows("▼"));
    screen.click_points("v1 a1 w1 a2 x1 a3 y1").await;
    screen.expect("Black wins");
}

#[tokio::test]
async fn the_cursor_follows_the_pointer_and_the_help_line_can_be_clicked() {
    let mut screen = Screen::game("").await;
    screen.mouse(MouseEventKind::Moved, screen.locate("c3")).await;
    screen.click_on("Place").await;
    assert_eq!(screen.around("c3"), "[●]");
    screen.click_on("Undo").await;
    assert_eq!(screen.around("c3"), "[┼]");
}
