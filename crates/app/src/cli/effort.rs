//! The flags that say how much the engine may spend on each position.

use std::time::Duration;

use anyhow::anyhow;
use wuziqi_core::key;
use wuziqi_core::text::Text;
use wuziqi_engine::{Engine, Limits, Native};

use crate::language::system_language;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Effort {
    /// Time for each position, such as 500ms or 2m [default: 1s, or no limit with --nodes]
    #[arg(long, value_parser = humantime::parse_duration)]
    time: Option<Duration>,
    /// Stop after about this many nodes, which on one thread gives the same answer every time
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The size of the hash table in megabytes
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=16_384))]
    hash: u32,
    /// How many threads search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=Limits::MAX_THREADS as i64))]
    threads: u16,
}

impl Effort {
    pub fn engine(&self) -> anyhow::Result<Engine> {
        let mut engine = Engine::new(Native);
        engine.try_set_memory((self.hash as usize).saturating_mul(1 << 20)).map_err(|_| {
            let size = [("size", self.hash.to_string().into())];
            anyhow!(Text::new(system_language()).with(key!("hash-too-large"), size))
        })?;
        Ok(engine)
    }

    pub fn limits(&self) -> Limits {
        let limits = Limits::new().threads(self.threads.into());
        match (self.time, self.nodes) {
            (Some(time), Some(nodes)) => limits.time(time).nodes(nodes),
            (None, Some(nodes)) => limits.nodes(nodes),
            (time, None) => limits.time(time.unwrap_or(DEFAULT_TIME)),
        }
    }
}
