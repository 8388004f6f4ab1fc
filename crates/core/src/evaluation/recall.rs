//! Gathers what is stored about a line: its positions, those one move on from the board, and all
//! that follows from their proofs.

use wuziqi_engine::{Strategy, Walk};
use wuziqi_rules::{Game, Move, Position, RuleSet};

use super::Evaluation;
use crate::position_key::Hashes;
use crate::review::{Proof, Value};

/// A line, how much of it is on the board, and the moves that its tree has next.
#[derive(Clone, PartialEq, Eq)]
pub struct Recall {
    pub rules: RuleSet,
    pub line: Position,
    pub depth: usize,
    pub next: Vec<Move>,
}

#[derive(Clone, Default)]
pub struct Recalled {
    /// Of the position on the board.
    pub here: Evaluation,
    /// Whether its proof only follows from others, and is not stored.
    pub is_derived: bool,
    /// Whether the last move is known to lose, though not how.
    pub is_won: bool,
    /// For each move of the line, whether it is proven to win or to lose for its player.
    pub line: Vec<Option<bool>>,
    pub next: Vec<(Move, bool)>,
}

impl Recall {
    pub fn run<E>(&self, stored: impl Fn(&Hashes) -> Result<Evaluation, E>) -> Result<Recalled, E> {
        let (moves, boards) =
            (self.line.moves(), Hashes::along(self.rules, &self.line).collect::<Vec<_>>());
        let known = boards.iter().map(&stored).collect::<Result<Vec<_>, E>>()?;
        let mut found = Recalled { here: known[self.depth].clone(), ..Recalled::default() };
        let mut walk: Option<Walk> = None;
        for (ply, own) in known.iter().enumerate() {
            let last = ply.checked_sub(1).map(|before| (&known[before], moves[before]));
            walk = walk.and_then(|mut walk| walk.play(last?.1).then_some(walk));
            walk = own.strategy.as_ref().and_then(|it| self.walk_from(ply, it)).or(walk);
            let by_walk = walk
                .as_ref()
                .map(|it| if it.winner() == it.game().turn() { Value::Win } else { Value::Loss });
            let is_won = last.is_some_and(|(before, played)| before.loses(played));
            let by_line = last.and_then(|(before, played)| {
                let Proof { value, line } = before.proof.as_ref()?;
                (line.first() == Some(&played)).then_some(!*value)
            });
            let value = own.value().or(by_walk).or(by_line).or(is_won.then_some(Value::Win));
            found.line.extend(last.map(|_| mover_wins(value)));
            if ply == self.depth && own.proof.is_none() {
                found.here.proof =
                    by_walk.zip(walk.clone()).map(|(value, it)| Proof { value, line: it.line() });
                found.here.proof.take_if(|proof| proof.line.is_empty());
                found.is_won = found.here.proof.is_none() && value.is_some();
            }
        }
        let mut after = Vec::new();
        for &played in &self.next {
            let proof = stored(&boards[self.depth].after(played))?.proof;
            proof.iter().for_each(|proof| _ = found.here.merge(Evaluation::before(played, proof)));
            after.push((played, proof.map(|proof| proof.value)));
        }
        let here = &found.here;
        let wins = |played| {
            here.proof
                .as_ref()
                .is_some_and(|it| it.value == Value::Win && it.line.first() == Some(&played))
        };
        let judged = after.into_iter().filter_map(|(played, value)| {
            let by_here = || wins(played).then_some(true).or(here.loses(played).then_some(false));
            Some((played, mover_wins(value).or_else(by_here)?))
        });
        found.next = judged.collect();
        found.is_derived = found.here.proof.is_some() && known[self.depth].proof.is_none();
        if let Some(last) = self.depth.checked_sub(1) {
            found.line[last] = found.line[last].or(mover_wins(found.here.value()));
        }
        Ok(found)
    }

    fn walk_from<'a>(&self, ply: usize, strategy: &'a Strategy) -> Option<Walk<'a>> {
        let (setup, moves) = (self.line.setup().to_vec(), self.line.moves()[..ply].to_vec());
        let game =
            Game::from_history(self.rules, &Position::new(setup, self.line.first_turn(), moves));
        Some(strategy.walk(&game.ok()?))
    }
}

/// Of the player who has just moved, from the value for the other.
fn mover_wins(value: Option<Value>) -> Option<bool> {
    value.filter(|&value| value != Value::Draw).map(|value| value == Value::Loss)
}
