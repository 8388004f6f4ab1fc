//! The address of an analysis board, which holds its line and how much of that is on the board.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use wuziqi_record::Record;
use wuziqi_rules::{Game, Move, Position, RuleSet};

use super::cursor::Step;
use super::{Cursor, Place, words};
use crate::library::GameId;
use crate::settings::SettingsForm;
use crate::text::Text;

/// What follows the `?`. Each part may be left out.
#[derive(Deserialize)]
pub struct Address {
    #[serde(flatten)]
    rules: RulesForm,
    position: Option<String>,
    #[serde(rename = "move")]
    moves_shown: Option<String>,
}

/// A rule set that nothing has checked yet, written like the flags of the same names.
#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
pub struct RulesForm {
    size: String,
    rule: String,
    connect: String,
}

impl Default for RulesForm {
    fn default() -> RulesForm {
        RulesForm::of(RuleSet::default())
    }
}

impl RulesForm {
    pub fn of(rules: RuleSet) -> RulesForm {
        let (size, rule, connect) = (rules.size(), rules.rule(), rules.connect());
        RulesForm { size: size.to_string(), rule: rule.to_string(), connect: connect.to_string() }
    }

    /// What is unusual about the rules, and the position unless it is the empty board.
    pub fn query_with(&self, position: &Position) -> String {
        let (usual, position) = (RulesForm::default(), position.to_string());
        let values = ["size", "rule", "connect"].into_iter().zip(self.values()).zip(usual.values());
        let values = values.chain([(("position", position.as_str()), "")]);
        let unusual = values.filter(|((_, own), usual)| own != usual);
        unusual.map(|((name, value), _)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
    }

    fn parse(&self, text: Text) -> Result<RuleSet, String> {
        // Chinese keyboards type full-width digits and commas.
        let [size, rule, connect] = self.values().map(|value| value.nfkc().collect());
        let form = SettingsForm { size, rule, connect, ..SettingsForm::default() };
        form.parse().map(|settings| settings.rules).map_err(|error| text.settings_error(&error))
    }

    fn values(&self) -> [&str; 3] {
        [&self.size, &self.rule, &self.connect]
    }
}

impl Address {
    /// The board that the address holds, or what is wrong with it.
    pub fn board(&self, text: Text) -> Result<(Record, Place), String> {
        let position = self.position.as_deref().unwrap_or_default().parse::<Position>();
        let position = position.map_err(|error| words::bad_position(&error, text))?;
        let record = record_of(&self.rules, &position, text)?;
        let place = self.place_in(&record, true);
        Ok((record, place))
    }

    /// The place that the address names, or as near as the record now allows. Where it names none,
    /// a game opens at its last move.
    pub fn place_in(&self, record: &Record, is_game: bool) -> Place {
        let mut cursor = Cursor::new(record);
        if is_game {
            cursor.step(Step::Last);
        }
        if let Some(moves) = self.moves() {
            cursor.go_along(&moves);
        }
        cursor.go_to_move(self.depth().unwrap_or(cursor.depth()));
        cursor.place()
    }

    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    /// The line that it names.
    pub fn moves(&self) -> Option<Vec<Move>> {
        Some(self.position.as_deref()?.parse::<Position>().ok()?.moves().to_vec())
    }

    fn depth(&self) -> Option<usize> {
        self.moves_shown.as_ref()?.parse().ok()
    }
}

/// A record of one line, if the rules make sense and allow it.
pub fn record_of(rules: &RulesForm, position: &Position, text: Text) -> Result<Record, String> {
    let rules = rules.parse(text)?;
    Game::from_history(rules, position).map_err(|flaw| words::flaw(&flaw, text))?;
    Ok(Record::from_position(rules, position))
}

/// The address at which a study is found again. Nothing in it needs escaping.
pub fn address_of(cursor: &Cursor, id: Option<GameId>) -> String {
    let line = cursor.whole_line();
    match id {
        Some(id) if cursor.main_moves() < line.moves().len() => {
            format!("/games/{id}?position={line}&move={}", cursor.depth())
        }
        Some(id) => format!("/games/{id}?move={}", cursor.depth()),
        None => address_at(cursor.record().rules(), &line, cursor.depth()),
    }
}

/// The address of a board with one line, and so many of its moves shown.
pub fn address_at(rules: RuleSet, line: &Position, depth: usize) -> String {
    let shown = (depth < line.moves().len()).then(|| format!("&move={depth}"));
    match RulesForm::of(rules).query_with(line) + &shown.unwrap_or_default() {
        query if query.is_empty() => "/analyse".to_owned(),
        query => format!("/analyse?{query}"),
    }
}
