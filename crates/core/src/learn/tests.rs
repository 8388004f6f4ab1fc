//! Holds every position of the course to its idea, and every answer to the solver and the checker.

use std::collections::HashSet;

use wuziqi_engine::{Engine, Limits, Mode, Native, Verdict, internals};
use wuziqi_rules::Move;

use super::{CHAPTERS, Exercise, Quiz, STAGES, Stage, Task};
use crate::drill::{DrillCommand, Performance};
use crate::puzzles::Kind;
use crate::puzzles::tests::prove;
use crate::text::{Language, Text};

fn all() -> impl Iterator<Item = (Stage, Exercise)> {
    Stage::all().flat_map(|stage| stage.exercises().map(|exercise| (stage, exercise)))
}

#[test]
fn every_position_shows_its_idea_and_none_comes_twice() {
    assert!(CHAPTERS.len() >= 12 && Stage::all().count() >= 120);
    assert_eq!(
        all().map(|it| it.1.to_string()).collect::<HashSet<_>>().len(),
        STAGES.lines().count()
    );
    for (stage, exercise) in all() {
        assert!((stage.idea.claim)(&exercise), "{stage}: {exercise}");
        assert_eq!(Stage::named(&stage.to_string()), Some(stage));
    }
    assert!(CHAPTERS.iter().all(|chapter| (3..=4).contains(&chapter.test().len())));
}

#[test]
fn every_win_and_defence_is_proven() {
    for (stage, Exercise { game, task, answer }) in all() {
        let Task::Solve(kind) = task else { continue };
        if kind == Kind::Threats {
            let by_fours = Engine::new(Native).solve(&game, Mode::Fours, &Limits::new()).unwrap();
            assert!(by_fours.is_exhausted(), "{stage}");
        }
        prove(&stage.to_string(), kind, &kind.task(game, answer));
    }
}

#[test]
#[ignore = "proves wins from five stones, which takes a minute"]
fn every_colour_to_take_is_proven_to_win() {
    for (stage, Exercise { game, task, .. }) in all() {
        let Task::TakeColor(color) = task else { continue };
        let mut engine = Engine::new(Native);
        engine.set_memory(32 << 20);
        internals::begin_audit(&mut engine);
        let verdict =
            engine.solve(&game, Mode::Any, &Limits::new().nodes(5_000_000)).unwrap().verdict();
        assert_eq!(
            verdict,
            if color == game.turn() { Verdict::Win } else { Verdict::Loss },
            "{stage}"
        );
        assert!(internals::end_audit(&mut engine).iter().all(|audit| audit.holds), "{stage}");
    }
}

#[test]
fn every_quiz_is_solved_by_its_answer_and_by_nothing_else() {
    for (stage, exercise) in all().filter(|it| !matches!(it.1.task, Task::Solve(_))) {
        let (game, stones) = (&exercise.game, || exercise.game.board().stones());
        let (right, wrong): (Vec<_>, _) = match exercise.task {
            Task::TakeColor(color) => {
                let [own, other] =
                    [color, !color].map(|side| stones().find(|it| it.1 == side).unwrap().0);
                (vec![own], other)
            }
            Task::FindFouls => {
                let fouls: Vec<_> = game.forbidden_points().into_iter().map(|it| it.0).collect();
                assert!(
                    fouls.iter().copied().map(Move::from).eq(exercise.answer.clone()),
                    "{stage}"
                );
                (fouls, game.board().vacant_points().find(|&it| game.foul(it).is_none()).unwrap())
            }
            _ => (vec![exercise.answer[0].point().unwrap()], "a1".parse().unwrap()),
        };
        let after = |points: &[_]| {
            let mut quiz = Quiz::default();
            for &point in points {
                quiz.apply(&exercise, DrillCommand::Place { point }).unwrap();
                Language::ALL
                    .into_iter()
                    .for_each(|it| drop(quiz.message(&exercise, Text::new(it))));
            }
            (quiz.is_solved(&exercise), quiz.performance(&exercise) == Some(Performance::Clean))
        };
        assert_eq!((after(&right), after(&[wrong])), ((true, true), (false, false)), "{stage}");
        assert_eq!(after(&[&[wrong], &right[..]].concat()), (true, false), "{stage}");
    }
}
