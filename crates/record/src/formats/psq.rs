//! Piskvork's `.psq`, with a move `x,y,ms` on each line counted from 1, and the older `.rec`,
//! counted from 0.

use std::io::{self, Write};
use std::time::Duration;

use wuziqi_rules::{Color, Move, Rule, Size};

use super::lines::{Line, fields, integer, integers, unexpected};
use crate::read::{Cause, Draft, Fault, Input, RuleClaim, rule_in};
use crate::text::{excerpt, one_line};
use crate::{GameResult, Player, Record};

const SIGNATURE: &str = "Piskvorky";
/// Piskvork takes a name without this in front for the file of an engine.
const PERSON: &str = "homo-";
const NAMELESS: [&str; 2] = ["homo-1", "homo-2"];
const REC_SIDE: u8 = 20;

pub(super) fn is_header(line: &str) -> bool {
    let mut fields = fields(line);
    fields.next().is_some_and(|word| word.eq_ignore_ascii_case(SIGNATURE))
        && fields.next().is_some_and(|size| size.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_move(line: &str) -> bool {
    fields(line).take(2).filter_map(integer).count() == 2
}

pub(super) fn is_rec_move(line: &str) -> bool {
    integers(line)
        .is_some_and(|[x, y, _]| [x, y].iter().all(|at| (0..REC_SIDE.into()).contains(at)))
}

/// Games that follow one another in a file are all read.
pub(super) fn next_game(input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
    let title = input.title(is_header);
    let header = input.line()?;
    let draft = read_psq(header, input);
    input.title(is_header);
    Some(draft.map(|mut draft| {
        draft.take_title(title);
        draft
    }))
}

fn read_psq(header: Line<'_>, input: &mut Input<'_>) -> Result<Draft, Fault> {
    let mut fields = fields(header.text).skip(1);
    let size = fields.next().unwrap_or_default();
    let size = size.parse().map_err(|_| Cause::BadSize(excerpt(size)).at(header.offset))?;
    let mut draft = Draft::new(header.offset, size, RuleClaim::Usual(Rule::Freestyle));
    read_moves(&mut draft, input, 1)?;
    let first_named = if fields.nth(1) == Some("1") { Color::White } else { Color::Black };
    let is_code = |line: &str| integers(line).is_some_and(|[code]| matches!(code, -2..=0 | 15));
    for color in [first_named, !first_named] {
        if let Some(name) = input.line_if(|line| !is_header(line) && !is_code(line)) {
            set_name(&mut draft, color, name)?;
        }
    }
    read_end(&mut draft, input)?;
    Ok(draft)
}

pub(super) fn next_rec(input: &mut Input<'_>) -> Option<Result<Draft, Fault>> {
    let draft = input.lines().next().map(|first| read_rec(first.offset, input));
    input.at = input.text.len();
    draft
}

fn read_rec(start: usize, input: &mut Input<'_>) -> Result<Draft, Fault> {
    let size = Size::new(REC_SIDE, REC_SIDE).expect("20 is a size");
    let mut draft = Draft::new(start, size, RuleClaim::Usual(Rule::Freestyle));
    let above: Vec<_> = std::iter::from_fn(|| input.line_if(|line| !is_rec_move(line))).collect();
    if let [.., black, white] = above[..] {
        draft.take_title(&input.text[start..black.offset]);
        set_name(&mut draft, Color::Black, black)?;
        set_name(&mut draft, Color::White, white)?;
    }
    read_moves(&mut draft, input, 0)?;
    read_end(&mut draft, input)?;
    Ok(draft)
}

fn read_moves(draft: &mut Draft, input: &mut Input<'_>, origin: i64) -> Result<(), Fault> {
    while let Some(line) = input.line_if(is_move) {
        let mut numbers = fields(line.text).map(integer);
        let mut coordinate = || numbers.next().flatten().unwrap_or_default().saturating_sub(origin);
        let point = draft.point(coordinate(), coordinate(), line.text);
        let node = point.and_then(|point| draft.play(point.into()));
        let node = node.map_err(|cause| cause.at(line.offset))?;
        match numbers.next() {
            Some(Some(millis @ 1..)) => {
                draft.tree.set_time(node, Duration::from_millis(millis as u64))
            }
            Some(None) => draft.ignore(line.text),
            _ => {}
        }
    }
    Ok(())
}

/// Whether a line is more likely a damaged move than a name.
fn is_broken_move(line: &str) -> bool {
    fields(line).take(3).filter_map(integer).count() > usize::from(!line.contains(','))
        || integers(line).is_some_and(|[number]| number <= Size::MAX_SIDE.into())
}

fn set_name(draft: &mut Draft, color: Color, name: Line<'_>) -> Result<(), Fault> {
    if is_move(name.text) {
        return Err(unexpected(name));
    }
    if is_broken_move(name.text) {
        return Err(Cause::NotAPoint(excerpt(name.text)).at(name.offset));
    }
    if !NAMELESS.contains(&name.text) {
        draft.info.players[color].name =
            name.text.strip_prefix(PERSON).unwrap_or(name.text).to_owned();
    }
    Ok(())
}

/// Reads Piskvork's end code, and GomocupJudge's `R,League` after it.
fn read_end(draft: &mut Draft, input: &mut Input<'_>) -> Result<(), Fault> {
    match input.line_if(|line| integers::<1>(line).is_some()).map(|line| line.text) {
        Some("15") => draft.info.add_tag("GC", "Ended by a timeout"),
        Some("-2") => draft.info.add_tag("GC", "Ended by an engine error"),
        _ => {}
    }
    let is_verdict = |line: &str| line.starts_with(['0', '1', '2']) && !is_move(line);
    if let Some(line) = input.line_if(is_verdict) {
        let league = fields(line.text).skip(1).collect::<Vec<_>>().join(" ");
        draft.rule = rule_in(&league).map_or(draft.rule, RuleClaim::Hinted);
        draft.info.event = league;
        // R names an engine, not a colour. The judge leaves out a foul, so whoever is to move has lost.
        let by_moves = (!line.text.starts_with('0')).then(|| !draft.turn());
        let winner = winner_by_name(&input.options.name).unwrap_or(by_moves);
        draft.info.result = Some(GameResult::new(winner, None));
    }
    while let Some(line) = input.line_if(|line| !is_header(line)) {
        if is_move(line.text) {
            return Err(unexpected(line));
        }
        draft.ignore(line.text);
    }
    Ok(())
}

/// GomocupJudge names a file `O_P_Q_C.psq`, where C is 1 for Black, 2 for White and 0 for a draw.
fn winner_by_name(name: &str) -> Option<Option<Color>> {
    let numbers = name.split('.').next()?.split('_').map(|number| number.parse().ok());
    match numbers.collect::<Option<Vec<u32>>>()?[..] {
        [_, _, _, 0] => Some(None),
        [_, _, _, 1] => Some(Some(Color::Black)),
        [_, _, _, 2] => Some(Some(Color::White)),
        _ => None,
    }
}

/// Writes the main line up to its first pass, after these moves for the set-up stones.
pub(crate) fn write(record: &Record, opening: &[Move], out: &mut impl Write) -> io::Result<()> {
    let (size, tree) = (record.rules.size(), &record.tree);
    write!(out, "{SIGNATURE} {size}, 0:0, 0\r\n")?;
    let played = tree.main_line().filter_map(|node| Some((tree.played(node)?, tree.time(node))));
    for (played, time) in opening.iter().map(|&played| (played, None)).chain(played) {
        let Move::Place(point) = played else { break };
        let (x, y) = (point.column() + 1, size.height().saturating_sub(point.row()));
        write!(out, "{x},{y},{}\r\n", time.unwrap_or_default().as_millis())?;
    }
    let names = Color::ALL.map(|color| written_name(&record.info.players[color]));
    if names.iter().any(|name| !name.is_empty()) {
        for (name, nameless) in names.iter().zip(NAMELESS) {
            write!(out, "{}\r\n", safe_name(name).unwrap_or(nameless.to_owned()))?;
        }
    }
    out.write_all(b"-1\r\n")
}

fn written_name(player: &Player) -> String {
    let name = one_line(&player.name);
    let file = name.to_ascii_lowercase();
    let is_engine = file.starts_with("pbrain-") || file.ends_with(".exe") || file.ends_with(".zip");
    if name.is_empty() || is_engine || player.level.is_some() {
        name
    } else {
        format!("{PERSON}{name}")
    }
}

/// A name that cannot be read back as a move, a code or another game, unless it is blank.
fn safe_name(name: &str) -> Option<String> {
    let parts: Vec<_> = fields(name).collect();
    let misleads = is_broken_move(name) || is_move(name) || is_header(name);
    (!parts.is_empty()).then(|| if misleads { parts.join("_") + "_" } else { name.to_owned() })
}
