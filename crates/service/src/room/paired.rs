//! The games that the club has paired and that are not over, and the news of their ends.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tokio::sync::watch;
use wuziqi_core::library::Owner;
use wuziqi_core::room::PairedGame;

#[derive(Default)]
pub struct PairedGames {
    /// Grows with every change.
    pub version: u64,
    /// By their rooms, and with whether that is in memory.
    games: BTreeMap<String, (PairedGame, bool)>,
    rooms_of: HashMap<Owner, BTreeSet<String>>,
    /// Those who follow each event.
    followers: HashMap<String, watch::Sender<()>>,
}

impl PairedGames {
    /// Notes a room's game and whether the room is in memory, or that it has no game going on.
    pub(super) fn set(&mut self, room: &str, game: Option<(PairedGame, bool)>) {
        self.version += 1;
        for (person, _) in self.games.remove(room).into_iter().flat_map(|old| old.0.players) {
            let theirs = self.rooms_of.remove(&person).map(|mut theirs| {
                theirs.remove(room);
                (person, theirs)
            });
            self.rooms_of.extend(theirs.filter(|it| !it.1.is_empty()));
        }
        for (person, _) in game.iter().flat_map(|new| &new.0.players) {
            self.rooms_of.entry(*person).or_default().insert(room.to_owned());
        }
        self.games.extend(game.map(|game| (room.to_owned(), game)));
    }

    pub fn of(&self, person: Owner) -> impl Iterator<Item = (&str, &PairedGame)> {
        let rooms = self.rooms_of.get(&person).into_iter().flatten();
        rooms.filter_map(|room| Some((room.as_str(), &self.games.get(room)?.0)))
    }

    pub fn has_rated(&self, person: Owner) -> bool {
        self.of(person).any(|(_, game)| game.fixture.is_rated)
    }

    /// Those in which somebody has been within the last minute.
    pub fn live(&self) -> impl Iterator<Item = (&str, &PairedGame)> {
        self.games
            .iter()
            .filter(|(_, (_, is_live))| *is_live)
            .map(|(room, it)| (room.as_str(), &it.0))
    }

    pub(super) fn follow(&mut self, event: &str) -> watch::Receiver<()> {
        self.followers.retain(|_, followers| !followers.is_closed());
        self.followers.entry(event.to_owned()).or_default().subscribe()
    }

    /// Tells those who follow an event that it has changed.
    pub fn announce(&self, event: &str) {
        self.followers.get(event).inspect(|followers| followers.send_replace(()));
    }
}
