//! Chooses a learner's next puzzle.

use std::str::FromStr;

use jiff::Timestamp;
use wuziqi_rules::Rule;

use super::{Kind, Marks, Progress, Puzzle, PuzzleId, Theme};

/// A puzzle that was just seen stays away for this many.
const REST: usize = 12;
/// Puzzles within so many points of the learner's rating are equally fit.
const RATING_BAND: u32 = 150;

/// A kind of puzzle, or those from the learner's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Kind(Kind),
    Mine,
}

impl Topic {
    pub const ALL: [Topic; 4] = [
        Topic::Kind(Kind::Fours),
        Topic::Kind(Kind::Threats),
        Topic::Kind(Kind::Defence),
        Topic::Mine,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Topic::Kind(kind) => kind.name(),
            Topic::Mine => "mine",
        }
    }
}

impl FromStr for Topic {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Topic, &'static str> {
        let known = Topic::ALL.into_iter().find(|topic| topic.name() == text);
        known.ok_or("choose fours, threats, defence or mine")
    }
}

/// Which puzzles a learner wants. Without a grade they get their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub grade: Option<u8>,
    pub topic: Option<Topic>,
    pub theme: Option<Theme>,
    pub rule: Option<Rule>,
}

/// Why a puzzle is offered, from the best reason to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Due,
    OwnGame,
    /// Never tried: whether it is of another rule than the learner's, and how far it is from their
    /// grade and from their rating.
    New(bool, u8, u32),
    /// Last tried at this time.
    Old(Timestamp),
}

impl PuzzleFilter {
    /// The next puzzle among the set and the learner's own. The last few that were `passed`
    /// in this run come only when there is no other, the earliest first. One that is due waits
    /// only while the learner is skipping those that are due.
    pub fn choose<'a>(
        &self,
        own: &'a [Puzzle],
        usual_rule: Rule,
        marks: &Marks,
        passed: &[PuzzleId],
        now: Timestamp,
        random: &mut fastrand::Rng,
    ) -> Option<&'a Puzzle> {
        let Progress { grade, rating, .. } = Progress::of(marks, own);
        let passed = &passed[passed.len().saturating_sub(REST)..];
        let is_own = |id: &PuzzleId| matches!(id, PuzzleId::Own { .. });
        // A long list of one's own blunders is better taken in turn with other puzzles.
        let is_time_for_own = !passed.last().is_some_and(is_own);
        let claim = |puzzle: &Puzzle| match marks.get(&puzzle.id) {
            Some(mark) if mark.is_due(now) => Claim::Due,
            Some(mark) => Claim::Old(mark.last_at),
            None if is_own(&puzzle.id) && is_time_for_own && puzzle.grade() <= grade + 1 => {
                Claim::OwnGame
            }
            None => Claim::New(
                puzzle.rules.rule() != usual_rule,
                puzzle.grade().abs_diff(grade),
                rating.abs_diff(puzzle.rating.into()) / RATING_BAND,
            ),
        };
        let is_due = |id: &PuzzleId| marks.get(id).is_some_and(|mark| mark.is_due(now));
        let skipping_from = passed.iter().rposition(|id| !is_due(id)).map_or(0, |at| at + 1);
        let wanted = Puzzle::set().iter().chain(own).filter(|puzzle| self.allows(puzzle));
        wanted.min_by_key(|puzzle| {
            let passed_at = passed.iter().rposition(|&id| id == puzzle.id);
            let passed_at = passed_at.filter(|&at| at >= skipping_from || !is_due(&puzzle.id));
            (passed_at, claim(puzzle), random.u32(..))
        })
    }

    pub fn allows(&self, puzzle: &Puzzle) -> bool {
        self.grade.is_none_or(|grade| grade == puzzle.grade())
            && self.rule.is_none_or(|rule| rule == puzzle.rules.rule())
            && self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
            && self.topic.is_none_or(|topic| match topic {
                Topic::Kind(kind) => kind == puzzle.kind,
                Topic::Mine => matches!(puzzle.id, PuzzleId::Own { .. }),
            })
    }
}
