//! Exact values where few points are left, by trying everything.

use wuziqi_rules::{Color, Direction, Move, Rule};

use super::Workspace;
use super::memo::Memo;
use super::proof::Proof;
use crate::board::{Board, stone_key};
use crate::cell::{CELLS, Cell};
use crate::pattern::Threat;

/// The vacant points must fit the bits of a word.
const MOST_VACANCIES: usize = 64;
/// The danger of a window that is already full, in [`Exact::dangers`].
const FULL: u32 = 1 << 8;

pub struct Exact {
    /// A bit for each cell that was vacant at the root.
    bits: Box<[u64; CELLS]>,
    /// For each colour, the root's vacant cells in each stretch that can still hold its five.
    windows: [Vec<u64>; 2],
    /// Each colour's stones since the root.
    stones: [u64; 2],
    memo: Memo,
}

impl Exact {
    pub fn new(board: &Board, bytes: usize) -> Option<Exact> {
        if board.vacant_count() > MOST_VACANCIES {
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
        Some(Exact { bits, windows, stones: [0; 2], memo: Memo::new(bytes) })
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
        if let Some(answer) = self.memo.get(key) {
            return Some(answer);
        }
        if work.must_pause() {
            return None;
        }
        let succeeds = self.find_move(work, attacker)?.is_some();
        let answer = succeeds == (mover == attacker);
        self.memo.put(key, answer);
        Some(answer)
    }

    /// A move that gets the mover what it wants: a win for the attacker, or anything else for the
    /// defender. The mover has no five to make.
    pub fn find_move(&mut self, work: &mut Workspace, attacker: Color) -> Option<Option<Move>> {
        let is_attacking = work.board.turn() == attacker;
        let (total, dangers) = self.dangers(attacker);
        let moves = self.moves(&mut work.board, attacker, &dangers);
        // Erdős and Selfridge: by always taking the most dangerous point, the defender keeps the
        // total from rising. That needs every point to be open to the defender, which fouls would prevent.
        let is_held = total < if is_attacking { FULL / 2 } else { FULL }
            && !(work.board.is_renju() && attacker == Color::White);
        if is_held || work.board.cannot_win(attacker) {
            let safest = moves.iter().max_by_key(|cell| self.danger_at(&dangers, **cell));
            return Some(
                (!is_attacking).then(|| safest.map_or(Move::Pass, |cell| cell.point().into())),
            );
        }
        for cell in moves {
            if self.after(work, cell, |exact, work| exact.can_force(work, attacker))?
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
            let (_, dangers) = self.dangers(attacker);
            self.moves(board, attacker, &dangers).first().copied()
        } else if let Some(five) = board.find(mover, Threat::Five) {
            return Some(Proof::outright(five).line(board));
        } else if let Some(four) =
            board.find(mover, Threat::OpenFour).filter(|_| !board.has(!mover, Threat::Five))
        {
            return Some(Proof::outright(four).line(board));
        } else {
            self.find_move(work, attacker)??.point().map(Cell::from)
        };
        let Some(cell) = next else {
            work.board.pass();
            let rest = self.winning_line(work, attacker);
            work.board.undo();
            return Some([vec![Move::Pass], rest?].concat());
        };
        let rest = self.after(work, cell, |exact, work| exact.winning_line(work, attacker))?;
        Some([vec![cell.point().into()], rest].concat())
    }

    fn after<T>(
        &mut self,
        work: &mut Workspace,
        cell: Cell,
        look: impl FnOnce(&mut Exact, &mut Workspace) -> T,
    ) -> T {
        let mover = work.board.turn() as usize;
        self.stones[mover] ^= self.bits[cell.index()];
        work.board.place(cell);
        let seen = look(self, work);
        work.board.undo();
        self.stones[mover] ^= self.bits[cell.index()];
        seen
    }

    /// The danger of a colour's open windows, which halves for each stone that one lacks: in all,
    /// and for each vacant cell.
    fn dangers(&self, color: Color) -> (u32, [u32; MOST_VACANCIES]) {
        let (mut total, mut by_cell) = (0, [0; MOST_VACANCIES]);
        for window in self.windows[color as usize]
            .iter()
            .filter(|&window| window & self.stones[!color as usize] == 0)
        {
            let mut lacking = window & !self.stones[color as usize];
            let danger = FULL >> lacking.count_ones();
            total += danger;
            while lacking != 0 {
                by_cell[lacking.trailing_zeros() as usize] += danger;
                lacking &= lacking - 1;
            }
        }
        (total, by_cell)
    }

    fn danger_at(&self, dangers: &[u32; MOST_VACANCIES], cell: Cell) -> u32 {
        dangers[self.bits[cell.index()].trailing_zeros() as usize]
    }

    /// The legal moves, most urgent first, less some that are no better than those kept.
    fn moves(
        &self,
        board: &mut Board,
        attacker: Color,
        dangers: &[u32; MOST_VACANCIES],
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
        let (_, counters) = self.dangers(!attacker);
        let urgency = |cell| 3 * self.danger_at(dangers, cell) + self.danger_at(&counters, cell);
        moves.sort_by_key(|&cell| (std::cmp::Reverse(urgency(cell)), cell));
        moves.dedup();
        // In freestyle a stone never harms its owner, so one that is in no window is the worst move.
        if board.rules().rule() == Rule::Freestyle {
            moves.truncate(moves.partition_point(|&cell| urgency(cell) > 0).max(1));
        }
        moves
    }
}
