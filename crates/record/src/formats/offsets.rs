//! Opening lists: one a line, each move as `dx,dy` from the centre, with positive `dy` down.

use wuziqi_rules::{Rule, Size};

use super::lines::{Line, Titles, fields, integer};
use crate::read::{Cause, Draft, Fault, Input, Notice, Parser, RuleClaim};
use crate::text::excerpt;

/// Larger numbers are a year or a date in a title.
const FARTHEST: u64 = Size::MAX_SIDE as u64;
/// A longer word among numbers makes the line a row of a table.
const LONGEST_TYPO: usize = 6;

/// Whether a line is offsets, broken or not, rather than words.
pub(super) fn begins(line: &str) -> bool {
    let is_offset = |field: &&str| integer(field).is_some_and(|n| n.unsigned_abs() <= FARTHEST);
    let offsets = |among| fields(line).take(among).filter(is_offset).count();
    let is_typo = || fields(line).take(4).all(|field| field.len() <= LONGEST_TYPO);
    offsets(2) == 2 || offsets(4) == 3 && is_typo()
}

/// Every point depends on the size, so the whole list shares one: the first that fits it.
pub(super) fn parser(input: Input<'_>) -> Result<Parser, Cause> {
    let lists = || input.lines().filter(|line| begins(line.text));
    if lists().nth(1).is_some() && lists().all(|line| fields(line.text).count() == 2) {
        return Err(Cause::LonePairs);
    }
    let sizes = input.options.sizes(&[20]);
    let fitting = |size| lists().filter(|&line| read(line, size).is_ok()).count();
    let best = sizes.into_iter().rev().max_by_key(|&(size, _)| fitting(size));
    let (size, basis) = best.unwrap_or_default();
    let mut titles = Titles::default();
    Ok(Box::new(move |input| {
        Some(titles.next(input, begins)?.and_then(|(title, line)| {
            let mut draft = read(line, size)?;
            draft.take_title(title);
            draft.notices.extend(basis.map(|basis| Notice::Size(size, basis)));
            Ok(draft)
        }))
    }))
}

fn read(line: Line<'_>, size: Size) -> Result<Draft, Fault> {
    let mut draft = Draft::new(line.offset, size, RuleClaim::Usual(Rule::Freestyle));
    let mut fields = fields(line.text);
    while let Some(first) = fields.next() {
        let (second, start) = (fields.next(), line.offset_of(first));
        let last = second.unwrap_or(first);
        let written =
            &line.text[start - line.offset..line.offset_of(last) - line.offset + last.len()];
        let Some((dx, dy)) = integer(first).zip(second.and_then(integer)) else {
            return Err(Cause::NotAPoint(excerpt(written)).at(start));
        };
        let from_centre = |side: u8, offset: i64| i64::from(side / 2).saturating_add(offset);
        let point =
            draft.point(from_centre(size.width(), dx), from_centre(size.height(), dy), written);
        point.and_then(|point| draft.play(point.into())).map_err(|cause| cause.at(start))?;
    }
    Ok(draft)
}
