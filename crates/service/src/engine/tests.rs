//! Tests of when the pool's work is stopped, and of what waits for what.

use futures_util::FutureExt;
use wuziqi_core::evaluation::{EvaluationTask, Work};
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::play::LiveGame;
use wuziqi_core::testing::{record, settings};
use wuziqi_rules::Game;

use super::*;
use crate::runtime::{now, timeout};

const FOREVER: Duration = Duration::from_secs(60);

fn endless() -> Job {
    Job::Evaluate(
        EvaluationTask::new(record("", "h8i9").game(), Work::Advise { lines: 3, threads: 1 })
            .into(),
    )
}

/// The computer's first move. It is quick up to level 8.
fn a_move(level: u8) -> Job {
    let settings = settings(&format!("black={level}"));
    Job::Search(LiveGame::at(settings, Game::new(settings.rules), 1, now()).search(now()).unwrap())
}

async fn is_played(mut running: Running) -> bool {
    matches!(timeout(FOREVER, running.answer()).await, Some(Some(Answer::Search(Some(_)))))
}

#[tokio::test]
async fn work_that_can_wait_gives_way_only_when_another_waits() {
    let pool = Pool::new(1).unwrap();
    let mut spare = Box::pin(pool.when_spare(Duration::ZERO, endless(), drop));
    assert!(timeout(3 * POLL_INTERVAL, &mut spare).await.is_none());
    let _game = pool.start(a_move(9));
    assert!(matches!(timeout(FOREVER, spare).await, Some(Some(Answer::Evaluate(_, Some(_))))));
}

#[tokio::test]
async fn work_that_can_wait_leaves_a_thread_to_games() {
    let pool = Pool::new(2).unwrap();
    let mut spare = [(); 3].map(|()| Box::pin(pool.when_spare(2 * FOREVER, endless(), drop)));
    assert!(spare.iter_mut().all(|work| work.now_or_never().is_none()));
    assert!(is_played(pool.start(a_move(9))).await);
}

#[test]
fn work_that_nobody_waits_for_is_stopped() {
    let running = Pool::new(1).unwrap().start(endless());
    let stop = running.stop.clone();
    assert!(!stop.is_stopped());
    drop(running);
    assert!(stop.is_stopped());
}

#[tokio::test]
async fn quick_work_waits_for_no_long_search() {
    let pool = Pool::new(2).unwrap();
    let _long: Vec<_> =
        (0..20).map(|person| pool.of(Owner::Visitor(person)).start(endless())).collect();
    assert!(is_played(pool.start(a_move(2))).await);
}
