//! Tests of the review on the full screen.

use super::Screen;

#[tokio::test]
async fn one_key_at_the_end_of_a_game_opens_its_review_and_one_closes_it() {
    let mut screen = Screen::game("size=3 connect=3").await;
    screen.click_points("b2 b3").await;
    screen.press("v").await;
    assert!(!screen.shows("chances"));
    screen.click_points("a1 c3 a3 a2 c1").await;
    screen.click_on("v Review").await;
    while screen.shows("Reviewing") || screen.shows("Looking deeper") {
        screen.app.changed().await.unwrap();
        screen.draw();
    }
    screen.expect("Move 2: O's last");
    screen.expect("X's chances: 100%");
    screen.press(" ").await;
    assert_eq!(screen.lines().concat().matches('◆').count(), 4, "the four defences");
    screen.press("←").await;
    screen.expect("X's chances: 50%");
    for (width, height) in [(24, 10), (30, 40), (200, 11), (80, 24)] {
        screen.resize(width, height);
        screen.expect("Move 1");
    }
    screen.press("⎋").await;
    screen.expect("Play again?");
}
