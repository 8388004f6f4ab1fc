//! Solves puzzles on a simulated screen.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{Event, KeyCode};
use wuziqi_core::puzzles::{PuzzleFilter, PuzzleId};
use wuziqi_core::text::{Language, Text};
use wuziqi_service::Service;

use super::PuzzleScreen;
use crate::terminal::puzzle_run::PuzzleRun;
use crate::terminal::screen::theme::Theme;

async fn open(number: u32) -> PuzzleScreen {
    let text = Text::new(Language::English);
    let mut puzzles = PuzzleRun::new(Service::in_memory(), PuzzleFilter::default(), 1, true);
    let attempt = puzzles.begin(Some(PuzzleId::Set(number)), text).await.unwrap();
    PuzzleScreen::new(puzzles, attempt, text, Theme::Monochrome)
}

fn picture(screen: &mut PuzzleScreen, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.draw(frame)).unwrap();
    terminal.backend().to_string()
}

async fn press(screen: &mut PuzzleScreen, keys: &str) -> String {
    for key in keys.chars() {
        let event = Event::Key(KeyCode::Char(key).into());
        assert!(screen.handle(&event).await.unwrap().is_continue());
        while screen.attempt.is_busy() {
            screen.changed().await;
        }
    }
    picture(screen, 80, 24)
}

#[tokio::test]
async fn hints_take_the_cursor_through_a_puzzle_and_n_brings_another() {
    let mut screen = open(3).await;
    assert!(press(&mut screen, "c ").await.contains("h8 is already taken."));
    assert!(press(&mut screen, "hh ").await.contains("l8 wins: keep going"));
    let solved = press(&mut screen, "hh ").await;
    assert!(solved.contains("Solved!") && solved.contains("1 solved"), "{solved}");
    let next = press(&mut screen, "n").await;
    assert!(next.contains("Grade 1") && !next.contains("Puzzle 3 "), "{next}");
}

#[tokio::test]
async fn a_long_solution_stays_legible_in_any_window() {
    let mut screen = open(8).await;
    let small = press(&mut screen, "s").await;
    assert!(small.contains("9─3─┼─7"), "{small}");
    for (width, height) in [(1, 1), (24, 10), (30, 40), (60, 12), (200, 60)] {
        let shown = picture(&mut screen, width, height);
        assert!(width == 1 || shown.contains("Black to play"), "{shown}");
    }
}
