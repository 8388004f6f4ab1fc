//! Words for the games of the library, in a list or alone.

use wuziqi_rules::{Color, RuleSet};

use super::{Text, printable};
use crate::api::{BoardStyle, Preset};
use crate::store::Origin;
use crate::store::shelf::{BadFilter, Listed, Needle};

impl Text {
    /// A name that is safe to print: the player's own, "Computer", "You", or else the colour.
    pub fn listed_name(self, game: &Listed, color: Color) -> String {
        let faces_computer = game.origin == Origin::Played && game.levels[!color].is_some();
        match (game.levels[color], game.names[color].trim()) {
            (Some(_), _) => self.get("seat-computer"),
            (None, "") if faces_computer => self.get("seat-you"),
            (None, "") => self.color(color, BoardStyle::of(game.rules)),
            (None, name) => printable(name),
        }
    }

    /// "level 5" for the computer's seat.
    pub fn listed_level(self, game: &Listed, color: Color) -> Option<String> {
        game.levels[color].map(|level| self.with("seat-level", [("level", level.into())]))
    }

    /// "Black wins", "Draw", "Unfinished" for a game that can go on, or "No result".
    pub fn listed_result(self, game: &Listed) -> String {
        match game.result {
            Some(Some(winner)) => {
                let color = self.color(winner, BoardStyle::of(game.rules));
                self.with("result-win", [("color", color.into())])
            }
            Some(None) => self.get("result-draw"),
            None if game.can_be_continued() => self.get("games-result-unfinished"),
            None => self.get("games-no-result"),
        }
    }

    /// The title and the event, safe to print.
    pub fn listed_title(self, game: &Listed) -> String {
        let parts = [&game.title, &game.event].into_iter().filter(|part| !part.trim().is_empty());
        parts.map(|part| printable(part)).collect::<Vec<_>>().join(" · ")
    }

    /// What a study or an opening library is listed as.
    pub fn tree_name(self, game: &Listed) -> String {
        Some(self.listed_title(game))
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| self.get("games-untitled"))
    }

    /// A short name for a rule set: "Renju", or "Freestyle 19 × 19".
    pub fn game_name(self, rules: RuleSet) -> String {
        if let Some(preset) = Preset::ALL.into_iter().find(|preset| preset.rules() == rules) {
            return self.preset(preset);
        }
        let name = format!("{} {}", self.rule_name(rules.rule()), self.size(rules.size()));
        if rules.connect().uniform() == Some(5) {
            return name;
        }
        let connect = rules.connect().to_string();
        self.with("games-connect", [("game", name.into()), ("connect", connect.into())])
    }

    /// A message about a number of games.
    pub fn counting(self, key: &str, count: usize) -> String {
        self.with(key, [("count", count.into())])
    }

    pub fn bad_filter(self, error: BadFilter) -> String {
        match error {
            BadFilter::TooLong => self.counting("games-search-too-long", Needle::MAX_CHARACTERS),
            BadFilter::Date => self.get("games-bad-date"),
            BadFilter::Result => self.get("games-bad-result"),
            BadFilter::Origin => self.get("games-bad-source"),
        }
    }
}
