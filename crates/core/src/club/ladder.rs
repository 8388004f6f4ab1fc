//! Members' ratings under each rule, which follow from their rated games with each other.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use serde_with::{As, DisplayFromStr};
use wuziqi_rules::Rule;

use crate::library::Owner;
use crate::rank::Rating;
use crate::room::ClubGame;

/// Glicko-2's usual rating and deviation for a newcomer.
const NEWCOMER: (f64, f64) = (1500.0, 350.0);
const WEEK_MS: i64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Ladder(HashMap<(Owner, Rule), Rung>);

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub rating: Rating,
    pub games: u32,
    played_at: i64,
}

#[derive(Serialize)]
pub struct RuleRating {
    #[serde(with = "As::<DisplayFromStr>")]
    pub rule: Rule,
    pub rating: i32,
    pub games: u32,
}

impl Ladder {
    /// Counts the next game, which ended at this millisecond.
    pub fn add(&mut self, game: &ClubGame, ended_at: i64) {
        // Two devices that have played each other may since have become one person.
        if !game.is_rated || game.players[0] == game.players[1] {
            return;
        }
        let before = game.players.map(|player| match self.rung(player, game.rule) {
            Some(rung) => (rung.rating.rested((ended_at - rung.played_at) / WEEK_MS), rung.games),
            None => (Rating::new(NEWCOMER.0, NEWCOMER.1), 0),
        });
        for (own, halves) in [(0, game.halves), (1, 2 - game.halves)] {
            let (rating, games) = before[own];
            let rating = rating.against(before[1 - own].0, f64::from(halves) / 2.0);
            let rung = Rung { rating, games: games + 1, played_at: ended_at };
            self.0.insert((game.players[own], game.rule), rung);
        }
    }

    pub fn rung(&self, person: Owner, rule: Rule) -> Option<Rung> {
        self.0.get(&(person, rule)).copied()
    }

    /// Also a newcomer's.
    pub fn points(&self, person: Owner, rule: Rule) -> i32 {
        self.rung(person, rule).map_or(NEWCOMER.0 as i32, |rung| rung.rating.points())
    }

    /// A person's, under each rule in which they have one.
    pub fn ratings(&self, person: Owner) -> Vec<RuleRating> {
        let of = |&rule: &Rule| {
            let rung = self.rung(person, rule)?;
            Some(RuleRating { rule, rating: rung.rating.points(), games: rung.games })
        };
        Rule::ALL.iter().filter_map(of).collect()
    }

    /// Everybody who has a rating under a rule, the best first.
    pub fn under(&self, rule: Rule) -> Vec<(Owner, Rung)> {
        let rated = self.0.iter().filter(|((_, theirs), _)| *theirs == rule);
        let mut rungs: Vec<_> = rated.map(|(&(person, _), &rung)| (person, rung)).collect();
        rungs.sort_by_key(|(_, rung)| (Reverse(rung.rating.points()), rung.played_at));
        rungs
    }
}
