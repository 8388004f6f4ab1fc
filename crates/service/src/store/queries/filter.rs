//! A filter as the `WHERE` of a query.

use rusqlite::ToSql;
use wuziqi_core::library::{Day, Filter, GameId, Owner, ResultFilter, SearchText};
use wuziqi_rules::Color;

use crate::store::column::Sql;
use crate::store::entry::NATIVE_MARKS;
use crate::store::explorer::{POSTINGS, game_key};

/// `search` from Black's name on, and from White's, which are its first two lines.
const FROM_NAMES: [&str; 2] = ["search", "substr(search, instr(search, char(10)) + 1)"];

/// The `WHERE` of a query on `games`, with the values of its placeholders.
pub struct Condition {
    pub sql: String,
    pub values: Vec<Box<dyn ToSql>>,
}

impl Condition {
    pub fn of(filter: &Filter, owner: Owner) -> Condition {
        let state = if filter.is_deleted { "NOT NULL" } else { "NULL" };
        let mut all = Condition { sql: format!("deleted_at IS {state}"), values: Vec::new() };
        all.and(Sql(owner), |owner| format!("games.owner = {owner}"));
        if !filter.games.is_empty() {
            let ids: Vec<_> = filter.games.iter().map(GameId::to_string).collect();
            all.sql += &format!(" AND id IN ({})", ids.join(", "));
        }
        if let Some(key) = filter.reached {
            all.and(game_key(owner, key), |key| format!("id IN (SELECT game {POSTINGS} {key})"));
        }
        if let Some(level) = filter.level {
            all.and(level.number(), |level| format!("{level} IN (black_level, white_level)"));
        }
        if let Some(rule) = filter.rule {
            all.and(rule.name(), |rule| format!("rule = {rule}"));
        }
        if let Some(origin) = filter.origin {
            all.and(Sql(origin), |origin| format!("origin = {origin}"));
        }
        // A game that is dated only by its year or month matches if any day of that would.
        if let Some(Day(since)) = filter.since.clone() {
            all.and(since, |since| format!("date || '~' > {since}"));
        }
        if let Some(Day(until)) = &filter.until {
            all.and(format!("{until}~"), |until| format!("date < {until}"));
        }
        if filter.since.is_some() || filter.until.is_some() {
            all.sql += " AND date GLOB '[0-9][0-9][0-9][0-9]*'";
        }
        for word in filter.search.iter().flat_map(|search| search.0.split_whitespace()) {
            // A date is found however it is spelt. Its spelling here is only digits and hyphens.
            let day = word.parse().map(|Day(day)| format!("OR instr(date, '{day}')"));
            let day = day.unwrap_or_default();
            all.and(word.to_owned(), |word| {
                format!("(instr(search, {word}) OR instr(date, {word}) {day})")
            });
        }
        all.add_player_and_result(filter);
        all
    }

    fn add_player_and_result(&mut self, filter: &Filter) {
        let [black, white] = match filter.player.clone() {
            Some(SearchText(name)) => {
                let line = self.and(name + "\n", |line| format!("instr(search, {line})"));
                let [black, white] = [0, 1].map(|side| {
                    let (from, mark) = (FROM_NAMES[side], u32::from(NATIVE_MARKS[side]));
                    format!("(instr({from}, {line}) = 1 OR instr(search, char({mark}) || {line}))")
                });
                self.sql += &format!(" AND ({black} OR {white})");
                [black, white]
            }
            None => [("black", "white"), ("white", "black")].map(|(own, other)| {
                format!("origin = 'played' AND {own}_level IS NULL AND {other}_level IS NOT NULL")
            }),
        };
        if let Some(color) = filter.color {
            self.sql += &format!(" AND ({})", if color == Color::Black { &black } else { &white });
        }
        let either = |first: &str, second: &str| {
            format!("(result = 'black' AND {first} OR result = 'white' AND {second})")
        };
        let result = match filter.result {
            None => return,
            Some(ResultFilter::Won) => either(&black, &white),
            Some(ResultFilter::Lost) => either(&white, &black),
            Some(ResultFilter::Unfinished) => "result IS NULL".into(),
            Some(stated) => format!("result = '{}'", stated.name()),
        };
        self.sql += &format!(" AND {result}");
    }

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
