//! Words for the games of the library, and for games that are not being saved.

use wuziqi_rules::{Color, RuleSet};

use super::{BadFilter, Listed, Origin, Rescue, ResultFilter, SearchText, Unsaved};
use crate::board::BoardStyle;
use crate::settings::{Preset, level_of};
use crate::text::{Key, Text, printable};
use crate::{key, tr};

impl Text {
    /// A tree's title, or a game's players.
    pub fn record_name(self, listed: &Listed) -> String {
        if listed.is_tree() {
            return self.tree_name(listed);
        }
        let [black, white] = Color::ALL.map(|color| self.listed_name(listed, color));
        tr!(self, "saving-pairing", black = black, white = white)
    }

    /// A name that is safe to print: the player's own, "Computer", "You", or else the colour.
    pub fn listed_name(self, game: &Listed, color: Color) -> String {
        let faces_computer = game.origin == Origin::Played && game.levels[!color].is_some();
        match (game.levels[color], game.names[color].trim()) {
            (Some(_), _) => tr!(self, "seat-computer"),
            (None, "") if faces_computer => tr!(self, "seat-you"),
            (None, "") => self.color(color, BoardStyle::of(game.rules)),
            (None, name) => printable(name),
        }
    }

    /// "level 5" for the computer's seat.
    pub fn listed_level(self, game: &Listed, color: Color) -> Option<String> {
        self.recorded_level(&game.names[color], game.levels[color])
    }

    /// The same from a record's player.
    pub fn recorded_level(self, name: &str, level: Option<u8>) -> Option<String> {
        Some(tr!(self, "seat-level", level = level_of(name, level?)?.to_string()))
    }

    /// "Black wins", "Draw", "Unfinished" for a game that can go on, or "No result".
    pub fn listed_result(self, game: &Listed) -> String {
        match game.result {
            Some(Some(winner)) => {
                let color = self.color(winner, BoardStyle::of(game.rules));
                tr!(self, "result-win", color = color)
            }
            Some(None) => tr!(self, "result-draw"),
            None if game.can_be_continued() => tr!(self, "games-result-unfinished"),
            None => tr!(self, "games-no-result"),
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
            .unwrap_or_else(|| tr!(self, "games-untitled"))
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
        tr!(self, "games-connect", game = name, connect = connect)
    }

    pub fn result_filter(self, result: ResultFilter) -> String {
        self.get(match result {
            ResultFilter::Won => key!("games-result-won"),
            ResultFilter::Lost => key!("games-result-lost"),
            ResultFilter::Black => key!("games-result-black"),
            ResultFilter::White => key!("games-result-white"),
            ResultFilter::Draw => key!("games-result-draw"),
            ResultFilter::Unfinished => key!("games-result-unfinished"),
        })
    }

    pub fn origin(self, origin: Origin) -> String {
        self.get(match origin {
            Origin::Played => key!("games-source-played"),
            Origin::Online => key!("games-source-online"),
            Origin::Imported => key!("games-source-imported"),
            Origin::Study => key!("games-source-study"),
        })
    }

    pub fn unread(self, cause: &impl ToString) -> String {
        tr!(self, "study-unread", cause = cause.to_string())
    }

    pub fn bad_filter(self, error: BadFilter) -> String {
        match error {
            BadFilter::TooLong => {
                tr!(self, "games-search-too-long", count = SearchText::MAX_CHARACTERS)
            }
            BadFilter::Date => tr!(self, "games-bad-date"),
            BadFilter::Result => tr!(self, "games-bad-result"),
            BadFilter::Origin => tr!(self, "games-bad-source"),
        }
    }

    /// "Not being saved: the disk is full." Somebody who turned saving off needs no warning.
    pub fn unsaved(self, unsaved: Option<Unsaved>) -> Option<String> {
        let cause = self.get(match unsaved? {
            Unsaved::TurnedOff => return None,
            Unsaved::ReadOnly => key!("saving-read-only"),
            Unsaved::DiskFull => key!("saving-disk-full"),
            Unsaved::Locked => key!("saving-locked"),
            Unsaved::Damaged => key!("saving-damaged"),
            Unsaved::Newer => key!("saving-newer"),
            Unsaved::OverQuota => key!("saving-over-quota"),
            Unsaved::ServerFull => key!("saving-server-full"),
            Unsaved::Refused => key!("saving-refused"),
            Unsaved::Failed => key!("saving-failed"),
        });
        Some(tr!(self, "saving-off", cause = cause))
    }

    /// That a damaged library has been set aside, and what was carried over.
    pub fn rescue(self, rescue: &Rescue) -> String {
        self.about_damage(key!("saving-rescued"), rescue)
    }

    /// That a library is damaged, and how much of it can be read.
    pub fn damage(self, rescue: &Rescue) -> String {
        self.about_damage(key!("saving-read-around"), rescue)
    }

    fn about_damage(self, key: Key, Rescue { damaged, rescued, lost }: &Rescue) -> String {
        let file = printable(&damaged.to_string_lossy()).into();
        self.with(key, [("file", file), ("rescued", (*rescued).into()), ("lost", (*lost).into())])
    }
}
