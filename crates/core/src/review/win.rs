//! Tells how a proven line wins, in the game's own terms.

use wuziqi_rules::{Color, Foul, Game, Move, Point};

use crate::threats::{self, Threat, ThreatKind};

/// A win's deciding blow is among its last few moves: a double three, an open four, five.
const FINISHING_MOVES: usize = 3;

/// A proven win, with the play against a stubborn defence.
#[derive(Clone, Debug, PartialEq)]
pub struct Win {
    pub color: Color,
    /// The position in which it starts.
    pub ply: usize,
    pub line: Vec<Move>,
    pub manner: Manner,
    /// The move of the line that can no longer be answered, and what it makes.
    pub finish: Option<(Point, Threat)>,
    /// A block that the loser needs, and may not play.
    pub trap: Option<(Point, Foul)>,
}

/// How a win goes on from its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// The first move is the finish.
    AtOnce,
    Fours,
    Threats,
    /// The first move stops the opponent's three or four, and makes none.
    Block,
    /// The first move does none of that.
    Quiet,
}

impl Win {
    /// `line` starts with the move of the side to move in `game`, who wins.
    pub fn new(game: &Game, line: &[Move]) -> Win {
        let (color, mut board) = (game.turn(), game.clone());
        let (mut attacks, mut trap) = (Vec::new(), None);
        for &next in line {
            if board.turn() == color {
                let made = |point| Some((point, threats::made_by(&board, color, point)?));
                attacks.push(next.point().and_then(made));
            } else if let Some(Some((_, threat))) = attacks.last() {
                trap = forbidden_block(&board, threat).or(trap);
            }
            if board.play(next).is_err() {
                break;
            }
        }
        let finish = finish(&attacks, trap.is_some());
        let is_four = |attack: &Option<(Point, Threat)>| {
            attack.as_ref().is_some_and(|(_, threat)| threat.kind >= ThreatKind::Four)
        };
        let manner = match attacks.first() {
            _ if finish == Some(0) => Manner::AtOnce,
            _ if attacks.iter().all(is_four) => Manner::Fours,
            Some(Some(_)) => Manner::Threats,
            _ if line[0]
                .point()
                .is_some_and(|at| threats::blocked_by(game, color, at).is_some()) =>
            {
                Manner::Block
            }
            _ => Manner::Quiet,
        };
        let finish = finish.and_then(|at| attacks.swap_remove(at));
        Win { color, ply: game.moves().len(), line: line.to_vec(), manner, finish, trap }
    }
}

/// The foul that keeps the side to move from blocking a threat, if every block is one.
pub fn forbidden_block(game: &Game, threat: &Threat) -> Option<(Point, Foul)> {
    let fouls = threat.defences.iter().map(|&point| Some((point, game.foul(point)?)));
    fouls.collect::<Option<Vec<_>>>()?.into_iter().next()
}

/// The point and the foul, if the side to move faces a threat that it may not block.
pub fn barred_block(game: &Game) -> Option<(Point, Foul)> {
    threats::standing(game, !game.turn()).iter().find_map(|threat| forbidden_block(game, threat))
}

/// Which attack is the first of the closing ones that no stone blocks.
fn finish(attacks: &[Option<(Point, Threat)>], has_trap: bool) -> Option<usize> {
    let is_unblockable =
        |&at: &usize| attacks[at].as_ref().is_some_and(|(_, threat)| threat.defences.is_empty());
    let closing = (0..attacks.len()).rev().take(FINISHING_MOVES);
    let finish = closing.take_while(is_unblockable).last()?;
    // A five that follows a single four was let through by a foul, or by a block that is a four too.
    let is_bare_five = finish > 0 && finish + 1 == attacks.len();
    if is_bare_five && has_trap { Some(finish - 1) } else { Some(finish) }
}
