//! Window sizes, scrolling, colour and the clocks.

use super::*;

#[tokio::test]
async fn a_board_that_does_not_fit_scrolls_with_the_cursor() {
    let mut screen = Screen::game("size=26").await;
    screen.resize(40, 18);
    for _ in 0..26 {
        screen.press("↑→").await;
        assert_eq!(screen.lines().concat().matches('[').count(), 1);
    }
    screen.press(&"↑→".repeat(12)).await;
    screen.expect("[┐]");
}

#[tokio::test]
async fn every_window_shows_the_status_and_the_cursor_or_asks_for_room() {
    let sizes = [0, 1, 23, 24, 31, 47, 60, 80, 131].into_iter();
    let sizes = sizes.flat_map(|width| [0, 1, 9, 10, 13, 20, 24, 57].map(|height| (width, height)));
    let games = ["size=3 connect=3", "size=26x3", "size=3x26", "rule=caro", "size=26 rule=renju"];
    let mut screens = futures_util::future::join_all(games.map(Screen::game)).await;
    let mut menu = Screen::menu().await;
    menu.press("7↑").await;
    for (width, height) in sizes {
        let is_usable = width >= 24 && height >= 10;
        menu.resize(width, height);
        assert_eq!(menu.shows("Language") && menu.shows("Start"), is_usable, "{width}x{height}");
        for screen in &mut screens {
            screen.resize(width, height);
            assert_eq!(screen.shows("to move") && screen.shows("["), is_usable, "{width}x{height}");
            screen.press("?↑").await;
            screen.press("?").await;
        }
    }
}

#[tokio::test]
async fn keys_that_do_not_fit_are_one_key_away() {
    let mut screen = Screen::game("").await;
    screen.resize(40, 24);
    assert!(!screen.shows("Quit"));
    screen.click_on("Keys").await;
    screen.expect("Quit");
}

#[tokio::test]
async fn only_the_monochrome_theme_has_no_colour() {
    for start in [Start::Game, Start::Menu] {
        for theme in [Theme::Monochrome, Theme::Indexed, Theme::TrueColor] {
            let has_color = Screen::open(settings(""), start.clone(), theme).await.has_color();
            assert_eq!(has_color, theme != Theme::Monochrome);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_clock_is_redrawn_once_a_second_until_its_flag_falls() {
    let mut screen = Screen::game("clock=3s").await;
    let mut redraws = 0;
    while !screen.shows("Black ran out of time.") {
        screen.app.changed().await.unwrap();
        screen.draw();
        redraws += 1;
    }
    assert!((3..=5).contains(&redraws), "{redraws}");
    screen.expect("0:00");
}
