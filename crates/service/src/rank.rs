//! A person's ranks, and the opponent for their next rated game.

use jiff::Timestamp;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::rank::{Pairing, Rating, can_be_rated, history};
use wuziqi_core::settings::Settings;
use wuziqi_rules::Rule;

use crate::Service;
use crate::store::{self, Store};

/// A rating after each game that counted, under one rule.
pub struct RankHistory {
    pub rule: Rule,
    pub ratings: Vec<(Timestamp, Rating)>,
}

impl Service {
    /// An even game for this person, unless the game is of a kind that cannot be rated.
    pub async fn pairing(&self, owner: Owner, settings: Settings) -> Option<Pairing> {
        can_be_rated(settings.rules).then_some(())?;
        self.library().flush(Some(owner)).await;
        // A library that cannot be read is no reason not to play.
        let games = self.library().read(owner, move |store| store.rated_games(owner)).await;
        let (rule, opening) = (settings.rules.rule(), settings.opening);
        Some(Pairing::next(&games.unwrap_or_default(), rule, opening, Timestamp::now()))
    }

    /// Whether a game of the library is rated and still to be decided.
    pub async fn is_at_stake(&self, owner: Owner, id: GameId) -> bool {
        self.library().read(owner, move |store| store.is_at_stake(owner, id)).await.unwrap_or(false)
    }
}

impl RankHistory {
    /// For each rule that has a rated game, the one played last first.
    pub fn all(store: &Store, owner: Owner) -> store::Result<Vec<RankHistory>> {
        let games = store.rated_games(owner)?;
        let all =
            Rule::ALL.iter().map(|&rule| RankHistory { rule, ratings: history(&games, rule) });
        let mut all: Vec<_> = all.filter(|rank| !rank.ratings.is_empty()).collect();
        all.sort_by_key(|rank| std::cmp::Reverse(rank.ratings.last().map(|last| last.0)));
        Ok(all)
    }

    pub fn points(&self) -> i32 {
        self.ratings.last().map_or(0, |last| last.1.points())
    }
}
