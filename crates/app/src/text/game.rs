//! Puts games into words, the same for every view.

use wuziqi_engine::Level;
use wuziqi_rules::{Color, FoulKind, Move};

use super::Text;
use crate::api::{
    BoardStyle, Ending, Forbidden, GameResult, NearWin, NearWinReason, Notice, PlayedMove, Player,
    Refusal, Snapshot, Thinking,
};

impl Text {
    /// "Black" or "White", or "X" or "O" on boards that draw them so.
    pub fn color(self, color: Color, style: BoardStyle) -> String {
        match style {
            BoardStyle::Stones => self.get(&format!("color-{color}")),
            BoardStyle::Marks => self.get(&format!("mark-{color}")),
        }
    }

    /// "You" and "Computer", or the colours when both players are of one kind.
    pub fn seat_name(self, snapshot: &Snapshot, color: Color) -> String {
        if let Some(room) = &snapshot.room {
            return self.room_seat_name(room, color);
        }
        let is_human = |color| snapshot.seat(color).player.is_human();
        match (is_human(color), is_human(!color)) {
            (true, false) => self.get("seat-you"),
            (false, true) => self.get("seat-computer"),
            _ if let Some(name) = self.numbered_player(snapshot, color) => name,
            _ if snapshot.grid.style == BoardStyle::Marks => {
                self.get(&format!("seat-{color}-mark"))
            }
            _ => self.color(color, snapshot.grid.style),
        }
    }

    /// "level 5" for the computer's seat.
    pub fn seat_detail(self, snapshot: &Snapshot, color: Color) -> Option<String> {
        match snapshot.seat(color).player {
            Player::Computer(level) => Some(self.with("seat-level", [("level", number(level))])),
            Player::Human => self.room_seat_detail(snapshot.room.as_ref()?, color),
        }
    }

    /// A level for a menu: "5 · steady".
    pub fn level(self, level: Level) -> String {
        self.with("level", [("level", number(level))])
    }

    /// Whose turn it is, or the result: "Black to move", "White wins".
    pub fn status(self, snapshot: &Snapshot) -> String {
        let style = snapshot.grid.style;
        if let Some(result) = &snapshot.result {
            return self.result(result, style);
        }
        let in_room = snapshot.room.as_ref().and_then(|room| self.room_status(snapshot, room));
        if let Some(status) = in_room.or_else(|| self.opening_status(snapshot)) {
            return status;
        }
        let color = snapshot.turn.unwrap_or(Color::Black);
        let key = match (snapshot.seat(color).player, snapshot.seat(!color).player) {
            (Player::Computer(_), _) => "status-thinking",
            (Player::Human, Player::Computer(_)) => "status-your-turn",
            (Player::Human, Player::Human) => "status-turn",
        };
        self.with(key, [("color", self.color(color, style).into())])
    }

    /// The sentence under the status: how the game ended, an offer, a notice, the hint, why a line
    /// did not win, that the opponent passed, or how the opening's step works.
    pub fn remark(self, snapshot: &Snapshot) -> Option<String> {
        let style = snapshot.grid.style;
        let ending = || {
            Some(self.with_run(self.ending(snapshot.result.as_ref()?, style), snapshot.suggestion))
        };
        let offer = || {
            let color = self.color(snapshot.draw_offer?, style);
            Some(self.with("draw-offered", [("color", color.into())]))
        };
        let notice = || {
            Some(self.get(match snapshot.notice? {
                Notice::DrawDeclined => "notice-draw-declined",
                Notice::UndoDeclined => "notice-undo-declined",
                Notice::RematchDeclined => "notice-rematch-declined",
                Notice::SearchFailed => "notice-search-failed",
            }))
        };
        let hint = || match snapshot.hint {
            Some(hint) if let Some(reason) = &snapshot.hint_reason => {
                Some(self.hint_reason(hint, reason, snapshot.turn?, snapshot.settings.rules))
            }
            Some(hint) => Some(self.with("hint", [("move", self.move_name(hint).into())])),
            None => (snapshot.thinking == Some(Thinking::Hint)).then(|| self.get("hint-thinking")),
        };
        let near_win = || Some(self.near_win(snapshot.near_win.as_ref()?));
        let pass = || {
            let last = snapshot.moves.last().filter(|last| last.played == Move::Pass)?;
            Some(self.played(*last, style))
        };
        let in_room = snapshot.room.as_ref().and_then(|room| self.room_remark(snapshot, room));
        let urgent = in_room
            .or_else(|| snapshot.result.as_ref().and_then(|_| notice()))
            .or_else(ending)
            .or_else(offer)
            .or_else(notice)
            .or_else(|| self.opening_hint(snapshot));
        urgent
            .or_else(hint)
            .or_else(near_win)
            .or_else(pass)
            .or_else(|| self.opening_remark(snapshot))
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

    pub fn refusal(self, refusal: &Refusal) -> String {
        self.get(match refusal {
            Refusal::Occupied { point } => {
                return self.with("refusal-occupied", [("point", point.to_string().into())]);
            }
            Refusal::Forbidden(forbidden) => return self.forbidden(forbidden),
            Refusal::Opening(refusal) => return self.opening_refusal(*refusal),
            Refusal::Room(refusal) => return self.room_refusal(*refusal),
            Refusal::OffBoard => "refusal-off-board",
            Refusal::GameOver => "refusal-game-over",
            Refusal::NotYourTurn => "refusal-not-your-turn",
            Refusal::PassNotAllowed => "refusal-pass-not-allowed",
            Refusal::PassTooEarly => "refusal-pass-too-early",
            Refusal::NothingToUndo => "refusal-nothing-to-undo",
            Refusal::NothingToRedo => "refusal-nothing-to-redo",
            Refusal::NotThinking => "refusal-not-thinking",
            Refusal::DrawAlreadyOffered => "refusal-draw-already-offered",
            Refusal::NoDrawOffer => "refusal-no-draw-offer",
            Refusal::NotPlaying => "refusal-not-playing",
            Refusal::NoComputer => "aid-no-computer",
            Refusal::TableClosed => "refusal-table-closed",
        })
    }
}

fn number(level: Level) -> fluent_bundle::FluentValue<'static> {
    level.number().into()
}
