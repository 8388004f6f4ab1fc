//! Which moves hold a position and which lose it, proven point by point.

use std::time::Duration;

use wuziqi_rules::{Game, Move, Point};

use crate::board::Board;
use crate::budget::Budget;
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::solver::ProvenResult;
use crate::{Engine, GameOver, Limits, Mode, Solution, Verdict};

/// Each point's nodes in the first round, and the factor for each later one.
const FIRST_ROUND_NODES: u64 = 1_000;
const ROUND_FACTOR: u64 = 4;

/// What is proven of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Defence {
    /// The opponent then has no win of the kind that was sought. With [`Mode::Any`] that means
    /// none by continuous threats, and that no other has been found.
    Holds,
    /// The opponent then wins, in a line of so many moves of both sides, this one included.
    Loses(u32),
    /// Neither is proven.
    Unknown,
}

/// A [`Defence`] for every point that the side to move may play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefenceMap {
    points: Vec<(Point, Defence)>,
}

impl DefenceMap {
    /// A map on which nothing is known.
    pub fn new(game: &Game) -> DefenceMap {
        let legal = game.board().vacant_points().filter(|&point| is_playable(game, point.into()));
        DefenceMap { points: legal.map(|point| (point, Defence::Unknown)).collect() }
    }

    /// Every legal point, with what is known of it.
    pub fn points(&self) -> &[(Point, Defence)] {
        &self.points
    }

    /// Adds what is known from elsewhere, so that it is not proven again.
    pub fn set(&mut self, point: Point, defence: Defence) {
        self.points.iter_mut().filter(|known| known.0 == point).for_each(|it| it.1 = defence);
    }
}

/// Many short proofs within one set of limits.
struct Prover<'a> {
    engine: &'a mut Engine,
    limits: &'a Limits,
    deadline: Option<Duration>,
    used: u64,
    /// The most for one proof.
    round: u64,
}

impl Engine {
    /// Fills in a map of this game, the easiest points first, until all are settled or a limit is
    /// reached. `progress` is called after each change. Returns the stones placed in search.
    ///
    /// ```
    /// use wuziqi_engine::{Defence, DefenceMap, Engine, Limits, Mode, Native};
    /// use wuziqi_rules::{Game, RuleSet};
    ///
    /// //  8  . a X X X b .      White must block at a or b.
    /// //     f g h i j k l
    /// let game = Game::from_position(RuleSet::default(), &"h8a1i8a3j8".parse()?)?;
    /// let mut map = DefenceMap::new(&game);
    /// Engine::new(Native).defend(&game, Mode::Fours, &mut map, &Limits::new(), |_| ())?;
    /// let holds = map.points().iter().filter(|(_, defence)| *defence == Defence::Holds);
    /// assert_eq!(holds.map(|(point, _)| point.to_string()).collect::<Vec<_>>(), ["g8", "k8"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defend(
        &mut self,
        game: &Game,
        mode: Mode,
        map: &mut DefenceMap,
        limits: &Limits,
        mut progress: impl FnMut(&DefenceMap),
    ) -> Result<u64, GameOver> {
        let started = self.platform.now();
        let mut board = self.board(game)?;
        let time = Budget::new(&*self.platform, limits, started).allowance();
        let deadline = time.map(|time| started.saturating_add(time));
        let mut prover =
            Prover { engine: self, limits, deadline, used: 0, round: FIRST_ROUND_NODES };
        let is_open = |&index: &usize| match map.points[index].1 {
            Defence::Holds => mode == Mode::Any,
            known => known == Defence::Unknown,
        };
        let mut open: Vec<_> = (0..map.points.len()).filter(is_open).collect();
        let mut seeks_threat = !board.has(board.turn(), Threat::Five);
        while !open.is_empty() && !prover.is_spent() {
            if seeks_threat && let Some(ignoring) = prover.ignoring_moves(&mut board, mode) {
                seeks_threat = false;
                ignoring.into_iter().for_each(|(point, loss)| map.set(point, loss));
                open.retain(|&index| !matches!(map.points[index].1, Defence::Loses(_)));
                progress(map);
            }
            open.retain(|&index| {
                let (point, old) = map.points[index];
                let (new, is_settled) = prover.judge(game, point, old, mode);
                if new != old {
                    map.points[index].1 = new;
                    progress(map);
                }
                !is_settled
            });
            let Some(next) = prover.round.checked_mul(ROUND_FACTOR) else { break };
            prover.round = next;
        }
        Ok(prover.used)
    }
}

impl Prover<'_> {
    fn is_spent(&self) -> bool {
        self.limits.stop.is_stopped()
            || self.limits.nodes.is_some_and(|most| self.used >= most)
            || self.deadline.is_some_and(|end| self.engine.platform.now() >= end)
    }

    fn prove(&mut self, board: Board, mode: Mode) -> (Solution, Option<ProvenResult>) {
        let now = self.engine.platform.now();
        let left = self.limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(self.used));
        let time = self.deadline.map(|end| end.saturating_sub(now));
        let limits =
            Limits { time, clock: None, ..self.limits.clone().nodes(left.min(self.round)) };
        let found = self.engine.prove(board, false, mode, &limits, now, &mut |_| ());
        self.used += found.0.nodes;
        found
    }

    /// If the opponent wins after a pass, the moves that make no difference to that proof.
    fn ignoring_moves(&mut self, board: &mut Board, mode: Mode) -> Option<Vec<(Point, Defence)>> {
        board.pass();
        let ignoring = match self.prove(board.clone(), mode) {
            (solution, Some(ProvenResult::Win(proof))) => {
                let (zone, loss) = (proof.zone(board), loss_by(&solution));
                let outside = board.vacant().iter().filter(|&cell| !zone.contains(cell));
                Some(outside.map(Cell::point).map(|point| (point, loss)).collect())
            }
            (solution, _) => solution.is_exhausted.then(Vec::new),
        };
        board.undo();
        ignoring
    }

    /// What is known of a move after this round's work on it, and whether that is final.
    fn judge(&mut self, game: &Game, point: Point, old: Defence, mode: Mode) -> (Defence, bool) {
        if self.is_spent() {
            return (old, false);
        }
        let mut after = game.clone();
        let board = after.play(point.into()).ok().and_then(|()| self.engine.board(&after).ok());
        // The move wins, or fills the board.
        let Some(board) = board else { return (Defence::Holds, true) };
        let by_threats = (mode == Mode::Any && old == Defence::Unknown).then_some(Mode::Threats);
        let mut known = old;
        for tried in by_threats.into_iter().chain([mode]) {
            let (solution, _) = self.prove(board.clone(), tried);
            match solution.verdict {
                Verdict::Win => return (loss_by(&solution), true),
                Verdict::Unknown if !solution.is_exhausted => {}
                Verdict::Unknown if tried != mode => known = Defence::Holds,
                _ => return (Defence::Holds, true),
            }
        }
        (known, false)
    }
}

fn loss_by(win: &Solution) -> Defence {
    Defence::Loses(win.line.len() as u32 + 1)
}

/// Legal, and no foul.
pub(crate) fn is_playable(game: &Game, played: Move) -> bool {
    game.check(played).is_ok() && played.point().is_none_or(|point| game.foul(point).is_none())
}
