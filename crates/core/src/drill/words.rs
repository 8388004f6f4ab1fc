//! Puts drills into words, the same for every view.

use wuziqi_rules::Color;

use super::snapshot::{Note, Tip};
use super::work::Comparison;
use super::{DrillReport, Standing};
use crate::review::Goal;
use crate::text::{Key, Text};
use crate::threats::ThreatKind;
use crate::{key, tr};

impl Text {
    /// The task or the verdict in a few words: "Black to play and win", "k5 loses by force".
    pub fn drill_headline(self, report: &DrillReport) -> String {
        let DrillReport { snapshot, notes, before, .. } = report;
        let key = match (snapshot.standing, snapshot.goal, &snapshot.result) {
            _ if snapshot.thinking && !snapshot.actions.place => key!("drill-checking"),
            (_, Goal::Win | Goal::Defend, _) if snapshot.solved => key!("drill-solved"),
            (Standing::Refuted, ..) if *before != Standing::Refuted => key!("drill-refuted"),
            (.., Some(result)) => return self.result(result, snapshot.grid.style),
            (Standing::Untried, Goal::Win, _) => key!("drill-goal-win"),
            (Standing::Untried, Goal::Defend, _) => key!("drill-goal-defend"),
            (Standing::Untried, Goal::Improve, _) => key!("drill-goal-improve"),
            (Standing::Untried, Goal::Refute, _) => key!("drill-goal-refute"),
            (Standing::Proven, ..) => key!("drill-proven"),
            (Standing::Refuted, ..) => key!("drill-still-refuted"),
            (Standing::Drawn, ..) => key!("drill-drawn"),
            _ if snapshot.solved => key!("drill-good"),
            _ if report.comparison == Some(Comparison::Worse) => key!("drill-worse"),
            _ => key!("drill-unproven"),
        };
        let tried = notes.first().map(|note| self.move_name(note.played.played));
        self.about_sides(key, report, tried.unwrap_or_default())
    }

    /// The sentences under the headline: the help that was asked for, or what the last moves did.
    pub fn drill_remark(self, report: &DrillReport) -> String {
        let DrillReport { snapshot, notes, .. } = report;
        if let Some(tip) = &report.tip {
            return self.tip(tip, report);
        }
        if snapshot.thinking {
            return if snapshot.actions.place { tr!(self, "hint-thinking") } else { String::new() };
        }
        let is_five =
            |note: &&Note| note.made.as_ref().is_some_and(|made| made.kind == ThreatKind::Five);
        let told = notes.iter().filter(|note| !is_five(note));
        let mut sentences: Vec<_> = told.filter_map(|note| self.note(note, report)).collect();
        sentences.extend(snapshot.near_win.as_ref().map(|line| self.near_win(line)));
        sentences.extend(self.outlook(report));
        sentences.join(&tr!(self, "drill-between-sentences"))
    }

    /// What a move did. The learner's own is passed over unless it made a threat.
    fn note(self, note: &Note, report: &DrillReport) -> Option<String> {
        let (style, mover) = (report.snapshot.grid.style, note.played.color);
        let key = match (&note.made, &note.barred) {
            (Some(_), _) if mover == report.snapshot.learner => key!("drill-you-make"),
            _ if mover == report.snapshot.learner => return None,
            (None, Some(barred)) => {
                return Some(self.about_forbidden(key!("drill-cannot-block"), barred));
            }
            (Some(_), _) if note.blocks => key!("drill-blocks-and-makes"),
            (Some(_), _) => key!("drill-makes"),
            (None, None) if note.blocks => key!("drill-blocks"),
            (None, None) => return Some(self.played(note.played, style)),
        };
        let threat = note.made.as_ref().map(|made| self.a_threat(made, report.rules));
        let args = [
            ("color", self.color(mover, style).into()),
            ("point", self.move_name(note.played.played).into()),
            ("threat", threat.unwrap_or_default().into()),
        ];
        Some(self.with(key, args))
    }

    /// Where the learner stands, and what they can do about it.
    fn outlook(self, report: &DrillReport) -> Option<String> {
        let snapshot = &report.snapshot;
        let key = match (snapshot.standing, snapshot.goal, &snapshot.result) {
            (Standing::Refuted, _, Some(result)) if report.before != Standing::Refuted => {
                let color = self.side(!snapshot.learner, report);
                let ending = self.ending(result, snapshot.grid.style);
                return Some(tr!(self, "drill-lost", color = color, ending = ending));
            }
            (.., Some(result)) => return Some(self.ending(result, snapshot.grid.style)),
            (Standing::Untried, Goal::Win, _) => key!("drill-how-win"),
            (Standing::Untried, Goal::Defend, _) => key!("drill-how-defend"),
            (Standing::Untried, Goal::Improve, _) => key!("drill-how-improve"),
            (Standing::Untried, Goal::Refute, _) => key!("drill-how-refute"),
            (Standing::Refuted, ..) if report.chance.is_some() => {
                key!("drill-refuted-without-line")
            }
            (Standing::Refuted, ..) => key!("drill-refutation"),
            (_, Goal::Defend, _) if snapshot.solved => key!("drill-held"),
            (Standing::Holds, Goal::Defend, _) => key!("drill-four-waits"),
            (Standing::Proven, ..) => return None,
            (Standing::Drawn, ..) => key!("drill-no-winner"),
            _ if snapshot.solved => key!("drill-as-good"),
            (_, Goal::Win, _) => key!("drill-no-win-found"),
            _ if report.comparison == Some(Comparison::Worse) => key!("drill-better-exists"),
            _ if report.comparison == Some(Comparison::Bleak) => key!("drill-bleak"),
            _ => key!("drill-nothing-proven"),
        };
        let tried = report.notes.first().map(|note| self.move_name(note.played.played));
        Some(self.about_sides(key, report, tried.unwrap_or_default()))
    }

    fn tip(self, tip: &Tip, report: &DrillReport) -> String {
        let (key, subject) = match tip {
            Tip::Make(threat) => (key!("drill-tip-make"), self.a_threat(threat, report.rules)),
            Tip::Block(threat) => (key!("drill-tip-block"), self.threat(threat, report.rules)),
            Tip::Beware(threat) => (key!("drill-tip-beware"), self.threat(threat, report.rules)),
            Tip::Hopeless => (key!("drill-tip-hopeless"), String::new()),
            Tip::Quiet => (key!("drill-tip-quiet"), String::new()),
            Tip::Danger(game, line) => (key!("drill-tip-danger"), self.line(game, line).join(" ")),
            Tip::Play(best) => (key!("drill-tip-play"), self.move_name(*best)),
            Tip::Line(game, line) => (key!("drill-tip-line"), self.line(game, line).join(" ")),
            Tip::Holds(points) => (key!("drill-tip-holds"), self.any_of(points)),
        };
        self.about_sides(key, report, subject)
    }

    /// A message that may use `$learner`, `$opponent`, `$percent` and `$subject`.
    fn about_sides(self, key: Key, report: &DrillReport, subject: String) -> String {
        let learner = report.snapshot.learner;
        // An estimate is never certain.
        let percent = (report.chance.unwrap_or_default() * 100.0).round().clamp(1.0, 99.0);
        let args = [
            ("learner", self.side(learner, report).into()),
            ("opponent", self.side(!learner, report).into()),
            ("percent", percent.into()),
            ("subject", subject.into()),
        ];
        self.with(key, args)
    }

    fn side(self, color: Color, report: &DrillReport) -> String {
        self.color(color, report.snapshot.grid.style)
    }
}
