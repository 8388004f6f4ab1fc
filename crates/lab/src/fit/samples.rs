//! Turning games into examples to learn from.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use wuziqi_engine::Engine;
use wuziqi_engine::internals::{self, Feature, SCORE_SCALE, Weights};
use wuziqi_rules::{Color, Game, Position};

use super::train::{Example, Examples};
use crate::record::{self, Record};

/// One game in this many is held out. Positions of one game are too alike to split.
const GAMES_PER_HELD_OUT: u64 = 20;

#[derive(Default)]
pub struct Samples {
    pub positions: Examples<Valued>,
    pub choices: Examples<Choice>,
}

/// A position: how often it has each feature, and the mover's chance of winning.
pub struct Valued {
    features: Box<[(u16, u16)]>,
    chance: f32,
}

/// The features of every move in a position, the best move first.
pub struct Choice(Box<[[u16; 5]]>);

pub fn extract(
    engine: &mut Engine,
    record: &Record,
    result_share: f32,
    tables: &mut BTreeMap<&str, Samples>,
) -> Result<()> {
    let rules = record.rules()?;
    let mut game = Game::from_position(rules, &record.opening.parse()?)?;
    let (played, best) = (record.played.parse::<Position>()?, record.best.parse::<Position>()?);
    let (played, best) = (played.moves(), best.moves());
    ensure!(
        played.len() == best.len() && best.len() == record.scores.len(),
        "the moves and scores differ in number"
    );
    let last_slip = played.iter().zip(best).rposition(|(played, best)| played != best);
    let is_held_out = record.seed.is_multiple_of(GAMES_PER_HELD_OUT);
    for (ply, &score) in record.scores.iter().enumerate() {
        if let Some(features) = internals::features(engine, &game) {
            let samples = tables.entry(Weights::name(rules.rule(), game.turn())).or_default();
            // Where a win by fours exists, the search finds it and never asks the evaluation.
            if !features.wins_by_fours {
                let result =
                    if game.turn() == Color::Black { record.result } else { 1.0 - record.result };
                // A slip that is still to come makes the result say nothing about this position.
                let share = if Some(ply) > last_slip { result_share } else { 0.0 };
                let chance =
                    share * result + (1.0 - share) * logistic(score as f32 / SCORE_SCALE as f32);
                samples.positions.add(Valued::new(&features.position, chance), is_held_out);
            }
            // In a lost position, the move that lasts longest teaches little.
            let chosen =
                features.moves.iter().position(|(point, _)| Some(*point) == best[ply].point());
            if let Some(chosen) =
                chosen.filter(|_| features.moves.len() > 1 && !record::is_win(-score))
            {
                let mut moves: Box<[_]> =
                    features.moves.iter().map(|(_, features)| features.map(index)).collect();
                moves.swap(0, chosen);
                samples.choices.add(Choice(moves), is_held_out);
            }
        }
        game.play(played[ply])?;
    }
    Ok(())
}

fn index(feature: Feature) -> u16 {
    const { assert!(Feature::COUNT <= 1 << 16) };
    feature.index() as u16
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Valued {
    fn new(features: &[Feature], chance: f32) -> Valued {
        let mut indexes: Vec<_> = features.iter().copied().map(index).collect();
        indexes.sort_unstable();
        Valued {
            features: indexes.chunk_by(u16::eq).map(|same| (same[0], same.len() as u16)).collect(),
            chance,
        }
    }
}

impl Example for Valued {
    const LEARNING_RATE: f32 = 0.002;
    const PRIOR: f32 = 40.0;

    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let log_odds: f32 = self
            .features
            .iter()
            .map(|&(at, count)| weights[usize::from(at)] * f32::from(count))
            .sum();
        let error = logistic(log_odds) - self.chance;
        for &(at, count) in &self.features {
            gradient[usize::from(at)] += error * f32::from(count);
        }
        (-log_odds.abs()).exp().ln_1p() + log_odds.max(0.0) - self.chance * log_odds
    }
}

impl Example for Choice {
    const LEARNING_RATE: f32 = 0.01;
    const PRIOR: f32 = 8.0;

    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let mut odds: Vec<f32> = self
            .0
            .iter()
            .map(|features| features.iter().map(|&at| weights[usize::from(at)]).sum())
            .collect();
        let (best, highest) = (odds[0], odds.iter().copied().fold(f32::MIN, f32::max));
        odds.iter_mut().for_each(|log_odds| *log_odds = (*log_odds - highest).exp());
        let total: f32 = odds.iter().sum();
        for (rank, (features, odds)) in self.0.iter().zip(odds).enumerate() {
            let error = odds / total - f32::from(rank == 0);
            features.iter().for_each(|&at| gradient[usize::from(at)] += error);
        }
        total.ln() + highest - best
    }
}
