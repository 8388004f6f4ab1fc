//! The search and filters of the Games page, as its address holds them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuziqi_core::library::{Filter, GameId};
use wuziqi_core::position_key::Key;
use wuziqi_core::settings::SettingsError;
use wuziqi_core::text::Text;
use wuziqi_core::tr;

use super::Problem;
use crate::routing::Path;

/// The form as it was filled in, kept as text so that a refused one can be shown again.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Search {
    pub search: String,
    pub player: String,
    pub color: String,
    pub level: String,
    pub rule: String,
    pub result: String,
    pub source: String,
    pub since: String,
    pub until: String,
    /// Anything but nothing asks for the deleted games.
    pub deleted: String,
    /// The key of a position that the games reached, from the explorer.
    pub reached: String,
    /// `table`, or anything else for tiles.
    pub view: String,
    /// A column's name, after a `-` for descending order.
    pub sort: String,
    pub page: String,
}

impl Search {
    pub fn filter(&self, text: Text) -> Result<Filter, Problem> {
        let bad = |error| text.bad_filter(error);
        Ok(Filter {
            games: Vec::new(),
            search: field(&self.search, bad)?,
            player: field(&self.player, bad)?,
            color: field(&self.color, |_| tr!(text, "games-bad-color"))?,
            reached: field(&self.reached, |_| tr!(text, "games-no-match"))?.map(Key),
            level: field(&self.level, |_| tr!(text, "games-bad-level"))?,
            rule: field(&self.rule, |_| text.settings_error(&SettingsError::Rule))?,
            result: field(&self.result, bad)?,
            origin: field(&self.source, bad)?,
            since: field(&self.since, bad)?,
            until: field(&self.until, bad)?,
            is_deleted: !self.deleted.is_empty(),
        })
    }

    /// The game that a route names, or with none those that match.
    pub fn or_game(&self, game: Option<Path<GameId>>, text: Text) -> Result<Filter, Problem> {
        game.map_or_else(|| self.filter(text), |Path(id)| Ok(Filter::game(id)))
    }

    /// Counted from 1.
    pub fn page_number(&self) -> usize {
        self.page.parse().unwrap_or(1).max(1)
    }

    pub fn on_page(&self, number: usize) -> Search {
        Search { page: if number > 1 { number.to_string() } else { String::new() }, ..self.clone() }
    }

    /// Whether anything but the search box narrows the list.
    pub fn has_filters(&self) -> bool {
        let Search { player, color, level, rule, result, source, since, until, .. } = self;
        [player, color, level, rule, result, source, since, until]
            .iter()
            .any(|it| !it.trim().is_empty())
    }

    /// A path with this search as its query.
    pub fn address(&self, path: &str) -> String {
        self.address_with(path, "")
    }

    /// The same, with one more `name=value` that needs no escaping.
    pub fn address_with(&self, path: &str, extra: &str) -> String {
        let all = serde_urlencoded::to_string(self).unwrap_or_default();
        let is_filled = |pair: &&str| !pair.is_empty() && !pair.ends_with('=');
        let filled: Vec<_> = all.split('&').chain([extra]).filter(is_filled).collect();
        if filled.is_empty() { path.to_owned() } else { format!("{path}?{}", filled.join("&")) }
    }
}

/// A field that may be left empty.
pub fn field<T: FromStr>(
    value: &str,
    explain: impl Fn(T::Err) -> String,
) -> Result<Option<T>, Problem> {
    let given = Some(value.trim()).filter(|value| !value.is_empty());
    given.map(str::parse).transpose().map_err(|error| Problem::bad_input(explain(error)))
}
