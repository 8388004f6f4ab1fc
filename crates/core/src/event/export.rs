//! An event's standings as CSV, and its games as SGF.

use std::collections::HashMap;

use wuziqi_record::{Ending, GameResult, Record};
use wuziqi_rules::Color;

use super::{Board, Event, Outcome, Standing};
use crate::room::ClubGame;
use crate::text::Text;
use crate::tr;

/// Without it, spreadsheets do not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Event {
    pub fn to_csv(&self, text: Text) -> csv::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        let headings = [
            tr!(text, "event-place"),
            tr!(text, "event-number"),
            tr!(text, "club-name"),
            tr!(text, "event-points"),
            "Buchholz".into(),
            "Sonneborn–Berger".into(),
        ];
        let rounds =
            (1..=self.rounds.len()).map(|number| tr!(text, "event-round", number = number));
        writer.write_record(headings.into_iter().chain(rounds))?;
        let bye = tr!(text, "event-bye");
        for Standing { place, number, name, points, buchholz, sonneborn_berger, rounds, .. } in
            self.standings()
        {
            let who = [place.to_string(), number.to_string(), as_text(name.to_string())];
            let scores = [points, buchholz, sonneborn_berger].map(|score| score.to_string());
            let games = rounds.iter().map(|it| it.map(|it| it.code(&bye)).unwrap_or_default());
            writer.write_record(who.into_iter().chain(scores).chain(games))?;
        }
        writer.into_inner().map_err(|error| error.into_error().into())
    }

    /// Every game that has a result. `played` has each room's game.
    pub fn to_sgf(&self, played: &HashMap<String, ClubGame>) -> String {
        let numbered = (1..)
            .zip(&self.rounds)
            .flat_map(|(number, round)| round.boards.iter().map(move |it| (number, it)));
        let game = |(round, board): (usize, &Board)| {
            let mut record =
                self.record(board, board.room.as_ref().and_then(|it| played.get(it)))?;
            let info = record.info_mut();
            (info.event, info.round) = (self.plan.name.to_string(), round.to_string());
            Some(record.to_sgf())
        };
        numbered.filter_map(game).collect()
    }

    fn record(&self, board: &Board, played: Option<&ClubGame>) -> Option<Record> {
        let outcome = board.outcome()?;
        let first = played.map_or(Color::Black, |game| game.first_color);
        let colors = [first, !first];
        let typed = || {
            Record::from_position(
                self.plan.settings.rules,
                &board.moves.parse().unwrap_or_default(),
            )
        };
        let mut record =
            played.and_then(|game| Record::from_sgf(&game.sgf).ok()).unwrap_or_else(typed);
        let info = record.info_mut();
        for (color, player) in colors.into_iter().zip(board.players) {
            info.players[color].name = self.entrants[player].name.to_string();
        }
        if board.played != Some(outcome) {
            let winner =
                outcome.halves().iter().position(|&halves| halves == 2).map(|it| colors[it]);
            let result = GameResult::new(winner, outcome.is_forfeit().then_some(Ending::Forfeit));
            info.result = (outcome != Outcome::BothAbsent).then_some(result);
        }
        Some(record)
    }
}

/// A spreadsheet would take a cell that begins with a sign or a digit for a formula, a number or a date.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) || name.is_empty() { name } else { format!("'{name}") }
}
