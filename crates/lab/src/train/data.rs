//! Self-play games as labelled positions. Only the moves are kept; a position is set up when wanted.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use wuziqi_engine::internals::network::{Cell, EncodedPosition, Encoder, Network};
use wuziqi_rules::{Game, Move};

use crate::record::{self, Record};

/// TD(λ): how much of a position's label comes from the next position's rather than its own score.
const TD_LAMBDA: f32 = 0.75;

#[derive(Default)]
pub struct Data {
    encoders: Vec<Encoder>,
    /// All the games' moves, end to end.
    moves: Vec<Cell>,
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    encoder: u16,
    start: usize,
    length: u16,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The search's move, unless the position is lost: the move that lasts longest teaches little.
    best: Cell,
}

impl Sample {
    /// The place of the best move, if there is one and there was a choice.
    pub fn best(&self, encoded: &EncodedPosition) -> Option<usize> {
        let place = encoded.moves.iter().position(|candidate| candidate.cell == self.best);
        place.filter(|_| encoded.moves.len() > 1)
    }
}

impl Data {
    pub fn read(paths: &[PathBuf]) -> Result<Data> {
        let mut data = Data::default();
        for path in paths {
            record::read(path, |record| data.add(&record))?;
        }
        ensure!(
            !data.training.is_empty() && !data.held_out.is_empty(),
            "the files hold too few games: some are needed to learn from, and some to hold out"
        );
        Ok(data)
    }

    pub fn position(&self, sample: &Sample) -> (&Encoder, &[Cell]) {
        let moves = &self.moves[sample.start..][..sample.length.into()];
        (&self.encoders[usize::from(sample.encoder)], moves)
    }

    pub fn encode(&self, sample: &Sample) -> EncodedPosition {
        let (encoder, moves) = self.position(sample);
        encoder.encode(moves)
    }

    fn add(&mut self, record: &Record) -> Result<()> {
        let rules = record.rules()?;
        ensure!(Network::fits(rules), "the network is for five in a row, not {}", record.connect);
        let encoder =
            self.encoders.iter().position(|encoder| encoder.rules() == rules).unwrap_or_else(
                || {
                    self.encoders.push(Encoder::new(rules));
                    self.encoders.len() - 1
                },
            );
        let (mut game, steps) =
            (Game::from_position(rules, &record.opening.parse()?)?, record.steps()?);
        let (start, opened) = (self.moves.len(), game.moves().len());
        steps.iter().try_for_each(|step| game.play(step.played).map(drop))?;
        self.moves.extend(game.moves().iter().copied().map(cell));

        let mut next = record.points_for(game.turn());
        for (ply, step) in steps.iter().enumerate().rev() {
            let own = record::chance(step.score);
            // Play after a deliberate mistake says nothing about the position before it.
            let is_known = step.played != step.best || record::is_win(step.score.abs());
            next = if is_known { own } else { own + TD_LAMBDA * (1.0 - next - own) };
            let sample = Sample {
                encoder: encoder.try_into()?,
                start,
                length: (opened + ply).try_into()?,
                chance: next,
                best: if record::is_win(-step.score) { Cell::NONE } else { cell(step.best) },
            };
            let (encoder, moves) = self.position(&sample);
            if encoder.needs_evaluation(moves) {
                if record.is_held_out() { &mut self.held_out } else { &mut self.training }
                    .push(sample);
            }
        }
        Ok(())
    }
}

fn cell(played: Move) -> Cell {
    played.point().map_or(Cell::NONE, Cell::from)
}
