//! What there is to say about a move, as facts with the stones that they concern.

use wuziqi_rules::{Foul, Move, Outcome, Point};

use super::marks::Mark;
use super::win::{Win, forbidden_block};
use super::{LessonKind, Proof, Review, Value};
use crate::threats::{self, Threat, ThreatKind};

/// One sentence about a move. Only a [`Win`] and a complete last defence rest on proof.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The move belongs to the opening protocol.
    Opening,
    Makes(Threat),
    Blocks(Threat),
    /// The opponent's threat still stands.
    Unanswered(Threat),
    /// The block of a threat was forbidden.
    CannotBlock {
        threat: Threat,
        point: Point,
        foul: Foul,
    },
    /// The move was forbidden.
    Fouled(Foul),
    /// The player could have won so.
    HadWin(Win),
    /// The move keeps a proven win, though this point would have ended the game.
    CouldFinish(Point),
    /// The move keeps a proven win, which goes on so.
    KeepsWin(Win),
    /// The opponent can now win so.
    AllowsWin(Win),
    /// The player had lost by force before the move.
    AlreadyLost,
    /// The position after the move is a proven draw.
    Drawn,
    /// No win was found after the move, which leaves its player this chance.
    WinGone {
        chance: f64,
    },
    LastDefence {
        holds: Vec<Move>,
        is_complete: bool,
    },
    /// The engine's choice, what that does, and the player's chance there and after the move.
    Prefers {
        line: Vec<Move>,
        purpose: Option<Box<Reason>>,
        chance: f64,
        achieved: f64,
    },
    /// What the engine expects after the move, and what its first move makes.
    Expects {
        line: Vec<Move>,
        threat: Option<Threat>,
    },
}

impl Review {
    /// What to say about a move, the most important first.
    pub fn reasons(&self, ply: usize) -> Vec<Reason> {
        let reasons = match self.mark(ply) {
            _ if ply < self.opening => vec![Some(Reason::Opening)],
            Some(Mark::MissedWin) => {
                let had_win = self.win(ply).map(Reason::HadWin);
                let left = self.fouled(ply).or_else(|| self.what_is_left(ply));
                match self.has_overlooked_threat(ply) {
                    true => vec![self.neglect(ply), left, had_win],
                    false => vec![had_win, left],
                }
            }
            Some(_) => self.faults(ply),
            None => self.description(ply),
        };
        reasons.into_iter().flatten().collect()
    }

    /// Why a move was a mistake.
    fn faults(&self, ply: usize) -> Vec<Option<Reason>> {
        let better = match self.lesson(ply).map(|lesson| lesson.kind) {
            Some(LessonKind::LastDefence { holds, is_complete }) => {
                Some(Reason::LastDefence { holds, is_complete })
            }
            _ => self.preference(ply),
        };
        match self.win(ply + 1) {
            Some(win) => vec![self.neglect(ply), Some(Reason::AllowsWin(win)), better],
            None if self.fouled(ply).is_some() => vec![self.fouled(ply), better],
            None => vec![better, self.expectation(ply)],
        }
    }

    /// What a move without a mark did.
    fn description(&self, ply: usize) -> Vec<Option<Reason>> {
        let (before, played) = (self.position(ply), self.moves()[ply]);
        let did = self.fouled(ply).or_else(|| self.neglect(ply));
        let did = did.or_else(|| self.purpose(ply, played));
        if self.position(ply + 1).outcome().is_some() {
            return vec![did];
        }
        let own_fours = threats::standing(before, before.turn());
        let five = own_fours.first().filter(|four| four.kind.has_four()).map(|four| four.gains[0]);
        let standing = match (self.value(ply), self.finding(ply + 1).proof.as_ref()) {
            (_, Some(Proof { value: Value::Loss, line })) => Some(match five {
                Some(point) => Reason::CouldFinish(point),
                None => Reason::KeepsWin(Win::new(before, &[&[played], &line[..]].concat())),
            }),
            (Some(Value::Loss), _) => Some(Reason::AlreadyLost),
            _ => self.win(ply + 1).map(Reason::AllowsWin),
        };
        vec![did, standing]
    }

    /// The proven win of the side to move, in a game that is not over.
    pub fn win(&self, ply: usize) -> Option<Win> {
        let Proof { value, line } = self.finding(ply).proof.as_ref()?;
        (*value == Value::Win && !line.is_empty()).then(|| Win::new(self.position(ply), line))
    }

    /// What a move that missed a win left instead.
    fn what_is_left(&self, ply: usize) -> Option<Reason> {
        match self.value(ply + 1) {
            Some(Value::Draw) => Some(Reason::Drawn),
            Some(_) => self.win(ply + 1).map(Reason::AllowsWin),
            None => Some(Reason::WinGone { chance: self.achieved(ply)? }),
        }
    }

    fn fouled(&self, ply: usize) -> Option<Reason> {
        match self.position(ply + 1).outcome()? {
            Outcome::Foul { foul, .. } => Some(Reason::Fouled(foul.clone())),
            _ => None,
        }
    }

    /// The opponent's threat that a move should have answered, or why it could not.
    pub fn neglect(&self, ply: usize) -> Option<Reason> {
        let (before, after) = (self.position(ply), self.position(ply + 1));
        let point = self.moves()[ply].point();
        let threat = threats::standing(after, after.turn()).into_iter().next()?;
        if let Some((point, foul)) = forbidden_block(before, &threat) {
            return Some(Reason::CannotBlock { threat, point, foul });
        }
        // A four buys time against a three, and against two threats one block is all there is.
        let made = point.and_then(|point| threats::made_by(before, before.turn(), point));
        let is_quicker = made.is_some_and(|made| {
            made.kind == ThreatKind::Five || (made.kind.has_four() && !threat.kind.has_four())
        });
        let standing = threats::standing(before, after.turn());
        let has_tried = point.is_some_and(|point| {
            standing.iter().any(|other| other.defences.contains(&point))
                || standing
                    .iter()
                    .any(|other| other.kind.has_four() && other.gains.contains(&point))
        });
        (!is_quicker && !has_tried && !threat.defences.is_empty())
            .then_some(Reason::Unanswered(threat))
    }

    /// What a move makes or, failing that, blocks.
    fn purpose(&self, ply: usize, played: Move) -> Option<Reason> {
        let (game, point) = (self.position(ply), played.point()?);
        let makes = threats::made_by(game, game.turn(), point).map(Reason::Makes);
        makes.or_else(|| threats::blocked_by(game, game.turn(), point).map(Reason::Blocks))
    }

    fn preference(&self, ply: usize) -> Option<Reason> {
        let is_refuted = self.value(ply + 1) == Some(Value::Win);
        let line = self.finding(ply).choice(self.moves()[ply], is_refuted)?.line;
        let purpose = self.purpose(ply, line[0]).map(Box::new);
        let (chance, achieved) = (self.own_chance(ply)?, self.achieved(ply)?);
        Some(Reason::Prefers { line, purpose, chance, achieved })
    }

    fn expectation(&self, ply: usize) -> Option<Reason> {
        let game = self.position(ply + 1);
        let line = self.finding(ply + 1).estimate.as_ref()?.line.clone();
        let threat = line[0].point().and_then(|point| threats::made_by(game, game.turn(), point));
        Some(Reason::Expects { line, threat })
    }
}
