//! Words for ranks.

use super::{PLACEMENT_GAMES, Rank};
use crate::text::Text;
use crate::tr;

impl Text {
    /// "12 kyu" or "3 dan".
    pub fn rank(self, points: i32) -> String {
        match Rank::of(points) {
            Rank::Kyu(number) => tr!(self, "rank-kyu", number = number),
            Rank::Dan(number) => tr!(self, "rank-dan", number = number),
        }
    }

    /// "12 kyu · 1450" or, until there are enough games for that, "placement 2/5".
    pub fn standing(self, points: i32, games: usize) -> String {
        match games {
            ..PLACEMENT_GAMES => tr!(self, "rank-placement", games = games, all = PLACEMENT_GAMES),
            _ => format!("{} · {points}", self.rank(points)),
        }
    }
}
