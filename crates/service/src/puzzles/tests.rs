//! Attempts at puzzles, with a library behind them.

use std::time::Duration;

use wuziqi_core::drill::{DrillCommand, Performance};
use wuziqi_core::library::{Origin, Owner};
use wuziqi_core::puzzles::{Kind, PuzzleFilter, PuzzleId, Topic};
use wuziqi_core::testing::{MISSED_THREE, record, reviewed};
use wuziqi_core::text::{Language, Text};
use wuziqi_record::Record;

use super::Attempt;
use crate::Service;
use crate::store::Entry;

const MINE: PuzzleFilter =
    PuzzleFilter { grade: None, topic: Some(Topic::Mine), theme: None, rule: None };

async fn begin(service: &Service, owner: Owner, id: PuzzleId) -> Attempt {
    let puzzle = service.puzzle(owner, id).await.unwrap();
    service.attempt(owner, puzzle, Duration::ZERO).await.unwrap()
}

async fn play(attempt: &mut Attempt, moves: &str) {
    for point in moves.split(' ') {
        attempt.apply(DrillCommand::Place { point: point.parse().unwrap() }).unwrap();
        while attempt.is_busy() {
            attempt.changed().await;
        }
    }
}

/// Stores a game in which Black misses an open four, and its review.
async fn review(service: &Service, game: Record) {
    let notes = serde_json::to_string(reviewed("", MISSED_THREE).notes()).unwrap();
    let stored = service.library().write(move |store| {
        let version = store.save_game(Owner::Host, Origin::Played, None, &Entry::of(&game))?;
        store.save_review(Owner::Host, version.id, &notes)
    });
    stored.await.unwrap();
}

#[tokio::test]
async fn an_attempt_counts_once_and_for_its_owner_alone() {
    let (service, first) = (Service::in_memory(), PuzzleId::Set(1));
    let mut attempt = begin(&service, Owner::Host, first).await;
    play(&mut attempt, "a1").await;
    attempt.apply(DrillCommand::Retry).unwrap();
    play(&mut attempt, "g6 k10").await;
    assert!(attempt.report().snapshot.solved);
    assert_eq!(attempt.performance, Some(Performance::Failed));

    let again = begin(&service, Owner::Host, first).await;
    assert_eq!(
        (again.next_return(), again.progress.solved, again.progress.returning),
        (None, 0, 1)
    );
    assert_eq!(begin(&service, Owner::visitor("secret"), first).await.progress.returning, 0);
}

fn note(attempt: &Attempt) -> Option<String> {
    attempt.next_return().map(|next| Text::new(Language::English).schedule(next))
}

#[tokio::test]
async fn a_hint_counts_in_every_window_and_the_note_says_when_a_puzzle_returns() {
    let (service, first, stranger) =
        (Service::in_memory(), PuzzleId::Set(1), Owner::visitor("secret"));
    let (mut hinted, mut open_before) =
        (begin(&service, Owner::Host, first).await, begin(&service, Owner::Host, first).await);
    hinted.apply(DrillCommand::Hint).unwrap();
    hinted.saved().await;
    for attempt in [&mut begin(&service, Owner::Host, first).await, &mut open_before] {
        play(attempt, "g6 k10").await;
        assert_eq!(attempt.progress.steps, 0);
        assert_eq!(note(attempt).unwrap(), "This puzzle comes back in 10 minutes.");
    }

    let mut helped = begin(&service, stranger, first).await;
    helped.apply(DrillCommand::Hint).unwrap();
    play(&mut helped, "g6 k10").await;
    assert_eq!(note(&helped).unwrap(), "This puzzle comes back in one day.");
    assert_eq!((helped.progress.solved, helped.progress.returning), (1, 1));
}

#[tokio::test]
async fn a_puzzle_whose_game_is_gone_is_not_counted_to_repeat() {
    let service = Service::in_memory();
    review(&service, record("", MISSED_THREE)).await;
    let mut attempt = begin(&service, Owner::Host, "g1-1".parse().unwrap()).await;
    attempt.apply(DrillCommand::Solution).unwrap();
    attempt.saved().await;
    assert_eq!((attempt.performance, attempt.progress.returning), (Some(Performance::Failed), 1));
    service.library().write(|store| store.delete(Owner::Host, &Default::default())).await.unwrap();
    assert_eq!(begin(&service, Owner::Host, PuzzleId::Set(1)).await.progress.returning, 0);
}

#[tokio::test]
async fn a_missed_win_becomes_a_puzzle_that_names_its_game() {
    let service = Service::in_memory();
    let mut game = record("", MISSED_THREE);
    game.info_mut().players.black.name = "Ann\u{1b}[2J".into();
    game.info_mut().players.white.level = Some(3);
    review(&service, game).await;

    let puzzle = service.next_puzzle(Owner::Host, PuzzleFilter::default(), &[], 0).await.unwrap();
    assert_eq!(
        (puzzle.id.to_string(), puzzle.kind, puzzle.grade()),
        ("g1-1".into(), Kind::Fours, 1)
    );
    let source = Text::new(Language::English).puzzle_source(puzzle.source.as_ref().unwrap());
    assert!(
        source.starts_with("Game 1: Ann") && source.ends_with("vs Computer · move 1 was a1"),
        "{source}"
    );
    assert!(!source.contains('\u{1b}'));

    let mut attempt = begin(&service, Owner::Host, puzzle.id).await;
    play(&mut attempt, "k8").await;
    assert!(attempt.report().snapshot.actions.place && attempt.performance.is_none());
    let stranger = Owner::visitor("secret");
    assert!(service.puzzle(stranger, puzzle.id).await.is_none());
    assert!(service.next_puzzle(stranger, MINE, &[], 0).await.is_none());
}

#[tokio::test]
async fn the_computers_mistakes_are_not_the_learners() {
    let service = Service::in_memory();
    let mut game = record("", MISSED_THREE);
    game.info_mut().players.black.level = Some(3);
    game.info_mut().players.white.level = Some(3);
    review(&service, game).await;
    assert!(service.next_puzzle(Owner::Host, MINE, &[], 0).await.is_none());
}
