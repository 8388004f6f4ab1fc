//! Move strings such as `h8i9j10`, one game a line. Numbered moves may run over several lines.

mod words;

use std::io::{self, Write};

use wuziqi_rules::{ParsePositionError, Position, Rule, Size};

pub(crate) use words::{Word, words};

use super::lines::{Line, Titles};
use crate::Record;
use crate::read::{Cause, Draft, Fault, Input, Notice, Parser, RuleClaim};
use crate::text::excerpt;

pub(crate) fn write(record: &Record, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", record.main_line())
}

/// Whether a line is moves, broken or not, rather than words.
pub(super) fn begins(line: &str) -> bool {
    let [_, moves, _] = parts(line);
    if moves.starts_with("//") {
        return false;
    }
    let (mut good, mut bad, mut is_near_miss) = (0, 0, false);
    for (word, written) in words(moves).take(100) {
        good += usize::from(word.is_move());
        if word == Word::Other {
            bad += 1;
            is_near_miss = written.is_ascii() && written.len() <= 4;
        }
    }
    is_setup(moves)
        || good > bad
        || (good, bad, is_near_miss) == (1, 1, true) && !moves.contains(' ')
}

/// Whether a line begins like `black:h8/white:i9`, and not like `Black: Ann`.
fn is_setup(line: &str) -> bool {
    let Some((label, rest)) = line.split_once(':') else { return false };
    let is = |name: &str| label.trim().eq_ignore_ascii_case(name);
    let has_stones = || rest.starts_with('/') || words(rest).next().is_some_and(|w| w.0.is_move());
    (is("black") || is("white")) && has_stones() || is("turn") && rest.contains('/')
}

/// Parts `Round 1: h8i9 # Replayed` into the title, the moves and the remark.
fn parts(line: &str) -> [&str; 3] {
    let is_words = |title: &str| words(title).next().is_some_and(|word| word.0 == Word::Other);
    let titled = line.split_once([':', '：', '\t']).filter(|(title, _)| is_words(title));
    let titled = titled.filter(|_| !is_setup(line) && !line.starts_with(['#', '/']));
    let (title, rest) = titled.unwrap_or(("", line));
    let (moves, remark) = rest.split_once('#').unwrap_or((rest, ""));
    [title, moves, remark]
}

pub(super) fn parser(input: Input<'_>) -> Parser {
    let is_column = is_column(input);
    let mut titles = Titles::default();
    Box::new(move |input| {
        let (title, first) = match titles.next(input, begins)? {
            Ok(found) => found,
            Err(fault) => return Some(Err(fault)),
        };
        let rest = *input;
        let count = if is_column {
            std::iter::from_fn(|| input.line_if(begins)).count()
        } else {
            pass_continuation(first, input)
        };
        let lines = || std::iter::once(first).chain(rest.lines().take(count));
        let draft =
            Draft::fitting(input.options, &[20, 26], |size| read(lines(), first, title, size));
        Some(draft.map(|mut draft| {
            draft.notices.extend(is_column.then_some(Notice::OneGame));
            draft
        }))
    })
}

/// Whether the file is a column of three or more different moves, which is likelier one game than
/// so many games of one move.
fn is_column(input: Input<'_>) -> bool {
    let mut seen = Vec::new();
    let lines = input.lines().skip_while(|line| !begins(line.text));
    let are_single =
        lines.take(Size::MAX_SIDE as usize * Size::MAX_SIDE as usize + 1).all(|line| {
            let mut words = words(line.text).map(|word| word.0);
            let (Some(word), None) = (words.next(), words.next()) else { return false };
            let is_new = word == Word::Pass || !seen.contains(&word);
            seen.push(word);
            word.is_move() && is_new
        });
    are_single && (3..=Size::MAX_SIDE as usize * Size::MAX_SIDE as usize).contains(&seen.len())
}

/// Moves past the lines that carry on the numbering of the first, and counts them.
fn pass_continuation(first: Line<'_>, input: &mut Input<'_>) -> usize {
    let (mut line, mut count) = (first, 0);
    // The last number, and how many moves have followed it.
    let (mut number, mut moves) = (None, 0);
    loop {
        for (word, _) in words(parts(line.text)[1]) {
            match word {
                Word::Number(next) => (number, moves) = (Some(next), 0),
                Word::Result(_) => return count,
                _ => moves += 1,
            }
        }
        // More than a pair of moves to a number is a numbered list of games.
        let Some(number) = number.filter(|_| moves <= 2) else { return count };
        let continues = |text: &str| {
            let mut ahead =
                words(text).map(|word| word.0).take(3).skip_while(|word| word.is_move());
            match ahead.next() {
                Some(Word::Number(next)) => next > number && next - number <= 2,
                Some(Word::Result(_)) => true,
                None => moves + words(text).take(3).count() <= 2,
                Some(_) => false,
            }
        };
        let Some(next) = input.line_if(continues) else { return count };
        (line, count) = (next, count + 1);
    }
}

fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    first: Line<'_>,
    title: &str,
    size: Size,
) -> Result<Draft, Fault> {
    let mut draft = Draft::new(first.offset, size, RuleClaim::Usual(Rule::Freestyle));
    draft.take_title(title);
    for line in lines {
        let [title, moves, remark] = parts(line.text);
        draft.take_title(title);
        draft.take_title(remark);
        if is_setup(moves) && !draft.has_moves() {
            set_up(&mut draft, moves).map_err(|cause| cause.at(line.offset))?;
            continue;
        }
        for (word, written) in words(moves) {
            word.play(written, &mut draft).map_err(|cause| cause.at(line.offset_of(written)))?;
            if let Word::Result(result) = word {
                draft.info.result = Some(result);
            }
        }
    }
    Ok(draft)
}

fn set_up(draft: &mut Draft, text: &str) -> Result<(), Cause> {
    let position: Position = text.parse().map_err(|error| match error {
        ParsePositionError::Move { cause, .. } | ParsePositionError::Stone(cause) => {
            Cause::NotAPoint(excerpt(cause.text()))
        }
        _ => Cause::Unexpected(excerpt(text)),
    })?;
    draft.set_first_turn(position.first_turn());
    position.setup().iter().try_for_each(|&(point, color)| draft.set_up(point, color))?;
    position.moves().iter().try_for_each(|&played| draft.play(played).map(drop))
}
