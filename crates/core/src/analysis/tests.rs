//! Tests of walking and editing a study's tree.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wuziqi_record::Record;
use wuziqi_rules::{IllegalPosition, Move, Position, RuleSet};

use super::cursor::{LONGEST_LINE, Step};
use super::{Cursor, Place, Study};
use crate::play::Refusal;
use crate::settings::Preset;

fn moves(text: &str) -> Vec<Move> {
    text.parse::<Position>().unwrap().moves().to_vec()
}

/// A study with one window.
struct Board {
    study: Study,
    place: Place,
}

impl Board {
    fn of(rules: RuleSet, position: &str) -> Board {
        let record = Record::from_position(rules, &position.parse().unwrap());
        Board { place: Cursor::new(&record).place(), study: Study::new(record, false) }
    }

    /// The main line h8 i9 j10, and the variations g7 f6 and a1 for its second move.
    fn forked() -> Board {
        let mut board = Board::of(RuleSet::default(), "h8i9j10");
        board.go("h8");
        board.study.add_line(&mut board.place, &moves("g7f6"));
        board.play("a1").unwrap();
        board
    }

    fn cursor(&self) -> Cursor<'_> {
        self.study.at(&self.place)
    }

    fn shown(&self) -> String {
        self.cursor().game().0.position().to_string()
    }

    fn record(&self) -> Record {
        Record::clone(self.study.record())
    }

    fn go(&mut self, line: &str) {
        self.study.go(&mut self.place, |cursor| cursor.go_along(&moves(line)));
    }

    fn after(&mut self, step: Step) -> String {
        self.study.go(&mut self.place, |cursor| cursor.step(step));
        self.shown()
    }

    fn play(&mut self, played: &str) -> Result<(), Refusal> {
        self.study.play(&mut self.place, moves(played)[0])
    }

    fn delete(&mut self) -> usize {
        self.study.delete(&mut self.place)
    }

    fn undo(&mut self) {
        self.study.undo(&mut self.place);
    }
}

#[test]
fn going_back_and_forward_stays_in_the_variation() {
    let mut board = Board::forked();
    board.go("h8g7");
    assert_eq!(board.after(Step::First), "");
    assert_eq!(board.after(Step::Back), "");
    assert_eq!(board.after(Step::Last), "h8g7f6");
    assert_eq!(board.after(Step::Forward), "h8g7f6");
    assert_eq!(board.record().main_line().to_string(), "h8i9j10");
}

#[test]
fn variations_take_turns_at_the_last_fork() {
    let mut board = Board::forked();
    assert_eq!(board.after(Step::NextVariation), "h8i9");
    assert_eq!(board.after(Step::Forward), "h8i9j10");
    assert_eq!(board.after(Step::NextVariation), "h8g7");
    assert_eq!(board.after(Step::PreviousVariation), "h8i9");
    assert_eq!(board.after(Step::Back), "h8");
    assert_eq!(board.after(Step::NextVariation), "h8");
}

#[test]
fn what_changes_nothing_is_no_edit() {
    let mut board = Board::of(RuleSet::default(), "h8i9");
    board.study.promote(&board.place);
    board.after(Step::First);
    board.delete();
    board.undo();
    board.study.rename(&board.place, "");
    board.study.comment(&moves("h8"), "");
    board.study.comment(&moves("h8a1"), "on a move that is not there");
    board.study.add_line(&mut board.place, &moves("h8i9"));
    board.play("h8").unwrap();
    assert!(matches!(board.play("h8"), Err(Refusal::Occupied { .. })));
    assert_eq!((board.study.edits(), board.cursor().is_bare()), (0, true));
}

#[test]
fn only_a_single_line_without_notes_is_bare() {
    let edits: [fn(&mut Study, &mut Place); 3] = [
        |study, place| study.rename(place, "Title"),
        |study, _| study.comment(&[], "Before the first move"),
        |study, place| study.add_line(place, &moves("b2")),
    ];
    for edit in edits {
        let mut board = Board::of(RuleSet::default(), "black:a1/turn:white/h8");
        board.play("i9").unwrap();
        board.after(Step::First);
        assert!(board.cursor().is_bare());
        edit(&mut board.study, &mut board.place);
        assert!(!board.cursor().is_bare());
    }
}

#[test]
fn a_promoted_line_is_the_main_one() {
    let mut board = Board::forked();
    board.go("h8g7");
    assert_eq!((board.study.can_promote(&board.cursor()), board.cursor().main_moves()), (true, 1));
    board.study.promote(&board.place);
    assert_eq!((board.study.can_promote(&board.cursor()), board.cursor().main_moves()), (false, 3));
    assert_eq!(board.record().main_line().to_string(), "h8g7f6");
}

#[test]
fn a_deletion_counts_its_moves_and_moves_every_window_off_them() {
    let mut board = Board::forked();
    board.go("h8g7f6");
    let (other_window, whole) = (board.place.clone(), board.record());
    board.go("h8");
    assert_eq!((board.delete(), board.shown()), (6, String::new()));
    assert_eq!(board.study.at(&other_window).depth(), 0);
    board.study.rename(&board.place, "Later");
    board.undo();
    board.undo();
    assert_eq!((board.record(), board.shown()), (whole, "h8".into()));
}

#[test]
fn typing_is_undone_in_runs_and_what_was_wiped_comes_back() {
    let mut board = Board::of(RuleSet::default(), "h8");
    for text in ["a", "ab", "a好b", "a好", "", "x", "xy", "z"] {
        board.study.comment(&moves("h8"), text);
    }
    let undone = [(); 4].map(|()| {
        board.undo();
        board.cursor().tree().comment(board.cursor().node()).to_owned()
    });
    assert_eq!((undone, board.study.can_undo()), (["xy", "", "a好b", ""].map(String::from), false));
}

#[test]
fn a_game_takes_variations_and_keeps_its_main_line() {
    let mut board = Board::forked();
    board.study = Study::new(board.record(), true);
    board.study.promote(&board.place);
    assert_eq!(board.delete(), 1);
    board.go("h8i9j10");
    assert_eq!((board.delete(), board.play("b2")), (0, Err(Refusal::GameOver)));
    assert_eq!(board.record().main_line().to_string(), "h8i9j10");
}

#[test]
fn fouls_and_moves_after_the_end_are_refused() {
    let mut board = Board::of(Preset::Renju.rules(), "black:f8g8h6h7/turn:black");
    assert!(matches!(board.play("h8"), Err(Refusal::Forbidden(_))));
    let mut board = Board::of(Preset::TicTacToe.rules(), "a1b1a2b2a3");
    assert_eq!(board.play("c3"), Err(Refusal::GameOver));
}

#[test]
fn an_illegal_move_of_a_record_is_named_and_can_be_deleted() {
    let mut board = Board::of(RuleSet::default(), "h8i9h8j10");
    let (game, flaw) = board.cursor().game();
    assert_eq!(game.moves(), moves("h8i9"));
    assert!(matches!(flaw, Some(IllegalPosition::Move { number: 3, .. })));
    assert!(board.play("a1").is_err());
    board.after(Step::Back);
    board.delete();
    assert_eq!(board.record().main_line().to_string(), "h8i9");
}

#[test]
fn an_endless_line_is_followed_only_so_far() {
    let endless = "h8".repeat(100_000);
    let mut board = Board::of(RuleSet::default(), &endless);
    assert_eq!(board.cursor().depth(), LONGEST_LINE);
    board.go(&endless);
    assert_eq!(board.cursor().line().len(), LONGEST_LINE + 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_edit_is_undone_and_redone_exactly(
        edits in prop::collection::vec((0..12_u8, 1..5_u8), 0..80),
    ) {
        let mut board = Board::forked();
        board.study = Study::new(board.record(), false);
        let mut states = vec![board.record()];
        for (kind, number) in edits {
            let (Board { study, place }, word) = (&mut board, format!("b{number}"));
            let (steps, line) = (study.steps(), study.at(place).game().0.moves().to_vec());
            match kind {
                0..=3 => drop(study.play(place, moves(&word)[0])),
                4 | 5 => study.go(place, |cursor| cursor.step(Step::Back)),
                6 => study.add_line(place, &moves(&format!("{word}c3c4"))),
                7 => drop(study.delete(place)),
                8 => study.promote(place),
                9 => study.comment(&line, &word),
                10 => study.rename(place, &word),
                _ => study.replace(place, states[usize::from(number) % states.len()].clone()),
            }
            states.extend((study.steps() != steps).then(|| board.record()));
        }
        for earlier in states.iter().rev().skip(1) {
            board.undo();
            assert_eq!(board.record(), *earlier);
        }
        assert!(!board.study.can_undo());
        for later in &states[1..] {
            board.study.redo(&mut board.place);
            assert_eq!(board.record(), *later);
        }
    }
}

#[test]
fn a_result_goes_with_the_main_line_and_comes_back_with_it() {
    let record = Record::from_sgf("(;RE[W+R];B[hh];W[ig](;B[jf])(;B[aa]))").unwrap();
    let mut board = Board { place: Place::default(), study: Study::new(record.clone(), false) };
    board.go("h8i9a15");
    board.study.delete(&mut board.place);
    assert_eq!(board.record().info().result, record.info().result);
    board.go("h8i9j10");
    board.study.delete(&mut board.place);
    assert_eq!(board.record().info().result, None);
    board.study.undo(&mut board.place);
    assert_eq!(board.record().info().result, record.info().result);
}

#[test]
fn a_pass_that_live_play_refuses_does_not_stop_the_board() {
    assert_eq!(Board::of(RuleSet::default(), "h8i9passj10").shown(), "h8i9passj10");
}
