//! The aids to a learner on the full screen.

use super::Screen;

#[tokio::test]
async fn threats_are_shown_on_request_and_only_against_the_computer() {
    let mut screen = Screen::game("white=0").await;
    for point in ["g8", "h8", "i8"] {
        screen.click_points(point).await;
        screen.wait_for_computer().await;
    }
    assert!(!screen.shows("open three"));
    screen.press("o").await;
    screen.expect("Black: open three");
    assert_eq!(screen.around("g8"), "+●+");
    screen.press("o").await;
    assert_eq!(screen.around("g8"), " ● ");

    let mut friends = Screen::game("").await;
    friends.click_points("g8 a1 h8 a3 i8").await;
    friends.press("o").await;
    assert!(!friends.shows("open three") && !friends.shows("Threats"));
}

#[tokio::test]
async fn a_suggested_level_is_one_key_away() {
    let mut screen = Screen::game("white=2").await;
    for _ in 0..3 {
        screen.press("a ").await;
        screen.wait_for_computer().await;
        screen.press("xy").await;
    }
    screen.click_on("Try level 1").await;
    screen.expect("level 1");
    screen.expect("Your turn");
}
