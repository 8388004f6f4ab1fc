//! Drills lines one after another, each in a random orientation. The board plays the other colour.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Game, Move, Point, Position, Symmetry};

use super::{Line, Repertoire};
use crate::analysis::address_at;
use crate::board::{BoardStyle, Diagram};
use crate::play::Refusal;
use crate::position_key::Hashes;
use crate::text::Text;
use crate::{key, tr};

/// How many lines are drilled when none is due.
const LINES_OF_A_PRACTICE: usize = 10;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LineDrillCommand {
    Place {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    /// Shows the move, which counts as a miss.
    Reveal,
    Next,
}

/// What the page draws.
#[derive(Serialize, TS)]
pub struct LineDrillView {
    #[ts(type = "'line'")]
    r#type: &'static str,
    diagram: Diagram,
    last: Option<String>,
    #[ts(type = "'black' | 'white'")]
    color: String,
    /// The move that was missed, until it is played.
    answer: Option<String>,
    step: String,
    headline: String,
    rules: String,
    /// Whether the line has been played to its end, and whether another follows.
    is_done: bool,
    has_next: bool,
    /// The line on the analysis board.
    address: String,
}

/// What the last move was.
#[derive(Clone)]
enum Attempt {
    None,
    Right,
    /// A move of another line.
    Other(Point),
    Wrong(Option<Point>),
    Refused(Refusal),
}

pub struct LineDrill {
    repertoire: Repertoire,
    lines: Vec<Line>,
    index: usize,
    game: Game,
    /// The rest of the line, on this board.
    rest: Vec<Move>,
    attempt: Attempt,
    has_missed: bool,
    random: fastrand::Rng,
}

impl LineDrill {
    /// The lines that are due, or else some of the others. None if there is no line.
    pub fn new(repertoire: Repertoire, now: Timestamp, seed: u64) -> Option<LineDrill> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut lines: Vec<_> = repertoire.due(now).into_iter().cloned().collect();
        if lines.is_empty() {
            lines = random.choose_multiple(repertoire.lines.iter().cloned(), LINES_OF_A_PRACTICE);
        }
        let (game, rest, attempt) = (Game::new(lines.first()?.rules), Vec::new(), Attempt::None);
        let mut drill = LineDrill {
            repertoire,
            lines,
            index: 0,
            game,
            rest,
            attempt,
            has_missed: false,
            random,
        };
        drill.begin();
        Some(drill)
    }

    /// Returns the line if how it stands has changed. A miss counts at once, so a reload does not undo it.
    pub fn apply(&mut self, command: LineDrillCommand, now: Timestamp) -> Option<Line> {
        let had_missed = self.has_missed;
        match (command, self.rest.first().copied()) {
            (LineDrillCommand::Place { point }, Some(expected)) => self.place(point, expected),
            (LineDrillCommand::Reveal, Some(_)) => {
                (self.attempt, self.has_missed) = (Attempt::Wrong(None), true)
            }
            (LineDrillCommand::Next, None) if self.index + 1 < self.lines.len() => {
                self.index += 1;
                self.begin();
                return None;
            }
            _ => return None,
        }
        let is_decided = !had_missed && (self.has_missed || self.rest.is_empty());
        let line = Some(&mut self.lines[self.index]).filter(|_| is_decided)?;
        line.note_drill(!self.has_missed, now);
        Some(line.clone())
    }

    fn begin(&mut self) {
        let Line { rules, position, .. } = &self.lines[self.index];
        let symmetry = self.random.choice(Symmetry::all_for(*rules).collect::<Vec<_>>());
        let turned = symmetry.unwrap_or_default().position(rules.size(), position);
        let start = Position::new(turned.setup().to_vec(), turned.first_turn(), Vec::new());
        self.game = Game::from_position(*rules, &start).unwrap_or_else(|_| Game::new(*rules));
        (self.rest, self.attempt, self.has_missed) =
            (turned.moves().to_vec(), Attempt::None, false);
        if self.game.turn() != self.lines[self.index].color {
            self.play_next();
        }
    }

    fn place(&mut self, point: Point, expected: Move) {
        let (hashes, size) = (Hashes::of(&self.game), self.game.rules().size());
        let gives_it = |it: &Symmetry| it.played(size, expected) == point.into();
        self.attempt = if let Err(refusal) = Refusal::check(&self.game, point.into()) {
            Attempt::Refused(refusal)
        } else if let Some(symmetry) = hashes.turns_into(&hashes).find(gives_it) {
            // A move that is the same by symmetry is as right, and the line turns to follow it.
            self.rest.iter_mut().for_each(|later| *later = symmetry.played(size, *later));
            self.play_next();
            self.play_next();
            Attempt::Right
        } else if self.repertoire.has(self.game.turn(), &hashes, point.into()) {
            Attempt::Other(point)
        } else {
            self.has_missed = true;
            Attempt::Wrong(Some(point))
        };
    }

    fn play_next(&mut self) {
        if !self.rest.is_empty() && self.game.play(self.rest.remove(0)).is_err() {
            self.rest.clear();
        }
    }

    pub fn view(&self, text: Text) -> LineDrillView {
        let (game, line, is_done) = (&self.game, &self.lines[self.index], self.rest.is_empty());
        let color = text.color(line.color, BoardStyle::of(game.rules()));
        let shows_answer = matches!(self.attempt, Attempt::Wrong(_) | Attempt::Other(_));
        let answer = self.rest.first().filter(|_| shows_answer).map(Move::to_string);
        let with_answer = |key, point: Option<Point>| {
            let [point, answer] =
                [point.map(|it| it.to_string()), answer.clone()].map(Option::unwrap_or_default);
            text.with(key, [("point", point.into()), ("answer", answer.into())])
        };
        let headline = match &self.attempt {
            _ if is_done && self.has_missed => tr!(text, "repertoire-done-missed"),
            _ if is_done => tr!(text, "repertoire-done"),
            Attempt::None => tr!(text, "repertoire-your-move", color = color),
            Attempt::Right => tr!(text, "repertoire-right"),
            Attempt::Other(point) => with_answer(key!("repertoire-other"), Some(*point)),
            Attempt::Wrong(None) => with_answer(key!("repertoire-answer"), None),
            Attempt::Wrong(point) => with_answer(key!("repertoire-wrong"), *point),
            Attempt::Refused(refusal) => text.refusal(refusal),
        };
        LineDrillView {
            r#type: "line",
            diagram: Diagram::of(game),
            last: game.moves().last().map(Move::to_string),
            color: line.color.to_string(),
            answer,
            step: format!("{} / {}", self.index + 1, self.lines.len()),
            headline,
            rules: text.rules_in_brief(game.rules()),
            is_done,
            has_next: self.index + 1 < self.lines.len(),
            address: address_at(game.rules(), game.position(), game.moves().len()),
        }
    }
}
