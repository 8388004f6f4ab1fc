//! Words for the games of the library, and for games that are not being saved.

use wuziqi_rules::{Color, RuleSet};

use super::{BadFilter, Listed, Origin, Rescue, SearchText, Unsaved};
use crate::board::BoardStyle;
use crate::settings::Preset;
use crate::text::{Text, printable};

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

    pub fn unread(self, cause: &impl ToString) -> String {
        self.with("study-unread", [("cause", cause.to_string().into())])
    }

    pub fn bad_filter(self, error: BadFilter) -> String {
        match error {
            BadFilter::TooLong => {
                self.counting("games-search-too-long", SearchText::MAX_CHARACTERS)
            }
            BadFilter::Date => self.get("games-bad-date"),
            BadFilter::Result => self.get("games-bad-result"),
            BadFilter::Origin => self.get("games-bad-source"),
        }
    }

    /// "Not being saved: the disk is full." Somebody who turned saving off needs no warning.
    pub fn unsaved(self, unsaved: Option<Unsaved>) -> Option<String> {
        let cause = self.get(match unsaved? {
            Unsaved::TurnedOff => return None,
            Unsaved::ReadOnly => "saving-read-only",
            Unsaved::DiskFull => "saving-disk-full",
            Unsaved::Locked => "saving-locked",
            Unsaved::Damaged => "saving-damaged",
            Unsaved::Newer => "saving-newer",
            Unsaved::OverQuota => "saving-over-quota",
            Unsaved::ServerFull => "saving-server-full",
            Unsaved::Failed => "saving-failed",
        });
        Some(self.with("saving-off", [("cause", cause.into())]))
    }

    /// That a damaged library has been set aside, and what was carried over.
    pub fn rescue(self, rescue: &Rescue) -> String {
        self.about_damage("saving-rescued", rescue)
    }

    /// That a library is damaged, and how much of it can be read.
    pub fn damage(self, rescue: &Rescue) -> String {
        self.about_damage("saving-read-around", rescue)
    }

    fn about_damage(self, key: &str, Rescue { damaged, rescued, lost }: &Rescue) -> String {
        let file = printable(&damaged.to_string_lossy()).into();
        self.with(key, [("file", file), ("rescued", (*rescued).into()), ("lost", (*lost).into())])
    }
}
