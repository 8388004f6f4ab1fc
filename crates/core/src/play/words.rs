//! Puts games into words, the same for every view.

use wuziqi_rules::{Color, Move};

use super::aids::StandingThreat;
use super::snapshot::Thinking;
use super::{Notice, Refusal, Snapshot, Suggestion};
use crate::board::BoardStyle;
use crate::settings::{Player, Preset};
use crate::text::Text;

impl Text {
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
            Player::Computer(level) => {
                Some(self.with("seat-level", [("level", level.number().into())]))
            }
            Player::Human => self.room_seat_detail(snapshot.room.as_ref()?, color),
        }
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

    /// "White: open three h7–h9", for each threat on the board.
    pub fn threats(self, snapshot: &Snapshot) -> Vec<String> {
        let line = |StandingThreat { color, threat }: &StandingThreat| {
            let color = self.color(*color, snapshot.grid.style);
            let threat = self.threat(threat, snapshot.settings.rules);
            self.with("aid-threat", [("color", color.into()), ("threat", threat.into())])
        };
        snapshot.threats.iter().flatten().map(line).collect()
    }

    /// How a game ended, and then the run that it is part of, if another level is suggested.
    pub fn with_run(self, ending: String, suggestion: Option<Suggestion>) -> String {
        let Some(Suggestion { is_harder, run, .. }) = suggestion else { return ending };
        let run =
            self.counting(if is_harder { "aid-run-won" } else { "aid-run-lost" }, run as usize);
        self.with("aid-after-ending", [("ending", ending.into()), ("run", run.into())])
    }

    /// "Try level 6".
    pub fn try_level(self, suggestion: Suggestion) -> String {
        self.with("aid-try-level", [("level", suggestion.level.number().into())])
    }

    /// "You vs Computer".
    pub fn pairing(self, game: &Snapshot) -> String {
        let [black, white] = Color::ALL.map(|color| self.seat_name(game, color).into());
        self.with("saving-pairing", [("black", black), ("white", white)])
    }

    /// "Gomoku · 15 × 15 · 12 moves".
    pub fn progress(self, game: &Snapshot) -> String {
        let rules = game.settings.rules;
        let preset = Preset::of(rules, game.settings.opening);
        let name = preset.map_or_else(|| self.rule_name(rules.rule()), |p| self.preset(p));
        let moves = self.with("web-move-count", [("count", game.moves.len().into())]);
        format!("{name} · {} · {moves}", self.size(rules.size()))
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
