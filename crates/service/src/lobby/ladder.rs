//! The ladder in memory. It is worked out from the rated games, each of which is read once.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use tokio::sync::{Mutex, watch};
use wuziqi_core::club::Ladder;
use wuziqi_core::library::Owner;
use wuziqi_rules::Rule;

use crate::library::Library;
use crate::room::PairedGames;
use crate::roster::CLUB;

pub struct LiveLadder {
    library: Library,
    paired: watch::Receiver<PairedGames>,
    ladder: RwLock<Ladder>,
    /// The last row that has been counted, and the version of the paired games when it was read.
    counted: Mutex<(i64, Option<u64>)>,
}

impl LiveLadder {
    pub(super) fn new(library: Library, paired: watch::Receiver<PairedGames>) -> LiveLadder {
        LiveLadder { library, paired, ladder: RwLock::default(), counted: Mutex::default() }
    }

    /// Counts the games that have ended since it last did. Safe to cancel.
    pub async fn catch_up(&self) {
        let mut counted = self.counted.lock().await;
        let (last, version) = (counted.0, Some(self.paired.borrow().version));
        if counted.1 != version
            && let Ok(games) =
                self.library.read(CLUB, move |store| store.rated_club_games(last)).await
        {
            let mut ladder = self.ladder.write().unwrap_or_else(PoisonError::into_inner);
            if last == 0 {
                *ladder = Ladder::default();
            }
            games.iter().for_each(|(_, ended_at, game)| ladder.add(game, *ended_at));
            *counted = (games.last().map_or(last, |game| game.0), version);
        }
    }

    /// For when games have gone to another person.
    pub async fn count_again(&self) {
        *self.counted.lock().await = (0, None);
    }

    pub fn now(&self) -> RwLockReadGuard<'_, Ladder> {
        self.ladder.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn points(&self, person: Owner, rule: Rule) -> i32 {
        self.now().points(person, rule)
    }
}
