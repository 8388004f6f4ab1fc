//! Solves endgames exactly, by exhaustive search when few points are left.

use wuziqi_rules::{Color, Direction, Move, Rule};

use super::Workspace;
use super::cache::ResultCache;
use super::proof::Proof;
use crate::board::{Board, stone_key};
use crate::cell::{CELLS, Cell};
use crate::pattern::Threat;

/// The vacant points must fit the bits of a word.
const MAX_VACANCIES: usize = 64;
/// The potential of a window that is already full, in [`EndgameSearch::potentials`].
const FULL_POTENTIAL: u32 = 1 << 8;

pub struct EndgameSearch {
    /// A bit for each cell that was vacant at the root.
    bits: Box<[u64; CELLS]>,
    /// For each colour, the root's vacant cells in each stretch that can still hold its five.
    windows: [Vec<u64>; 2],
    /// Each colour's stones since the root.
    stones: [u64; 2],
    cache: ResultCache,
}

impl EndgameSearch {
    pub fn new(board: &Board, bytes: usize) -> Option<EndgameSearch> {
        if board.vacant_count() > MAX_VACANCIES {
            return None;
        }
        let mut bits = Box::new([0; CELLS]);
        board.vacant().iter().enumerate().for_each(|(at, cell)| bits[cell.index()] = 1 << at);
        let windows = Color::ALL.map(|color| {
            let starts =
                board.rules().size().points().flat_map(|point| {
                    Direction::ALL.map(|direction| (Cell::from(point), direction))
                });
            let window = |(start, direction): (Cell, Direction)| {
                let mut line = (0..board.rules().connect().length(direction))
                    .map(|steps| start.step(direction as usize, steps.into()));
                line.try_fold(0, |mask, cell| {
                    (board.vacant().contains(cell) || board.stone(cell) == Some(color))
                        .then(|| mask | bits[cell.index()])
                })
            };
            starts.filter_map(window).collect()
        });
        Some(EndgameSearch { bits, windows, stones: [0; 2], cache: ResultCache::new(bytes) })
    }

    /// Whether `attacker` can force a win; `None` if the workspace said to pause first.
    pub fn can_force(&mut self, work: &mut Workspace, attacker: Color) -> Option<bool> {
        let (board, mover) = (&work.board, work.board.turn());
        if board.has(mover, Threat::Five)
            || (board.has(mover, Threat::OpenFour) && !board.has(!mover, Threat::Five))
        {
            return Some(mover == attacker);
        }
        let key = board.hash() ^ stone_key(attacker, Cell::NONE);
        if let Some(answer) = self.cache.get(key) {
            return Some(answer);
        }
        if work.must_pause() {
            return None;
        }
        let succeeds = self.find_move(work, attacker)?.is_some();
        let answer = succeeds == (mover == attacker);
        self.cache.put(key, answer);
        Some(answer)
    }

    /// A move that gets the mover what it wants: a win for the attacker, or anything else for the
    /// defender. The mover has no five to make.
    pub fn find_move(&mut self, work: &mut Workspace, attacker: Color) -> Option<Option<Move>> {
        let is_attacking = work.board.turn() == attacker;
        let (total, potentials) = self.potentials(attacker);
        let moves = self.moves(&mut work.board, attacker, &potentials);
        // By the Erdős–Selfridge theorem, a defender who always takes the point of highest
        // potential keeps the total from rising. This fails if fouls forbid some points to the
        // defender.
        let is_held = total < if is_attacking { FULL_POTENTIAL / 2 } else { FULL_POTENTIAL }
            && !work.board.rules().rule().has_fouls(!attacker);
        if is_held || work.board.cannot_win(attacker) {
            let safest = moves.iter().max_by_key(|cell| self.potential_at(&potentials, **cell));
            return Some(
                (!is_attacking).then(|| safest.map_or(Move::Pass, |cell| cell.point().into())),
            );
        }
        for cell in moves {
            if self.after(work, cell, |endgame, work| endgame.can_force(work, attacker))?
                == is_attacking
            {
                return Some(Some(cell.point().into()));
            }
        }
        // The attacker gains nothing by a pass, which the defender would return for a draw.
        if is_attacking || !work.board.may_pass() {
            return Some(None);
        }
        work.board.pass();
        let answer = self.can_force(work, attacker);
        work.board.undo();
        Some((!answer?).then_some(Move::Pass))
    }

    /// The play from a position that `attacker` is known to win, up to the winning stone.
    pub fn winning_line(&mut self, work: &mut Workspace, attacker: Color) -> Option<Vec<Move>> {
        let (mover, board) = (work.board.turn(), &mut work.board);
        let next = if mover != attacker {
            let (_, potentials) = self.potentials(attacker);
            self.moves(board, attacker, &potentials)
                .first()
                .copied()
                .or_else(|| board.waiting_move())
        } else if let Some(attack) = board.find(mover, Threat::Five).or_else(|| {
            board.find(mover, Threat::OpenFour).filter(|_| !board.has(!mover, Threat::Five))
        }) {
            return Some(Proof::new(attack, Vec::new(), None, false).line(board));
        } else {
            self.find_move(work, attacker)??.point().map(Cell::from)
        };
        let Some(cell) = next else {
            work.board.pass();
            let rest = self.winning_line(work, attacker);
            work.board.undo();
            return Some([vec![Move::Pass], rest?].concat());
        };
        let rest = self.after(work, cell, |endgame, work| endgame.winning_line(work, attacker))?;
        Some([vec![cell.point().into()], rest].concat())
    }

    fn after<T>(
        &mut self,
        work: &mut Workspace,
        cell: Cell,
        look: impl FnOnce(&mut EndgameSearch, &mut Workspace) -> T,
    ) -> T {
        let mover = work.board.turn() as usize;
        self.stones[mover] ^= self.bits[cell.index()];
        work.board.place(cell);
        let seen = look(self, work);
        work.board.undo();
        self.stones[mover] ^= self.bits[cell.index()];
        seen
    }

    /// The Erdős–Selfridge potential of a colour's open windows, in total and for each vacant cell.
    /// A window's potential halves for each stone that it lacks.
    fn potentials(&self, color: Color) -> (u32, [u32; MAX_VACANCIES]) {
        let (mut total, mut by_cell) = (0, [0; MAX_VACANCIES]);
        for window in self.windows[color as usize]
            .iter()
            .filter(|&window| window & self.stones[!color as usize] == 0)
        {
            let mut lacking = window & !self.stones[color as usize];
            let potential = FULL_POTENTIAL >> lacking.count_ones();
            total += potential;
            while lacking != 0 {
                by_cell[lacking.trailing_zeros() as usize] += potential;
                lacking &= lacking - 1;
            }
        }
        (total, by_cell)
    }

    fn potential_at(&self, potentials: &[u32; MAX_VACANCIES], cell: Cell) -> u32 {
        potentials[self.bits[cell.index()].trailing_zeros() as usize]
    }

    /// The legal moves, most urgent first, less some that are no better than those kept.
    fn moves(
        &self,
        board: &mut Board,
        attacker: Color,
        potentials: &[u32; MAX_VACANCIES],
    ) -> Vec<Cell> {
        let mover = board.turn();
        let mut moves: Vec<Cell> = if board.has(!mover, Threat::Five) {
            board.blocks().into_iter().chain(board.find(!mover, Threat::Five)).collect()
        } else if board.has(!mover, Threat::OpenFour) {
            board.defences().iter().chain(board.find(!mover, Threat::OpenFour)).collect()
        } else {
            board.vacant().iter().collect()
        };
        moves.retain(|&cell| board.allows(cell));
        let (_, counters) = self.potentials(!attacker);
        let urgency =
            |cell| 3 * self.potential_at(potentials, cell) + self.potential_at(&counters, cell);
        moves.sort_by_key(|&cell| (std::cmp::Reverse(urgency(cell)), cell));
        moves.dedup();
        // In freestyle a stone never harms its owner, so one that is in no window is the worst move.
        if board.rules().rule() == Rule::Freestyle {
            moves.truncate(moves.partition_point(|&cell| urgency(cell) > 0).max(1));
        }
        moves
    }
}
