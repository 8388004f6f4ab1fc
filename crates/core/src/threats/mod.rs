//! Names the threats on a board, under any rule set.
//!
//! The names are those of five-in-a-row. A *four* is one stone short of a winning line, whatever
//! that line's length, and an *open four* is a four that no one stone stops. An *open three* can
//! become an open four by one allowed move.

mod line;
#[cfg(test)]
mod tests;
mod words;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Direction, Game, Point, Position};

use line::ScratchBoard;

/// What some stones threaten, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ThreatKind {
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl ThreatKind {
    /// Whether the next move can complete a line.
    pub fn has_four(self) -> bool {
        (ThreatKind::Four..=ThreatKind::OpenFour).contains(&self)
    }
}

/// A threat and the points that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Threat {
    pub kind: ThreatKind,
    /// The stones of each of its lines, from end to end.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    pub lines: Vec<Vec<Point>>,
    /// Where it goes on: the points that complete a four, or turn a three into an open four.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    #[ts(type = "string[]")]
    pub gains: Vec<Point>,
    /// Where one enemy stone blocks all of it. These may be forbidden to the enemy.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    #[ts(type = "string[]")]
    pub defences: Vec<Point>,
}

impl Threat {
    /// Its stones, each once.
    pub fn stones(&self) -> Vec<Point> {
        distinct(self.lines.concat())
    }

    /// Whether its first line has a gap.
    pub fn is_broken(&self) -> bool {
        self.lines[0].windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
    }

    /// Whether another threat is the same line seen from elsewhere, or a part of it.
    fn includes(&self, other: &Threat) -> bool {
        let stones = self.stones();
        other.stones().iter().filter(|stone| stones.contains(stone)).count() > 1
            && (other.stones().iter().all(|stone| stones.contains(stone))
                || other.gains.iter().all(|gain| self.gains.contains(gain)))
    }
}

/// A colour's fives, fours and open threes, each a single line, the strongest first.
pub fn standing(game: &Game, color: Color) -> Vec<Threat> {
    let mut scratch = ScratchBoard::new(game, color);
    let stones = game.board().stones().filter(|stone| stone.1 == color);
    let mut found: Vec<_> = stones.flat_map(|(stone, _)| through(&mut scratch, stone)).collect();
    found.sort_by_key(|threat| Reverse((threat.kind, threat.lines[0].len())));
    let mut threats: Vec<Threat> = Vec::new();
    for threat in found {
        if !threats.iter().any(|stronger| stronger.includes(&threat)) {
            threats.push(threat);
        }
    }
    threats
}

/// All that a stone on a vacant point would threaten, as one threat. A forbidden move makes none.
pub fn made_by(game: &Game, color: Color, point: Point) -> Option<Threat> {
    let mut scratch = ScratchBoard::new(game, color);
    if !game.board().is_vacant(point) || scratch.foul(point).is_some() {
        return None;
    }
    combined(scratch.with(point, color, |scratch| through(scratch, point)))
}

/// The strongest of the opponent's standing threats that a stone of `color` would block.
pub fn blocked_by(game: &Game, color: Color, point: Point) -> Option<Threat> {
    standing(game, !color).into_iter().find(|threat| threat.defences.contains(&point))
}

/// The same stones with the other side to move, which shows what that side threatens.
pub fn after_pass(game: &Game) -> Option<Game> {
    let position = Position::new(game.board().stones().collect(), !game.turn(), Vec::new());
    Game::from_position(game.rules(), &position).ok()
}

fn through(scratch: &mut ScratchBoard, stone: Point) -> Vec<Threat> {
    Direction::ALL.into_iter().flat_map(|direction| scratch.threats(stone, direction)).collect()
}

/// The threats of one stone under their joint name. Only the two strongest lines are kept.
fn combined(mut threats: Vec<Threat>) -> Option<Threat> {
    threats.sort_by_key(|threat| Reverse(threat.kind));
    let mut threats = threats.into_iter();
    let first = threats.next()?;
    let Some(second) = threats.next() else { return Some(first) };
    let kind = match (first.kind, second.kind) {
        (ThreatKind::Four, ThreatKind::Four) => ThreatKind::DoubleFour,
        (ThreatKind::Four, _) => ThreatKind::FourThree,
        (ThreatKind::OpenThree, _) => ThreatKind::DoubleThree,
        _ => return Some(first),
    };
    Some(Threat {
        kind,
        lines: [first.lines, second.lines].concat(),
        gains: distinct([first.gains, second.gains].concat()),
        defences: first.defences.into_iter().filter(|at| second.defences.contains(at)).collect(),
    })
}

fn distinct(mut points: Vec<Point>) -> Vec<Point> {
    points.sort();
    points.dedup();
    points
}
