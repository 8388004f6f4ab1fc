//! The format of training data: one self-play game a line, as JSON.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use wuziqi_engine::Score;
use wuziqi_rules::RuleSet;

/// A score of this less the number of moves is a win; its negation is a loss.
const WIN: i32 = 30_000;
const LONGEST_WIN: i32 = 1_000;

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
    /// For each of those, the search's own choice, which a deliberate slip may have replaced.
    pub best: String,
    /// For each of those, the search's score for the side that moved.
    pub scores: Vec<i32>,
    /// 1 if Black won, 0 if White did, 0.5 for a draw.
    pub result: f32,
}

impl Record {
    pub fn rules(&self) -> Result<RuleSet> {
        Ok(RuleSet::new(self.size.parse()?, self.rule.parse()?, self.connect.parse()?)?)
    }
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

/// Shows `visit` each whole record, and returns their length in bytes. A last line without its
/// end is what an interrupted run leaves, and is passed over.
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
