//! Gathers a player's insights from the library, and gets their games reviewed.

mod batch;
mod coach;
mod session;
#[cfg(test)]
mod tests;

use wuziqi_core::drill::DrillTask;
use wuziqi_core::insights::{Insights, MistakeKind, Whose, drill_of};
use wuziqi_core::library::{GameId, Owner};

use crate::Service;
use crate::store::{PlayerGames, Result, Store};
pub use batch::{Batch, BatchError};
pub use coach::Coach;
pub use session::CoachSession;

/// So many summaries are made in one read, so that the person's other reads get their turn.
const SUMMARIES_AT_ONCE: usize = 50;
const DRILL_POSITIONS: usize = 5;

impl Service {
    /// The insights, and how many of the games have yet to be reviewed.
    pub async fn insights(&self, owner: Owner, whose: Whose) -> Result<(Insights, usize)> {
        let found = self.player_games(owner, whose).await?;
        Ok((Insights::of(&found.games), found.unreviewed.len()))
    }

    /// The latest positions in which a player made one kind of mistake.
    pub async fn mistakes_to_drill(
        &self,
        owner: Owner,
        whose: Whose,
        kind: MistakeKind,
    ) -> Result<Vec<DrillTask>> {
        let (insights, _) = self.insights(owner, whose).await?;
        let habits = insights.habits.into_iter().filter(|habit| habit.kind == kind);
        let examples = habits.flat_map(|habit| habit.examples).filter(|(_, it)| it.mattered);
        let examples: Vec<_> = examples.take(DRILL_POSITIONS).collect();
        let read = move |store: &Store| {
            let mut tasks = Vec::new();
            for &(id, mistake) in &examples {
                tasks.extend(
                    store.reviewed(owner, id)?.and_then(|it| drill_of(it.review, mistake.ply)),
                );
            }
            Ok(tasks)
        };
        self.library().read(owner, read).await
    }

    /// Reviews that have no summary yet, as those of an older library, get one first.
    async fn player_games(&self, owner: Owner, whose: Whose) -> Result<PlayerGames> {
        let library = self.library();
        library.flush(Some(owner)).await;
        let read = move |store: &Store| store.player_games(owner, &whose);
        let found = library.read(owner, read.clone()).await?;
        if found.unsummarised.is_empty() {
            return Ok(found);
        }
        for ids in found.unsummarised.chunks(SUMMARIES_AT_ONCE) {
            // In a library that cannot be written, they count as not reviewed.
            if self.summarise(owner, ids.to_vec()).await.is_err() {
                break;
            }
        }
        library.read(owner, read).await
    }

    async fn summarise(&self, owner: Owner, ids: Vec<GameId>) -> Result<()> {
        let read = move |store: &Store| ids.iter().map(|&id| store.summarise(owner, id)).collect();
        let rows: Vec<_> = self.library().read(owner, read).await?;
        self.library()
            .write(move |store| rows.iter().flatten().try_for_each(|row| store.save_summary(row)))
            .await
    }
}
