//! Which games a list, an export or a deletion is about.

use std::str::FromStr;

use rusqlite::ToSql;
use wuziqi_engine::Level;
use wuziqi_rules::Rule;

use crate::api::GameId;
use crate::store::entry::{NATIVE_MARKS, fold};
use crate::store::{Origin, Owner};

/// `search` from Black's name on, and from White's, which are its first two lines.
const FROM_NAMES: [&str; 2] = ["search", "substr(search, instr(search, char(10)) + 1)"];

/// Conditions, all of which a game must meet. The default is every game that is not deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Any of these games; with none, any game.
    pub games: Vec<GameId>,
    /// Words that must all occur in the names, the title, the event, the date or the file's name.
    pub search: Option<Needle>,
    /// Either player's whole name.
    pub player: Option<Needle>,
    /// The computer's, in either seat.
    pub level: Option<Level>,
    pub rule: Option<Rule>,
    pub result: Option<Verdict>,
    pub origin: Option<Origin>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    /// The deleted games in place of the others.
    pub is_deleted: bool,
}

/// Text to look for, whatever its case and width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needle(String);

/// A day, a month or a year, as records write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day(String);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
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
    #[error("a search is at most {} characters long", Needle::MAX_CHARACTERS)]
    TooLong,
    #[error("write a date as 2021-11-07, 2021-11 or 2021")]
    Date,
    #[error("a result is won, lost, black, white, draw or unfinished")]
    Result,
    #[error("a source is played, online, imported or study")]
    Origin,
}

/// The `WHERE` of a query on `games`, with the values of its placeholders.
pub(super) struct Condition {
    pub sql: String,
    pub values: Vec<Box<dyn ToSql>>,
}

impl Filter {
    pub fn game(id: GameId) -> Filter {
        Filter { games: vec![id], ..Filter::default() }
    }

    pub(super) fn condition(&self, owner: Owner) -> Condition {
        let state = if self.is_deleted { "NOT NULL" } else { "NULL" };
        let mut all = Condition { sql: format!("deleted_at IS {state}"), values: Vec::new() };
        all.and(owner, |owner| format!("games.owner = {owner}"));
        if !self.games.is_empty() {
            let ids: Vec<_> = self.games.iter().map(GameId::to_string).collect();
            all.sql += &format!(" AND id IN ({})", ids.join(", "));
        }
        if let Some(level) = self.level {
            all.and(level.number(), |level| format!("{level} IN (black_level, white_level)"));
        }
        if let Some(rule) = self.rule {
            all.and(rule.name(), |rule| format!("rule = {rule}"));
        }
        if let Some(origin) = self.origin {
            all.and(origin, |origin| format!("origin = {origin}"));
        }
        // A game that is dated only by its year or month matches if any day of that would.
        if let Some(Day(since)) = self.since.clone() {
            all.and(since, |since| format!("date || '~' > {since}"));
        }
        if let Some(Day(until)) = &self.until {
            all.and(format!("{until}~"), |until| format!("date < {until}"));
        }
        if self.since.is_some() || self.until.is_some() {
            all.sql += " AND date GLOB '[0-9][0-9][0-9][0-9]*'";
        }
        for word in self.search.iter().flat_map(|search| search.0.split_whitespace()) {
            // A date is found however it is spelt. Its spelling here is only digits and hyphens.
            let day = word.parse().map(|Day(day)| format!("OR instr(date, '{day}')"));
            let day = day.unwrap_or_default();
            all.and(word.to_owned(), |word| {
                format!("(instr(search, {word}) OR instr(date, {word}) {day})")
            });
        }
        self.add_player_and_result(&mut all);
        all
    }

    fn add_player_and_result(&self, all: &mut Condition) {
        let [black, white] = match self.player.clone() {
            Some(Needle(name)) => {
                let line = all.and(name + "\n", |line| format!("instr(search, {line})"));
                let [black, white] = [0, 1].map(|side| {
                    let (from, mark) = (FROM_NAMES[side], u32::from(NATIVE_MARKS[side]));
                    format!("(instr({from}, {line}) = 1 OR instr(search, char({mark}) || {line}))")
                });
                all.sql += &format!(" AND ({black} OR {white})");
                [black, white]
            }
            None => [("black", "white"), ("white", "black")].map(|(own, other)| {
                format!("origin = 'played' AND {own}_level IS NULL AND {other}_level IS NOT NULL")
            }),
        };
        let either = |first: &str, second: &str| {
            format!("(result = 'black' AND {first} OR result = 'white' AND {second})")
        };
        let result = match self.result {
            None => return,
            Some(Verdict::Won) => either(&black, &white),
            Some(Verdict::Lost) => either(&white, &black),
            Some(Verdict::Unfinished) => "result IS NULL".into(),
            Some(stated) => format!("result = '{}'", stated.name()),
        };
        all.sql += &format!(" AND {result}");
    }
}

impl Condition {
    /// Adds a clause about a value, and returns the value's placeholder.
    pub fn and(
        &mut self,
        value: impl ToSql + 'static,
        clause: impl FnOnce(&str) -> String,
    ) -> String {
        self.values.push(Box::new(value));
        let placeholder = format!("?{}", self.values.len());
        self.sql += &format!(" AND {}", clause(&placeholder));
        placeholder
    }

    pub fn params(&self) -> impl rusqlite::Params + '_ {
        rusqlite::params_from_iter(&self.values)
    }
}

impl Needle {
    pub const MAX_CHARACTERS: usize = 200;
}

impl FromStr for Needle {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Needle, BadFilter> {
        let fits = text.chars().count() <= Needle::MAX_CHARACTERS;
        fits.then(|| Needle(fold(text.trim()))).ok_or(BadFilter::TooLong)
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

impl Verdict {
    pub const ALL: [Verdict; 6] = {
        use Verdict::*;
        [Won, Lost, Black, White, Draw, Unfinished]
    };

    pub fn name(self) -> &'static str {
        ["won", "lost", "black", "white", "draw", "unfinished"][self as usize]
    }
}

impl FromStr for Verdict {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Verdict, BadFilter> {
        let is_named = |verdict: &Verdict| verdict.name().eq_ignore_ascii_case(text);
        Verdict::ALL.into_iter().find(is_named).ok_or(BadFilter::Result)
    }
}

impl FromStr for Origin {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Origin, BadFilter> {
        let is_named = |origin: &Origin| origin.name().eq_ignore_ascii_case(text);
        Origin::ALL.into_iter().find(is_named).ok_or(BadFilter::Origin)
    }
}
