//! The query with which a page starts a drill.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;
use wuziqi_rules::{Game, Position};

use super::{Drill, DrillTask};
use crate::play::Refusal;
use crate::review::{Goal, Review};
use crate::settings::SettingsForm;
use crate::text::Text;
use crate::tr;

/// The query that describes a drill. The first four are written as on the command line.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct DrillStart {
    size: Option<String>,
    rule: Option<String>,
    connect: Option<String>,
    position: String,
    goal: Goal,
    /// Moves run together: the proven line of a win, every defence, or the best move.
    answer: Option<String>,
    /// A move to try at once.
    first: Option<String>,
    /// The number of the game whose review the position comes from.
    pub game: Option<String>,
}

impl DrillStart {
    /// The drill and why its first move was refused, or what is wrong with the query.
    pub fn drill(
        self,
        review: Option<Arc<Review>>,
        text: Text,
    ) -> Result<(Drill, Option<Refusal>), String> {
        let usual = SettingsForm::default();
        let form = SettingsForm {
            size: self.size.unwrap_or(usual.size),
            rule: self.rule.unwrap_or(usual.rule),
            connect: self.connect.unwrap_or(usual.connect),
            ..usual
        };
        let rules = form.parse().map_err(|error| text.settings_error(&error))?.rules;
        let bad = |cause: &dyn ToString| tr!(text, "drill-bad-position", cause = cause.to_string());
        let read = |moves: &str| moves.parse::<Position>().map_err(|error| bad(&error));
        let game =
            Game::from_history(rules, &read(&self.position)?).map_err(|error| bad(&error))?;
        let answer = read(&self.answer.unwrap_or_default())?.moves().to_vec();
        let task = DrillTask { review, ..DrillTask::new(game, self.goal, answer) };
        let mut drill = Drill::new(task).map_err(|refusal| text.refusal(&refusal))?;
        let first =
            self.first.map(|first| first.parse().map_err(|error| bad(&error))).transpose()?;
        let refusal = first.and_then(|first| drill.play(first).err());
        Ok((drill, refusal))
    }
}
