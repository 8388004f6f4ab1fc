//! Turning games into examples to learn from.

use std::collections::BTreeMap;

use anyhow::Result;
use wuziqi_engine::Engine;
use wuziqi_engine::internals::{self, ClassicalEval, Feature};
use wuziqi_rules::Game;

use super::train::{Example, Examples};
use crate::logits::{cross_entropy, logistic, softmax};
use crate::record::{self, Record, Step};

#[derive(Default)]
pub struct Samples {
    pub positions: Examples<ValueExample>,
    pub choices: Examples<PolicyExample>,
}

/// A position: how often it has each feature, and the mover's chance of winning.
pub struct ValueExample {
    features: Box<[(u16, u16)]>,
    chance: f32,
}

/// The features of every move in a position, the best move first.
pub struct PolicyExample(Box<[[u16; 5]]>);

pub fn extract(
    engine: &mut Engine,
    record: &Record,
    result_share: f32,
    tables: &mut BTreeMap<&str, Samples>,
) -> Result<()> {
    let rules = record.rules()?;
    let mut game = Game::from_position(rules, &record.opening.parse()?)?;
    let (steps, is_held_out) = (record.steps()?, record.is_held_out());
    let last_mistake = steps.iter().rposition(|step| step.played != step.best);
    for (ply, &Step { played, best, score }) in steps.iter().enumerate() {
        if let Some(features) = internals::features(engine, &game) {
            let samples = tables.entry(ClassicalEval::name(rules.rule(), game.turn())).or_default();
            // Where a win by fours exists, the search finds it and never asks the evaluation.
            if !features.wins_by_fours {
                let result = record.points_for(game.turn());
                // A deliberate mistake later in the game makes the result a poor label for this
                // position.
                let share = if Some(ply) > last_mistake { result_share } else { 0.0 };
                let chance = share * result + (1.0 - share) * record::chance(score);
                samples.positions.add(ValueExample::new(&features.position, chance), is_held_out);
            }
            // In a lost position, the move that lasts longest teaches little.
            let chosen = features.moves.iter().position(|(point, _)| Some(*point) == best.point());
            if let Some(chosen) =
                chosen.filter(|_| features.moves.len() > 1 && !record::is_win(-score))
            {
                let mut moves: Box<[_]> =
                    features.moves.iter().map(|(_, features)| features.map(index)).collect();
                moves.swap(0, chosen);
                samples.choices.add(PolicyExample(moves), is_held_out);
            }
        }
        game.play(played)?;
    }
    Ok(())
}

fn index(feature: Feature) -> u16 {
    const { assert!(Feature::COUNT <= 1 << 16) };
    feature.index() as u16
}

impl ValueExample {
    fn new(features: &[Feature], chance: f32) -> ValueExample {
        let mut indexes: Vec<_> = features.iter().copied().map(index).collect();
        indexes.sort_unstable();
        ValueExample {
            features: indexes.chunk_by(u16::eq).map(|same| (same[0], same.len() as u16)).collect(),
            chance,
        }
    }
}

impl Example for ValueExample {
    const LEARNING_RATE: f32 = 0.002;
    const L2_PENALTY: f32 = 40.0;

    fn loss_and_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let log_odds: f32 = self
            .features
            .iter()
            .map(|&(at, count)| weights[usize::from(at)] * f32::from(count))
            .sum();
        let error = logistic(log_odds) - self.chance;
        for &(at, count) in &self.features {
            gradient[usize::from(at)] += error * f32::from(count);
        }
        cross_entropy(log_odds, self.chance)
    }
}

impl Example for PolicyExample {
    const LEARNING_RATE: f32 = 0.01;
    const L2_PENALTY: f32 = 8.0;

    fn loss_and_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let mut chances: Vec<f32> = self
            .0
            .iter()
            .map(|features| features.iter().map(|&at| weights[usize::from(at)]).sum())
            .collect();
        let loss = softmax(&mut chances, 0, 0.0);
        for (rank, (features, chance)) in self.0.iter().zip(chances).enumerate() {
            let error = chance - f32::from(rank == 0);
            features.iter().for_each(|&at| gradient[usize::from(at)] += error);
        }
        loss
    }
}
