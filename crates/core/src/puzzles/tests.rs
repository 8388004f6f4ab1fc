//! Proves the set again, and follows a learner through grades and repeats.

use std::collections::HashSet;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use wuziqi_engine::{Engine, Limits, Mode, Native, Verdict, internals};
use wuziqi_rules::{Move, Position, Rule};

use super::{
    GRADES, Kind, Mark, Marks, Progress, Puzzle, PuzzleFilter, PuzzleId, SET, Theme, Topic,
    rating_of, themes_of,
};
use crate::drill::DrillTask;
use crate::drill::Performance::{self, Clean, Failed, Helped};
use crate::drill::tests::Learner;
use crate::testing::record;
use crate::threats;

/// The solver confirms the answer, the checker confirms the solver, and the answer solves the drill.
pub fn prove(id: &str, kind: Kind, task: &DrillTask) {
    let (game, answer) = (&task.game, &task.answer);
    let mut engine = Engine::new(Native);
    if kind == Kind::Defence {
        // Each of some two hundred small proofs begins by clearing its memory.
        engine.set_memory(4 << 20);
    }
    internals::begin_audit(&mut engine);
    let mut after = |tried: Move| {
        let mut next = game.clone();
        next.play(tried).unwrap();
        let mode = if kind == Kind::Fours { Mode::Fours } else { Mode::Threats };
        engine.solve(&next, mode, &Limits::new().nodes(3_000_000)).unwrap()
    };
    if kind == Kind::Defence {
        for point in game.board().vacant_points().filter(|&point| game.foul(point).is_none()) {
            let made = threats::made_by(game, game.turn(), point);
            if answer.contains(&point.into()) {
                assert!(after(point.into()).is_exhausted(), "{id}: {point} does not hold");
            } else if !made.is_some_and(|threat| threat.kind.has_four()) {
                assert_eq!(after(point.into()).verdict(), Verdict::Win, "{id}: {point} holds");
            }
        }
    } else {
        assert!(answer.len() == 1 || after(answer[0]).verdict() == Verdict::Loss, "{id}");
    }
    assert!(internals::end_audit(&mut engine).iter().all(|audit| audit.holds), "{id}");
    let mut learner = Learner::of(task.clone());
    learner.follow_hints();
    assert!(learner.drill.report().snapshot.solved, "{id}");
}

/// Its labels are also those that its proof gives.
fn check(puzzle: &Puzzle) {
    let (Puzzle { id, kind, length, .. }, task) = (puzzle, puzzle.task());
    prove(&id.to_string(), *kind, &task);
    assert!(*kind == Kind::Defence || task.answer.len().div_ceil(2) == *length, "{id}");
    let themes = themes_of(&task.game, *kind, &task.answer);
    let rating = rating_of(*kind, *length, task.game.board().stone_count(), &themes);
    assert_eq!((&puzzle.themes, puzzle.rating), (&themes, rating), "{id}");
}

#[test]
fn a_sample_of_the_set_is_proven() {
    Rng::with_seed(1).choose_multiple(Puzzle::set(), 12).into_iter().for_each(check);
}

#[test]
#[ignore = "takes minutes"]
fn the_set_is_proven() {
    let step = std::env::var("WUZIQI_PUZZLES").map_or(10, |step| step.parse().unwrap());
    Puzzle::set().iter().step_by(step).for_each(check);
}

#[test]
fn every_puzzle_can_be_played_and_every_theme_has_some() {
    assert!(Puzzle::set().iter().all(|puzzle| puzzle.task().game.outcome().is_none()));
    for theme in Theme::ALL {
        let count = Puzzle::set().iter().filter(|puzzle| puzzle.themes.contains(&theme)).count();
        assert!(count >= 20, "{theme:?} has {count}");
    }
}

#[test]
fn themes_come_from_the_proof() {
    use Theme::*;
    for (rules, position, line, themes) in [
        ("", "black:e8f8g8h6h7/white:d8k2l2m2/turn:black", "h8i8h5h4h9", &[FourThree, Race][..]),
        ("", "black:f8g8h6h7/white:a1a3a5a7/turn:black", "h8i8h5h4h9", &[DoubleThree]),
        ("rule=renju", "black:f8g8h6h7m13/white:i9j10k11/turn:white", "l12a1h8", &[ForcedFoul]),
    ] {
        let game = record(rules, position).game();
        let line = line.parse::<Position>().unwrap();
        assert_eq!(themes_of(&game, Kind::Fours, line.moves()), themes, "{position}");
    }
}

#[test]
fn a_learner_gets_their_own_rule_and_a_rating_that_follows_their_results() {
    let mut student = Student::default();
    for rule in [Rule::Freestyle, Rule::Renju, Rule::Caro] {
        let chosen = PuzzleFilter::default().choose(
            &[],
            rule,
            &student.marks,
            &[],
            student.now,
            &mut Rng::with_seed(1),
        );
        assert_eq!(chosen.unwrap().rules.rule(), rule);
    }
    let mut rating_after = |performances: &[Performance]| {
        student.take(performances);
        Progress::of(&student.marks, &[]).rating
    };
    let (first, risen, fallen) =
        (rating_after(&[]), rating_after(&[Clean; 9]), rating_after(&[Failed; 5]));
    assert!(first < fallen && fallen < risen, "{first} {risen} {fallen}");
}

#[test]
fn the_set_is_numbered_in_order_and_has_every_sort() {
    let set = Puzzle::set();
    assert!(set.len() >= 3000 && set.len() == SET.lines().count());
    assert!(set.iter().zip(1..).all(|(puzzle, number)| puzzle.id == PuzzleId::Set(number)));
    let sort =
        |puzzle: &Puzzle| (puzzle.grade(), puzzle.kind == Kind::Defence, puzzle.rules.rule());
    let sorts: HashSet<_> = set.iter().map(sort).collect();
    assert!(sorts.len() >= 19, "{sorts:?}");
}

#[test]
fn ids_are_read_as_they_are_written() {
    for id in ["7", "g12-25"] {
        assert_eq!(id.parse::<PuzzleId>().unwrap().to_string(), id);
    }
    assert!(["", "g12", "12-25", "-1", "g1-x"].iter().all(|id| id.parse::<PuzzleId>().is_err()));
}

/// A learner, and a clock that tests move.
#[derive(Default)]
struct Student {
    marks: Marks,
    now: Timestamp,
}

impl Student {
    fn next(&self, filter: PuzzleFilter, passed: &[PuzzleId]) -> &'static Puzzle {
        filter
            .choose(&[], Rule::Freestyle, &self.marks, passed, self.now, &mut Rng::with_seed(3))
            .unwrap()
    }

    fn attempt(&mut self, puzzle: &Puzzle, performance: Performance) {
        let old = self.marks.get(&puzzle.id).copied();
        self.marks.insert(puzzle.id, Mark::after(old, puzzle.grade(), performance, self.now));
        self.now += SignedDuration::from_secs(1);
    }

    fn take(&mut self, performances: &[Performance]) -> Vec<u8> {
        let grade_of_next = |&performance: &Performance| {
            let puzzle = self.next(PuzzleFilter::default(), &[]);
            self.attempt(puzzle, performance);
            puzzle.grade()
        };
        performances.iter().map(grade_of_next).collect()
    }
}

#[test]
fn the_grade_follows_clean_solutions_and_failures() {
    let mut student = Student::default();
    assert_eq!(student.take(&[Failed, Clean, Clean, Helped, Clean, Clean]), [1; 6]);
    assert_eq!(student.take(&[Failed, Clean, Clean]), [2, 1, 2]);
    assert_eq!(student.take(&[Clean; 30]).last(), Some(GRADES.end()));
    let Progress { grade, steps, solved, returning, .. } = Progress::of(&student.marks, &[]);
    assert_eq!((grade, steps, solved, returning), (5, Progress::STEPS, 37, 3));
}

#[test]
fn a_strong_player_who_picks_hard_puzzles_climbs_at_once() {
    let mut student = Student::default();
    for performance in [Failed, Clean, Clean, Clean] {
        student.attempt(
            student.next(PuzzleFilter { grade: Some(5), ..PuzzleFilter::default() }, &[]),
            performance,
        );
    }
    assert_eq!(Progress::of(&student.marks, &[]).grade, 5);
}

#[test]
fn a_failed_puzzle_comes_back_after_longer_and_longer_waits() {
    let mut student = Student::default();
    let failed = student.next(PuzzleFilter::default(), &[]);
    student.attempt(failed, Failed);
    // Solving it at once, with the answer in mind, does not count.
    student.attempt(failed, Clean);
    for minutes in [10, 24 * 60, 4 * 24 * 60, 14 * 24 * 60] {
        student.now += SignedDuration::from_mins(minutes - 1);
        assert_ne!(student.next(PuzzleFilter::default(), &[]).id, failed.id);
        student.now += SignedDuration::from_mins(1);
        assert_eq!(student.next(PuzzleFilter::default(), &[]).id, failed.id);
        assert_ne!(student.next(PuzzleFilter::default(), &[failed.id]).id, failed.id);
        let skipped = student.next(PuzzleFilter::default(), &[failed.id]).id;
        assert_eq!(student.next(PuzzleFilter::default(), &[failed.id, skipped]).id, failed.id);
        student.attempt(failed, Clean);
    }
    student.now += SignedDuration::from_hours(24 * 999);
    assert_ne!(student.next(PuzzleFilter::default(), &[]).id, failed.id);
    let Progress { grade, steps, solved, returning, .. } = Progress::of(&student.marks, &[]);
    assert_eq!((grade, steps, solved, returning), (1, 0, 1, 0));
}

#[test]
fn filters_hold_even_when_all_their_puzzles_are_solved() {
    let topic = Some(Topic::Kind(Kind::Defence));
    let filter = PuzzleFilter { grade: Some(2), topic, theme: None, rule: Some(Rule::Renju) };
    let mut student = Student::default();
    for _ in 0..99 {
        let puzzle = student.next(filter, &[]);
        assert_eq!((puzzle.grade(), puzzle.kind), (2, Kind::Defence));
        assert_eq!(puzzle.rules.rule(), Rule::Renju);
        student.attempt(puzzle, Clean);
    }
    assert!(student.marks.len() < 99);
    let mine = PuzzleFilter { topic: Some(Topic::Mine), ..PuzzleFilter::default() };
    assert!(
        mine.choose(&[], Rule::Freestyle, &student.marks, &[], student.now, &mut Rng::with_seed(1))
            .is_none()
    );
}
