//! Takes learners through each kind of series.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use wuziqi_rules::Rule;

use super::{Purpose, Series, rush};
use crate::drill::Performance::{self, Clean, Failed, Helped};
use crate::learn::{Chapter, Stage};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn after(purpose: Purpose, results: &[Performance]) -> Series {
    let mut series = Series::new(purpose, 1);
    for &result in results {
        series.note(Some(result), true, NOW);
        series.go_on(NOW);
    }
    series
}

#[test]
fn a_stage_has_stars_for_its_exercise_alone_and_only_once_solved() {
    let stage = || Purpose::Stage(Stage::named("four-three").unwrap());
    for (result, stars) in [(Clean, 3), (Helped, 2), (Failed, 1)] {
        assert_eq!(
            after(stage(), &[Failed, result]).earned(),
            [("stage/four-three-1".into(), stars)]
        );
    }
    let mut series = after(stage(), &[Clean]);
    series.note(Some(Failed), false, NOW);
    assert!(!series.go_on(NOW) && !series.is_over(NOW) && series.earned().is_empty());
}

#[test]
fn a_clean_test_passes_the_whole_chapter() {
    let test = |results| after(Purpose::Test(Chapter::named("threes").unwrap()), results);
    assert_eq!(test(&[Clean; 3]).earned().len(), 9);
    assert!(!test(&[Clean]).allows_help(NOW) && !test(&[Clean]).can_go_on(NOW));
    let failed = test(&[Clean, Helped, Clean]);
    assert!(failed.is_over(NOW) && failed.earned().is_empty());
}

#[test]
fn a_rush_ends_at_the_third_miss_or_after_three_minutes() {
    let rush = |results| after(Purpose::Rush(Rule::Freestyle, 0), results);
    let ended = rush(&[Clean, Failed, Failed, Clean, Failed, Clean]);
    assert!(ended.is_over(NOW));
    assert_eq!(ended.earned(), [("rush".into(), 2)]);

    let (mut slow, late) = (rush(&[Clean]), NOW + SignedDuration::from_mins(3));
    assert!(!slow.is_over(late - SignedDuration::from_secs(1)) && !rush(&[]).is_over(late));
    slow.note(Some(Clean), true, late);
    assert_eq!(slow.earned(), [("rush".into(), 1)]);
}

#[test]
fn a_rush_gets_harder_and_repeats_nothing() {
    for rule in [Rule::Freestyle, Rule::Renju, Rule::Omok] {
        let all: Vec<_> = (0..rush::LONGEST).map(|step| rush::puzzle(rule, 7, step)).collect();
        assert!(
            all.is_sorted_by_key(|it| it.rating) && all.iter().all(|it| it.rules.rule() == rule)
        );
        assert_eq!(all.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), all.len());
    }
}
