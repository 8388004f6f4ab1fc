//! Proves the set again, and follows a learner through grades and repeats.

use std::collections::HashSet;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use wuziqi_engine::{Engine, Limits, Mode, Native, Verdict, internals};
use wuziqi_rules::{Move, Rule};

use super::{GRADES, Kind, Mark, Marks, Progress, Puzzle, PuzzleFilter, PuzzleId, SET, Topic};
use crate::drill::Performance::{self, Clean, Failed, Helped};
use crate::drill::tests::Learner;
use crate::threats;

/// The solver confirms the answer, the checker confirms the solver, and the answer solves the drill.
fn prove(puzzle: &Puzzle) {
    let (game, answer, id) = (&puzzle.task.game, &puzzle.task.answer, puzzle.id);
    let mut engine = Engine::new(Native);
    if puzzle.kind == Kind::Defence {
        // Each of some two hundred small proofs begins by clearing its memory.
        engine.set_memory(4 << 20);
    }
    internals::begin_audit(&mut engine);
    let mut after = |tried: Move| {
        let mut next = game.clone();
        next.play(tried).unwrap();
        let mode = if puzzle.kind == Kind::Fours { Mode::Fours } else { Mode::Threats };
        engine.solve(&next, mode, &Limits::new().nodes(3_000_000)).unwrap()
    };
    if puzzle.kind == Kind::Defence {
        for point in game.board().vacant_points().filter(|&point| game.foul(point).is_none()) {
            let made = threats::made_by(game, game.turn(), point);
            if answer.contains(&point.into()) {
                assert!(after(point.into()).is_exhausted(), "{id}: {point} does not hold");
            } else if !made.is_some_and(|threat| threat.kind.has_four()) {
                assert_eq!(after(point.into()).verdict(), Verdict::Win, "{id}: {point} holds");
            }
        }
    } else {
        assert_eq!(after(answer[0]).verdict(), Verdict::Loss, "{id}");
        assert_eq!(answer.len().div_ceil(2), puzzle.length, "{id}");
    }
    assert!(internals::end_audit(&mut engine).iter().all(|audit| audit.holds), "{id}");
    let mut learner = Learner::of(puzzle.task.clone());
    learner.follow_hints();
    assert!(learner.drill.report().snapshot.solved, "{id}");
}

#[test]
fn a_sample_of_the_set_is_proven() {
    Rng::with_seed(1).choose_multiple(Puzzle::set(), 12).into_iter().for_each(prove);
}

#[test]
#[ignore = "takes a few minutes"]
fn the_whole_set_is_proven() {
    Puzzle::set().iter().for_each(prove);
}

#[test]
fn the_set_is_numbered_in_order_and_has_every_sort() {
    let set = Puzzle::set();
    assert!(set.len() >= 500 && set.len() == SET.lines().count());
    assert!(set.iter().zip(1..).all(|(puzzle, number)| puzzle.id == PuzzleId::Set(number)));
    let sort = |puzzle: &Puzzle| {
        (puzzle.grade(), puzzle.kind == Kind::Defence, puzzle.task.game.rules().rule())
    };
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
        filter.choose(&[], &self.marks, passed, self.now, &mut Rng::with_seed(3)).unwrap()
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
    let expected = Progress { grade: 5, steps: Progress::STEPS, solved: 37, returning: 3 };
    assert_eq!(Progress::of(&student.marks, &[]), expected);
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
    assert_eq!(
        Progress::of(&student.marks, &[]),
        Progress { grade: 1, steps: 0, solved: 1, returning: 0 }
    );
}

#[test]
fn filters_hold_even_when_all_their_puzzles_are_solved() {
    let topic = Some(Topic::Kind(Kind::Defence));
    let filter = PuzzleFilter { grade: Some(2), topic, rule: Some(Rule::Renju) };
    let mut student = Student::default();
    for _ in 0..40 {
        let puzzle = student.next(filter, &[]);
        assert_eq!((puzzle.grade(), puzzle.kind), (2, Kind::Defence));
        assert_eq!(puzzle.task.game.rules().rule(), Rule::Renju);
        student.attempt(puzzle, Clean);
    }
    assert!(student.marks.len() < 40);
    let mine = PuzzleFilter { topic: Some(Topic::Mine), ..PuzzleFilter::default() };
    assert!(mine.choose(&[], &student.marks, &[], student.now, &mut Rng::with_seed(1)).is_none());
}
