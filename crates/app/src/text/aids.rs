//! Words for the aids to a learner: a hint's reason, the threats on the board, and another level.

use wuziqi_rules::{Color, Move, Point, RuleSet};

use super::Text;
use crate::api::{BoardStyle, HintReason, Snapshot, StandingThreat, Suggestion};
use crate::coach::shapes::Threat;

impl Text {
    /// "Hint: l8. It blocks the four h8–k8.", for the colour that is to move.
    pub fn hint_reason(
        self,
        hint: Move,
        reason: &HintReason,
        color: Color,
        rules: RuleSet,
    ) -> String {
        let a = |threat: &Threat| self.a_threat(threat, rules);
        let (key, shape, point): (_, _, Option<&Point>) = match reason {
            HintReason::Wins => ("wins", None, None),
            HintReason::ForcesWin { threat: None } => ("forces-quietly", None, None),
            HintReason::ForcesWin { threat: Some(threat) } => ("forces", Some(a(threat)), None),
            HintReason::Blocks { threat } => ("blocks", Some(self.threat(threat, rules)), None),
            HintReason::Lost => ("lost", None, None),
            HintReason::Prevents { point } => ("prevents", None, Some(point)),
            HintReason::Makes { threat } => ("makes", Some(a(threat)), None),
            HintReason::HoldsDraw => ("draws", None, None),
            HintReason::Denies { threat } => ("denies", Some(a(threat)), None),
            HintReason::Prepares { point, threat } => ("prepares", Some(a(threat)), Some(point)),
            HintReason::Estimate => ("estimate", None, None),
        };
        let details = [
            ("shape", shape.unwrap_or_default().into()),
            ("point", point.map(Point::to_string).unwrap_or_default().into()),
            ("opponent", self.color(!color, BoardStyle::of(rules)).into()),
        ];
        let reason = self.with(&format!("aid-hint-{key}"), details);
        self.with("aid-hint", [("move", self.move_name(hint).into()), ("reason", reason.into())])
    }

    /// "White: open three h7–h9", for each threat on the board.
    pub fn threats(self, snapshot: &Snapshot) -> Vec<String> {
        let line = |StandingThreat { color, threat }: &StandingThreat| {
            let color = self.color(*color, snapshot.grid.style);
            let threat = self.threat(threat, snapshot.settings.rules);
            self.with("aid-threat", [("color", color.into()), ("threat", threat.into())])
        };
        snapshot.threats.iter().flatten().map(line).collect()
    }

    /// How a game ended, and then the run that it is part of, if another level is suggested.
    pub fn with_run(self, ending: String, suggestion: Option<Suggestion>) -> String {
        let Some(Suggestion { is_harder, run, .. }) = suggestion else { return ending };
        let run =
            self.counting(if is_harder { "aid-run-won" } else { "aid-run-lost" }, run as usize);
        self.with("aid-after-ending", [("ending", ending.into()), ("run", run.into())])
    }

    /// "Try level 6".
    pub fn try_level(self, suggestion: Suggestion) -> String {
        self.with("aid-try-level", [("level", suggestion.level.number().into())])
    }
}
