//! Runs the explorer: its questions, the indexing of an older library, and the making of books.

use std::sync::atomic::Ordering::Relaxed;

use wuziqi_core::book::Merger;
use wuziqi_core::explorer::Exploration;
use wuziqi_core::library::{Filter, GameId, Origin, Owner, Unsaved};
use wuziqi_core::text::Text;
use wuziqi_record::Format;
use wuziqi_rules::Game;

use crate::Service;
use crate::runtime::{blocking, spawn};
use crate::store::{Entry, Result, Store, StoreError, Unindexed};

/// A book that has been made of other records.
pub struct MadeBook {
    pub id: GameId,
    pub merged: usize,
    pub left_out: usize,
}

impl Service {
    pub async fn explore(&self, owner: Owner, game: Game, filter: Filter) -> Result<Exploration> {
        let found =
            self.library.read(owner, move |store| store.explore(owner, &game, &filter)).await?;
        if found.unindexed > 0 {
            self.index_library();
        }
        Ok(found)
    }

    /// Indexes what the library has from before it had an index, unless that is under way. Each
    /// batch is a write of its own, so play goes on, and a kill costs one batch of the index.
    pub fn index_library(&self) {
        if self.is_indexing.swap(true, Relaxed) {
            return;
        }
        let service = self.clone();
        spawn(async move {
            // After a failure the next question starts it again.
            while service.index_batch().await == Ok(true) {}
            service.is_indexing.store(false, Relaxed);
        });
    }

    /// Whether there was one.
    async fn index_batch(&self) -> Result<bool> {
        let mut batch = self.library.read(Owner::Host, Store::unindexed).await?;
        if batch.is_empty() {
            return Ok(false);
        }
        let prepare = move || {
            batch.iter_mut().for_each(Unindexed::prepare);
            batch
        };
        let batch = blocking(prepare).await.ok_or_else(failed)?;
        self.library.write(move |store| store.index(&batch)).await.map(|()| true)
    }

    /// Merges the records that match into a new study, to a depth. None if there are none.
    pub async fn make_book(
        &self,
        owner: Owner,
        filter: Filter,
        title: String,
        depth: Option<usize>,
        text: Text,
    ) -> Result<Option<MadeBook>> {
        self.library.flush(Some(owner)).await;
        let (mut merger, mut after) = (Merger::new(depth), GameId(0));
        loop {
            let filter = filter.clone();
            let games =
                self.library.read(owner, move |store| store.export(owner, &filter, after)).await?;
            let Some(last) = games.last() else { break };
            after = last.id;
            let merge = move || {
                games
                    .iter()
                    .try_for_each(|it| it.record(Format::Moves).map(|it| merger.add(&it, text)))
                    .map(|()| merger)
            };
            merger = blocking(merge).await.ok_or_else(failed)??;
        }
        let (merged, left_out) = (merger.merged, merger.left_out);
        let finish =
            move || merger.finish(&title, text).map(|it| Entry::in_parts(&it, Origin::Study, None));
        let Some(entry) = blocking(finish).await.ok_or_else(failed)? else { return Ok(None) };
        let saved =
            self.library.write(move |store| store.save_game(owner, Origin::Study, None, &entry));
        Ok(Some(MadeBook { id: saved.await?.id, merged, left_out }))
    }
}

fn failed() -> StoreError {
    StoreError::new(Unsaved::Failed, "the work was given up")
}
