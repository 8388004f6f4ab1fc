//! Puts games into words, the same for every view.

use wuziqi_rules::{Color, Connect, Move, OpeningRule, RuleSet};

use super::aids::StandingThreat;
use super::snapshot::Thinking;
use super::{EngineFault, Notice, RatedView, Refusal, Snapshot, Suggestion};
use crate::board::BoardStyle;
use crate::rank::PLACEMENT_GAMES;
use crate::settings::{Player, Preset};
use crate::text::Text;
use crate::{key, tr};

impl Text {
    /// "You" and "Computer", or the colours when both players are of one kind.
    pub fn seat_name(self, snapshot: &Snapshot, color: Color) -> String {
        if let Some(room) = &snapshot.room {
            return self.room_seat_name(room, color);
        }
        let is_human = |color| snapshot.seat(color).player.is_human();
        match (is_human(color), is_human(!color)) {
            _ if let Player::Engine(name) = snapshot.seat(color).player => name.to_string(),
            (true, false) => tr!(self, "seat-you"),
            (false, true) => tr!(self, "seat-computer"),
            _ if let Some(name) = self.numbered_player(snapshot, color) => name,
            _ if snapshot.grid.style == BoardStyle::Marks => self.get(if color == Color::Black {
                key!("seat-black-mark")
            } else {
                key!("seat-white-mark")
            }),
            _ => self.color(color, snapshot.grid.style),
        }
    }

    /// "level 5" for the computer's seat, and the rank for that of a person who plays at it.
    pub fn seat_detail(self, snapshot: &Snapshot, color: Color) -> Option<String> {
        match snapshot.seat(color).player {
            Player::Computer(level) => Some(tr!(self, "seat-level", level = level.to_string())),
            Player::Engine(_) => None,
            Player::Human if let Some(rated) = snapshot.rated => Some(self.rated(rated, snapshot)),
            Player::Human => self.room_seat_detail(snapshot.room.as_ref()?, color),
        }
    }

    fn rated(self, rated: RatedView, snapshot: &Snapshot) -> String {
        let RatedView { rating, games, .. } = rated;
        match rated.after {
            _ if !rated.is_rated => tr!(self, "rank-unrated"),
            Some(_) if snapshot.result.is_none() => tr!(self, "rank-given-up"),
            Some(after) if games < PLACEMENT_GAMES => self.standing(after, games + 1),
            Some(after) => format!("{} ({:+})", self.standing(after, games + 1), after - rating),
            None if games < PLACEMENT_GAMES => {
                tr!(self, "rank-placement", games = games + 1, all = PLACEMENT_GAMES)
            }
            None => format!("{} · {}", self.rank(rating), tr!(self, "rank-rated")),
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
            (Player::Human, Player::Human) => key!("status-turn"),
            (Player::Human, _) => key!("status-your-turn"),
            (Player::Engine(_), _) if snapshot.thinking.is_none() => key!("status-turn"),
            (Player::Engine(name), _) => {
                return tr!(self, "engines-thinking", name = name.to_string());
            }
            (Player::Computer(_), _) => key!("status-thinking"),
        };
        self.with(key, [("color", self.color(color, style).into())])
    }

    pub fn engine_fault(self, fault: EngineFault, name: &str) -> String {
        let key = match fault {
            EngineFault::Unknown => key!("engines-unknown"),
            EngineFault::Hung => key!("engines-hung"),
            EngineFault::Crashed => key!("engines-crashed"),
            EngineFault::Cheated => key!("engines-cheated"),
        };
        self.with(key, [("name", name.into())])
    }

    /// "You won!" or "You lost", for a reader who has one of the two seats.
    pub(super) fn verdict(self, snapshot: &Snapshot) -> Option<String> {
        let has_won = snapshot.result.as_ref()?.winner? == own_color(snapshot)?;
        Some(self.get(if has_won { key!("web-you-won") } else { key!("web-you-lost") }))
    }

    /// Names the player who would resign, where two share a screen.
    pub(super) fn ask_resign(self, snapshot: &Snapshot) -> String {
        match snapshot.turn.filter(|_| own_color(snapshot).is_none()) {
            Some(color) => tr!(self, "web-ask-resign-as", who = self.seat_name(snapshot, color)),
            None => tr!(self, "web-ask-resign"),
        }
    }

    /// The rule in one line of a phone: "Renju · Black has fouls".
    pub fn rules_in_brief(self, rules: RuleSet) -> String {
        match Preset::of(rules, OpeningRule::Free) {
            Some(preset) => format!("{} · {}", self.preset(preset), self.about_preset(preset)),
            None if rules.connect() == Connect::default() => {
                format!("{} · {}", self.size(rules.size()), self.rule_name(rules.rule()))
            }
            None => self.rules(rules),
        }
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
            Some(tr!(self, "draw-offered", color = color))
        };
        let notice = || {
            Some(self.get(match snapshot.notice? {
                Notice::DrawDeclined => key!("notice-draw-declined"),
                Notice::UndoDeclined => key!("notice-undo-declined"),
                Notice::RematchDeclined => key!("notice-rematch-declined"),
                Notice::SearchFailed => key!("notice-search-failed"),
                Notice::Engine(fault) => {
                    let fault = self.engine_fault(fault, &self.seat_name(snapshot, snapshot.turn?));
                    return Some(format!("{fault} {}", tr!(self, "engines-game-kept")));
                }
            }))
        };
        let hint = || match snapshot.hint {
            Some(hint) if let Some(reason) = &snapshot.hint_reason => {
                Some(self.hint_reason(hint, reason, snapshot.turn?, snapshot.settings.rules))
            }
            Some(hint) => Some(self.with(key!("hint"), [("move", self.move_name(hint).into())])),
            None => (snapshot.thinking == Some(Thinking::Hint)).then(|| tr!(self, "hint-thinking")),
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
            tr!(self, "aid-threat", color = color, threat = threat)
        };
        snapshot.threats.iter().flatten().map(line).collect()
    }

    /// How a game ended, and then the run that it is part of, if another level is suggested.
    pub fn with_run(self, ending: String, suggestion: Option<Suggestion>) -> String {
        let Some(Suggestion { is_harder, run, .. }) = suggestion else { return ending };
        let run = self.counting(
            if is_harder { key!("aid-run-won") } else { key!("aid-run-lost") },
            run as usize,
        );
        tr!(self, "aid-after-ending", ending = ending, run = run)
    }

    /// "Try level 6".
    pub fn try_level(self, suggestion: Suggestion) -> String {
        tr!(self, "aid-try-level", level = suggestion.level.number())
    }

    /// "You vs Computer", or for a room "Online with Ann".
    pub fn pairing(self, game: &Snapshot) -> String {
        if let Some((room, you)) = game.room.as_ref().zip(own_color(game)) {
            return match room.player(!you) {
                Some(other) => tr!(self, "room-continue", name = other.name.to_string()),
                None => tr!(self, "room-waiting"),
            };
        }
        let [black, white] = Color::ALL.map(|color| self.seat_name(game, color));
        tr!(self, "saving-pairing", black = black, white = white)
    }

    /// "Gomoku · 15 × 15 · 12 moves".
    pub fn progress(self, game: &Snapshot) -> String {
        let rules = game.settings.rules;
        let preset = Preset::of(rules, game.settings.opening);
        let name = preset.map_or_else(|| self.rule_name(rules.rule()), |p| self.preset(p));
        let moves = tr!(self, "web-move-count", count = game.moves.len());
        format!("{name} · {} · {moves}", self.size(rules.size()))
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        self.get(match refusal {
            Refusal::Occupied { point } => {
                return tr!(self, "refusal-occupied", point = point.to_string());
            }
            Refusal::Forbidden(forbidden) => return self.forbidden(forbidden),
            Refusal::Opening(refusal) => return self.opening_refusal(*refusal),
            Refusal::Room(refusal) => return self.room_refusal(*refusal),
            Refusal::OffBoard => key!("refusal-off-board"),
            Refusal::GameOver => key!("refusal-game-over"),
            Refusal::NotYourTurn => key!("refusal-not-your-turn"),
            Refusal::PassNotAllowed => key!("refusal-pass-not-allowed"),
            Refusal::PassTooEarly => key!("refusal-pass-too-early"),
            Refusal::NothingToUndo => key!("refusal-nothing-to-undo"),
            Refusal::NothingToRedo => key!("refusal-nothing-to-redo"),
            Refusal::NotThinking => key!("refusal-not-thinking"),
            Refusal::DrawAlreadyOffered => key!("refusal-draw-already-offered"),
            Refusal::NoDrawOffer => key!("refusal-no-draw-offer"),
            Refusal::NotPlaying => key!("refusal-not-playing"),
            Refusal::NoComputer => key!("aid-no-computer"),
            Refusal::Rated => key!("rank-refusal"),
            Refusal::TableClosed => key!("refusal-table-closed"),
        })
    }
}

/// The reader's colour in a room or against the computer.
fn own_color(snapshot: &Snapshot) -> Option<Color> {
    let is_human = |color: Color| snapshot.seat(color).player.is_human();
    match &snapshot.room {
        Some(room) => room.you,
        None => Color::ALL.into_iter().find(|&color| is_human(color) && !is_human(!color)),
    }
}
