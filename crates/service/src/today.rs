//! Gathers what the Today page shows.

use wuziqi_core::library::{Bests, Owner};
use wuziqi_core::today::Today;

use crate::Service;
use crate::puzzles::returning_puzzles;
use crate::rank::RankHistory;
use crate::runtime::day;
use crate::store::{self, Store};

impl Service {
    pub async fn today(&self, owner: Owner) -> store::Result<(Today, Bests, Vec<RankHistory>)> {
        self.library().flush(Some(owner)).await;
        let read = move |store: &Store| {
            let (marks, bests) = (store.puzzle_marks(owner)?, store.bests(owner)?);
            let today = Today::of(day(), &marks, &returning_puzzles(store, owner, &marks)?, &bests);
            Ok((today, bests, RankHistory::all(store, owner)?))
        };
        self.library().read(owner, read).await
    }

    /// A library that cannot be read has none.
    pub async fn bests(&self, owner: Owner) -> Bests {
        self.library().flush(Some(owner)).await;
        self.library().read(owner, move |store| store.bests(owner)).await.unwrap_or_default()
    }
}
