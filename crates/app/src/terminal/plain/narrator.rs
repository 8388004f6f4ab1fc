//! Says what has changed at a table.

use wuziqi_core::board::Forbidden;
use wuziqi_core::play::Snapshot;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Color, Point};

use super::opening;
use crate::terminal::clock_face;
use crate::terminal::text_board::TextBoard;

/// The lines that take a reader from one snapshot to the next.
pub fn changes(before: &Snapshot, now: &Snapshot, text: Text) -> Vec<String> {
    let shared = before.moves.iter().zip(&now.moves).take_while(|(old, new)| old == new).count();
    let mut lines = opening::events(before, now, shared, text);
    let progress = |it: &Snapshot| (it.stones.len(), it.opening.log.len());
    if before.moves != now.moves || before.result != now.result || progress(before) != progress(now)
    {
        // The remark in an opening starts with the last choice, which has just been told.
        let remark = text.guidance(now).or_else(|| text.remark(now));
        let remark = remark.filter(|_| now.thinking.is_none() || now.opening.step.is_none());
        let remark = remark.filter(|remark| !lines.contains(remark));
        lines.extend(position(now, text));
        lines.extend(remark);
        lines.extend(opening::menu(now, text));
    } else if text.remark(before) != text.remark(now) {
        lines.extend(text.remark(now));
    }
    if before.unsaved != now.unsaved {
        lines.push(text.unsaved(now.unsaved).unwrap_or_else(|| tr!(text, "saving-again")));
    }
    lines
}

/// The rule, the board and all that goes with it.
pub fn everything(snapshot: &Snapshot, text: Text) -> Vec<String> {
    let mut lines = vec![String::new(), text.rules(snapshot.settings.rules)];
    lines.extend(position(snapshot, text));
    lines.extend(text.remark(snapshot));
    lines.extend(opening::menu(snapshot, text));
    lines.extend(text.unsaved(snapshot.unsaved));
    lines
}

/// The threats that a player who is to move has asked to be told, or how to take another level.
pub fn aids(snapshot: &Snapshot, tells_threats: bool, text: Text) -> Vec<String> {
    match snapshot.suggestion {
        Some(next) => {
            vec![tr!(text, "aid-try-level-plain", level = next.level.number())]
        }
        None if tells_threats && snapshot.actions.place => text.threats(snapshot),
        None => Vec::new(),
    }
}

/// The board with the lines that make a point forbidden.
pub fn foul(snapshot: &Snapshot, forbidden: &Forbidden, text: Text) -> Vec<String> {
    let diagram = TextBoard::of_snapshot(snapshot).marking(forbidden.lines.concat());
    let name = |line: &Vec<Point>| line.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let lines = forbidden.lines.iter().map(name).collect::<Vec<_>>().join(" / ");
    vec![format!("\n{diagram}\n"), tr!(text, "plain-foul-lines", lines = lines)]
}

/// The board, the clocks and, unless a prompt will say it, the status.
fn position(snapshot: &Snapshot, text: Text) -> Vec<String> {
    let seats = Color::ALL.map(|color| seat(snapshot, color, text));
    let mut lines = vec![format!("\n{}\n", TextBoard::of_snapshot(snapshot)), seats.join("    ")];
    if !snapshot.forbidden.is_empty() {
        let points = snapshot.forbidden.iter().map(|forbidden| forbidden.point.to_string());
        let points = points.collect::<Vec<_>>().join(" ");
        lines.push(tr!(text, "plain-forbidden", points = points));
    }
    lines.extend(opening::legend(snapshot, text));
    if !snapshot.actions.place && !snapshot.actions.choose {
        lines.push(text.status(snapshot));
    }
    lines
}

fn seat(snapshot: &Snapshot, color: Color, text: Text) -> String {
    let mark = if color == Color::Black { "X" } else { "O" };
    let name = Some(text.seat_name(snapshot, color)).filter(|name| !name.contains(mark));
    let parts = [
        Some(mark.to_owned()),
        name,
        text.seat_detail(snapshot, color).map(|detail| format!("({detail})")),
        Some(clock_face(snapshot.seat(color))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
