//! The root of the search: iterative deepening, aspiration windows and several best lines.

use super::node::Node;
use super::{EXACT_VACANCIES, MAX_DEPTH, PLY, Searcher};
use crate::board::Board;
use crate::cell::{Cell, CellSet};
use crate::pattern::Threat;
use crate::score::{INFINITE, MAX_ESTIMATE, is_decisive, win_at};
use crate::weights::Pressure;

/// Iterations that a win or loss must survive, which is also a chance to find a quicker win.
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
    pub gap: i32,
}

/// The root moves, best first, after `depth` whole iterations.
#[derive(Clone, Debug)]
pub struct Report {
    pub moves: Vec<RootMove>,
    pub depth: u32,
}

impl Report {
    /// Goes back to the best lines of the last finished iteration, if the next was cut off with only
    /// a bound for one of its own. A player still takes a new move that has proved better.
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
        cells = choice.iter().filter(|&cell| board.allows(cell)).collect();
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
            gap: priority(cells[0]) - priority(cell),
        })
        .collect()
}

impl Searcher<'_> {
    /// Searches ever deeper until a limit is reached or nothing is left to learn.
    pub(super) fn deepen(
        &mut self,
        mut moves: Vec<RootMove>,
        thread: u32,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.reorder(&mut moves);
        let budget = self.meter.budget;
        let limits = budget.limits();
        let lines = limits.lines.min(moves.len());
        let deepest = limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let mut report = Report { moves, depth: 0 };
        let (mut steady, mut decided) = (0, 0);
        while report.depth < deepest {
            let (leader, score) = (report.moves[0].line[0], report.moves[0].score);
            // Helpers search a little deeper, so that the threads do not walk in step.
            let depth = (report.depth + 1) as i32 * PLY + (thread % 2) as i32 * PLY / 2;
            let finished = report.moves[..lines].to_vec();
            for line in 0..lines {
                self.search_line(&mut report.moves[line..], depth);
            }
            if lines > 1 {
                report.moves[..lines].sort_by_key(|best| -best.score);
            }
            if self.meter.is_spent() {
                report.drop_unfinished(finished, limits.is_quick_when_forced);
                break;
            }
            report.depth += 1;
            self.meter.report(self.board.placed());
            progress(&report);

            steady = if report.moves[0].line[0] == leader { steady + 1 } else { 0 };
            decided = if report.moves[..lines].iter().all(|best| is_decisive(best.score)) {
                decided + 1
            } else {
                0
            };
            let is_forced = report.moves.len() == 1 && limits.is_quick_when_forced;
            let is_solved = self.is_exact && report.depth as usize >= self.board.vacant_count();
            let is_dead = self.board.cannot_win(self.board.turn())
                && self.board.cannot_win(!self.board.turn());
            let has_had_time =
                thread == 0 && budget.has_had_share(effort(steady, score - report.moves[0].score));
            if is_forced
                || is_solved
                || is_dead
                || (decided > CONFIRMATIONS && !self.is_exact)
                || has_had_time
            {
                break;
            }
        }
        self.meter.report(self.board.placed());
        report
    }

    /// Brings the best of `moves` to the front, starting with a narrow window around its score.
    pub(super) fn search_line(&mut self, moves: &mut [RootMove], depth: i32) {
        let expected = biased(moves[0].score, moves[0].bias);
        let is_predictable = depth > 3 * PLY && expected.abs() < MAX_ESTIMATE;
        let mut width = if is_predictable {
            self.tuning.aspiration.max(4) + expected.abs() / 16
        } else {
            2 * INFINITE
        };
        let (mut alpha, mut beta) = (expected - width, expected + width);
        while !self.meter.is_spent() {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score =
                self.search_root(moves, Node { alpha, beta, depth, height: 0, expects_cut: false });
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
            let RootMove { bias, gap, .. } = moves[at];
            let cell = moves[at].line[0];
            let alpha = biased(node.alpha, -bias);
            let window = Node { alpha, beta: biased(node.beta, -bias).max(alpha + 1), ..node };
            let score = if self.board.threat(self.board.turn(), cell) == Threat::Five {
                self.lines[1].clear();
                win_at(self.board.stone_count() + 1)
            } else {
                self.search_move(window, cell, 0, at as i32, gap)
            };
            if self.meter.is_spent() {
                break;
            }
            best = best.max(biased(score, bias));
            if best > node.alpha {
                node.alpha = best;
                (moves[at].score, moves[at].is_bound) = (score, best >= node.beta);
                moves[at].line.truncate(1);
                moves[at].line.extend(&self.lines[1]);
                moves[..=at].rotate_right(1);
            }
            if best >= node.beta {
                break;
            }
        }
        best
    }
}

/// Wins and losses are beyond bias.
fn biased(score: i32, bias: i32) -> i32 {
    if is_decisive(score) { score } else { score + bias }
}

/// How much of its share of the clock a move deserves: more while the choice keeps changing or
/// the score is falling. It is under 1 as a rule, since the next iteration takes time too.
fn effort(steady_iterations: u32, score_drop: i32) -> f32 {
    let doubt = 1.1 - 0.1 * steady_iterations.min(6) as f32;
    doubt * (1.0 + score_drop.clamp(0, 150) as f32 / 150.0)
}
