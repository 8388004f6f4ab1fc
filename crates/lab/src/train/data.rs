//! Self-play games as labelled positions. Only the moves are kept; a position is set up when wanted.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use wuziqi_engine::internals::Tactics;
use wuziqi_engine::internals::network::{Cell, EncodedPosition, Encoder, Network};
use wuziqi_rules::{Game, Move};

use crate::record::{self, Record, Step};
use crate::votes::{self, VOTES, Vote};

/// TD(λ): how much of a position's label comes from the next position's rather than its own score.
const TD_LAMBDA: f32 = 0.75;

#[derive(Default)]
pub struct Data {
    encoders: Vec<Encoder>,
    /// All the games' moves, end to end.
    moves: Vec<Cell>,
    votes: Vec<Vote>,
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    start: u32,
    first_vote: u32,
    /// The mover's chance of winning.
    pub chance: f32,
    length: u16,
    encoder: u8,
    /// None in a lost position, where the move that lasts longest teaches little.
    voted_moves: u8,
}

/// The policy to learn: places among a position's moves, each with its share.
pub type Shares = Vec<(usize, f32)>;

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
        let moves = &self.moves[sample.start as usize..][..sample.length.into()];
        (&self.encoders[usize::from(sample.encoder)], moves)
    }

    pub fn encode(&self, sample: &Sample) -> EncodedPosition {
        let (encoder, moves) = self.position(sample);
        encoder.encode(moves)
    }

    /// Empty unless there was a choice.
    pub fn shares(&self, sample: &Sample, encoded: &EncodedPosition) -> Shares {
        let votes = &self.votes[sample.first_vote as usize..][..sample.voted_moves.into()];
        let share = |&(cell, count): &Vote| {
            let place = encoded.moves.iter().position(|candidate| candidate.cell == cell)?;
            Some((place, f32::from(count) / f32::from(VOTES))).filter(|_| encoded.moves.len() > 1)
        };
        votes.iter().map(share).collect::<Option<_>>().unwrap_or_default()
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
        let (start, opened) = (self.moves.len().try_into()?, game.moves().len());
        let mut board = self.encoders[encoder].tactical_board(&game);
        steps.iter().try_for_each(|step| game.play(step.played).map(drop))?;
        self.moves.extend(game.moves().iter().copied().map(cell));

        let samples = if record.is_held_out() { &mut self.held_out } else { &mut self.training };
        let chances = chances(&steps, record.points_for(game.turn()));
        for (ply, (step, chance)) in steps.iter().zip(chances).enumerate() {
            if board.tactics() == Tactics::Quiet {
                let votes = match record.votes.get(ply) {
                    Some(text) => votes::read(text)?,
                    None if record::is_win(-step.score) => Vec::new(),
                    None => vec![(cell(step.best), VOTES)],
                };
                samples.push(Sample {
                    start,
                    first_vote: self.votes.len().try_into()?,
                    chance,
                    length: (opened + ply).try_into()?,
                    encoder: encoder.try_into()?,
                    voted_moves: votes.len().try_into()?,
                });
                self.votes.extend(votes);
            }
            board.play(cell(step.played));
        }
        Ok(())
    }
}

/// The mover's chance before each step, given that of the side to move after the last.
fn chances(steps: &[Step], mut next: f32) -> Vec<f32> {
    let mut chances = vec![0.0; steps.len()];
    for (chance, step) in chances.iter_mut().zip(steps).rev() {
        let own = record::chance(step.score);
        // Play after a deliberate mistake says nothing about the position before it.
        let is_known = step.played != step.best || record::is_win(step.score.abs());
        next = if is_known { own } else { own + TD_LAMBDA * (1.0 - next - own) };
        *chance = next;
    }
    chances
}

fn cell(played: Move) -> Cell {
    played.point().map_or(Cell::NONE, Cell::from)
}
