//! The root of the search: iterative deepening, aspiration windows and several best lines.

use wuziqi_rules::Point;

use super::node::Node;
use super::{EXACT_VACANCIES, MAX_DEPTH, ONE_PLY, Searcher};
use crate::board::Board;
use crate::cell::{Cell, CellSet};
use crate::classical::Pressure;
use crate::pattern::Threat;
use crate::score::{INFINITE, MAX_ESTIMATE, is_decisive, win_at};

/// The search goes on for this many iterations after it sees a win or loss, to confirm it and look
/// for a quicker win.
const CONFIRMATIONS: u32 = 4;

/// A move at the root, and what is known of it.
#[derive(Clone, Debug)]
pub struct RootMove {
    /// The move and its expected continuation.
    pub line: Vec<Cell>,
    /// The last score that was more than an upper bound.
    pub score: i32,
    /// Whether that score is only a lower bound, for which the search kept no continuation.
    pub is_bound: bool,
    /// Added to an estimate when moves are compared, to vary or weaken play.
    pub bias: i32,
    /// How far its priority is below the top one.
    pub policy_gap: i32,
}

/// The root moves, best first, after `depth` whole iterations.
#[derive(Clone, Debug)]
pub struct Report {
    pub moves: Vec<RootMove>,
    pub depth: u32,
}

impl Report {
    /// Restores the last finished iteration's lines if the next one stopped with only a bound for a
    /// line. When playing, a new move that has proved better is kept.
    fn drop_unfinished(&mut self, finished: Vec<RootMove>, is_playing: bool) {
        let has_new_move = self.moves[0].line[0] != finished[0].line[0];
        if self.moves[..finished.len()].iter().any(|best| best.is_bound)
            && !(is_playing && has_new_move)
        {
            self.moves.retain(|other| finished.iter().all(|best| best.line[0] != other.line[0]));
            self.moves.splice(..0, finished);
        }
    }
}

/// The legal moves that are worth searching, most promising first; empty only if none is legal.
/// There are `wanted` or more, if that many are legal, unless a four decides the move.
pub fn root_moves(board: &mut Board, wanted: usize) -> Vec<RootMove> {
    root_moves_except(board, wanted, &[])
}

/// The same among the points that are not excluded.
pub fn root_moves_except(board: &mut Board, wanted: usize, excluded: &[Point]) -> Vec<RootMove> {
    let (mover, pressure) = (board.turn(), board.pressure());
    let fives = |board: &Board, color| board.cells_with(color, Threat::Five).collect::<CellSet>();
    let mut choices = vec![(fives(board, mover), 1)];
    if board.has(!mover, Threat::Five) {
        // Even in a lost position, a block is the move that people expect.
        choices.extend([(board.blocks().into_iter().collect(), 1), (fives(board, !mover), 1)]);
    } else if pressure == Pressure::OpenThree {
        choices.push((board.defences(), wanted));
    }
    if board.vacant_count() > EXACT_VACANCIES {
        choices.push((board.neighborhood(), wanted));
    }
    choices.push((*board.vacant(), 0));
    let mut cells = Vec::new();
    for (choice, needed) in choices {
        let wanted = choice.iter().filter(|cell| !excluded.contains(&cell.point()));
        cells = wanted.filter(|&cell| board.allows(cell)).collect();
        if cells.len() >= needed {
            break;
        }
    }
    let priority = |cell| board.priority(pressure, cell);
    cells.sort_by_cached_key(|&cell| -priority(cell));
    let score = board.evaluate();
    cells
        .iter()
        .map(|&cell| RootMove {
            line: vec![cell],
            score,
            is_bound: false,
            bias: 0,
            policy_gap: priority(cells[0]) - priority(cell),
        })
        .collect()
}

impl Searcher<'_> {
    /// Searches one ply deeper each iteration, until a limit is reached or the result is settled.
    pub(super) fn iterative_deepening(
        &mut self,
        mut moves: Vec<RootMove>,
        thread: u32,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.order_by_policy(&mut moves);
        let budget = self.budget.shared;
        let limits = budget.limits();
        let lines = limits.lines.min(moves.len());
        let deepest = limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let mut report = Report { moves, depth: 0 };
        let (mut stable_iterations, mut decided) = (0, 0);
        while report.depth < deepest {
            let (leader, score) = (report.moves[0].line[0], report.moves[0].score);
            // Every other thread searches half a ply deeper, so that the threads do not all search
            // the same nodes.
            let depth = (report.depth + 1) as i32 * ONE_PLY + (thread % 2) as i32 * ONE_PLY / 2;
            let finished = report.moves[..lines].to_vec();
            for line in 0..lines {
                self.aspiration_search(&mut report.moves[line..], depth);
            }
            if lines > 1 {
                report.moves[..lines].sort_by_key(|best| -best.score);
            }
            if self.budget.is_spent() {
                report.drop_unfinished(finished, limits.is_quick_when_forced);
                break;
            }
            report.depth += 1;
            self.budget.report(self.board.nodes());
            progress(&report);

            stable_iterations =
                if report.moves[0].line[0] == leader { stable_iterations + 1 } else { 0 };
            decided = if report.moves[..lines].iter().all(|best| is_decisive(best.score)) {
                decided + 1
            } else {
                0
            };
            let is_forced = report.moves.len() == 1 && limits.is_quick_when_forced;
            let is_solved = self.is_exact && report.depth as usize >= self.board.vacant_count();
            let is_dead = self.board.cannot_win(self.board.turn())
                && self.board.cannot_win(!self.board.turn());
            let has_had_time = thread == 0
                && budget.is_past_soft_limit(time_factor(
                    stable_iterations,
                    score - report.moves[0].score,
                ));
            if is_forced
                || is_solved
                || is_dead
                || (decided > CONFIRMATIONS && !self.is_exact)
                || has_had_time
            {
                break;
            }
        }
        self.budget.report(self.board.nodes());
        report
    }

    /// Brings the best of `moves` to the front, starting with a narrow window around its score.
    pub(super) fn aspiration_search(&mut self, moves: &mut [RootMove], depth: i32) {
        let expected = biased(moves[0].score, moves[0].bias);
        let is_predictable = depth > 3 * ONE_PLY && expected.abs() < MAX_ESTIMATE;
        let mut width = if is_predictable {
            self.tuning.aspiration.max(4) + expected.abs() / 16
        } else {
            2 * INFINITE
        };
        let (mut alpha, mut beta) = (expected - width, expected + width);
        while !self.budget.is_spent() {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score =
                self.search_root(moves, Node { alpha, beta, depth, ply: 0, is_cut_node: false });
            width *= 2;
            match score {
                _ if score <= alpha => {
                    alpha = if score < -MAX_ESTIMATE { -INFINITE } else { score - width }
                }
                _ if score >= beta => {
                    beta = if score > MAX_ESTIMATE { INFINITE } else { score + width }
                }
                _ => break,
            }
        }
    }

    /// Each move that raises alpha goes to the front at once, so an unfinished pass still counts.
    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let mut best = -INFINITE;
        for at in 0..moves.len() {
            let RootMove { bias, policy_gap, .. } = moves[at];
            let cell = moves[at].line[0];
            if self.root_pruning(node, at, policy_gap, best) {
                continue;
            }
            let alpha = biased(node.alpha, -bias);
            let window = Node { alpha, beta: biased(node.beta, -bias).max(alpha + 1), ..node };
            let score = if self.board.threat(self.board.turn(), cell) == Threat::Five {
                self.pv_lines[1].clear();
                win_at(self.board.stone_count() + 1)
            } else {
                self.search_move(window, cell, 0, at as i32, policy_gap)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(biased(score, bias));
            if best > node.alpha {
                node.alpha = best;
                (moves[at].score, moves[at].is_bound) = (score, best >= node.beta);
                moves[at].line.truncate(1);
                moves[at].line.extend(&self.pv_lines[1]);
                moves[..=at].rotate_right(1);
            }
            if best >= node.beta {
                break;
            }
        }
        best
    }
}

/// Adds the bias, except to a win or a loss.
fn biased(score: i32, bias: i32) -> i32 {
    if is_decisive(score) { score } else { score + bias }
}

/// The factor on the soft time limit: larger while the best move keeps changing or the score is
/// falling. It is usually under 1, because the next iteration takes time too.
fn time_factor(stable_iterations: u32, score_drop: i32) -> f32 {
    let instability = 1.1 - 0.1 * stable_iterations.min(6) as f32;
    instability * (1.0 + score_drop.clamp(0, 150) as f32 / 150.0)
}
