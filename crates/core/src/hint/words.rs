//! Puts a hint's reason into words.

use wuziqi_rules::{Color, Move, Point, RuleSet};

use super::HintReason;
use crate::board::BoardStyle;
use crate::key;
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
            HintReason::Wins => (key!("aid-hint-wins"), None, None),
            HintReason::ForcesWin { threat: None } => (key!("aid-hint-forces-quietly"), None, None),
            HintReason::ForcesWin { threat: Some(threat) } => {
                (key!("aid-hint-forces"), Some(a(threat)), None)
            }
            HintReason::Blocks { threat } => {
                (key!("aid-hint-blocks"), Some(self.threat(threat, rules)), None)
            }
            HintReason::Lost => (key!("aid-hint-lost"), None, None),
            HintReason::Prevents { point } => (key!("aid-hint-prevents"), None, Some(point)),
            HintReason::Makes { threat } => (key!("aid-hint-makes"), Some(a(threat)), None),
            HintReason::HoldsDraw => (key!("aid-hint-draws"), None, None),
            HintReason::Denies { threat } => (key!("aid-hint-denies"), Some(a(threat)), None),
            HintReason::Prepares { point, threat } => {
                (key!("aid-hint-prepares"), Some(a(threat)), Some(point))
            }
            HintReason::Estimate => (key!("aid-hint-estimate"), None, None),
        };
        let details = [
            ("shape", shape.unwrap_or_default().into()),
            ("point", point.map(Point::to_string).unwrap_or_default().into()),
            ("opponent", self.color(!color, BoardStyle::of(rules)).into()),
        ];
        let reason = self.with(key, details);
        self.with(
            key!("aid-hint"),
            [("move", self.move_name(hint).into()), ("reason", reason.into())],
        )
    }
}
