//! What a player's games say together: the mistakes that cost them most, their accuracy over time,
//! and their results by colour, opening and clock.

mod mistakes;
mod opening;
#[cfg(test)]
mod tests;
mod words;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuziqi_rules::{Color, RenjuOpening};

use crate::drill::DrillTask;
use crate::library::{GameId, SearchText};
use crate::review::{Goal, LessonKind, Review};
pub use mistakes::{Mistake, MistakeKind, Summary};
pub use opening::Openings;

/// With fewer reviewed games nothing is called a habit.
pub const FEWEST_GAMES: usize = 5;
/// A trend compares the latest games with as many before them: at least the first number, and at
/// most the second.
const TREND_GAMES: (usize, usize) = (5, 20);
const EXAMPLES: usize = 10;
pub const MOST_NAMES: usize = 20;

/// Whose games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    /// Those against the computer, and those under any of the names that the person has claimed.
    Own,
    Named(SearchText),
}

/// One of a player's games, seen from their side.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    pub id: GameId,
    pub color: Color,
    /// The winner, or `Some(None)` for a draw.
    pub result: Option<Option<Color>>,
    pub opening: Option<RenjuOpening>,
    pub pace: Pace,
    pub summary: Option<Summary>,
}

/// A game's time control, by each player's time for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pace {
    /// Up to 5 minutes.
    Blitz,
    /// Up to 15.
    Rapid,
    Slow,
    Untimed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
}

/// A kind of mistake, and what it has cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: MistakeKind,
    pub count: usize,
    /// The games that have it, and the lost ones in which it was the last mistake.
    pub games: usize,
    pub games_lost: usize,
    /// The latest first, and those that mattered before the others.
    pub examples: Vec<(GameId, Mistake)>,
    pub trend: Option<Trend>,
}

/// How often a mistake was made in the latest games, and in as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Trend {
    pub games: usize,
    pub before: usize,
    pub latest: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Insights {
    pub tally: Tally,
    pub reviewed: usize,
    /// The costliest first.
    pub habits: Vec<Habit>,
    /// Of each reviewed game, the oldest first.
    pub accuracy: Vec<u8>,
    pub by_color: Vec<(Color, Tally)>,
    /// The most played first.
    pub by_opening: Vec<(Option<RenjuOpening>, Tally)>,
    pub by_pace: Vec<(Pace, Tally)>,
}

/// What the Insights page asks of the reviews in the background.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CoachCommand {
    Start,
    Stop,
}

/// How far those reviews have got.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CoachMessage {
    Progress {
        is_running: bool,
        done: usize,
        total: usize,
        words: String,
    },
    /// No run is under way, and this many games are not reviewed.
    Idle {
        unreviewed: usize,
    },
}

impl Insights {
    /// `games` has the oldest first.
    pub fn of(games: &[PlayedGame]) -> Insights {
        let reviewed: Vec<_> =
            games.iter().filter_map(|it| Some((it, it.summary.as_ref()?))).collect();
        let mut habits: Vec<_> = MistakeKind::ALL.map(|kind| Habit::of(kind, &reviewed)).into();
        habits.retain(|habit| habit.count > 0);
        // "A weak move" tells a player nothing to work on, so it comes last.
        habits.sort_by_key(|it| {
            (it.kind == MistakeKind::WeakMove, Reverse((it.games_lost, it.count)))
        });
        let (mut by_color, mut by_pace) =
            (tally_by(games, |it| it.color), tally_by(games, |it| it.pace));
        let mut by_opening = tally_by(games, |game| game.opening);
        by_color.sort_by_key(|it| it.0 == Color::White);
        by_pace.sort_by_key(|it| it.0);
        by_opening.sort_by_key(|(name, it)| {
            (name.is_none(), Reverse(it.games), name.map(|it| it.code()))
        });
        Insights {
            tally: tally_by(games, |_| ()).pop().unwrap_or_default().1,
            reviewed: reviewed.len(),
            habits,
            accuracy: reviewed.iter().filter_map(|(_, summary)| summary.accuracy).collect(),
            by_color,
            by_opening,
            by_pace,
        }
    }

    pub fn has_enough_games(&self) -> bool {
        self.reviewed >= FEWEST_GAMES
    }

    /// The kinds of mistake that have come in more than one game, once there are enough to tell.
    pub fn findings(&self) -> impl Iterator<Item = &Habit> {
        self.habits.iter().filter(|habit| self.has_enough_games() && habit.games > 1)
    }
}

impl Habit {
    fn of(kind: MistakeKind, reviewed: &[(&PlayedGame, &Summary)]) -> Habit {
        let count_in =
            |summary: &Summary| summary.mistakes.iter().filter(|it| it.kind == kind).count();
        let counts: Vec<_> = reviewed.iter().map(|(_, summary)| count_in(summary)).collect();
        let was_last = |(game, summary): &&(&PlayedGame, &Summary)| {
            game.result == Some(Some(!game.color))
                && summary.mistakes.last().is_some_and(|last| last.kind == kind)
        };
        let latest_first = reviewed.iter().rev().flat_map(|(game, summary)| {
            summary.mistakes.iter().filter(|it| it.kind == kind).map(|&mistake| (game.id, mistake))
        });
        let (mattered, others) = (latest_first.clone(), latest_first);
        let examples =
            mattered.filter(|it| it.1.mattered).chain(others.filter(|it| !it.1.mattered));
        let games = (counts.len() / 2).min(TREND_GAMES.1);
        let sum = |skipped| counts.iter().rev().skip(skipped).take(games).sum();
        Habit {
            kind,
            count: counts.iter().sum(),
            games: counts.iter().filter(|&&count| count > 0).count(),
            games_lost: reviewed.iter().filter(was_last).count(),
            examples: examples.take(EXAMPLES).collect(),
            trend: (games >= TREND_GAMES.0).then(|| Trend {
                games,
                before: sum(games),
                latest: sum(0),
            }),
        }
    }

    pub fn can_be_drilled(&self) -> bool {
        self.examples.first().is_some_and(|(_, mistake)| mistake.mattered)
    }
}

impl Trend {
    /// Whether the mistake has become rarer or commoner, by more than chance would mostly give.
    pub fn change(self) -> std::cmp::Ordering {
        let spread = ((self.before + self.latest) as f64).sqrt();
        let is_clear = self.latest.abs_diff(self.before) as f64 > 1.5 * spread;
        if is_clear { self.latest.cmp(&self.before) } else { std::cmp::Ordering::Equal }
    }
}

impl Pace {
    pub fn of(seconds: Option<u32>) -> Pace {
        match seconds {
            Some(..=300) => Pace::Blitz,
            Some(..=900) => Pace::Rapid,
            Some(_) => Pace::Slow,
            None => Pace::Untimed,
        }
    }

    pub fn name(self) -> &'static str {
        ["blitz", "rapid", "slow", "untimed"][self as usize]
    }
}

/// The names that somebody has typed, without the blank ones; none if they are too many or too long.
pub fn read_names<'a>(typed: impl Iterator<Item = &'a str>) -> Option<Vec<String>> {
    let names: Vec<_> =
        typed.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    let fit =
        names.len() <= MOST_NAMES && names.iter().all(|name| name.parse::<SearchText>().is_ok());
    fit.then_some(names)
}

/// The position of a mistake, to be played again.
pub fn drill_of(review: Review, ply: usize) -> Option<DrillTask> {
    review.moves().get(ply)?;
    let (goal, answer) = match review.lesson(ply).map(|lesson| lesson.kind) {
        Some(LessonKind::MissedWin { line }) => (Goal::Win, line),
        Some(LessonKind::LastDefence { holds, .. }) => (Goal::Defend, holds),
        None => (Goal::Improve, review.best(ply).into_iter().collect()),
    };
    let task = DrillTask::new(review.position(ply).clone(), goal, answer);
    Some(DrillTask { review: Some(Arc::new(review)), ..task })
}

fn tally_by<K: Eq + std::hash::Hash>(
    games: &[PlayedGame],
    key: impl Fn(&PlayedGame) -> K,
) -> Vec<(K, Tally)> {
    let mut tallies: HashMap<K, Tally> = HashMap::new();
    for game in games {
        let tally = tallies.entry(key(game)).or_default();
        tally.games += 1;
        tally.won += usize::from(game.result == Some(Some(game.color)));
        tally.lost += usize::from(game.result == Some(Some(!game.color)));
        tally.drawn += usize::from(game.result == Some(None));
    }
    tallies.into_iter().collect()
}
