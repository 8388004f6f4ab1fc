//! The engine's opinion of the position on an analysis board, and its words.

use wuziqi_engine::{Analysis, Line, Score, Solution, Verdict};
use wuziqi_rules::{Game, Move};

use super::StudyMessage;
use super::messages::{AdvisedLine, WinVerdict, alternate};
use crate::board::BoardStyle;
use crate::text::Text;
use crate::{key, tr};

/// The best moves so far.
#[derive(Clone)]
pub struct Advice {
    pub analysis: Analysis,
    /// Whether the search has ended.
    pub is_final: bool,
}

/// The answer to "is there a forced win?", for the side to move.
#[derive(Clone)]
pub enum WinSearch {
    /// A win, a loss or a draw.
    Proven(Solution),
    /// There is no forced win of any kind.
    NoWin,
    /// There is none by continuous threats. One with a quiet move was not ruled out.
    NoThreats,
    /// The budget ran out first.
    Unknown,
}

pub fn advice_message(
    Advice { analysis, is_final }: &Advice,
    game: &Game,
    text: Text,
) -> StudyMessage {
    let describe = |line: &Line| {
        let ends = |key, moves: u32| Some(text.with(key, [("moves", moves.div_ceil(2).into())]));
        AdvisedLine {
            moves: alternate(game.turn(), line.moves().iter().copied()),
            chance: line.score().chance(),
            outlook: match line.score() {
                Score::WinIn(moves) => ends(key!("study-wins-in"), moves),
                Score::LossIn(moves) => ends(key!("study-loses-in"), moves),
                _ => None,
            },
        }
    };
    let color = text.color(game.turn(), BoardStyle::of(game.rules()));
    let depth = analysis.depth();
    StudyMessage::Advice {
        lines: analysis.lines().iter().map(describe).collect(),
        depth,
        is_final: *is_final,
        summary: tr!(text, "study-chances", color = color, depth = depth),
    }
}

pub fn finding_message(finding: &WinSearch, game: &Game, text: Text) -> StudyMessage {
    let (verdict, key, line): (_, _, &[Move]) = match finding {
        WinSearch::Proven(proof) => match proof.verdict() {
            Verdict::Win => (WinVerdict::Win, key!("study-found-win"), proof.line()),
            Verdict::Loss => (WinVerdict::Loss, key!("study-found-loss"), proof.line()),
            _ => (WinVerdict::Draw, key!("study-found-draw"), proof.line()),
        },
        WinSearch::NoWin => (WinVerdict::NoWin, key!("study-found-no-win"), &[]),
        WinSearch::NoThreats => (WinVerdict::NoThreats, key!("study-found-no-threats"), &[]),
        WinSearch::Unknown => (WinVerdict::Unknown, key!("study-found-nothing"), &[]),
    };
    let [color, other] = [game.turn(), !game.turn()]
        .map(|color| text.color(color, BoardStyle::of(game.rules())).into());
    let mut words = text.with(key, [("color", color), ("other", other)]);
    if line.contains(&Move::Pass) {
        words = format!(
            "{words} {}",
            tr!(text, "review-line", moves = text.line(game, line).join(" "))
        );
    }
    StudyMessage::Finding { verdict, line: alternate(game.turn(), line.iter().copied()), words }
}
