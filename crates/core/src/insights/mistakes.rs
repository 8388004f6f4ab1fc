//! Sorts the mistakes of a reviewed game into kinds that a player can work on.

use serde::{Deserialize, Serialize};
use wuziqi_rules::{ByColor, Color, Outcome};

use crate::puzzles::Attack;
use crate::review::{Mark, Reason, Review, Value};
use crate::threats::{self, ThreatKind};

/// A move that costs a tenth of its player's chance has an accuracy of 64%.
const ACCURACY_DECAY: f64 = 4.4;
/// A longer win by threats is not one that people see.
const LONGEST_MISSED_WIN: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    FourLeft,
    OpenThreeLeft,
    BrokenThreeLeft,
    /// A three was blocked at a point that loses, and another block was better.
    WrongEnd,
    /// A win by continuous fours was let go.
    MissedFours,
    MissedThreats,
    /// A four that won nothing made the position worse.
    WastedFour,
    /// With no three or four to warn of it, the move allowed a forced win.
    HiddenThreat,
    Foul,
    /// Any other move that the review calls a mistake or worse.
    WeakMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub ply: usize,
    pub kind: MistakeKind,
    /// Whether the game was not lost already, so that there is a better move to find.
    pub mattered: bool,
}

/// One player's part in a reviewed game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// From 0 to 100, over the moves that were made before the game was lost.
    pub accuracy: Option<u8>,
    pub mistakes: Vec<Mistake>,
}

impl MistakeKind {
    pub const ALL: [MistakeKind; 10] = {
        use MistakeKind::*;
        [
            FourLeft,
            OpenThreeLeft,
            BrokenThreeLeft,
            WrongEnd,
            MissedFours,
            MissedThreats,
            WastedFour,
            HiddenThreat,
            Foul,
            WeakMove,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            MistakeKind::FourLeft => "four-left",
            MistakeKind::OpenThreeLeft => "open-three-left",
            MistakeKind::BrokenThreeLeft => "broken-three-left",
            MistakeKind::WrongEnd => "wrong-end",
            MistakeKind::MissedFours => "missed-fours",
            MistakeKind::MissedThreats => "missed-threats",
            MistakeKind::WastedFour => "wasted-four",
            MistakeKind::HiddenThreat => "hidden-threat",
            MistakeKind::Foul => "foul",
            MistakeKind::WeakMove => "weak-move",
        }
    }

    pub fn named(name: &str) -> Option<MistakeKind> {
        MistakeKind::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl Summary {
    pub fn both_of(review: &Review) -> ByColor<Summary> {
        ByColor::from_fn(|color| Summary::of(review, color))
    }

    fn of(review: &Review, color: Color) -> Summary {
        let is_own = |&ply: &usize| !review.is_opening(ply) && review.position(ply).turn() == color;
        let own = || (0..review.moves().len()).filter(is_own);
        let matters = |ply| review.value(ply) != Some(Value::Loss);
        let accuracies = own().filter(|&ply| matters(ply)).filter_map(|ply| review.loss(ply));
        let accuracies: Vec<_> =
            accuracies.map(|it| (-ACCURACY_DECAY * it.max(0.0)).exp()).collect();
        let mean = || (100.0 * accuracies.iter().sum::<f64>() / accuracies.len() as f64).round();
        let mistake =
            |ply| Some(Mistake { ply, kind: kind_of(review, ply)?, mattered: matters(ply) });
        Summary {
            accuracy: (!accuracies.is_empty()).then(|| mean() as u8),
            mistakes: own().filter_map(mistake).collect(),
        }
    }
}

/// The simplest true name for what was wrong with a move, if anything was.
fn kind_of(review: &Review, ply: usize) -> Option<MistakeKind> {
    let (game, played) = (review.position(ply), review.moves()[ply].point());
    let loses = review.value(ply + 1) == Some(Value::Win);
    if let Some(Outcome::Foul { .. }) = review.position(ply + 1).outcome() {
        return review.mark(ply).map(|_| MistakeKind::Foul);
    }
    // A threat that one stone would have stopped is a habit, even where deeper play wins anyway.
    let facing = if loses { threats::standing(game, !game.turn()) } else { Vec::new() };
    if facing.len() == 1
        && let Some(Reason::Unanswered(threat)) = review.neglect(ply)
    {
        return Some(match threat.kind {
            ThreatKind::OpenThree if threat.is_broken() => MistakeKind::BrokenThreeLeft,
            ThreatKind::OpenThree => MistakeKind::OpenThreeLeft,
            _ => MistakeKind::FourLeft,
        });
    }
    if review.mark(ply).filter(|&mark| mark != Mark::Inaccuracy)? == Mark::MissedWin {
        let line = review.win(ply)?.line;
        let steps = Attack::of(game, &line).steps;
        return match steps.iter().all(|step| step.makes() >= Some(ThreatKind::Four)) {
            true => Some(MistakeKind::MissedFours),
            false => (line.len() <= LONGEST_MISSED_WIN).then_some(MistakeKind::MissedThreats),
        };
    }
    let blocked = |point: Option<_>| threats::blocked_by(game, game.turn(), point?);
    let made = played.and_then(|point| threats::made_by(game, game.turn(), point));
    let better = review.best(ply).and_then(|best| best.point());
    Some(match blocked(played) {
        Some(three) if loses && blocked(better).as_ref() == Some(&three) => MistakeKind::WrongEnd,
        None if made.is_some_and(|made| made.kind.has_four()) => MistakeKind::WastedFour,
        None if loses && facing.is_empty() => MistakeKind::HiddenThreat,
        _ => MistakeKind::WeakMove,
    })
}
