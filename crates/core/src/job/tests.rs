//! A job that has been sent as JSON does the same work.

use web_time::Instant;
use wuziqi_engine::{Engine, Native, Stop};
use wuziqi_rules::Game;

use super::{Answer, Job};
use crate::drill::{Drill, DrillTask, Standing};
use crate::evaluation::{EvaluationTask, Work};
use crate::play::LiveGame;
use crate::review::{Goal, Plan, Review};
use crate::testing::{MISSED_THREE, UNIT, point, record, settings};

/// Runs a job and its copy, and returns the copy of the answer.
fn sent(job: Job) -> Answer {
    let copy: Job = serde_json::from_value(serde_json::to_value(&job).unwrap()).unwrap();
    let [here, there] = [job, copy].map(|job| {
        let answer = job.run(&mut Engine::new(Native), 1, &Stop::new(), &mut drop);
        serde_json::to_value(answer).unwrap()
    });
    assert_eq!(here, there);
    serde_json::from_value(there).unwrap()
}

#[test]
fn the_computer_plays_through_openings_from_copies_of_its_searches() {
    for opening in ["swap2", "soosyrv-8 rule=renju"] {
        let (settings, now) =
            (settings(&format!("opening={opening} black=1 white=1")), Instant::now());
        let mut game = LiveGame::at(settings, Game::new(settings.rules), 1, now);
        while game.snapshot(now).moves.len() < 8 {
            let search = game.search(now).unwrap();
            let id = search.id;
            let Answer::Search(found) = sent(Job::Search(search)) else { panic!("{opening}") };
            game.answer(id, found, now);
        }
    }
}

#[test]
fn a_review_and_its_drill_work_from_copies() {
    let mut plan = Plan::new(Review::new(&record("", MISSED_THREE)), UNIT);
    while let Some(task) = plan.next_task() {
        let Answer::Review(result) = sent(Job::Review(task, None)) else { panic!() };
        plan.take(result);
    }
    let task = DrillTask::new(plan.review().position(0).clone(), Goal::Win, Vec::new());
    let review = Some(plan.review().clone().into());
    let mut drill = Box::new(Drill::new(DrillTask { review, ..task }).unwrap());
    drill.play(point("g8").into()).unwrap();
    while drill.is_thinking() {
        let Answer::Drill(later) = sent(Job::Drill(drill)) else { panic!() };
        drill = later;
    }
    assert_eq!(drill.report().snapshot.standing, Standing::Proven);
}

#[test]
fn the_analysis_board_gets_answers_from_copies() {
    let game = record("", "h8a1i8a3j8a5").game();
    let found = |work| {
        let task =
            EvaluationTask { nodes: Some(10_000), ..EvaluationTask::new(game.clone(), work) };
        let Answer::Evaluate(found, None) = sent(Job::Evaluate(task.into())) else { panic!() };
        found
    };
    assert!(found(Work::Solve { is_threats_only: true }).strategy.is_some());
    assert!(found(Work::Advise { lines: 3, threads: 1 }).advice.is_some());
}
