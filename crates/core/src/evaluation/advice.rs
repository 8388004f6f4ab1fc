//! The search's best moves, of which each keeps its deepest score.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_engine::{Analysis, Line, Score};
use wuziqi_rules::Move;

use super::EngineSettings;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The deepest first, and among those the best.
    pub lines: Vec<BestLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestLine {
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub moves: Vec<Move>,
    /// Another engine may give none.
    pub chance: Option<f64>,
    /// Whether the side to move wins, and after how many moves of both.
    pub end: Option<(bool, u32)>,
    pub depth: u32,
    /// Whether its search saw the end of every line. With the transposition table's help, a later
    /// search may see that at a lower depth.
    pub is_decided: bool,
}

impl BestLine {
    pub(super) fn of(line: &Line, depth: u32, is_decided: bool) -> BestLine {
        let end = match line.score() {
            Score::WinIn(moves) => Some((true, moves)),
            Score::LossIn(moves) => Some((false, moves)),
            _ => None,
        };
        // Rounded, it is the same number once it has been stored.
        let chance = Some((line.score().chance() * 1e4).round() / 1e4);
        BestLine { moves: line.moves().to_vec(), chance, end, depth, is_decided }
    }

    fn weight(&self) -> (bool, u32) {
        (self.is_decided, self.depth)
    }
}

impl Advice {
    pub(super) fn of(analysis: &Analysis) -> Advice {
        let is_decided =
            analysis.lines().iter().all(|it| !matches!(it.score(), Score::Estimate(_)));
        let lines =
            analysis.lines().iter().map(|it| BestLine::of(it, analysis.depth(), is_decided));
        Advice { lines: lines.collect() }
    }

    pub(super) fn merge(&mut self, mut found: Advice) {
        let old =
            |line: &BestLine| self.lines.iter().find(|it| it.moves.first() == line.moves.first());
        let is_news = |line: &BestLine| old(line).is_none_or(|old| old.weight() < line.weight());
        if !found.lines.iter().any(is_news) {
            return;
        }
        // At one depth the newer search's order counts, so its lines come first.
        found.lines.retain(|line| old(line).is_none_or(|old| old.weight() <= line.weight()));
        self.lines.retain(|old| found.lines.iter().all(|it| it.moves.first() != old.moves.first()));
        self.lines.splice(..0, found.lines);
        self.lines.sort_by_key(|line| std::cmp::Reverse(line.weight()));
        self.lines.truncate(EngineSettings::MOST_LINES);
    }
}
