//! Puts threats and lists of points into words.

use wuziqi_rules::{Point, RuleSet};

use super::{Threat, ThreatKind};
use crate::text::{Key, Text};
use crate::{key, tr};

impl Text {
    /// "open three" or "four-three"; where lines are not five long, "threat" or "double threat".
    pub fn threat_name(self, threat: &Threat, rules: RuleSet) -> String {
        self.get(keys(threat.kind, rules).0)
    }

    /// The name as the object of a sentence: "an open three".
    pub fn a_threat(self, threat: &Threat, rules: RuleSet) -> String {
        self.get(keys(threat.kind, rules).1)
    }

    /// The name and the place: "open three h7–h9".
    pub fn threat(self, threat: &Threat, rules: RuleSet) -> String {
        let span = |line: &Vec<Point>| Some(format!("{}–{}", line.first()?, line.last()?));
        let lines = self.joined(threat.lines.iter().filter_map(span).collect(), key!("list-and"));
        let name = self.threat_name(threat, rules);
        tr!(self, "shape-at", shape = name, lines = lines)
    }

    /// "g9, h4 or j7".
    pub fn any_of(self, points: &[Point]) -> String {
        self.joined(points.iter().map(Point::to_string).collect(), key!("list-or"))
    }

    fn joined(self, mut items: Vec<String>, key: Key) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let first = items.join(&tr!(self, "list-comma"));
        self.with(key, [("first", first.into()), ("last", last.into())])
    }
}

/// The name alone, and with its article.
fn keys(kind: ThreatKind, rules: RuleSet) -> (Key, Key) {
    let is_five = rules.connect().uniform() == Some(5);
    match (kind, is_five) {
        (ThreatKind::OpenThree, true) => (key!("shape-open-three"), key!("a-shape-open-three")),
        (ThreatKind::DoubleThree, true) => {
            (key!("shape-double-three"), key!("a-shape-double-three"))
        }
        (ThreatKind::Four, true) => (key!("shape-four"), key!("a-shape-four")),
        (ThreatKind::FourThree, true) => (key!("shape-four-three"), key!("a-shape-four-three")),
        (ThreatKind::DoubleFour, true) => (key!("shape-double-four"), key!("a-shape-double-four")),
        (ThreatKind::OpenFour, true) => (key!("shape-open-four"), key!("a-shape-open-four")),
        (ThreatKind::Five, true) => (key!("shape-five"), key!("a-shape-five")),
        (ThreatKind::OpenThree, false) => (key!("shape-open-line"), key!("a-shape-open-line")),
        (ThreatKind::Four, false) => (key!("shape-threat"), key!("a-shape-threat")),
        (ThreatKind::Five, false) => (key!("shape-line"), key!("a-shape-line")),
        (_, false) => (key!("shape-double-threat"), key!("a-shape-double-threat")),
    }
}
