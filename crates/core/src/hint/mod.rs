//! Finds a move to suggest, and the reason to give for it.

#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_engine::{Engine, Level, Limits, Mode, Solution, Verdict};
use wuziqi_rules::{Game, Move, Point};

use crate::threats::{self, Threat, ThreatKind};

/// Why a hint is good. All that speaks of forced play has been proven by the solver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HintReason {
    /// It ends the game.
    Wins,
    /// It wins against every defence, and makes this threat if it is not a quiet move.
    ForcesWin {
        threat: Option<Threat>,
    },
    Blocks {
        threat: Threat,
    },
    /// The opponent wins by force, whatever is played.
    Lost,
    /// The opponent would win by fours, or by threats, from this point on, and after the hint cannot.
    Prevents {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    Makes {
        threat: Threat,
    },
    /// Neither side can force a win, and the hint keeps it so.
    HoldsDraw,
    /// It takes the point on which the opponent could make this threat.
    Denies {
        threat: Threat,
    },
    /// After it, this threat can be made on a point.
    Prepares {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
        threat: Threat,
    },
    /// The search likes it best, for no reason that has a name.
    Estimate,
}

/// The move is searched for within `limits`, and each of up to four proofs within `proof_limits`.
pub fn hint(
    engine: &mut Engine,
    game: &Game,
    seed: u64,
    limits: &Limits,
    proof_limits: Limits,
) -> Option<(Move, HintReason)> {
    let mut solver = Solver { engine, limits: proof_limits };
    let solution = solver.solve(game, Mode::Any)?;
    let proven = solution.line().first().copied();
    let played = match solution.verdict() {
        Verdict::Win => proven?,
        _ => solver.engine.choose(game, Level::MAX, seed, limits).ok()?,
    };
    // A draw is proven for one move, and the search's choice is only likely to be another.
    let played = proven.filter(|_| solution.verdict() == Verdict::Draw).unwrap_or(played);
    let reason = played.point().and_then(|point| solver.reason(game, point, solution.verdict()));
    Some((played, reason.unwrap_or(HintReason::Estimate)))
}

struct Solver<'a> {
    engine: &'a mut Engine,
    limits: Limits,
}

impl Solver<'_> {
    fn solve(&mut self, game: &Game, mode: Mode) -> Option<Solution> {
        self.engine.solve(game, mode, &self.limits).ok()
    }

    /// The most pressing of the reasons that are true.
    fn reason(&mut self, game: &Game, point: Point, verdict: Verdict) -> Option<HintReason> {
        let (color, mut after) = (game.turn(), game.clone());
        after.play(point.into()).ok()?;
        let made = threats::made_by(game, color, point);
        let blocked = threats::blocked_by(game, color, point);
        // A move that a four leaves no choice about starts nothing, even in a won position.
        let is_compelled = blocked.as_ref().is_some_and(|threat| threat.kind.has_four());
        if made.as_ref().is_some_and(|threat| threat.kind == ThreatKind::Five) {
            return Some(HintReason::Wins);
        } else if verdict == Verdict::Win && !is_compelled {
            return Some(HintReason::ForcesWin { threat: made });
        }
        // A four leaves the opponent no time for anything, and so only seems to prevent it.
        let only_delays = made.as_ref().is_some_and(|threat| threat.kind.has_four());
        blocked
            .map(|threat| HintReason::Blocks { threat })
            .or((verdict == Verdict::Loss).then_some(HintReason::Lost))
            .or((verdict == Verdict::Draw).then_some(HintReason::HoldsDraw))
            .or_else(|| if only_delays { None } else { self.prevented(game, &after) })
            .or(made.map(|threat| HintReason::Makes { threat }))
            .or_else(|| {
                threats::made_by(game, !color, point).map(|threat| HintReason::Denies { threat })
            })
            .or_else(|| prepared(&after, point))
    }

    /// The quickest kind of win that the opponent would have if the turn were theirs, if they no
    /// longer have any of that kind after the move.
    fn prevented(&mut self, game: &Game, after: &Game) -> Option<HintReason> {
        let skipped = threats::after_pass(game)?;
        let (mode, point) = [Mode::Fours, Mode::Threats].into_iter().find_map(|mode| {
            let win = self.solve(&skipped, mode).filter(|win| win.verdict() == Verdict::Win)?;
            Some((mode, win.line().first()?.point()?))
        })?;
        self.solve(after, mode)?.is_exhausted().then_some(HintReason::Prevents { point })
    }
}

/// The strongest threat that the stone just played could be part of next.
fn prepared(after: &Game, played: Point) -> Option<HintReason> {
    let next = |point| Some((point, threats::made_by(after, !after.turn(), point)?));
    let threats = after.board().vacant_points().filter_map(next);
    let own = threats.filter(|(_, threat)| threat.stones().contains(&played));
    let (point, threat) = own.max_by_key(|(_, threat)| threat.kind)?;
    Some(HintReason::Prepares { point, threat })
}
