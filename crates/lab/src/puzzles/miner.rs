//! Plays one game, and looks through its positions for a puzzle.

use std::ops::RangeInclusive;

use anyhow::Result;
use fastrand::Rng;
use wuziqi_core::puzzles::Kind;
use wuziqi_core::threats::after_pass;
use wuziqi_engine::{Engine, Level, Limits, Mode, Native, Score, Solution, Verdict};
use wuziqi_rules::{Game, Move, Point, RuleSet};

use super::entry::Puzzle;

/// Middle levels make the kinds of mistake that people make.
const LEVELS: RangeInclusive<u8> = 3..=8;
/// Fewer stones make no puzzle, and more are tiring to read.
const STONES: RangeInclusive<usize> = 9..=52;
/// Among more stones, the solver can seldom rule out every attack on a defence.
const MAX_DEFENCE_STONES: usize = 24;
const MEMORY: usize = 4 << 20;
const QUICK_NODES: u64 = 3_000;
const PROOF_NODES: u64 = 40_000;
/// A game is given up once this many nodes have found nothing in it.
const GAME_NODES: u64 = 500_000;
/// A proof by threats is tried only where a quick search gives this chance.
const PROMISING: f64 = 0.85;
/// A defence must leave a game worth playing on.
const PLAYABLE: RangeInclusive<f64> = 0.2..=0.8;
/// A position with more answers than this is no puzzle.
const MAX_ANSWERS: usize = 3;
/// More moves than this that stop the fours would take too long to tell apart.
const MAX_DEFENCES: usize = 12;

pub struct Miner<'a> {
    engine: Engine,
    nodes: u64,
    wants: &'a dyn Fn(Kind, usize) -> bool,
}

impl<'a> Miner<'a> {
    pub fn new(wants: &'a dyn Fn(Kind, usize) -> bool) -> Miner<'a> {
        let mut engine = Engine::new(Native);
        engine.set_memory(MEMORY);
        Miner { engine, nodes: 0, wants }
    }

    /// At most one puzzle, since two from one game would look alike.
    pub fn mine(mut self, rules: RuleSet, seed: u64, only_defence: bool) -> Result<Option<Puzzle>> {
        let positions = self.play(rules, &mut Rng::with_seed(seed))?;
        // Long wins are the scarce ones, and come first in a game.
        let attack = positions.iter().filter(|_| !only_defence).find_map(|game| self.attack(game));
        let mut early = positions.iter().filter(|game| game.moves().len() <= MAX_DEFENCE_STONES);
        Ok(attack.or_else(|| early.find_map(|game| self.defence(game))))
    }

    /// The positions of a game that opens with four stones around the centre.
    fn play(&mut self, rules: RuleSet, random: &mut Rng) -> Result<Vec<Game>> {
        let center = rules.size().center();
        let is_near = |point: &Point| {
            point.column().abs_diff(center.column()).max(point.row().abs_diff(center.row())) <= 2
        };
        let mut opening: Vec<_> = rules.size().points().filter(is_near).collect();
        random.shuffle(&mut opening);
        let mut game = Game::new(rules);
        opening.into_iter().take(4).try_for_each(|point| game.play(point.into()))?;
        let levels = [Level::new(random.u8(LEVELS))?, Level::new(random.u8(LEVELS))?];
        let mut positions = Vec::new();
        while game.outcome().is_none() && game.moves().len() <= *STONES.end() {
            if STONES.contains(&game.moves().len()) {
                positions.push(game.clone());
            }
            let level = levels[game.moves().len() % 2];
            game.play(self.engine.choose(&game, level, random.u64(..), &Limits::new())?)?;
        }
        Ok(positions)
    }

    /// A win for the side to move, in a position where a slow move loses.
    fn attack(&mut self, game: &Game) -> Option<Puzzle> {
        let (kind, answer) = match self.win(game, Mode::Fours, QUICK_NODES) {
            Some(line) => (Kind::Fours, line),
            None if self.scores(game, QUICK_NODES, 1)?[0].chance() < PROMISING => return None,
            None => (Kind::Threats, self.win(game, Mode::Threats, PROOF_NODES)?),
        };
        let length = answer.len().div_ceil(2);
        if length < 2 || !(self.wants)(kind, length) {
            return None;
        }
        let danger = self.win(&after_pass(game)?, Mode::Threats, PROOF_NODES / 4)?;
        // Against a four the first move needs no thought.
        if danger.len() == 1 {
            return None;
        }
        let lines = if kind == Kind::Threats { MAX_ANSWERS + 1 } else { 1 };
        let scores = self.scores(game, PROOF_NODES, lines)?;
        let has_shortcut =
            matches!(scores[0], Score::WinIn(moves) if (moves as usize) < answer.len());
        let is_too_easy = matches!(scores.get(MAX_ANSWERS), Some(Score::WinIn(_)));
        (!has_shortcut && !is_too_easy).then(|| Puzzle { game: game.clone(), kind, length, answer })
    }

    /// A threat to win by fours, after which a few moves leave no win by threats and the others are
    /// proven to lose. Fours are not counted, because they only delay the threat.
    fn defence(&mut self, game: &Game) -> Option<Puzzle> {
        let threat = self.win(&after_pass(game)?, Mode::Fours, QUICK_NODES)?;
        let mut length = threat.len().div_ceil(2);
        if length < 2 || !PLAYABLE.contains(&self.scores(game, QUICK_NODES, 1)?[0].chance()) {
            return None;
        }
        let mut defences = Vec::new();
        for point in game.board().vacant_points().filter(|&point| game.foul(point).is_none()) {
            let mut next = game.clone();
            next.play(point.into()).ok()?;
            if let Some(line) = self.win(&next, Mode::Fours, QUICK_NODES) {
                length = length.max(line.len().div_ceil(2));
            } else if !self.faces_four(&next) {
                defences.push((Move::from(point), next));
            }
        }
        if defences.len() > MAX_DEFENCES {
            return None;
        }
        let mut answer = Vec::new();
        for (defence, next) in defences {
            let solution = self.solve(&next, Mode::Threats, PROOF_NODES)?;
            match solution.verdict() {
                Verdict::Win => length = length.max(solution.line().len().div_ceil(2)),
                Verdict::Unknown if solution.is_exhausted() && answer.len() < MAX_ANSWERS => {
                    let chance = self.scores(&next, PROOF_NODES / 2, 1)?[0].chance();
                    answer.push(PLAYABLE.contains(&chance).then_some(defence)?);
                }
                _ => return None,
            }
        }
        (!answer.is_empty() && (self.wants)(Kind::Defence, length)).then(|| Puzzle {
            game: game.clone(),
            kind: Kind::Defence,
            length,
            answer,
        })
    }

    fn faces_four(&mut self, game: &Game) -> bool {
        let threat = after_pass(game).and_then(|game| self.win(&game, Mode::Fours, QUICK_NODES));
        threat.is_some_and(|line| line.len() == 1)
    }

    fn win(&mut self, game: &Game, mode: Mode, nodes: u64) -> Option<Vec<Move>> {
        let solution = self.solve(game, mode, nodes)?;
        (solution.verdict() == Verdict::Win).then(|| solution.line().to_vec())
    }

    fn solve(&mut self, game: &Game, mode: Mode, nodes: u64) -> Option<Solution> {
        let solution = self.engine.solve(game, mode, &self.limits(nodes)?).ok()?;
        self.nodes += solution.nodes();
        Some(solution)
    }

    /// The scores of the best few moves.
    fn scores(&mut self, game: &Game, nodes: u64, lines: usize) -> Option<Vec<Score>> {
        let analysis = self.engine.analyze(game, &self.limits(nodes)?.lines(lines), |_| ()).ok()?;
        self.nodes += analysis.nodes();
        Some(analysis.lines().iter().map(|line| line.score()).collect())
    }

    fn limits(&self, nodes: u64) -> Option<Limits> {
        (self.nodes < GAME_NODES).then(|| Limits::new().nodes(nodes))
    }
}
