//! What a chapter's page is told about the stones that its reader has placed.

use serde::Serialize;
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Point};

use super::{Attempt, Progress, Remark};
use crate::board::{Diagram, Forbidden};
use crate::play::Refusal;
use crate::text::Text;
use crate::threats::{self, ThreatKind};
use crate::tr;

/// A chapter's board after some moves, and what is said about the latest.
#[derive(Serialize, TS)]
pub struct LearnAnswer {
    diagram: Diagram,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[ts(type = "string | null")]
    last: Option<Point>,
    /// The stones of the threats that the reader has made.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    threats: Vec<Vec<Point>>,
    /// The stones of White's threats, or of the foul that was just found.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    dangers: Vec<Vec<Point>>,
    fouls: Vec<Forbidden>,
    progress: Progress,
    headline: String,
    remarks: Vec<String>,
}

impl LearnAnswer {
    pub fn of(attempt: &Attempt, text: Text) -> LearnAnswer {
        let game = &attempt.game;
        let lines = |color| {
            let threats = threats::standing(game, color).into_iter();
            let open = threats.filter(|threat| threat.kind != ThreatKind::Five);
            open.flat_map(|threat| threat.lines).filter(|_| !game.moves().is_empty()).collect()
        };
        let dangers = match attempt.remarks.first() {
            Some(Remark::Refused(Refusal::Forbidden(foul))) => foul.lines.clone(),
            _ => lines(Color::White),
        };
        let (found, all) = (attempt.fouls.len(), game.forbidden_points().len());
        let headline = match attempt.progress {
            Progress::Going if found > 0 => {
                tr!(text, "learn-found", found = found, all = all)
            }
            Progress::Going => tr!(text, "learn-going"),
            Progress::Missed => tr!(text, "learn-missed"),
            Progress::Done => tr!(text, "learn-done"),
        };
        LearnAnswer {
            diagram: Diagram::of(game),
            last: game.moves().last().and_then(|last| last.point()),
            threats: lines(Color::Black),
            dangers,
            fouls: attempt.fouls.clone(),
            progress: attempt.progress,
            headline,
            remarks: text.learn_remarks(attempt),
        }
    }
}
