//! Engine work for somebody who is studying. It takes the pool's spare turns, and goes in slices
//! whenever others wait, so that games come first. Dropping the work stops it.

use std::future;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use wuziqi_core::evaluation::{Advice, Evaluation, EvaluationTask, Work};
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::play::EngineFault;
use wuziqi_engine::Stop;
use wuziqi_rules::Game;

use crate::engine::{OtherEngine, Pool};
use crate::runtime::spawn;

/// The next slice starts again from depth 1, and the transposition table soon brings it to where this ended.
const SLICE: Duration = Duration::from_millis(300);
/// Other work cannot go on from where it was stopped, so its slices are long.
const LONG_SLICE: Duration = Duration::from_secs(2);
/// Another engine answers once for each question, so it is asked again with twice the time.
const OTHERS_FIRST_TIME: Duration = Duration::from_millis(250);
const OTHERS_LONGEST_TIME: Duration = Duration::from_hours(24);

#[derive(Clone, Default)]
pub struct Progress {
    pub found: Evaluation,
    pub is_final: bool,
    pub fault: Option<EngineFault>,
}

/// Work that publishes what it has found so far.
pub struct Updates<T> {
    found: watch::Receiver<Option<T>>,
}

impl<T: Clone + Send + Sync + 'static> Updates<T> {
    pub fn spawn<F>(work: impl FnOnce(watch::Sender<Option<T>>) -> F) -> Updates<T>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (publisher, found) = watch::channel(None);
        let work = work(publisher.clone());
        spawn(async move {
            tokio::select! {
                biased;
                () = publisher.closed() => {}
                () = work => {}
            }
        });
        Updates { found }
    }

    /// The newest result not yet returned; with no stream or no more, never. Safe to cancel.
    pub async fn next(stream: &mut Option<Updates<T>>) -> T {
        if let Some(Updates { found }) = stream
            && found.changed().await.is_ok()
            && let Some(newest) = found.borrow_and_update().clone()
        {
            return newest;
        }
        future::pending().await
    }
}

impl Pool {
    /// Does tasks in turn, until one gives a proof.
    pub fn stream(&self, tasks: Vec<EvaluationTask>) -> Updates<Progress> {
        let pool = self.clone();
        Updates::spawn(async move |publisher: watch::Sender<Option<Progress>>| {
            let add = {
                let publisher = publisher.clone();
                move |found| {
                    _ = publisher
                        .send_if_modified(|it| it.get_or_insert_default().found.merge(found))
                }
            };
            for task in tasks {
                let found = pool.evaluate(task, add.clone()).await;
                let is_proven = found.proof.is_some();
                add(found);
                if is_proven {
                    break;
                }
            }
            publisher.send_modify(|progress| progress.get_or_insert_default().is_final = true);
        })
    }

    /// Does a task to its end, in as many slices as that takes.
    pub async fn evaluate(
        &self,
        mut task: EvaluationTask,
        report: impl Fn(Evaluation) + Clone + Send + 'static,
    ) -> Evaluation {
        let slice = if matches!(task.work, Work::Advise { .. }) { SLICE } else { LONG_SLICE };
        let mut all = Evaluation::default();
        loop {
            let job = Job::Evaluate(task.clone().into());
            let answer = self.when_spare(slice, job, report.clone()).await;
            let Some(Answer::Evaluate(found, stopped_after)) = answer else { return all };
            all.merge(*found);
            let left = stopped_after.map(|used| task.time.map(|time| time.saturating_sub(used)));
            match (left, &mut task.work) {
                (None | Some(Some(Duration::ZERO)), _) | (_, Work::Balance { .. }) => return all,
                // It would take as long again, and be stopped again.
                _ if all.proof.is_some() || task.nodes.is_some() => return all,
                (_, Work::Defend { known, .. }) => drop(known.merge(all.clone())),
                _ => {}
            }
            task.time = left.flatten();
            report(all.clone());
        }
    }
}

/// Streams another engine's opinions.
pub fn stream_of(
    engine: Arc<OtherEngine>,
    game: Game,
    time: Option<Duration>,
) -> Updates<Progress> {
    Updates::spawn(async move |publisher: watch::Sender<Option<Progress>>| {
        let (mut left, mut turn) = (time.unwrap_or(Duration::MAX), OTHERS_FIRST_TIME);
        loop {
            let answer = engine.ask(game.clone(), turn, Stop::new()).await;
            (left, turn) = (left.saturating_sub(turn), (2 * turn).min(OTHERS_LONGEST_TIME));
            let (is_final, fault) =
                (left < turn || answer.is_err(), answer.as_ref().err().copied());
            let found = Evaluation::of_advice(Advice { lines: Vec::from_iter(answer) });
            publisher.send_replace(Some(Progress { found, is_final, fault }));
            if is_final {
                return;
            }
        }
    })
}
