//! Puts a hint's reason into words.

use wuziqi_rules::{Color, Move, Point, RuleSet};

use super::HintReason;
use crate::board::BoardStyle;
use crate::text::Text;
use crate::threats::Threat;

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
}
