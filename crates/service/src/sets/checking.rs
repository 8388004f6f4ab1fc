//! Has the solver check a set's new puzzles, for as long as its page is open.

use std::time::Duration;

use serde::Serialize;
use tokio::sync::watch;
use wuziqi_core::club::Ruling;
use wuziqi_core::evaluation::{Evaluation, EvaluationTask, Work};
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::library::Owner;
use wuziqi_core::sets::{SetPuzzle, Verdict};

use crate::Service;
use crate::runtime::{now, sleep, spawn};
use crate::session::{Closed, NoCommand, Session};

/// For continuous threats, and again for any win. With other work waiting it gets no more.
const TIME: Duration = Duration::from_secs(2);
const LONGER_TIME: Duration = Duration::from_secs(30);
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Serialize)]
#[serde(tag = "type", rename = "set")]
pub struct SetMessage {
    /// How many puzzles are still to be checked.
    pub waiting: usize,
}

pub struct CheckingSession(watch::Receiver<usize>);

impl CheckingSession {
    pub async fn new(service: &Service, owner: Owner, id: String) -> Ruling<CheckingSession> {
        let service = service.of(owner);
        let (progress, waiting) =
            watch::channel(service.library().own_set(owner, &id).await?.set.waiting().count());
        spawn(async move {
            let checking = async {
                loop {
                    if !matches!(check_some(&service, owner, &id, &progress).await, Ok(1..)) {
                        sleep(SAVE_INTERVAL).await;
                    }
                }
            };
            tokio::select! {
                () = checking => {}
                () = progress.closed() => {}
            }
        });
        Ok(CheckingSession(waiting))
    }
}

/// Checks puzzles until it is time to save them, and says how many those were.
async fn check_some(
    service: &Service,
    owner: Owner,
    id: &str,
    progress: &watch::Sender<usize>,
) -> Ruling<usize> {
    let (set, began, mut checked) =
        (service.library().own_set(owner, id).await?.set, now(), Vec::new());
    let waiting = set.waiting().count();
    progress.send_if_modified(|told| std::mem::replace(told, waiting) != waiting);
    for (number, puzzle) in set.waiting().take_while(|_| now() - began < SAVE_INTERVAL) {
        checked.push((number, solve(service, puzzle).await));
    }
    let count = checked.len();
    if count > 0 {
        let saved = service.library().change_set(owner, id, move |stored| {
            checked.iter().try_for_each(|(number, found)| {
                stored.set.puzzle_mut(*number).map(|it| it.settle(found))
            })
        });
        saved.await?;
    }
    Ok(count)
}

async fn solve(service: &Service, puzzle: &SetPuzzle) -> Evaluation {
    let (mut found, time) = (
        Evaluation::default(),
        if puzzle.verdict == Verdict::Rechecking { LONGER_TIME } else { TIME },
    );
    for (game, is_threats_only) in
        puzzle.to_game().iter().flat_map(|game| [(game, true), (game, false)])
    {
        let task = EvaluationTask {
            time: Some(time),
            ..EvaluationTask::new(game.clone(), Work::Solve { is_threats_only })
        };
        if found.proof.is_none()
            && let Some(Answer::Evaluate(more, _)) =
                service.pool().when_spare(TIME, Job::Evaluate(task.into()), drop).await
        {
            found.merge(*more);
        }
    }
    found
}

impl Session for CheckingSession {
    type Command = NoCommand;
    type Message = SetMessage;

    fn initial(&mut self) -> SetMessage {
        SetMessage { waiting: *self.0.borrow_and_update() }
    }

    async fn next_event(&mut self) -> Result<SetMessage, Closed> {
        let _ = self.0.changed().await;
        Ok(self.initial())
    }

    async fn handle(&mut self, command: NoCommand) -> Option<SetMessage> {
        match command {}
    }
}
