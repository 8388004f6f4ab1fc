//! Reviews many games, each stored when it is finished, so that a run can stop anywhere and go on.

use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::review::Plan;

use crate::Service;
use crate::review::{EngineFailed, Reviewer};
use crate::store::{Store, StoreError};

#[derive(Clone, Copy, Debug)]
pub struct Batch {
    pub owner: Owner,
    /// See [`Plan::new`].
    pub unit: u64,
    /// Whether it takes only the engine's time that games leave.
    pub is_spare: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error(transparent)]
    Engine(#[from] EngineFailed),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Batch {
    /// Says whether there was anything to do: a review of at least this effort is left as it is.
    pub async fn review(self, service: &Service, id: GameId) -> Result<bool, BatchError> {
        let (Batch { owner, unit, is_spare }, library) = (self, service.library());
        let read =
            move |store: &Store| Ok((store.review_saved_at(id)?, store.reviewed(owner, id)?));
        let (saved_at, Some(game)) = library.read(owner, read).await? else { return Ok(false) };
        let plan = Plan::new(game.review, unit);
        if plan.review().is_final() && saved_at.is_some() {
            return Ok(false);
        }
        let mut reviewer =
            Reviewer::new(&service.pool().of(owner), plan, None).in_spare_time(is_spare);
        while !reviewer.plan().review().is_final() {
            reviewer.advance().await?;
        }
        let notes = serde_json::to_string(reviewer.plan().review().notes()).unwrap_or_default();
        let save = move |store: &Store| match store.review_saved_at(id)? == saved_at {
            true => store.save_review(owner, id, &notes),
            // The game's own page has been at work on it meanwhile, and looks deeper.
            false => Ok(()),
        };
        library.write(save).await?;
        service.summarise(owner, vec![id]).await?;
        Ok(true)
    }
}
