//! Puts the answers of "How to play" into words.

use wuziqi_rules::{Color, Point};

use super::{Attempt, Remark};
use crate::text::Text;
use crate::threats::Threat;
use crate::{key, tr};

impl Text {
    /// A sentence for each thing that the reader's latest move led to.
    pub fn learn_remarks(self, attempt: &Attempt) -> Vec<String> {
        let rules = attempt.game.rules();
        let at = |key, point: &Point| self.with(key, [("point", point.to_string().into())]);
        let both = |key, point: &Point, shape: String| {
            self.with(key, [("point", point.to_string().into()), ("shape", shape.into())])
        };
        let a = |threat: &Threat| self.a_threat(threat, rules);
        let sentence = |remark: &Remark| match remark {
            Remark::Makes(Color::Black, point, threat) => {
                both(key!("learn-makes"), point, a(threat))
            }
            Remark::Makes(_, point, threat) => both(key!("learn-white-makes"), point, a(threat)),
            Remark::Blocks(Color::Black, point, threat) => {
                both(key!("learn-blocks"), point, self.threat_name(threat, rules))
            }
            Remark::Blocks(_, point, _) => at(key!("learn-white-blocks"), point),
            Remark::Idle(point) => at(key!("learn-idle"), point),
            Remark::Keeps(threat) => tr!(self, "learn-keeps", shape = a(threat)),
            Remark::Allowed(point) => at(key!("learn-allowed"), point),
            Remark::Refused(refusal) => self.refusal(refusal),
        };
        attempt.remarks.iter().map(sentence).collect()
    }
}
