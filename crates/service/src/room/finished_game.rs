//! Gives a game that has ended in a room to a player's library.

use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_record::Record;

use crate::library::{Autosave, Change, Library, SaveEvents};
use crate::store::{self, Entry, IncomingGame, Store};

/// It goes on trying after it has been dropped, so a rematch need not wait for it.
pub struct FinishedGameSave(Autosave<Option<GameId>>);

struct Finished(Owner, Entry);

impl FinishedGameSave {
    pub fn begin(library: &Library, player: Owner, game: &Record) -> FinishedGameSave {
        let autosave = Autosave::new(library, player, None);
        autosave.put(Finished(player, Entry::of(game)));
        FinishedGameSave(autosave)
    }

    /// The game's number, or why it has none yet. Only the first call has to wait.
    pub async fn outcome(&self) -> Result<GameId, Unsaved> {
        self.0.tried().await;
        self.0.saved().ok_or(self.0.failure().unwrap_or(Unsaved::Failed))
    }

    pub fn events(&self) -> SaveEvents {
        self.0.events()
    }
}

impl Change<Option<GameId>> for Finished {
    fn write(&self, store: &Store, _: &Option<GameId>) -> store::Result<Option<GameId>> {
        store.add_once(self.0, Origin::Online, &self.1).map(Some)
    }

    fn game(&self, _: &Option<GameId>) -> Option<(IncomingGame, Option<GameId>)> {
        Some((IncomingGame::new(self.0, self.1.clone(), Origin::Online, None), None))
    }
}
