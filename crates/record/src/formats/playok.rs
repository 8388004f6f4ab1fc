//! PlayOK's text: tags as in chess, then a Swap2 game in which the two entries under a number
//! belong to the two players, not to the colours.

use std::time::Duration;

use wuziqi_rules::notation::{Word, Words};
use wuziqi_rules::{Action, Color, Move, OpeningRule, Rule, Size};

use super::lines::{Line, unexpected};
use super::moves::{play_word, read_result};
use crate::read::{Cause, Draft, Fault, Input, RuleClaim};
use crate::text::{excerpt, parse_seconds};
use crate::{Choice, Clock, GameResult, Opening};

/// Swap2 has a choice after this many stones, and perhaps again after two more.
const FIRST_STONES: usize = 3;

/// A line such as `[Black "player1"]`, as its name and value.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.strip_prefix('[')?.strip_suffix(']')?.split_once(char::is_whitespace)?;
    let is_quote = |character| matches!(character, '"' | '“' | '”');
    let value = value.trim().strip_prefix(is_quote)?.strip_suffix(is_quote)?;
    name.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((name, value))
}

fn chosen_color(word: &str) -> Option<Color> {
    let named = [("black", Color::Black), ("white", Color::White)];
    named.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, color)| color)
}

/// A tag, or moves copied without their tags.
pub(super) fn begins(line: &str) -> bool {
    let mut early = line.split_whitespace().take(12).skip(5);
    tag(line).is_some() || line.starts_with("1.") && early.any(|word| chosen_color(word).is_some())
}

pub(super) fn next_game(input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
    let (start, title) = (*input, input.title(begins));
    let Some(first) = input.lines().next() else {
        return start.lines().next().map(|line| Err(unexpected(line)));
    };
    let mut draft = Draft::new(first.offset, Size::default(), RuleClaim::Hinted(Rule::Standard));
    let mut fault = None;
    while let Some(line) = input.line_if(|line| line.starts_with('[')) {
        let read = tag(line.text).ok_or(Cause::Unexpected(excerpt(line.text)));
        let read = read.and_then(|(name, value)| read_tag(&mut draft, name, value));
        fault = fault.or(read.err().map(|cause| cause.at(line.offset)));
    }
    let mut game = Game { draft, entries: 0, choice: None, has_ended: false };
    let mut is_first = true;
    while !game.has_ended {
        let Some(line) = input.line_if(|line| !begins(line) || is_first && tag(line).is_none())
        else {
            break;
        };
        (fault, is_first) = (fault.or(game.read_line(line).err()), false);
    }
    if game.draft.info.result.is_some() && !game.has_ended {
        fault.get_or_insert(Cause::Truncated.at(input.at));
    }
    if !game.draft.has_moves() {
        fault = fault
            .filter(|fault| fault.cause != Cause::Truncated)
            .or(Some(Cause::NoMoves.at(first.offset)));
    }
    game.draft.take_title(title);
    Some(fault.map_or_else(|| Ok(game.finish()), Err))
}

fn read_tag(draft: &mut Draft, name: &str, value: &str) -> Result<(), Cause> {
    let info = &mut draft.info;
    match name.to_ascii_lowercase().as_str() {
        _ if matches!(value, "" | "?" | "-" | "*") => {}
        "event" => info.event = value.to_owned(),
        "site" => info.add_tag("PC", value),
        "date" => info.date = value.to_owned(),
        "time" => info.add_tag("TI", value),
        "round" => info.round = value.to_owned(),
        "black" => info.players.black.name = value.to_owned(),
        "white" => info.players.white.name = value.to_owned(),
        "blackelo" => info.players.black.rating = value.to_owned(),
        "whiteelo" => info.players.white.rating = value.to_owned(),
        "result" if let Some(result) = read_result(value) => info.result = Some(result),
        "timecontrol" if let Some(clock) = read_clock(value) => info.clock = Some(clock),
        "gametype" => {
            if let Some(side) = value.split(',').nth(1) {
                draft.size = side.parse().map_err(|_| Cause::BadSize(excerpt(side)))?;
            }
        }
        _ => draft.ignore(name),
    }
    Ok(())
}

fn read_clock(text: &str) -> Option<Clock> {
    let (initial, increment) = text.split_once('+').map_or((text, None), |(a, b)| (a, Some(b)));
    Some(Clock::new(
        parse_seconds(initial)?,
        increment.map_or(Some(Duration::ZERO), parse_seconds)?,
    ))
}

/// Until it is finished, Black in the draft's names and result means the opener.
struct Game {
    draft: Draft,
    /// The opener has the even ones, counted from 0.
    entries: usize,
    /// The entry that chose a colour, and the colour.
    choice: Option<(usize, Color)>,
    has_ended: bool,
}

impl Game {
    /// Reads to the end of the line even after a fault, to see whether the game ends there.
    fn read_line(&mut self, line: Line<'_>) -> Result<(), Fault> {
        let mut result = Ok(());
        for entry in line.text.split_whitespace() {
            result =
                result.and(self.read_entry(entry).map_err(|why| why.at(line.offset_of(entry))));
        }
        result
    }

    fn read_entry(&mut self, entry: &str) -> Result<(), Cause> {
        if entry == "--" {
            self.entries += 1;
            // It fills a slot after two added stones, or after White is chosen. Later it is a pass.
            let fills = self.choice.is_none_or(|choice| choice == (self.entries - 2, Color::White));
            return if fills { Ok(()) } else { self.draft.play(Move::Pass).map(drop) };
        }
        for (word, written) in Words::new(entry) {
            match word {
                Word::Color(color) if self.choice.is_none() => {
                    self.choice = Some((self.entries, color))
                }
                Word::Color(_) => return Err(Cause::NotAPoint(excerpt(written))),
                _ => play_word(word, written, &mut self.draft)?,
            }
            self.has_ended |= matches!(word, Word::Result(_));
            self.entries += usize::from(word.is_move() || matches!(word, Word::Color(_)));
        }
        Ok(())
    }

    /// A game that is played on without a choice of colour is not Swap2.
    fn opening(&self) -> Opening {
        let stones = self.choice.map_or(self.draft.tree.main_line().count(), |(entry, _)| entry);
        if self.choice.is_none() && stones > FIRST_STONES + 2 {
            return Opening::default();
        }
        let added = (stones > FIRST_STONES).then_some(Action::AddTwo);
        let taken = self.choice.map(|(_, color)| Action::Take(color));
        let choices = added.into_iter().chain(taken).map(Choice::from).collect();
        Opening { rule: OpeningRule::Swap2, choices }
    }

    fn finish(mut self) -> Draft {
        self.draft.info.opening = self.opening();
        let opener_is_white = self
            .choice
            .is_some_and(|(entry, color)| entry.is_multiple_of(2) == (color == Color::White));
        if opener_is_white {
            let info = &mut self.draft.info;
            std::mem::swap(&mut info.players.black, &mut info.players.white);
            let swapped = |result: GameResult| GameResult::new(result.winner.map(|won| !won), None);
            info.result = info.result.map(swapped);
        }
        self.draft
    }
}
