//! A day's practice: the daily puzzle, the repeats that are due, a drill on the weakest theme, and
//! the run of days on which the learner has done something.

use std::iter::successors;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::library::Bests;
use crate::puzzles::{Marks, Progress, Puzzle, Theme};

/// So many puzzles make the drill on a theme.
pub const DRILL_PUZZLES: usize = 3;
/// With nothing yet to go by, the themes that each grade begins to need.
const THEMES_BY_GRADE: [Theme; 5] = [
    Theme::BlockThree,
    Theme::FourThree,
    Theme::ContinuousFours,
    Theme::ContinuousThreats,
    Theme::QuietMove,
];
/// A theme is judged by its latest attempts.
const ATTEMPTS_WEIGHED: usize = 10;

/// The present moment, on the learner's calendar.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub date: Date,
    pub began: Timestamp,
    pub now: Timestamp,
}

pub struct Today {
    pub daily: &'static Puzzle,
    pub has_done_daily: bool,
    pub due: usize,
    pub theme: Theme,
    /// Whether the theme is the one at which the learner has done worst.
    pub is_weakest: bool,
    pub drilled: usize,
    /// The days in a row up to today or, until something is done today, up to yesterday.
    pub streak: usize,
    pub has_practised: bool,
    pub progress: Progress,
}

/// The name under which a day of practice is kept among the [`Bests`].
pub fn practised(date: Date) -> String {
    format!("day/{date}")
}

/// The same for a day's puzzle.
pub fn daily(date: Date) -> String {
    format!("daily/{date}")
}

impl Today {
    /// `own` has the puzzles from the learner's games that are to come back.
    pub fn of(day: Day, marks: &Marks, own: &[Puzzle], bests: &Bests) -> Today {
        // What is done today must not change today's theme.
        let earlier = marks.iter().filter(|(_, mark)| mark.first_at < day.began);
        let earlier: Marks = earlier.map(|(&id, &mark)| (id, mark)).collect();
        let grade = Progress::of(&earlier, &[]).grade;
        let weakest = weakest_theme(&earlier, grade);
        let theme = weakest.unwrap_or(THEMES_BY_GRADE[usize::from(grade) - 1]);
        let tried_today = marks.iter().filter(|(_, mark)| mark.last_at >= day.began);
        let drilled = tried_today.filter_map(|(id, _)| id.in_set());
        let due = marks.iter().filter(|(id, mark)| {
            mark.is_due(day.now) && (id.in_set().is_some() || own.iter().any(|it| it.id == **id))
        });
        let has_practised = |date: &Date| bests.get(&practised(*date)) > 0;
        let days = successors(Some(day.date), |date| date.yesterday().ok());
        let days = days.skip(usize::from(!has_practised(&day.date)));
        Today {
            daily: Puzzle::daily(day.date),
            has_done_daily: bests.get(&daily(day.date)) > 0,
            due: due.count(),
            theme,
            is_weakest: weakest.is_some(),
            drilled: drilled.filter(|it| it.themes.contains(&theme)).count().min(DRILL_PUZZLES),
            streak: days.take_while(has_practised).count(),
            has_practised: has_practised(&day.date),
            progress: Progress::of(marks, own),
        }
    }
}

/// The theme with the largest share of first attempts gone wrong, if two have. A puzzle far above
/// the learner's grade, as the daily one may be, says nothing of its theme.
fn weakest_theme(marks: &Marks, grade: u8) -> Option<Theme> {
    let fair = marks.iter().filter(|(_, mark)| mark.grade <= grade + 1);
    let mut tried: Vec<_> = fair.filter_map(|(id, mark)| Some((id.in_set()?, mark))).collect();
    tried.sort_by_key(|(_, mark)| mark.first_at);
    let weakness = |theme: Theme| {
        let latest = tried.iter().rev().filter(|(puzzle, _)| puzzle.themes.contains(&theme));
        let lost: Vec<_> =
            latest.take(ATTEMPTS_WEIGHED).map(|it| 1.0 - it.1.first.score()).collect();
        let total: f64 = lost.iter().sum();
        // Two more attempts, both right, keep a rare theme from leading on one bad day.
        (total >= 2.0).then(|| (theme, total / (lost.len() + 2) as f64))
    };
    Some(Theme::ALL.into_iter().filter_map(weakness).max_by(|a, b| a.1.total_cmp(&b.1))?.0)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::SignedDuration;
    use jiff::civil::date;

    use super::*;
    use crate::drill::Performance;
    use crate::puzzles::Mark;

    fn day() -> Day {
        let began = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(240);
        Day { date: date(2027, 3, 1), began, now: began + SignedDuration::from_hours(9) }
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap() {
        let streak = |days: &[&str]| {
            let bests =
                Bests(days.iter().map(|day| (practised(day.parse().unwrap()), 1)).collect());
            Today::of(day(), &Marks::new(), &[], &bests).streak
        };
        assert_eq!(streak(&["2027-02-25", "2027-02-27", "2027-02-28"]), 2);
        assert_eq!(streak(&["2027-02-27", "2027-02-28", "2027-03-01"]), 3);
        assert_eq!(streak(&["2027-02-27"]), 0);
    }

    #[test]
    fn the_drill_is_on_what_went_wrong_before_today() {
        let of = |theme| Puzzle::set().iter().filter(move |puzzle| puzzle.themes == [theme]);
        let mark =
            |performance, at| move |it: &Puzzle| (it.id, Mark::after(None, 1, performance, at));
        let (before, now) = (Timestamp::UNIX_EPOCH, day().now);
        let marks: Marks = (of(Theme::RightEnd).take(2).map(mark(Performance::Failed, before)))
            .chain(of(Theme::FourThree).take(9).map(mark(Performance::Clean, before)))
            .chain(of(Theme::HiddenThreat).take(5).map(mark(Performance::Failed, now)))
            .chain(of(Theme::RightEnd).skip(2).take(1).map(mark(Performance::Clean, now)))
            .collect();
        let today = Today::of(day(), &marks, &[], &Bests::default());
        assert_eq!((today.theme, today.drilled, today.due), (Theme::RightEnd, 1, 2));
    }

    #[test]
    fn a_beginner_is_not_drilled_on_what_is_far_too_hard() {
        let failed = Mark::after(None, 4, Performance::Failed, Timestamp::UNIX_EPOCH);
        let hard = Puzzle::set().iter().filter(|puzzle| puzzle.grade() == 4).take(9);
        let marks = hard.map(|puzzle| (puzzle.id, failed)).collect();
        let today = Today::of(day(), &marks, &[], &Bests::default());
        assert_eq!((today.theme, today.is_weakest), (Theme::BlockThree, false));
    }

    #[test]
    fn each_day_of_a_year_has_a_puzzle_of_its_own() {
        let days = successors(Some(day().date), |date| date.tomorrow().ok()).take(365);
        assert_eq!(days.map(|date| Puzzle::daily(date).id).collect::<HashSet<_>>().len(), 365);
    }
}
