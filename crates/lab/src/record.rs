//! The format of training data: one self-play game a line, as JSON.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use wuziqi_engine::Score;
use wuziqi_engine::internals::SCORE_SCALE;
use wuziqi_rules::{Color, Game, Move, Position, RuleSet};

use crate::lines;
use crate::logits::logistic;

/// A score of this less the number of moves is a win; its negation is a loss.
const WIN: i32 = 30_000;
const LONGEST_WIN: i32 = 1_000;
/// One game in this many is held out. Positions of one game are too alike to split.
const GAMES_PER_HELD_OUT: u64 = 20;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub seed: u64,
    pub size: String,
    pub rule: String,
    pub connect: String,
    /// The moves before the first search.
    pub opening: String,
    /// The moves that followed.
    pub played: String,
    /// For each of those, the search's own choice, which a deliberate mistake may have replaced.
    pub best: String,
    /// For each of those, the search's score for the side that moved.
    pub scores: Vec<i32>,
    /// After a Monte Carlo search, for each of those, the votes that it gave the likeliest moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub votes: Vec<String>,
    /// 1 if Black won, 0 if White did, 0.5 for a draw.
    pub result: f32,
}

impl Record {
    pub fn new(opening: &Game, seed: u64, steps: &[Step], result: f32) -> Record {
        let rules = opening.rules();
        Record {
            seed,
            size: rules.size().to_string(),
            rule: rules.rule().to_string(),
            connect: rules.connect().to_string(),
            opening: opening.position().to_string(),
            played: steps.iter().map(|step| step.played.to_string()).collect(),
            best: steps.iter().map(|step| step.best.to_string()).collect(),
            scores: steps.iter().map(|step| step.score).collect(),
            votes: Vec::new(),
            result,
        }
    }

    pub fn rules(&self) -> Result<RuleSet> {
        Ok(RuleSet::new(self.size.parse()?, self.rule.parse()?, self.connect.parse()?)?)
    }

    pub fn steps(&self) -> Result<Vec<Step>> {
        let (played, best) = (self.played.parse::<Position>()?, self.best.parse::<Position>()?);
        let (played, best) = (played.moves(), best.moves());
        ensure!(
            played.len() == best.len()
                && best.len() == self.scores.len()
                && [0, best.len()].contains(&self.votes.len()),
            "the moves, scores and votes differ in number"
        );
        ensure!(
            self.scores.iter().all(|score| (-WIN..=WIN).contains(score)),
            "a score is past {WIN}"
        );
        ensure!((0.0..=1.0).contains(&self.result), "the result is not between 0 and 1");
        let steps = played.iter().zip(best).zip(&self.scores);
        Ok(steps.map(|((&played, &best), &score)| Step { played, best, score }).collect())
    }

    pub fn points_for(&self, color: Color) -> f32 {
        if color == Color::Black { self.result } else { 1.0 - self.result }
    }

    pub fn is_held_out(&self) -> bool {
        self.seed.is_multiple_of(GAMES_PER_HELD_OUT)
    }
}

/// One searched move of a game.
pub struct Step {
    pub played: Move,
    pub best: Move,
    pub score: i32,
}

/// The chance of winning that a score stands for.
pub fn chance(score: i32) -> f32 {
    logistic(score as f32 / SCORE_SCALE as f32)
}

pub fn encode_score(score: Score) -> i32 {
    match score {
        Score::WinIn(moves) => WIN - moves as i32,
        Score::LossIn(moves) => moves as i32 - WIN,
        Score::Estimate(estimate) => estimate,
        _ => 0,
    }
}

pub fn is_win(score: i32) -> bool {
    score > WIN - LONGEST_WIN
}

/// Calls `visit` with each whole record, and returns their length in bytes. An unfinished last
/// line, which an interrupted run leaves, is skipped.
pub fn read(path: &Path, mut visit: impl FnMut(Record) -> Result<()>) -> Result<u64> {
    let mut file = BufReader::new(
        File::open(path).with_context(|| format!("cannot read {}", path.display()))?,
    );
    let (mut line, mut length) = (Vec::new(), 0);
    for number in 1.. {
        line.clear();
        file.read_until(b'\n', &mut line)
            .with_context(|| format!("cannot read {}", path.display()))?;
        if !line.ends_with(b"\n") && (line.is_empty() || line.starts_with(b"{")) {
            break;
        }
        let record = serde_json::from_slice(&line).map_err(anyhow::Error::from);
        record
            .and_then(&mut visit)
            .with_context(|| format!("{}, line {number}", path.display()))?;
        length += line.len() as u64;
    }
    Ok(length)
}

/// A file of one rule set's games, open for more.
pub struct Recorder {
    file: File,
    path: PathBuf,
    /// The seeds of the games that it holds.
    pub seeds: HashSet<u64>,
}

impl Recorder {
    pub fn open(path: &Path, rules: RuleSet) -> Result<Recorder> {
        let (file, mut seeds) = (lines::append_to(path)?, HashSet::new());
        let whole_lines = read(path, |record| {
            let Record { rule, size, .. } = &record;
            ensure!(record.rules()? == rules, "this file holds games of {rule} on {size}");
            seeds.insert(record.seed);
            Ok(())
        })?;
        file.set_len(whole_lines)?;
        Ok(Recorder { file, path: path.to_owned(), seeds })
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        self.seeds.insert(record.seed);
        (self.file.write_all((serde_json::to_string(record)? + "\n").as_bytes()))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}
