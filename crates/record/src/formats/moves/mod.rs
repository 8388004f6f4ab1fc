//! Move strings such as `h8i9j10`, one game a line. Numbered moves may run over several lines.

mod play;

use std::io::{self, Write};

use wuziqi_rules::notation::{MoveLine, Word, Words};
use wuziqi_rules::{Move, ParsePositionError, Position, Rule, Size};

pub(crate) use play::{MoveText, play_word, read_result};

use super::lines::{Line, Titles};
use crate::Record;
use crate::read::{Cause, Draft, Fault, Input, Notice, Parser, RuleClaim, rule_in};
use crate::text::excerpt;

/// No column of moves is longer than the largest board.
pub(crate) const LONGEST_COLUMN: usize = Size::MAX_SIDE as usize * Size::MAX_SIDE as usize;

pub(crate) fn write(record: &Record, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", record.main_line())
}

/// Whether a line is moves, broken or not, rather than words.
pub(super) fn begins(line: &str) -> bool {
    // Dashes alone are a rule between games.
    MoveLine::new(line).is_moves() && line != "--"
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
            std::iter::from_fn(|| input.line_if(continues_column)).count()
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

fn continues_column(line: &str) -> bool {
    MoveLine::new(line).is_moves() || read_result(line).is_some()
}

/// Whether every line has one move, or every line but the last has two, and no point repeats.
/// That is likelier one game than so many short ones.
fn is_column(input: Input<'_>) -> bool {
    let (mut seen, mut widths) = (Vec::new(), Vec::new());
    for line in input.lines().skip_while(|line| !begins(line.text)).take(LONGEST_COLUMN + 1) {
        let before = seen.len();
        if seen.last() == Some(&None) || !MoveLine::new(line.text).title.is_empty() {
            return false;
        }
        for (word, _) in Words::new(line.text) {
            match word {
                Word::Move(played) if played == Move::Pass || !seen.contains(&Some(played)) => {
                    seen.push(Some(played));
                }
                Word::Result(_) => seen.push(None),
                Word::Mark | Word::Color(_) | Word::Comment => {}
                _ => return false,
            }
            if seen.len() - before > 3 {
                return false;
            }
        }
        widths.extend(Some(seen[before..].iter().flatten().count()).filter(|&width| width > 0));
    }
    match widths[..] {
        [1, _, _, ..] => widths.iter().all(|&width| width == 1),
        [ref pairs @ .., 1 | 2] => !pairs.is_empty() && pairs.iter().all(|&width| width == 2),
        _ => false,
    }
}

/// Moves past the lines that carry on the numbering of the first, and counts them.
fn pass_continuation(first: Line<'_>, input: &mut Input<'_>) -> usize {
    let (mut line, mut count, mut words) = (first, 0, Words::default());
    // The last number, and how many moves have followed it.
    let (mut number, mut moves) = (None, 0);
    loop {
        words.continue_with(MoveLine::new(line.text).moves);
        while let Some((word, _)) = words.next() {
            match word {
                _ if words.depth() > 0 => {}
                Word::Number(next) => (number, moves) = (Some(next), 0),
                Word::Result(_) => return count,
                _ => moves += usize::from(word.is_move()),
            }
        }
        // More than a pair of moves to a number is a numbered list of games.
        let Some(number) = number.filter(|_| moves <= 2) else { return count };
        let continues = |text: &'_ str| {
            let mut ahead = words.clone();
            ahead.continue_with(text);
            let is_aside =
                |word: &Word| matches!(word, Word::Mark | Word::Color(_) | Word::Comment);
            let ahead: Vec<_> =
                ahead.map(|word| word.0).filter(|word| !is_aside(word)).take(3).collect();
            match ahead.iter().find(|word| !word.is_move()) {
                _ if words.depth() > 0 => true,
                Some(&Word::Number(next)) => next > number && next - number <= 2,
                Some(Word::Result(_) | Word::Resign | Word::Open) => true,
                None => moves + ahead.len() <= 2,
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
    let mut text = MoveText::default();
    take_heading(&mut draft, title);
    if let Some(rule) = first.text.split_once("rule=").and_then(|(_, rest)| rule_in(rest)) {
        draft.rule = RuleClaim::Hinted(rule);
    }
    for line in lines {
        let parts = MoveLine::new(line.text);
        take_heading(&mut draft, parts.title);
        draft.take_title(parts.remark);
        if parts.is_setup() && !draft.has_moves() {
            set_up(&mut draft, parts.moves).map_err(|cause| cause.at(line.offset))?;
        } else {
            text.play(parts.moves, line.offset_of(parts.moves), &mut draft)?;
        }
    }
    text.finish().map(|()| draft)
}

/// Takes a title, which may end with the result, as in `Ann - Bob 1-0`.
fn take_heading(draft: &mut Draft, text: &str) {
    let last = text.split_whitespace().next_back().unwrap_or_default();
    let is_whole = |word: &str| Words::new(word).count() == 1;
    // "The draw" is likelier a title than a result.
    let result = read_result(last).filter(|_| is_whole(last) && !last.eq_ignore_ascii_case("draw"));
    draft.info.result = result.or(draft.info.result);
    draft.take_title(result.and(text.trim_end().strip_suffix(last)).unwrap_or(text));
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
