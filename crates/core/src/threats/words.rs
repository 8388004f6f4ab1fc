//! Puts threats and lists of points into words.

use wuziqi_rules::{Point, RuleSet};

use super::{Threat, ThreatKind};
use crate::text::Text;

impl Text {
    /// "open three" or "four-three"; where lines are not five long, "threat" or "double threat".
    pub fn threat_name(self, threat: &Threat, rules: RuleSet) -> String {
        self.get(&format!("shape-{}", name(threat.kind, rules)))
    }

    /// The name as the object of a sentence: "an open three".
    pub fn a_threat(self, threat: &Threat, rules: RuleSet) -> String {
        self.get(&format!("a-shape-{}", name(threat.kind, rules)))
    }

    /// The name and the place: "open three h7–h9".
    pub fn threat(self, threat: &Threat, rules: RuleSet) -> String {
        let span = |line: &Vec<Point>| Some(format!("{}–{}", line.first()?, line.last()?));
        let lines = self.joined(threat.lines.iter().filter_map(span).collect(), "list-and");
        let name = self.threat_name(threat, rules);
        self.with("shape-at", [("shape", name.into()), ("lines", lines.into())])
    }

    /// "g9, h4 or j7".
    pub fn any_of(self, points: &[Point]) -> String {
        self.joined(points.iter().map(Point::to_string).collect(), "list-or")
    }

    fn joined(self, mut items: Vec<String>, key: &str) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let first = items.join(&self.get("list-comma"));
        self.with(key, [("first", first.into()), ("last", last.into())])
    }
}

fn name(kind: ThreatKind, rules: RuleSet) -> &'static str {
    let is_five = rules.connect().uniform() == Some(5);
    match (kind, is_five) {
        (ThreatKind::OpenThree, true) => "open-three",
        (ThreatKind::DoubleThree, true) => "double-three",
        (ThreatKind::Four, true) => "four",
        (ThreatKind::FourThree, true) => "four-three",
        (ThreatKind::DoubleFour, true) => "double-four",
        (ThreatKind::OpenFour, true) => "open-four",
        (ThreatKind::Five, true) => "five",
        (ThreatKind::OpenThree, false) => "open-line",
        (ThreatKind::Four, false) => "threat",
        (ThreatKind::Five, false) => "line",
        (_, false) => "double-threat",
    }
}
