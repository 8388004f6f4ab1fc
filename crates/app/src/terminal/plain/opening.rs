//! An opening's steps in plain text.

use wuziqi_core::play::{Command, OpeningTask, Snapshot};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Action, Point};

use super::entry::{Entry, normalize};
use crate::terminal::text_board::TextBoard;

/// What was chosen and offered between two snapshots, in order among the moves from `first_move`.
pub fn events(before: &Snapshot, now: &Snapshot, first_move: usize, text: Text) -> Vec<String> {
    let (old, new) = (&before.opening.log, &now.opening.log);
    let shared = old.iter().zip(new).take_while(|(old, new)| old.action == new.action).count();
    let mut moves = now.moves[first_move..].iter();
    let mut lines = Vec::new();
    for &act in &new[shared..] {
        lines.extend(match act.action {
            Action::Play(_) => moves.next().map(|_| text.placed(now, act)),
            _ => text.opening_act(now, act),
        });
    }
    lines.extend(moves.map(|&played| text.played(played, now.grid.style)));
    lines
}

/// The opening's name, and what its marks on the board mean.
pub fn legend(snapshot: &Snapshot, text: Text) -> Vec<String> {
    let offers = snapshot.opening.offers().iter().map(Point::to_string).collect::<Vec<_>>();
    let offers =
        (!offers.is_empty()).then(|| tr!(text, "opening-legend-offers", points = offers.join(" ")));
    let area = TextBoard::area_legend(snapshot).map(|key| text.get(key));
    let is_early = snapshot.opening.step.is_some() || snapshot.moves.len() <= 4;
    [text.opening_of(snapshot).filter(|_| is_early), area, offers].into_iter().flatten().collect()
}

/// The numbered choices, unless they are numbers themselves.
pub fn menu(snapshot: &Snapshot, text: Text) -> Vec<String> {
    let step = snapshot.opening.step.iter().filter(|step| step.task == OpeningTask::Choose);
    let choices = step.flat_map(|step| &step.choices).filter(|_| snapshot.actions.choose);
    let line =
        |(&choice, number)| format!("  {number}. {}", text.choice(choice, snapshot.grid.style));
    choices.zip(1_usize..).map(line).collect()
}

/// The choice that a line names by its number, its label, its colour or its word in a record.
pub fn choice(snapshot: &Snapshot, typed: &str, text: Text) -> Option<Command> {
    let (typed, style) = (normalize(typed), snapshot.grid.style);
    let is_named = |&(&choice, number): &(&Action, u32)| {
        let color = if let Action::Take(color) = choice { Some(color) } else { None };
        let color = color.map(|color| normalize(&text.color(color, style)));
        Entry::parse(&typed) == Entry::Number(number)
            || typed == choice.to_string()
            || typed == normalize(&text.choice(choice, style))
            || color.is_some_and(|color| typed == color || format!("{typed}方") == color)
    };
    let (&choice, _) = snapshot.opening.choices().iter().zip(1..).find(is_named)?;
    Some(Command::Choose { choice })
}
