//! Flags that several commands share.

use std::num::NonZeroUsize;

use wuziqi_rules::{Connect, Rule, RuleSet, RuleSetError, Size};

#[derive(clap::Args)]
pub struct GameFlags {
    /// The board: 15, or 12x9
    #[arg(long, default_value = "15")]
    size: Size,
    /// freestyle, standard, renju, caro, caro-overline or omok
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Stones in a row that win: 5, or 4,5,5,5
    #[arg(long, default_value = "5")]
    connect: Connect,
}

impl GameFlags {
    pub fn rules(&self) -> Result<RuleSet, RuleSetError> {
        RuleSet::new(self.size, self.rule, self.connect)
    }
}

#[derive(clap::Args)]
pub struct Jobs {
    /// How many to run at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}
