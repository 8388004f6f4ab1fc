//! The facts about an exercise that the course's ideas are stated in.

use std::ops::RangeInclusive;

use wuziqi_rules::{FoulKind, Game, RenjuOpening};

use super::{Exercise, Task};
use crate::puzzles::{Attack, Kind, Step, Theme, themes_of};
use crate::threats::{self, Threat, ThreatKind};

impl Exercise {
    /// Whether it is a win in so many of the winner's moves.
    pub(super) fn wins_in(&self, moves: RangeInclusive<usize>) -> bool {
        matches!(self.task, Task::Solve(Kind::Fours | Kind::Threats))
            && moves.contains(&self.answer.len().div_ceil(2))
    }

    /// Such a win, with nothing in it that a later chapter teaches.
    pub(super) fn is_plain(&self, kind: Kind, moves: RangeInclusive<usize>) -> bool {
        let is_plain = |step: &Step| step.made.is_some() && step.blocked.is_none();
        self.task == Task::Solve(kind)
            && self.wins_in(moves)
            && self.is_calm()
            && self.attack().is_some_and(|it| it.trap.is_none() && it.steps.iter().all(is_plain))
    }

    pub(super) fn first(&self, is_so: impl Fn(&Step) -> bool) -> bool {
        self.wins_in(1..=usize::MAX) && is_so(&Attack::of(&self.game, &self.answer[..1]).steps[0])
    }

    pub(super) fn begins_with(&self, kind: ThreatKind) -> bool {
        self.first(|step| step.makes() == Some(kind))
    }

    pub(super) fn has(&self, theme: Theme) -> bool {
        let Task::Solve(kind) = self.task else { return false };
        themes_of(&self.game, kind, &self.answer).contains(&theme)
    }

    pub(super) fn meets_counter_four(&self) -> bool {
        self.attack().is_some_and(|attack| attack.meets_counter_four)
    }

    pub(super) fn trap(&self) -> Option<FoulKind> {
        self.attack()?.trap
    }

    /// Whether the learner has one three or four, and that has a gap or has none.
    pub(super) fn own_line(&self, is_broken: bool) -> bool {
        matches!(&self.own()[..], [only] if only.is_broken() == is_broken && only.kind != ThreatKind::Five)
    }

    pub(super) fn is_diagonal(&self) -> bool {
        let line = &self.own()[0].lines[0];
        line[0].row() != line[1].row() && line[0].column() != line[1].column()
    }

    /// Whether the opponent has no three or four.
    pub(super) fn is_calm(&self) -> bool {
        self.theirs().is_empty()
    }

    pub(super) fn faces(&self, kind: ThreatKind) -> bool {
        self.theirs().first().is_some_and(|threat| threat.kind == kind)
    }

    pub(super) fn faces_four(&self) -> bool {
        self.theirs().first().is_some_and(|threat| threat.kind.has_four())
    }

    /// Whether it is a defence against just this threat.
    pub(super) fn must_stop(&self, kind: ThreatKind, is_broken: bool) -> bool {
        self.task == Task::Solve(Kind::Defence)
            && matches!(&self.theirs()[..], [only] if (only.kind, only.is_broken()) == (kind, is_broken))
    }

    /// The strongest threat that the opponent could make with one stone.
    pub(super) fn next_threat(&self) -> Option<ThreatKind> {
        let made = |point| Some(threats::made_by(&self.game, !self.game.turn(), point)?.kind);
        self.game.board().vacant_points().filter_map(made).max()
    }

    /// The kinds of the forbidden points that are to be found.
    pub(super) fn foul_kinds(&self) -> Vec<FoulKind> {
        let fouls =
            if self.task == Task::FindFouls { self.game.forbidden_points() } else { vec![] };
        let kinds = [FoulKind::DoubleThree, FoulKind::DoubleFour, FoulKind::Overline].into_iter();
        kinds.filter(|&kind| fouls.iter().any(|(_, foul)| foul.kind() == kind)).collect()
    }

    /// Whether the answer is every third stone that makes this opening.
    pub(super) fn forms(&self, opening: &str) -> bool {
        let makes_it = |point: &wuziqi_rules::Move| {
            let mut game = self.game.clone();
            game.play(*point).is_ok() && is_opening(&game, opening)
        };
        let points = self.game.board().vacant_points().map(Into::into).filter(makes_it);
        self.task == Task::ThirdStone && !self.answer.is_empty() && points.eq(self.answer.clone())
    }

    pub(super) fn follows(&self, opening: &str) -> bool {
        is_opening(&self.game, opening)
    }

    fn attack(&self) -> Option<Attack> {
        self.wins_in(1..=usize::MAX).then(|| Attack::of(&self.game, &self.answer))
    }

    fn own(&self) -> Vec<Threat> {
        threats::standing(&self.game, self.game.turn())
    }

    fn theirs(&self) -> Vec<Threat> {
        threats::standing(&self.game, !self.game.turn())
    }
}

fn is_opening(game: &Game, name: &str) -> bool {
    RenjuOpening::of(game).is_some_and(|opening| opening.name() == name)
}
