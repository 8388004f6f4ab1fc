//! Reviews a player's games in the background, one run for each person at a time.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::{AbortHandle, Abortable};
use tokio::sync::watch;
use wuziqi_core::insights::Whose;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::review::Plan;

use super::{Batch, BatchError};
use crate::Service;
use crate::runtime::spawn;

/// Unasked, only so many of a person's latest games are reviewed.
const MOST_UNASKED: usize = 200;

#[derive(Clone, Default)]
pub struct Coach(Arc<Runs>);

#[derive(Default)]
struct Runs {
    works_unasked: AtomicBool,
    running: Mutex<HashMap<Owner, Run>>,
}

struct Run {
    whose: Whose,
    progress: watch::Receiver<Progress>,
    stop: AbortHandle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

impl Service {
    /// From now on a person's own games are reviewed without their asking. That is not for a phone.
    pub fn allow_reviews_unasked(&self) {
        self.coach.0.works_unasked.store(true, Relaxed);
    }

    /// Sees to a person's new games, where that is allowed and nothing else of theirs is running.
    pub fn review_unasked(&self, owner: Owner) {
        if self.coach.0.works_unasked.load(Relaxed) && !self.coach.lock().contains_key(&owner) {
            self.start_run(owner, Whose::Own, MOST_UNASKED);
        }
    }

    /// Reviews all of a player's games, in place of any other run of this person's.
    pub fn review_all(&self, owner: Owner, whose: Whose) {
        self.start_run(owner, whose, usize::MAX);
    }

    pub fn stop_reviews(&self, owner: Owner) {
        self.coach.lock().remove(&owner);
    }

    /// Follows the run for these games, if there is one. The channel closes when it ends.
    pub fn reviews_under_way(
        &self,
        owner: Owner,
        whose: &Whose,
    ) -> Option<watch::Receiver<Progress>> {
        Some(self.coach.lock().get(&owner).filter(|run| run.whose == *whose)?.progress.clone())
    }

    fn start_run(&self, owner: Owner, whose: Whose, most: usize) {
        let ((news, progress), (stop, stopping)) =
            (watch::channel(Progress::default()), AbortHandle::new_pair());
        self.coach.lock().insert(owner, Run { whose: whose.clone(), progress, stop });
        let service = self.clone();
        let run = async move {
            if let Err(error) = service.review_latest(owner, whose, most, &news).await {
                tracing::warn!(%error, "cannot review in the background");
            }
            service.coach.lock().retain(|_, run| !run.progress.same_channel(&news.subscribe()));
        };
        spawn(async move { Abortable::new(run, stopping).await.unwrap_or_default() });
    }

    /// Goes on until no game is left that it has not tried, as more may end meanwhile.
    async fn review_latest(
        &self,
        owner: Owner,
        whose: Whose,
        most: usize,
        news: &watch::Sender<Progress>,
    ) -> Result<(), BatchError> {
        let batch = Batch { owner, unit: Plan::QUICK_UNIT, is_spare: true };
        let mut tried = HashSet::<GameId>::new();
        loop {
            let found = self.player_games(owner, whose.clone()).await?;
            let unreviewed: HashSet<_> = found.unreviewed.into_iter().collect();
            let latest = found.games.iter().rev().take(most).map(|game| game.id);
            let due: Vec<_> =
                latest.filter(|id| unreviewed.contains(id) && tried.insert(*id)).collect();
            if due.is_empty() {
                return Ok(());
            }
            news.send_modify(|progress| progress.total += due.len());
            for id in due {
                // Only the writer knows the quota.
                if !self.library().write(move |store| store.has_room_for_review(owner)).await? {
                    return Ok(());
                }
                batch.review(self, id).await?;
                news.send_modify(|progress| progress.done += 1);
            }
        }
    }
}

impl Coach {
    fn lock(&self) -> MutexGuard<'_, HashMap<Owner, Run>> {
        self.0.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop.abort();
    }
}
