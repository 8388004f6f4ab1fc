//! Finds the threats along one line by trying stones on it.

use std::collections::BTreeMap;

use wuziqi_rules::{Color, Direction, Foul, Game, Point, Position, RuleSet};

use super::{Threat, ThreatKind};

/// With a shorter winning line than this, a "three" would be a lone stone.
const SHORTEST_LINE_WITH_THREES: usize = 4;

/// A board on which stones can be tried out of turn, seen by one colour.
pub(super) struct ScratchBoard {
    rules: RuleSet,
    color: Color,
    stones: BTreeMap<Point, Color>,
}

impl ScratchBoard {
    pub fn new(game: &Game, color: Color) -> ScratchBoard {
        ScratchBoard { rules: game.rules(), color, stones: game.board().stones().collect() }
    }

    /// Looks at the board with one more stone on it.
    pub fn with<T>(&mut self, point: Point, color: Color, look: impl FnOnce(&mut Self) -> T) -> T {
        self.stones.insert(point, color);
        let seen = look(self);
        self.stones.remove(&point);
        seen
    }

    pub fn foul(&self, point: Point) -> Option<Foul> {
        if !self.rules.rule().has_fouls(self.color) {
            return None;
        }
        let stones = self.stones.iter().map(|(&point, &color)| (point, color)).collect();
        let position = Position::new(stones, self.color, Vec::new());
        Game::from_position(self.rules, &position).ok()?.foul(point)
    }

    /// The strongest threat of which a stone is part in one direction; or two, for two fours.
    pub fn threats(&mut self, stone: Point, direction: Direction) -> Vec<Threat> {
        if self.wins(stone, direction) {
            let lines = vec![self.run(stone, direction)];
            return vec![Threat { kind: ThreatKind::Five, lines, gains: vec![], defences: vec![] }];
        }
        if let Some(four) = self.unbroken_four(stone, direction) {
            return vec![four];
        }
        let gains = self.completions(stone, direction);
        if gains.is_empty() {
            return self.open_three(stone, direction).into_iter().collect();
        }
        gains.into_iter().map(|gain| self.broken_four(gain, direction)).collect()
    }

    fn unbroken_four(&mut self, stone: Point, direction: Direction) -> Option<Threat> {
        let run = self.run(stone, direction);
        let gains = self.completions(stone, direction);
        if run.len() + 1 != self.length(direction) || gains.is_empty() {
            return None;
        }
        let defences =
            self.defences(stone, direction, |board| board.completions(stone, direction).is_empty());
        let kind = if defences.is_empty() { ThreatKind::OpenFour } else { ThreatKind::Four };
        Some(Threat { kind, lines: vec![run], gains, defences })
    }

    fn broken_four(&mut self, gain: Point, direction: Direction) -> Threat {
        let defences = self.defences(gain, direction, |board| {
            !board.is_vacant(gain) || !board.wins(gain, direction)
        });
        let lines = vec![self.stones_around(gain, direction)];
        Threat { kind: ThreatKind::Four, lines, gains: vec![gain], defences }
    }

    fn open_three(&mut self, stone: Point, direction: Direction) -> Option<Threat> {
        if self.length(direction) < SHORTEST_LINE_WITH_THREES {
            return None;
        }
        let gains = self.openings(stone, direction);
        let lines = vec![self.stones_around(*gains.first()?, direction)];
        let defences =
            self.defences(stone, direction, |board| board.openings(stone, direction).is_empty());
        Some(Threat { kind: ThreatKind::OpenThree, lines, gains, defences })
    }

    /// The points that complete a winning line through a stone.
    fn completions(&self, stone: Point, direction: Direction) -> Vec<Point> {
        let ends = self.ends(stone, direction).into_iter().flatten();
        ends.filter(|&end| self.is_vacant(end) && self.wins(end, direction)).collect()
    }

    /// The allowed points that make an open four through a stone.
    fn openings(&mut self, stone: Point, direction: Direction) -> Vec<Point> {
        let ends = self.ends(stone, direction).into_iter().flatten();
        ends.filter(|&end| {
            self.is_vacant(end)
                && self
                    .with(end, self.color, |board| board.unbroken_four(stone, direction))
                    .is_some_and(|four| four.kind == ThreatKind::OpenFour)
                && self.foul(end).is_none()
        })
        .collect()
    }

    /// The points of the line near `center` on which an enemy stone makes `is_stopped` true.
    fn defences(
        &mut self,
        center: Point,
        direction: Direction,
        mut is_stopped: impl FnMut(&mut ScratchBoard) -> bool,
    ) -> Vec<Point> {
        let reach = self.length(direction) as i8;
        let near = (-reach..=reach).filter_map(|steps| center.step(direction, steps));
        near.filter(|&point| {
            self.is_vacant(point) && self.with(point, !self.color, &mut is_stopped)
        })
        .collect()
    }

    /// Whether a stone on the point is, or would be, part of a winning line.
    fn wins(&self, point: Point, direction: Direction) -> bool {
        let (stones, needed) = (self.run(point, direction).len(), self.length(direction));
        let rule = self.rules.rule();
        if stones != needed {
            return stones > needed && rule.overline_wins(self.color);
        }
        let is_enemy = |end: Option<Point>| end.is_some_and(|end| self.has(end, !self.color));
        rule.blocked_line_wins() || !self.ends(point, direction).into_iter().all(is_enemy)
    }

    /// The point and the unbroken stones on either side of it, from end to end.
    fn run(&self, point: Point, direction: Direction) -> Vec<Point> {
        let steps = -self.count(point, direction, -1)..=self.count(point, direction, 1);
        steps.filter_map(|steps| point.step(direction, steps)).collect()
    }

    fn stones_around(&self, gap: Point, direction: Direction) -> Vec<Point> {
        self.run(gap, direction).into_iter().filter(|&point| point != gap).collect()
    }

    fn ends(&self, point: Point, direction: Direction) -> [Option<Point>; 2] {
        [-1, 1].map(|sign| point.step(direction, sign * (self.count(point, direction, sign) + 1)))
    }

    fn count(&self, point: Point, direction: Direction, sign: i8) -> i8 {
        let beyond = (1..).map_while(|steps| point.step(direction, sign * steps));
        beyond.take_while(|&next| self.has(next, self.color)).count() as i8
    }

    fn has(&self, point: Point, color: Color) -> bool {
        self.stones.get(&point) == Some(&color)
    }

    fn is_vacant(&self, point: Point) -> bool {
        self.rules.size().contains(point) && !self.stones.contains_key(&point)
    }

    fn length(&self, direction: Direction) -> usize {
        self.rules.connect().length(direction).into()
    }
}
