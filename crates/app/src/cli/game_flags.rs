//! The flags that say which game is played, the same on every subcommand.

use clap::error::ErrorKind;
use wuziqi_rules::{Connect, Rule, RuleSet, Size};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Game")]
pub struct GameFlags {
    /// The board: 15, or width x height such as 12x9, each from 3 to 26 [default: 15]
    #[arg(long)]
    pub size: Option<Size>,
    /// freestyle, standard, renju, caro, caro-overline or omok [default: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// How many in a row win, from 3 to 6; or four numbers such as 4,5,5,5 for across, up, rising
    /// and falling diagonal [default: 5]
    #[arg(long, value_name = "LENGTH")]
    pub connect: Option<Connect>,
}

impl GameFlags {
    /// The game. Flags that make no sense together are a usage error.
    pub fn rules(&self) -> Result<RuleSet, clap::Error> {
        self.over(RuleSet::default())
    }

    /// Another game, as far as the flags do not say otherwise.
    pub fn over(&self, rules: RuleSet) -> Result<RuleSet, clap::Error> {
        let (size, rule) = (self.size.unwrap_or(rules.size()), self.rule.unwrap_or(rules.rule()));
        RuleSet::new(size, rule, self.connect.unwrap_or(rules.connect()))
            .map_err(|error| clap::Error::raw(ErrorKind::ArgumentConflict, format!("{error}\n")))
    }

    pub fn is_empty(&self) -> bool {
        self.size.is_none() && self.rule.is_none() && self.connect.is_none()
    }
}
