//! Which games a list, an export or a deletion is about.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use wuziqi_engine::Level;
use wuziqi_rules::{Color, Rule};

use super::{GameId, Origin};
use crate::position_key::Key;

/// Conditions, all of which a game must meet. The default is every game that is not deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Any of these games; with none, any game.
    pub games: Vec<GameId>,
    /// Words that must all occur in the names, the title, the event, the date or the file's name.
    pub search: Option<SearchText>,
    /// Either player's whole name.
    pub player: Option<SearchText>,
    /// That of the filter's player, or with none the owner's against the computer.
    pub color: Option<Color>,
    /// A position that the game reached.
    pub reached: Option<Key>,
    /// The computer's, in either seat.
    pub level: Option<Level>,
    pub rule: Option<Rule>,
    pub result: Option<ResultFilter>,
    pub origin: Option<Origin>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    /// The deleted games in place of the others.
    pub is_deleted: bool,
}

/// The order of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// With none, by the time of the last change.
    pub column: Option<Column>,
    pub is_descending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Date,
    Black,
    White,
    Result,
    Moves,
    Rule,
    Title,
}

impl Order {
    pub const LATEST_FIRST: Order = Order { column: None, is_descending: true };

    /// A column's name, after a `-` for descending order. Anything else is the latest first.
    pub fn named(name: &str) -> Order {
        let bare = name.trim_start_matches('-');
        let column = Column::ALL.into_iter().find(|column| column.name() == bare);
        Order { column, is_descending: column.is_none() || bare != name }
    }
}

impl Column {
    pub const ALL: [Column; 7] = {
        use Column::*;
        [Date, Black, White, Result, Moves, Rule, Title]
    };

    pub fn name(self) -> &'static str {
        ["date", "black", "white", "result", "moves", "rule", "title"][self as usize]
    }
}

/// Text to look for, whatever its case and width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchText(pub String);

/// A day, a month or a year, as records write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day(pub String);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    /// By the filter's player, or with none by the owner against the computer.
    Won,
    Lost,
    Black,
    White,
    Draw,
    Unfinished,
}

/// A value that a filter cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFilter {
    #[error("a search is at most {} characters long", SearchText::MAX_CHARACTERS)]
    TooLong,
    #[error("write a date as 2021-11-07, 2021-11 or 2021")]
    Date,
    #[error("a result is won, lost, black, white, draw or unfinished")]
    Result,
    #[error("a source is played, online, imported or study")]
    Origin,
}

impl Filter {
    pub fn game(id: GameId) -> Filter {
        Filter { games: vec![id], ..Filter::default() }
    }
}

impl SearchText {
    pub const MAX_CHARACTERS: usize = 200;
}

impl FromStr for SearchText {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<SearchText, BadFilter> {
        let fits = text.chars().count() <= SearchText::MAX_CHARACTERS;
        fits.then(|| SearchText(fold(text.trim()))).ok_or(BadFilter::TooLong)
    }
}

impl FromStr for Day {
    type Err = BadFilter;

    /// The year comes first, since 01/02/2021 means different days in different countries.
    fn from_str(text: &str) -> Result<Day, BadFilter> {
        let text = fold(text.trim());
        let parts = text.split_terminator(['-', '/', '.', '年', '月', '日']);
        let parts: Option<Vec<u16>> = parts.map(|part| part.parse().ok()).collect();
        let (day, rest) = match parts.as_deref() {
            Some([year @ 1000..=9999]) => (format!("{year}"), "-01-01"),
            Some([year @ 1000..=9999, month]) => (format!("{year}-{month:02}"), "-01"),
            Some([year @ 1000..=9999, month, day]) => (format!("{year}-{month:02}-{day:02}"), ""),
            _ => return Err(BadFilter::Date),
        };
        let exists = format!("{day}{rest}").parse::<jiff::civil::Date>().is_ok();
        exists.then_some(Day(day)).ok_or(BadFilter::Date)
    }
}

impl ResultFilter {
    pub const ALL: [ResultFilter; 6] = {
        use ResultFilter::*;
        [Won, Lost, Black, White, Draw, Unfinished]
    };

    pub fn name(self) -> &'static str {
        ["won", "lost", "black", "white", "draw", "unfinished"][self as usize]
    }
}

impl FromStr for ResultFilter {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<ResultFilter, BadFilter> {
        let is_named = |verdict: &ResultFilter| verdict.name().eq_ignore_ascii_case(text);
        ResultFilter::ALL.into_iter().find(is_named).ok_or(BadFilter::Result)
    }
}

impl FromStr for Origin {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Origin, BadFilter> {
        let is_named = |origin: &Origin| origin.name().eq_ignore_ascii_case(text);
        Origin::ALL.into_iter().find(is_named).ok_or(BadFilter::Origin)
    }
}

/// Text as searches compare it: on one line, whatever its case and width.
pub fn fold(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).filter(|letter| !letter.is_control()).collect()
}
