//! What a page and a series say to each other, and the words for where it stands.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Purpose, RUSH_MISSES, RUSH_TIME, Series};
use crate::drill::{DrillCommand, DrillMessage};
use crate::library::Unsaved;
use crate::text::Text;
use crate::{key, tr};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
pub enum SeriesCommand {
    Drill(DrillCommand),
    Step(SeriesStep),
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SeriesStep {
    /// Goes on to the next position.
    Next,
}

/// A drill's message, and how the series stands.
#[derive(Serialize)]
pub struct SeriesMessage {
    #[serde(flatten)]
    pub drill: DrillMessage,
    pub series: SeriesView,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct SeriesView {
    /// "Example", "2 of 3" or the score of a rush.
    pub step: String,
    pub is_guided: bool,
    pub is_settled: bool,
    /// What the button to the next position says, while it applies.
    pub next: Option<String>,
    /// How it went, once it is over.
    pub outcome: Option<String>,
    pub stars: Option<u32>,
    /// What is left of a rush, and whether that is running out.
    pub left_ms: Option<u32>,
    pub is_running: bool,
    pub unsaved: Option<String>,
}

impl Series {
    pub fn view(&self, unsaved: Option<Unsaved>, text: Text, now: Timestamp) -> SeriesView {
        let (solved, all, is_over) = (self.solved(), self.length(), self.is_over(now));
        let step = match self.purpose {
            Purpose::Stage(_) if self.is_guided() => tr!(text, "series-example"),
            Purpose::Stage(_) => tr!(text, "series-your-turn"),
            Purpose::Rush(..) => {
                let misses = self.place.results.len() - solved;
                tr!(text, "series-score", solved = solved, misses = misses, most = RUSH_MISSES)
            }
            _ if let Some(number) = self.number_in_set() => format!("№ {number}"),
            _ => format!("{} / {all}", self.place.step + 1),
        };
        let next = match self.is_settled() {
            _ if self.is_guided() => key!("series-try-it"),
            true if !self.is_rush() => key!("learn-next"),
            _ => key!("series-skip"),
        };
        let left = self.time_left(now);
        SeriesView {
            step,
            is_guided: self.is_guided(),
            is_settled: self.is_settled(),
            next: self.can_go_on(now).then(|| text.get(next)),
            outcome: is_over.then(|| self.outcome(text)),
            stars: self.stars(),
            left_ms: (self.is_rush() && !is_over)
                .then(|| left.unwrap_or(RUSH_TIME).as_millis() as u32),
            is_running: left.is_some(),
            unsaved: text.unsaved(unsaved),
        }
    }

    fn outcome(&self, text: Text) -> String {
        let solved = self.solved();
        match self.purpose {
            Purpose::Stage(_) if self.stars() == Some(3) => tr!(text, "learn-done"),
            Purpose::Stage(_) => tr!(text, "series-more-stars"),
            Purpose::Test(_) if self.has_passed() => tr!(text, "series-passed"),
            Purpose::Test(_) => tr!(text, "series-not-passed"),
            Purpose::Rush(_, best) if solved > best as usize => {
                tr!(text, "series-new-best", solved = solved)
            }
            Purpose::Rush(_, best) => tr!(text, "series-rush-over", solved = solved, best = best),
            Purpose::Mistakes(_) | Purpose::Set(_) => {
                tr!(text, "series-found", solved = solved, all = self.length())
            }
        }
    }
}
