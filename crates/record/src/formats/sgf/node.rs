//! Reads the properties of one SGF node into a draft.

use std::time::Duration;

use wuziqi_rules::{Color, Move, Point, Rule};

use super::lexer::{Lexer, Property};
use super::{MARKS, header};
use crate::read::{Cause, Draft, Fault, MAX_NODES, Notice, RuleClaim};
use crate::text::{excerpt, parse_seconds};
use crate::{Info, Mark, NodeId};

/// The largest rectangle of shapes, so that a few bytes cannot take kilobytes of memory.
const MAX_SHAPES: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Root,
    Later,
    /// After the root of a game from c-gomoku-cli, whose comments such as `812ms` are times.
    EngineGame,
    /// Off the main line, where names and a result are those of some other game.
    Variation,
}

/// Set-up stones come first and then the move, in whatever order they are written, and the notes
/// belong to the position after both.
pub(super) fn read_node(
    draft: &mut Draft,
    lexer: &mut Lexer<'_>,
    scope: Scope,
) -> Result<(), Fault> {
    let start = *lexer;
    let (mut moves, mut others) = (0, 0);
    for property in start.properties() {
        lexer.pass(&property);
        match &*property.name() {
            "B" | "W" => moves += 1,
            name @ ("AB" | "AW" | "AE" | "PL") => {
                set_up(draft, name, property.raw).map_err(|cause| cause.at(property.offset))?;
            }
            _ => others += 1,
        }
    }
    let is_move = |property: &Property<'_>| matches!(&*property.name(), "B" | "W");
    for property in start.properties().filter(is_move).take(moves) {
        play(draft, &property, scope).map_err(|cause| cause.at(property.offset))?;
    }
    if others > 0 {
        start.properties().for_each(|property| annotate(draft, &property, scope));
    }
    if draft.tree.note_count() > MAX_NODES {
        return Err(Cause::TooManyNodes.at(lexer.at));
    }
    Ok(())
}

fn color(letter: &str) -> Color {
    if letter.starts_with(['W', 'w', '2']) { Color::White } else { Color::Black }
}

fn point(draft: &Draft, text: &str) -> Result<Point, Cause> {
    let index = |letter: u8| i64::from(letter.to_ascii_lowercase() - b'a');
    match *text.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            draft.point(index(x), index(y), text)
        }
        _ => Err(Cause::NotAPoint(excerpt(text))),
    }
}

/// A point, or every point of a rectangle such as `aa:cc`.
fn points(draft: &Draft, text: &str) -> Result<impl Iterator<Item = Point> + use<>, Cause> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (point(draft, from)?, point(draft, to)?);
    let between = |a: u8, b: u8| a.min(b)..=a.max(b);
    Ok(between(from.row(), to.row()).flat_map(move |row| {
        between(from.column(), to.column()).filter_map(move |column| Point::new(column, row))
    }))
}

fn set_up(draft: &mut Draft, name: &str, text: &str) -> Result<(), Cause> {
    match name {
        _ if text.trim().is_empty() => {}
        // The colour of the next move gives the same information.
        "PL" if draft.has_moves() => {}
        "PL" => draft.set_first_turn(color(text.trim())),
        _ if draft.has_moves() => return Err(Cause::LateSetup),
        "AE" => points(draft, text)?.for_each(|point| draft.clear(point)),
        _ => points(draft, text)?.try_for_each(|point| draft.set_up(point, color(&name[1..])))?,
    }
    Ok(())
}

fn play(draft: &mut Draft, property: &Property<'_>, scope: Scope) -> Result<(), Cause> {
    let (mover, text) = (color(&property.name()), property.raw.trim());
    if text.eq_ignore_ascii_case("resign") {
        match scope {
            Scope::Variation => draft.ignore(text),
            _ => draft.resign(mover),
        }
        return Ok(());
    }
    let has_no_tt = draft.size.width().min(draft.size.height()) < 20;
    let played = if text.is_empty()
        || text.eq_ignore_ascii_case("pass")
        || has_no_tt && text.eq_ignore_ascii_case("tt")
    {
        Move::Pass
    } else {
        Move::Place(point(draft, text)?)
    };
    if !draft.has_moves() {
        draft.set_first_turn(mover);
    } else if mover != draft.turn() {
        draft.play(Move::Pass)?;
        draft.notice(Notice::PassAdded);
    }
    draft.play(played).map(drop)
}

fn annotate(draft: &mut Draft, property: &Property<'_>, scope: Scope) {
    let (name, text) = (property.name(), property.text());
    let millis = text.strip_suffix("ms").filter(|_| scope == Scope::EngineGame && name == "C");
    if let Some(millis) = millis.and_then(|millis| millis.parse().ok()) {
        return draft.tree.set_time(draft.current(), Duration::from_millis(millis));
    }
    let may_describe_game = match scope {
        Scope::Root => true,
        Scope::Variation => false,
        _ => !draft.has_stated(&name),
    };
    let understood = read_note(draft, &name, &text)
        .or_else(|| may_describe_game.then(|| header::read(draft, &name, &text))?);
    if understood.is_some() || text.trim().is_empty() {
        return;
    }
    if scope != Scope::Root || draft.info.tags.len() == Info::MAX_TAGS {
        draft.ignore(&name);
    } else if header::is_written(&name) || matches!(&*name, "LB" | "TU" | "TR" | "SQ" | "CR" | "MA")
    {
        draft.ignore(&format!("{name}[{text}]"));
    } else {
        // c-gomoku-cli's `TE` says in words how the game ended.
        draft.info.add_tag(if name == "TE" { "GC" } else { &name }, &text);
    }
}

/// `None` if the property is not about a node, or its value is not understood.
fn read_note(draft: &mut Draft, name: &str, text: &str) -> Option<()> {
    let node = draft.current();
    match name {
        "C" | "N" => draft.tree.extend_comment(node, text),
        "ZP" if draft.reads_parts && node != NodeId::ROOT => draft.tree.set_part(node, text),
        "UT" => draft.tree.set_untitled(node),
        "TU" => draft.tree.set_time(node, parse_seconds(text)?),
        "LB" => {
            let (place, label) = text.split_once(':')?;
            set_label(draft, point(draft, place).ok()?, label);
        }
        "TR" | "SQ" | "CR" | "MA" => {
            let shapes = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];
            let (_, shape) = shapes.into_iter().find(|shape| shape.0 == name)?;
            let marked: Vec<_> = points(draft, text).ok()?.take(MAX_SHAPES + 1).collect();
            let marked = (marked.len() <= MAX_SHAPES).then_some(marked)?;
            marked.into_iter().for_each(|point| set_label(draft, point, shape));
        }
        "TE" | "IT" | "DO" | "BM" | "HO" => set_mark(draft, mark(name, text)?),
        // Renju programs claim the numbers of Go and of Nine Men's Morris.
        "GM" if text != "4" && matches!(draft.rule, RuleClaim::Usual(_)) => {
            draft.rule = RuleClaim::Usual(Rule::Renju);
        }
        // Read already, or about the file and its display rather than the game.
        "B" | "W" | "AB" | "AW" | "AE" | "PL" | "SZ" | "GM" | "FF" | "CA" | "AP" | "ST" | "FG"
        | "PM" => {}
        _ => return None,
    }
    Some(())
}

/// A point has one label, so an earlier one is left out.
fn set_label(draft: &mut Draft, point: Point, label: &str) {
    let node = draft.current();
    let old = draft.tree.labels(node).find(|old| old.0 == point && old.1 != label);
    if let Some(old) = old.map(|old| old.1.to_owned()) {
        draft.ignore(&old);
    }
    draft.tree.set_label(node, point, label);
}

/// A move has one mark, so an earlier one is left out.
fn set_mark(draft: &mut Draft, mark: Mark) {
    let old = draft.tree.mark(draft.current()).filter(|&old| old != mark);
    if let Some((_, name, _)) = MARKS.iter().find(|known| Some(known.0) == old) {
        draft.ignore(name);
    }
    draft.tree.set_mark(draft.current(), Some(mark));
}

fn mark(name: &str, value: &str) -> Option<Mark> {
    let named = || MARKS.iter().filter(|mark| mark.1 == name);
    let weaker = || named().next().filter(|_| matches!(value, "" | "1" | "2"));
    named().find(|mark| mark.2 == value).or_else(weaker).map(|mark| mark.0)
}
