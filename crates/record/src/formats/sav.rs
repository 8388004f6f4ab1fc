//! Yixin-Board's `.sav`: the height, the width and the number of moves, then `row column` for each.

use wuziqi_rules::{Move, Rule, Size};

use super::lines::{integers, unexpected};
use crate::read::{Cause, Draft, Fault, Input, RuleClaim};
use crate::text::excerpt;

fn is_number(line: &str) -> bool {
    integers::<1>(line).is_some_and(|[number]| (0..1000).contains(&number))
}

pub(super) fn begins(line: &str, after: Input<'_>) -> bool {
    is_number(line) && after.lines().take(2).filter(|line| is_number(line.text)).count() == 2
}

pub(super) fn next_game(input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
    let title = input.title(is_number);
    input.lines().next()?;
    let draft = read(input, title);
    input.at = input.text.len();
    Some(draft)
}

fn read(input: &mut Input<'_>, title: &str) -> Result<Draft, Fault> {
    let (start, end) = (input.lines().next().map_or(0, |line| line.offset), input.text.len());
    let mut number = || {
        let line = input.line().ok_or(Cause::Truncated.at(end))?;
        integers(line.text).map(|[number]| number).ok_or_else(|| unexpected(line))
    };
    let (height, width, count) = (number()?, number()?, number()?);
    let size = format!("{width}x{height}");
    let size: Size = size.parse().map_err(|_| Cause::BadSize(size).at(start))?;
    let mut draft = Draft::new(start, size, RuleClaim::Usual(Rule::Freestyle));
    draft.take_title(title);
    for _ in 0..count {
        let line = input.line().ok_or(Cause::Truncated.at(end))?;
        let played = match integers(line.text) {
            Some([-1, -1]) => Ok(Move::Pass),
            Some([y, x]) => draft.point(x, y, line.text).map(Move::Place),
            None => Err(Cause::NotAPoint(excerpt(line.text))),
        };
        played.and_then(|played| draft.play(played)).map_err(|cause| cause.at(line.offset))?;
    }
    match input.line() {
        Some(line) if integers::<2>(line.text).is_some() => return Err(unexpected(line)),
        Some(line) => draft.ignore(&input.text[line.offset..]),
        None => {}
    }
    Ok(draft)
}
