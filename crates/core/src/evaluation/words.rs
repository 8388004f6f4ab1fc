//! What the analysis board is told of the engine's work.

use serde::Serialize;
use ts_rs::TS;
use wuziqi_engine::Defence;
use wuziqi_rules::{Game, Move};

use super::{BestLine, Evaluation, Recalled, RuledOut};
use crate::board::{BoardStyle, PlayedMove};
use crate::review::Value;
use crate::text::Text;
use crate::{key, tr};

/// Each but the last is about the position that was last sent.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EngineMessage {
    /// The best moves, best first.
    Advice { lines: Vec<AdvisedLine>, depth: u32, is_final: bool, summary: String },
    /// The solver's answer or the most even stones, and the line that shows it.
    Finding { verdict: WinVerdict, line: Vec<PlayedMove>, words: String },
    /// Every point that may be played.
    Defences { points: Vec<DefendedPoint>, is_final: bool, summary: String },
    /// Whether each move of the line, and each next move that is named, is proven to win for its player.
    Proven { line: Vec<Option<bool>>, next: Vec<(String, bool)> },
    /// How the analysis of a book stands.
    Survey { is_running: bool, words: String },
}

/// A move and the play that is expected to follow it.
#[derive(Serialize, TS)]
pub struct AdvisedLine {
    pub moves: Vec<PlayedMove>,
    /// Of the side to move, from 0 to 1. Another engine may give none.
    pub chance: Option<f64>,
    /// That the search sees the game end, if it does.
    pub outlook: Option<String>,
}

/// What is proven of a move.
#[derive(Serialize, TS)]
pub struct DefendedPoint {
    point: String,
    #[ts(type = "'holds' | 'loses' | 'unknown'")]
    state: &'static str,
    /// The moves that the winner then needs, or a sign for the state.
    text: String,
    label: String,
}

/// Whether the side to move has a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum WinVerdict {
    Win,
    Loss,
    Draw,
    /// It has none of any kind.
    NoWin,
    /// It has none by continuous threats. One with a quiet move was not ruled out.
    NoThreats,
    /// The budget ran out first.
    Unknown,
    /// The line is the most even one, and no proof.
    Even,
}

fn color(game: &Game, text: Text) -> String {
    text.color(game.turn(), BoardStyle::of(game.rules()))
}

impl Evaluation {
    fn best_lines(&self) -> &[BestLine] {
        self.advice.as_ref().map_or(&[], |advice| &advice.lines)
    }

    pub fn advice_message(
        &self,
        most: usize,
        is_final: bool,
        game: &Game,
        text: Text,
    ) -> EngineMessage {
        let outlook = |(wins, moves): (bool, u32)| match wins {
            true => tr!(text, "study-wins-in", moves = moves.div_ceil(2)),
            false => tr!(text, "study-loses-in", moves = moves.div_ceil(2)),
        };
        // A deeper search has ranked the moves above, so one below cannot be shown as better.
        let lines = self.best_lines().iter().take(most).scan(1.0_f64, |above, line| {
            let is_overrated = line.chance.is_some_and(|chance| chance > *above);
            *above = line.chance.map_or(*above, |chance| chance.min(*above));
            Some(AdvisedLine {
                moves: PlayedMove::alternate(game.turn(), &line.moves),
                chance: line.chance.map(|_| *above),
                outlook: line.end.filter(|_| !is_overrated).map(outlook),
            })
        });
        let depth = self.best_lines().first().map_or(0, |best| best.depth);
        let summary = match self.best_lines().first() {
            Some(BestLine { chance: None, .. }) => tr!(text, "bench-no-chances"),
            _ => tr!(text, "study-chances", color = color(game, text), depth = depth),
        };
        EngineMessage::Advice { lines: lines.collect(), depth, is_final, summary }
    }

    pub fn verdict(&self) -> WinVerdict {
        match (self.value(), self.ruled_out) {
            (Some(Value::Win), _) => WinVerdict::Win,
            (Some(Value::Loss), _) => WinVerdict::Loss,
            (Some(Value::Draw), _) => WinVerdict::Draw,
            (None, RuledOut::Any) => WinVerdict::NoWin,
            (None, RuledOut::Threats) => WinVerdict::NoThreats,
            (None, RuledOut::Nothing) => WinVerdict::Unknown,
        }
    }

    pub fn finding_message(&self, game: &Game, text: Text) -> EngineMessage {
        let (verdict, line) = (self.verdict(), self.proof.as_ref().map_or(&[][..], |it| &it.line));
        let key = match verdict {
            WinVerdict::Win => key!("study-found-win"),
            WinVerdict::Loss => key!("study-found-loss"),
            WinVerdict::Draw => key!("study-found-draw"),
            WinVerdict::NoWin => key!("study-found-no-win"),
            WinVerdict::NoThreats => key!("study-found-no-threats"),
            WinVerdict::Unknown | WinVerdict::Even => key!("study-found-nothing"),
        };
        let other = text.color(!game.turn(), BoardStyle::of(game.rules()));
        let mut words =
            text.with(key, [("color", color(game, text).into()), ("other", other.into())]);
        if line.contains(&Move::Pass) {
            let moves = text.line(game, line).join(" ");
            words = format!("{words} {}", tr!(text, "review-line", moves = moves));
        }
        EngineMessage::Finding { verdict, line: PlayedMove::alternate(game.turn(), line), words }
    }

    /// For what [`Work::Balance`](super::Work::Balance) has found.
    pub fn balance_message(&self, game: &Game, text: Text) -> EngineMessage {
        let (line, words) = match self.best_lines().first() {
            Some(BestLine { moves, chance, .. }) => {
                let (named, color) = (text.line(game, moves).join(" "), color(game, text));
                let chance = format!("{:.0}%", 100.0 * chance.unwrap_or_default());
                (&moves[..], tr!(text, "bench-even", moves = named, color = color, chance = chance))
            }
            None => (&[][..], tr!(text, "bench-none-even")),
        };
        let line = PlayedMove::alternate(game.turn(), line);
        EngineMessage::Finding { verdict: WinVerdict::Even, line, words }
    }

    pub fn defences_message(&self, is_final: bool, game: &Game, text: Text) -> EngineMessage {
        let is_lost = self.value() == Some(Value::Loss);
        let describe = |&(point, defence)| {
            let (state, sign, label) = match defence {
                Defence::Loses(moves) => {
                    let moves = moves / 2;
                    ("loses", moves.to_string(), tr!(text, "study-loses-in", moves = moves))
                }
                // The proof of the position needs a quiet move, which a map does not look for.
                _ if is_lost => ("loses", "×".to_owned(), tr!(text, "bench-loses")),
                Defence::Holds => ("holds", "✓".to_owned(), tr!(text, "bench-holds")),
                _ => ("unknown", "?".to_owned(), tr!(text, "bench-unknown")),
            };
            DefendedPoint { point: Move::Place(point).to_string(), state, text: sign, label }
        };
        let points: Vec<_> = self.defence_map(game).points().iter().map(describe).collect();
        let [holds, loses, unknown] = ["holds", "loses", "unknown"]
            .map(|state| points.iter().filter(|it| it.state == state).count());
        let summary = tr!(text, "bench-defences", holds = holds, loses = loses, unknown = unknown);
        EngineMessage::Defences { points, is_final, summary }
    }
}

impl Recalled {
    /// Whether no move is proven.
    pub fn is_empty(&self) -> bool {
        self.next.is_empty() && self.line.iter().all(Option::is_none)
    }

    pub fn message(&self) -> EngineMessage {
        let next = self.next.iter().map(|(played, wins)| (played.to_string(), *wins));
        EngineMessage::Proven { line: self.line.clone(), next: next.collect() }
    }
}
