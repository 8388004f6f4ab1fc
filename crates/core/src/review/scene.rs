//! What to draw for a sentence of a review, on any kind of board.

use serde::Serialize;
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Move, Point};

use super::win::Win;
use super::{Reason, Review};
use crate::threats::{Threat, ThreatKind};

/// More numbered stones than this bury the position, so a longer line starts with its first few.
const LEGIBLE_MOVES: usize = 13;
const OPENING_MOVES: usize = 7;

type Words = As<Vec<DisplayFromStr>>;

/// A position of the game, and what is laid over it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "ReviewScene")]
pub struct Scene {
    /// How many of the game's moves are on the board.
    pub ply: usize,
    /// Play from there, starting with the side to move.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub line: Vec<Move>,
    /// How much of the line makes its point.
    pub shown: usize,
    /// The stones of the threat, some of which may be in the line.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub threat: Vec<Point>,
    /// The lines that make a point forbidden, with that point.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub foul: Vec<Point>,
    /// The defences.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub holds: Vec<Point>,
}

impl Scene {
    /// The position after so many moves, with nothing on it.
    pub fn at(ply: usize) -> Scene {
        Scene { ply, ..Scene::default() }
    }

    /// The stones to light: those of the threat and the foul, once the line has put them all there.
    pub fn lit(&self) -> Vec<Point> {
        let is_to_come = |point: &Point| self.line[self.shown..].contains(&Move::Place(*point));
        let stones = [&self.threat[..], &self.foul].concat();
        if self.threat.iter().any(is_to_come) { Vec::new() } else { stones }
    }

    fn with_line(self, line: &[Move]) -> Scene {
        Scene { line: line.to_vec(), shown: line.len(), ..self }
    }

    fn with_threat(self, threat: Option<&Threat>) -> Scene {
        Scene { threat: threat.map(Threat::stones).unwrap_or_default(), ..self }
    }

    fn of_win(win: &Win) -> Scene {
        let finish = win.finish.as_ref();
        let scene = Scene::at(win.ply).with_line(&win.line).with_threat(finish.map(|it| &it.1));
        let is_finish = |next: &Move| next.point() == finish.map(|finish| finish.0);
        let is_short = win.trap.is_none() || finish.is_some_and(|it| it.1.kind != ThreatKind::Five);
        let finished = win.line.iter().position(is_finish).filter(|_| is_short);
        let foul = win.trap.iter().flat_map(|trap| trap.1.lines().concat()).collect();
        let shown = finished.map_or(scene.shown, |at| at + 1);
        Scene { shown: if shown > LEGIBLE_MOVES { OPENING_MOVES } else { shown }, foul, ..scene }
    }
}

impl Reason {
    /// The picture for this sentence about the move at `ply`.
    pub fn scene(&self, ply: usize) -> Scene {
        let (before, after) = (Scene::at(ply), Scene::at(ply + 1));
        match self {
            Reason::Makes(threat) | Reason::Blocks(threat) | Reason::Unanswered(threat) => {
                after.with_threat(Some(threat))
            }
            Reason::CannotBlock { threat, foul, .. } => {
                Scene { foul: foul.lines().concat(), ..after.with_threat(Some(threat)) }
            }
            Reason::Fouled(foul) => Scene { foul: foul.lines().concat(), ..after },
            Reason::HadWin(win) | Reason::KeepsWin(win) | Reason::AllowsWin(win) => {
                Scene::of_win(win)
            }
            Reason::CouldFinish(point) => before.with_line(&[Move::Place(*point)]),
            Reason::LastDefence { holds, .. } => {
                Scene { holds: holds.iter().filter_map(|hold| hold.point()).collect(), ..before }
            }
            Reason::Prefers { line, purpose, .. } => {
                let threat = purpose.as_ref().map(|purpose| purpose.scene(ply).threat);
                Scene { threat: threat.unwrap_or_default(), ..before.with_line(line) }
            }
            Reason::Expects { line, threat } => after.with_line(line).with_threat(threat.as_ref()),
            Reason::Opening | Reason::AlreadyLost | Reason::Drawn | Reason::WinGone { .. } => after,
        }
    }
}

impl Review {
    /// Which of a move's reasons to draw first. A move without a mark is simply shown as played.
    pub fn leading(&self, ply: usize, reasons: &[Reason]) -> Option<usize> {
        let first = reasons.first()?.scene(ply);
        (self.mark(ply).is_some() || (first.ply > ply && first.line.is_empty())).then_some(0)
    }
}
