//! Words for colours, moves, fouls and results.

use wuziqi_rules::{Color, FoulKind, Move};

use super::{BoardStyle, Ending, Forbidden, GameResult, NearWin, NearWinReason, PlayedMove};
use crate::text::Text;

impl Text {
    /// "Black" or "White", or "X" or "O" on boards that draw them so.
    pub fn color(self, color: Color, style: BoardStyle) -> String {
        match style {
            BoardStyle::Stones => self.get(&format!("color-{color}")),
            BoardStyle::Marks => self.get(&format!("mark-{color}")),
        }
    }

    /// "Black wins", "White wins" or "Draw".
    pub fn result(self, result: &GameResult, style: BoardStyle) -> String {
        match result.winner {
            Some(winner) => self.with("result-win", [("color", self.color(winner, style).into())]),
            None => self.get("result-draw"),
        }
    }

    /// What ended the game: "White resigned."
    pub fn ending(self, result: &GameResult, style: BoardStyle) -> String {
        let key = match result.ending {
            Ending::Line => "ending-line",
            Ending::Foul => "ending-foul",
            Ending::Resignation => "ending-resignation",
            Ending::Timeout => "ending-timeout",
            Ending::BoardFull => "ending-board-full",
            Ending::BothPassed => "ending-both-passed",
            Ending::Abandonment => "ending-abandonment",
            Ending::Agreement => "ending-agreement",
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
            NearWinReason::Overline => "near-win-overline",
            NearWinReason::Blocked => "near-win-blocked",
        };
        self.with(key, [("count", line.points.len().into())])
    }

    /// A point, or the word for a pass.
    pub fn move_name(self, played: Move) -> String {
        played.point().map_or_else(|| self.get("move-pass"), |point| point.to_string())
    }

    /// "Black plays h8." or "White passes."
    pub fn played(self, PlayedMove { color, played }: PlayedMove, style: BoardStyle) -> String {
        let key = if played == Move::Pass { "played-pass" } else { "played-stone" };
        let color = self.color(color, style);
        self.with(key, [("color", color.into()), ("point", played.to_string().into())])
    }

    /// "double three".
    pub fn foul(self, foul: FoulKind) -> String {
        self.get(&format!("foul-{foul}"))
    }

    /// "h8 is forbidden for Black: double three."
    pub fn forbidden(self, forbidden: &Forbidden) -> String {
        let (point, foul) = (forbidden.point.to_string(), self.foul(forbidden.foul));
        self.with("refusal-forbidden", [("point", point.into()), ("foul", foul.into())])
    }
}
