//! The moves that a manager has told the engine not to play. They outlast `START`, which
//! Yixin-Board sends before every search.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use wuziqi_rules::Point;

use crate::board::ManagerBoard;
use crate::command::{Block, Pair};

const MOST_BLOCKS: usize = 10_000;

/// Each point with the moves after which it is blocked, or with none if it always is.
#[derive(Default)]
pub struct Blocked(HashSet<(Option<Vec<Pair>>, Pair)>);

impl Blocked {
    pub fn change(&mut self, block: Block) -> Result<()> {
        let (is_on, entries): (_, Vec<_>) = match block {
            Block::Reset { is_path } => {
                self.0.retain(|(path, _)| path.is_some() != is_path);
                return Ok(());
            }
            Block::Set { is_path: true, is_on, mut points } => {
                (is_on, Vec::from_iter(points.pop().map(|last| (Some(points), last))))
            }
            Block::Set { is_on, points, .. } => {
                (is_on, points.into_iter().map(|point| (None, point)).collect())
            }
        };
        let fits = !is_on || self.0.len() + entries.len() <= MOST_BLOCKS;
        ensure!(fits, "at most {MOST_BLOCKS} moves can be blocked");
        for entry in entries {
            let _ = if is_on { self.0.insert(entry) } else { self.0.remove(&entry) };
        }
        Ok(())
    }

    /// The points that may not be played next.
    pub fn on(&self, board: &ManagerBoard) -> Vec<Point> {
        let played: Vec<_> = board.points().into_iter().map(|point| board.pair(point)).collect();
        let here = self.0.iter().filter(|(path, _)| path.as_ref().is_none_or(|it| *it == played));
        here.filter_map(|&(_, pair)| board.point(pair).ok()).collect()
    }
}
