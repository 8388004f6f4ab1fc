//! Tests of walking and editing a study's tree.

use wuziqi_record::Record;
use wuziqi_rules::{IllegalPosition, Move, Position, RuleSet};

use super::{LONGEST_LINE, Step, Study};
use crate::api::{Preset, Refusal};

fn moves(text: &str) -> Vec<Move> {
    text.parse::<Position>().unwrap().moves().to_vec()
}

fn study_of(rules: RuleSet, position: &str) -> Study {
    Study::new(Record::from_position(rules, &position.parse().unwrap()))
}

/// The main line h8 i9 j10, and the variations g7 f6 and a1 for its second move.
fn forked() -> Study {
    let mut study = study_of(RuleSet::default(), "h8i9j10");
    study.go_to_move(1);
    study.add_line(&moves("g7f6"));
    study.play(moves("a1")[0]).unwrap();
    study
}

fn shown(study: &Study) -> String {
    study.game().0.position().to_string()
}

fn after(study: &mut Study, step: Step) -> String {
    study.step(step);
    shown(study)
}

#[test]
fn going_back_and_forward_stays_in_the_variation() {
    let mut study = forked();
    study.go_along(&moves("h8g7"));
    assert_eq!(after(&mut study, Step::First), "");
    assert_eq!(after(&mut study, Step::Back), "");
    assert_eq!(after(&mut study, Step::Last), "h8g7f6");
    assert_eq!(after(&mut study, Step::Forward), "h8g7f6");
    assert_eq!(study.record().main_line().to_string(), "h8i9j10");
}

#[test]
fn variations_take_turns_at_the_last_fork() {
    let mut study = forked();
    assert_eq!(after(&mut study, Step::NextVariation), "h8i9");
    assert_eq!(after(&mut study, Step::Forward), "h8i9j10");
    assert_eq!(after(&mut study, Step::NextVariation), "h8g7");
    assert_eq!(after(&mut study, Step::PreviousVariation), "h8i9");
    assert_eq!(after(&mut study, Step::Back), "h8");
    assert_eq!(after(&mut study, Step::NextVariation), "h8");
}

#[test]
fn what_changes_nothing_is_no_edit() {
    let mut study = study_of(RuleSet::default(), "h8i9");
    study.promote();
    study.step(Step::First);
    study.delete();
    study.restore();
    study.rename("");
    study.comment(&moves("h8"), "");
    study.comment(&moves("h8a1"), "on a move that is not there");
    study.add_line(&moves("h8i9"));
    study.play(moves("h8")[0]).unwrap();
    assert!(matches!(study.play(moves("h8")[0]), Err(Refusal::Occupied { .. })));
    assert_eq!((study.edits(), study.is_bare()), (0, true));
}

#[test]
fn only_a_single_line_without_notes_is_bare() {
    let edits: [fn(&mut Study); 3] = [
        |study| study.rename("Title"),
        |study| study.comment(&[], "Before the first move"),
        |study| study.add_line(&moves("b2")),
    ];
    for edit in edits {
        let mut study = study_of(RuleSet::default(), "black:a1/turn:white/h8");
        study.play(moves("i9")[0]).unwrap();
        study.step(Step::First);
        assert!(study.is_bare());
        edit(&mut study);
        assert!(!study.is_bare());
    }
}

#[test]
fn a_promoted_line_is_the_main_one() {
    let mut study = forked();
    study.go_along(&moves("h8g7"));
    assert_eq!((study.can_promote(), study.main_moves()), (true, 1));
    study.promote();
    assert_eq!((study.can_promote(), study.main_moves()), (false, 3));
    assert_eq!(study.record().main_line().to_string(), "h8g7f6");
}

#[test]
fn a_deletion_can_be_undone_until_the_next_edit() {
    let mut study = forked();
    study.comment(&moves("h8i9j10"), "Kept");
    study.go_along(&moves("h8i9"));
    let whole = Record::clone(study.record());
    study.delete();
    assert_eq!((shown(&study), study.whole_line().to_string()), ("h8".into(), "h8g7f6".into()));
    let edits = study.edits();
    study.restore();
    assert_eq!((&**study.record(), shown(&study)), (&whole, "h8i9".into()));
    assert!(study.edits() > edits, "what came back has to be saved");

    study.delete();
    study.rename("Later");
    assert!(!study.can_restore());
}

#[test]
fn fouls_and_moves_after_the_end_are_refused() {
    let mut study = study_of(Preset::Renju.rules(), "black:f8g8h6h7/turn:black");
    assert!(matches!(study.play(moves("h8")[0]), Err(Refusal::Forbidden(_))));
    let mut study = study_of(Preset::TicTacToe.rules(), "a1b1a2b2a3");
    assert_eq!(study.play(moves("c3")[0]), Err(Refusal::GameOver));
}

#[test]
fn an_illegal_move_of_a_record_is_named_and_can_be_deleted() {
    let mut study = study_of(RuleSet::default(), "h8i9h8j10");
    let (game, flaw) = study.game();
    assert_eq!(game.moves(), moves("h8i9"));
    assert!(matches!(flaw, Some(IllegalPosition::Move { number: 3, .. })));
    assert!(study.play(moves("a1")[0]).is_err());
    study.step(Step::Back);
    study.delete();
    assert_eq!(study.record().main_line().to_string(), "h8i9");
}

#[test]
fn an_endless_line_is_followed_only_so_far() {
    let endless = "h8".repeat(100_000);
    let mut study = study_of(RuleSet::default(), &endless);
    assert_eq!(study.depth(), LONGEST_LINE);
    study.go_along(&moves(&endless));
    assert_eq!(study.line().len(), LONGEST_LINE + 1);
}
