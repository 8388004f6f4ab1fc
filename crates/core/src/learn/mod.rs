//! "How to play": small exercises in which the reader has Black, and the rules give the answer.

mod messages;
#[cfg(test)]
mod tests;
mod words;

use std::mem;

use serde::Serialize;
use ts_rs::TS;
use wuziqi_rules::{Color, Connect, Game, Point, Rule, RuleSet};

use crate::board::Forbidden;
use crate::key;
use crate::play::Refusal;
use crate::text::Key;
use crate::threats::{self, Threat, ThreatKind};
pub use messages::LearnAnswer;

/// One idea, and a position on which to try it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: &'static str,
    pub title: Key,
    pub idea: Key,
    pub instruction: Key,
    task: Task,
    setup: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Win,
    Defend,
    FindFouls,
}

/// How the reader stands after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case", rename = "PrimerProgress")]
pub enum Progress {
    Going,
    /// The last point leads nowhere, and the next is tried in its place.
    Missed,
    Done,
}

/// Something to tell the reader about their move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Makes(Color, Point, Threat),
    Blocks(Color, Point, Threat),
    /// The move neither makes nor blocks a threat.
    Idle(Point),
    /// What the reader has left after White's reply.
    Keeps(Threat),
    Allowed(Point),
    Refused(Refusal),
}

/// An exercise after some of the reader's moves.
#[derive(Clone, Debug)]
pub struct Attempt {
    task: Task,
    pub game: Game,
    pub progress: Progress,
    /// About the latest move and its reply.
    pub remarks: Vec<Remark>,
    /// The forbidden points that the reader has found.
    pub fouls: Vec<Forbidden>,
}

impl Chapter {
    pub const ALL: [Chapter; 6] = [
        Chapter {
            name: "five",
            title: key!("learn-five-title"),
            idea: key!("learn-five-idea"),
            instruction: key!("learn-five-task"),
            task: Task::Win,
            setup: "black:c3d4e5f6/white:b2e4d5f4",
        },
        Chapter {
            name: "four",
            title: key!("learn-four-title"),
            idea: key!("learn-four-idea"),
            instruction: key!("learn-four-task"),
            task: Task::Defend,
            setup: "black:d5e4f7b6/white:c6d6e6g6",
        },
        Chapter {
            name: "open-four",
            title: key!("learn-open-four-title"),
            idea: key!("learn-open-four-idea"),
            instruction: key!("learn-open-four-task"),
            task: Task::Win,
            setup: "black:d5e5f5/white:e6e4d4",
        },
        Chapter {
            name: "open-three",
            title: key!("learn-open-three-title"),
            idea: key!("learn-open-three-idea"),
            instruction: key!("learn-open-three-task"),
            task: Task::Defend,
            setup: "black:e4d6f5/white:d4e5f6",
        },
        Chapter {
            name: "four-three",
            title: key!("learn-four-three-title"),
            idea: key!("learn-four-three-idea"),
            instruction: key!("learn-four-three-task"),
            task: Task::Win,
            setup: "black:c5d5e5f6f7/white:b5c2d2e2g7",
        },
        Chapter {
            name: "fouls",
            title: key!("learn-fouls-title"),
            idea: key!("learn-fouls-idea"),
            instruction: key!("learn-fouls-task"),
            task: Task::FindFouls,
            setup: "black:e11f11d10d9i12j12k12l9l10l11e4f4g4i4j4/white:h12l8e10f9k11j10m13h10g5f5i5e3h3k5g8",
        },
    ];

    pub fn named(name: &str) -> Option<Chapter> {
        Chapter::ALL.into_iter().find(|chapter| chapter.name == name)
    }

    /// Plays the reader's points, each with White's reply, as far as the exercise goes.
    pub fn attempt(self, points: &[Point]) -> Attempt {
        let game = self.start().expect("every chapter has a legal position");
        let (remarks, fouls) = (Vec::new(), Vec::new());
        let mut attempt =
            Attempt { task: self.task, game, progress: Progress::Going, remarks, fouls };
        for &point in points {
            if attempt.progress == Progress::Going {
                attempt.remarks.clear();
                attempt.progress = attempt.try_point(point);
            }
        }
        attempt
    }

    fn start(self) -> Option<Game> {
        let (size, rule) =
            if self.task == Task::FindFouls { ("15", Rule::Renju) } else { ("9", Rule::Freestyle) };
        let rules = RuleSet::new(size.parse().ok()?, rule, Connect::default()).ok()?;
        Game::from_position(rules, &format!("{}/turn:black", self.setup).parse().ok()?).ok()
    }
}

impl Attempt {
    fn try_point(&mut self, point: Point) -> Progress {
        if !self.game.board().is_vacant(point) {
            let is_on_board = self.game.rules().size().contains(point);
            let refusal = if is_on_board { Refusal::Occupied { point } } else { Refusal::OffBoard };
            self.remarks.push(Remark::Refused(refusal));
            return Progress::Missed;
        }
        if self.task == Task::FindFouls {
            return self.look_for_foul(point);
        }
        self.play(point);
        let reply = self.reply();
        reply.into_iter().for_each(|reply| self.play(reply));
        let strongest = |color| threats::standing(&self.game, color).into_iter().next();
        let danger = strongest(Color::White).map(|threat| threat.kind);
        match (self.task, strongest(Color::Black)) {
            (_, Some(own)) if own.kind == ThreatKind::Five => Progress::Done,
            (Task::Defend, _) if danger.is_none() => Progress::Done,
            (Task::Win, Some(own)) if danger < Some(ThreatKind::OpenFour) => {
                self.remarks.push(Remark::Keeps(own));
                Progress::Going
            }
            _ => Progress::Missed,
        }
    }

    fn look_for_foul(&mut self, point: Point) -> Progress {
        let Some(foul) = self.game.foul(point) else {
            self.remarks.push(Remark::Allowed(point));
            self.play(point);
            self.remarks.retain(|remark| !matches!(remark, Remark::Idle(_)));
            return Progress::Missed;
        };
        let found = Forbidden::new(point, &foul);
        self.remarks.push(Remark::Refused(Refusal::Forbidden(found.clone())));
        let earlier = mem::take(&mut self.fouls).into_iter().filter(|known| known.point != point);
        self.fouls = earlier.chain([found]).collect();
        let is_complete = self.fouls.len() == self.game.forbidden_points().len();
        if is_complete { Progress::Done } else { Progress::Going }
    }

    fn play(&mut self, point: Point) {
        let (game, color) = (&self.game, self.game.turn());
        let made = threats::made_by(game, color, point);
        let blocked = threats::blocked_by(game, color, point);
        // A stone on one end of an open four stops nothing, but it is all that a defender has.
        let met = || threats::standing(game, !color).into_iter().find(|t| t.gains.contains(&point));
        let blocks = blocked.or_else(met).map(|threat| Remark::Blocks(color, point, threat));
        let makes = made.map(|threat| Remark::Makes(color, point, threat));
        let idle = (blocks.is_none() && makes.is_none()).then_some(Remark::Idle(point));
        self.remarks.extend([blocks, makes, idle].into_iter().flatten());
        self.game.play(point.into()).expect("the point is vacant, and the game goes on");
    }

    /// White goes on with its own threat if that is the faster, and otherwise blocks.
    fn reply(&self) -> Option<Point> {
        if self.game.outcome().is_some() {
            return None;
        }
        let threats =
            [Color::Black, Color::White].map(|color| threats::standing(&self.game, color));
        // Of equals the last is taken, which is White's own.
        let firsts = threats.iter().filter_map(|threats| threats.first());
        firsts.max_by_key(|threat| threat.kind.has_four())?.gains.first().copied()
    }
}
