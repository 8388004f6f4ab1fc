//! The club's roster in memory, since every request asks it who the sender is.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use web_time::Instant;
use wuziqi_core::club::{Roster, Ruling};
use wuziqi_core::library::Owner;

use crate::library::Library;
use crate::runtime::now;
use crate::store::Store;

/// What another process has written, as by importing a backup, is seen within this time.
const FRESH_FOR: Duration = Duration::from_secs(10);
/// In whose name the club reads, so that it waits behind nobody's export.
pub const CLUB: Owner = Owner::Visitor(0);

#[derive(Clone)]
pub struct LiveRoster {
    library: Library,
    roster: watch::Sender<Arc<Roster>>,
    /// Held through each change, so that every one sees the last.
    read_at: Arc<Mutex<Option<Instant>>>,
}

impl LiveRoster {
    pub fn new(library: Library) -> LiveRoster {
        LiveRoster { library, roster: watch::Sender::default(), read_at: Arc::default() }
    }

    /// As it was last read.
    pub fn now(&self) -> Arc<Roster> {
        Arc::clone(&self.roster.borrow())
    }

    /// The same, read again first if that was long ago.
    pub async fn fresh(&self) -> Arc<Roster> {
        if let Ok(mut read_at) = self.read_at.try_lock()
            && read_at.is_none_or(|at| now() - at > FRESH_FOR)
        {
            // A library that cannot be read gives nobody's games away either.
            let _ = self.read(&mut read_at).await;
        }
        self.now()
    }

    /// Writes a change, and returns once requests see it.
    pub async fn change<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store, &Roster) -> Ruling<T> + Send + 'static,
    ) -> Ruling<T> {
        let mut read_at = self.read_at.lock().await;
        if read_at.take().is_none() {
            self.read(&mut None).await?;
        }
        let roster = self.now();
        let done = self.library.decide(move |store| work(store, &roster)).await;
        self.read(&mut read_at).await.and(done)
    }

    /// Returns once something is true of it.
    pub async fn until(&self, is_true: impl Fn(&Roster) -> bool) {
        let _ = self.roster.subscribe().wait_for(|roster| is_true(roster)).await;
    }

    async fn read(&self, read_at: &mut Option<Instant>) -> Ruling<()> {
        let read = self.library.read(CLUB, Store::roster).await?;
        *read_at = Some(now());
        self.roster.send_if_modified(|roster| {
            let is_news = **roster != read;
            *roster = Arc::new(read);
            is_news
        });
        Ok(())
    }
}
