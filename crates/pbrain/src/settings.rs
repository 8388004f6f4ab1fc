//! What `INFO` sets, and the limits that follow from it.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use wuziqi_engine::Limits;
use wuziqi_rules::Rule;

use crate::pauses::Pauses;

const MB: u64 = 1 << 20;
const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// Kept back from each move's limit for the pipe and the manager, at the least.
const OVERHEAD: Duration = Duration::from_millis(12);
/// Kept back from the game's clock as well, so that a long game always has time to answer.
const CLOCK_RESERVE: Duration = Duration::from_millis(100);
/// What "as fast as possible" searches: under a millisecond.
const FASTEST_NODES: u64 = 500;
const NO_TIME_LIMIT: i64 = i32::MAX as i64;
/// What the process needs beside its hash table, and for each thread.
const BASE_MEMORY: u64 = 8 * MB;
const THREAD_MEMORY: u64 = 2 * MB;
const SMALLEST_HASH: u64 = MB / 16;
/// The table is sized for the time allowed: one far larger than a search can fill is only slower.
const HASH_PER_SECOND: u64 = 32 * MB;
const USUAL_HASH: std::ops::RangeInclusive<u64> = 16 * MB..=80 * MB;
/// The largest table is 2 to this power KiB: 16 GiB.
pub const LARGEST_HASH_LOG: u32 = 24;

#[derive(Default)]
pub struct Settings {
    rule: i64,
    turn: Option<Duration>,
    /// Zero means that the game has no limit.
    game: Option<Duration>,
    left: Option<Duration>,
    increment: Duration,
    max_memory: Option<u64>,
    hash: Option<u64>,
    depth: Option<u64>,
    nodes: Option<u64>,
    threads: u64,
    pub detail: i64,
    pub pauses: Pauses,
}

impl Settings {
    /// Unknown keys are ignored, as the protocol asks.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let number = || {
            value
                .parse::<i64>()
                .ok()
                .with_context(|| format!("INFO {key} needs a whole number, not {value:?}"))
        };
        let time =
            || number().map(|millis| Duration::from_millis(millis.clamp(0, NO_TIME_LIMIT) as u64));
        let limit = || number().map(|number| (number > 0).then_some(number as u64));
        match key {
            "rule" => self.rule = number()?,
            "timeout_turn" => self.turn = Some(time()?),
            "timeout_match" => self.game = Some(time()?),
            "time_left" => self.left = Some(time()?),
            "time_increment" => self.increment = time()?,
            "max_memory" => self.max_memory = limit()?,
            "hash_size" => {
                self.hash = limit()?.map(|kibibytes| kibibytes.min(1 << LARGEST_HASH_LOG) << 10)
            }
            "max_depth" => self.depth = limit()?,
            "max_node" => self.nodes = limit()?,
            "thread_num" => self.threads = limit()?.unwrap_or(1).min(Limits::MAX_THREADS as u64),
            "show_detail" => self.detail = number()?,
            _ => {}
        }
        Ok(())
    }

    pub fn rule(&self, is_under_yixin_board: bool) -> Result<Rule> {
        Ok(match self.rule {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            2 if is_under_yixin_board => Rule::Renju,
            2 | 3 => {
                bail!("rule {} is a continuous game, which is not supported: renju is 4", self.rule)
            }
            // Renju's five is exact with or without bit 1.
            4 | 5 => Rule::Renju,
            8 => Rule::CaroOverline,
            9 => Rule::Caro,
            other => bail!("rule {other} is not supported: use 0, 1, 4, 8 or 9"),
        })
    }

    pub fn hash_bytes(&self) -> Result<usize> {
        let others = BASE_MEMORY + THREAD_MEMORY * self.threads.max(1);
        let room = self.max_memory.map(|limit| limit.saturating_sub(others));
        if room.is_some_and(|room| room < SMALLEST_HASH) {
            bail!("max_memory must be at least {} bytes", others + SMALLEST_HASH);
        }
        let useful = (self.turn.unwrap_or(DEFAULT_TURN).as_secs() * HASH_PER_SECOND)
            .max(*USUAL_HASH.start());
        let wanted =
            self.hash.unwrap_or(useful.min(room.unwrap_or(*USUAL_HASH.end())).min(1024 * MB));
        Ok(wanted.min(room.unwrap_or(u64::MAX)).try_into().unwrap_or(usize::MAX))
    }

    /// The limits of each search, when one answer needs `searches` of them.
    pub fn limits(&self, searches: u32) -> Limits {
        let mut limits = Limits::new().threads(self.threads as usize);
        if let Some(depth) = self.depth {
            limits = limits.depth(depth.try_into().unwrap_or(u32::MAX));
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes);
        }
        if let Some(left) = self.time_left() {
            limits = limits.clock(left.saturating_sub(CLOCK_RESERVE), self.increment);
        }
        match self.turn {
            Some(Duration::ZERO) => {
                limits.nodes(self.nodes.map_or(FASTEST_NODES, |nodes| nodes.min(FASTEST_NODES)))
            }
            Some(turn) => limits.time(less_overhead(turn, self.pauses.longest()) / searches),
            None if self.time_left().is_some() || self.nodes.is_some() => limits,
            None => limits.time(DEFAULT_TURN / searches),
        }
    }

    /// Keeps the game's clock for managers that do not send `time_left` before each move.
    pub fn charge(&mut self, used: Duration) {
        self.left = self.time_left().map(|left| left.saturating_sub(used) + self.increment);
    }

    /// A new game has its whole time again. Without that total, the last `time_left` stands.
    pub fn begin_game(&mut self) {
        if self.game.is_some() {
            self.left = None;
        }
    }

    fn time_left(&self) -> Option<Duration> {
        let is_limit = |left: &Duration| {
            self.game != Some(Duration::ZERO) && left.as_millis() < NO_TIME_LIMIT as u128
        };
        self.left.or(self.game).filter(is_limit)
    }
}

/// The time for a move that leaves room for a pause as long as the recent ones.
fn less_overhead(turn: Duration, pause: Duration) -> Duration {
    turn - OVERHEAD.min(turn / 2).max(pause.min(turn / 4))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_is_kept_back_up_to_a_quarter_of_the_time() {
        let millis = Duration::from_millis;
        for (turn, pause, left) in [(200, 0, 188), (200, 40, 160), (200, 90, 150), (10, 40, 5)] {
            assert_eq!(less_overhead(millis(turn), millis(pause)), millis(left), "{turn} {pause}");
        }
    }
}
