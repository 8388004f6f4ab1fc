//! Words for colours, moves, fouls and results.

use wuziqi_rules::{Color, FoulKind, Move};

use super::{BoardStyle, Ending, Forbidden, GameResult, NearWin, NearWinReason, PlayedMove};
use crate::text::{Key, Text};
use crate::{key, tr};

impl Text {
    /// "Black" or "White", or "X" or "O" on boards that draw them so.
    pub fn color(self, color: Color, style: BoardStyle) -> String {
        self.get(match (style, color) {
            (BoardStyle::Stones, Color::Black) => key!("color-black"),
            (BoardStyle::Stones, Color::White) => key!("color-white"),
            (BoardStyle::Marks, Color::Black) => key!("mark-black"),
            (BoardStyle::Marks, Color::White) => key!("mark-white"),
        })
    }

    /// "Black wins", "White wins" or "Draw".
    pub fn result(self, result: &GameResult, style: BoardStyle) -> String {
        match result.winner {
            Some(winner) => tr!(self, "result-win", color = self.color(winner, style)),
            None => tr!(self, "result-draw"),
        }
    }

    /// What ended the game: "White resigned."
    pub fn ending(self, result: &GameResult, style: BoardStyle) -> String {
        let key = match result.ending {
            Ending::Line => key!("ending-line"),
            Ending::Foul => key!("ending-foul"),
            Ending::Resignation => key!("ending-resignation"),
            Ending::Timeout => key!("ending-timeout"),
            Ending::BoardFull => key!("ending-board-full"),
            Ending::BothPassed => key!("ending-both-passed"),
            Ending::Abandonment => key!("ending-abandonment"),
            Ending::Agreement => key!("ending-agreement"),
        };
        let loser = result.winner.map(|winner| self.color(!winner, style)).unwrap_or_default();
        let [from, to] = [result.line.first(), result.line.last()]
            .map(|end| end.map(ToString::to_string).unwrap_or_default().into());
        let count = result.line.len().into();
        self.with(key, [("loser", loser.into()), ("count", count), ("from", from), ("to", to)])
    }

    /// Why a line does not win.
    pub fn near_win(self, line: &NearWin) -> String {
        let key = match line.reason {
            NearWinReason::Overline => key!("near-win-overline"),
            NearWinReason::Blocked => key!("near-win-blocked"),
        };
        self.with(key, [("count", line.points.len().into())])
    }

    /// A point, or the word for a pass.
    pub fn move_name(self, played: Move) -> String {
        played.point().map_or_else(|| tr!(self, "move-pass"), |point| point.to_string())
    }

    /// "Black plays h8." or "White passes."
    pub fn played(self, PlayedMove { color, played }: PlayedMove, style: BoardStyle) -> String {
        let key = if played == Move::Pass { key!("played-pass") } else { key!("played-stone") };
        let color = self.color(color, style);
        self.with(key, [("color", color.into()), ("point", played.to_string().into())])
    }

    /// "double three".
    pub fn foul(self, foul: FoulKind) -> String {
        self.get(match foul {
            FoulKind::Overline => key!("foul-overline"),
            FoulKind::DoubleFour => key!("foul-double-four"),
            _ => key!("foul-double-three"),
        })
    }

    /// "h8 is forbidden for Black: double three."
    pub fn forbidden(self, forbidden: &Forbidden) -> String {
        self.about_forbidden(key!("refusal-forbidden"), forbidden)
    }

    /// A message that names a forbidden point, its foul and the colour that may not play it.
    pub(crate) fn about_forbidden(self, key: Key, forbidden: &Forbidden) -> String {
        let (point, foul) = (forbidden.point.to_string(), self.foul(forbidden.foul));
        let color = self.color(forbidden.color, BoardStyle::Stones);
        self.with(key, [("point", point.into()), ("foul", foul.into()), ("color", color.into())])
    }
}
