//! Puts a player's insights into plain sentences.

use std::cmp::Ordering;

use wuziqi_rules::RenjuOpening;

use super::{FEWEST_GAMES, Habit, Insights, MOST_NAMES, MistakeKind, Pace, Tally, Trend};
use crate::board::BoardStyle;
use crate::library::SearchText;
use crate::text::{Key, Text};
use crate::{key, tr};

/// An average is over this many of the latest games.
const RECENT_GAMES: usize = 10;
const OPENINGS_SHOWN: usize = 6;

impl Text {
    pub fn mistake_name(self, kind: MistakeKind) -> String {
        self.get(keys(kind).0)
    }

    /// What to do about it.
    pub fn mistake_advice(self, kind: MistakeKind) -> String {
        self.get(keys(kind).1)
    }

    /// "7 times in 5 games. It lost 3 of them."
    pub fn habit_cost(self, habit: &Habit) -> String {
        tr!(
            self,
            "insights-cost",
            count = habit.count,
            games = habit.games,
            lost = habit.games_lost
        )
    }

    pub fn trend(self, trend: Option<Trend>) -> String {
        let Some(trend @ Trend { games, before, latest }) = trend else {
            return tr!(self, "insights-no-trend");
        };
        let change = self.get(match trend.change() {
            Ordering::Less => key!("insights-rarer"),
            Ordering::Equal => key!("insights-steady"),
            Ordering::Greater => key!("insights-commoner"),
        });
        tr!(
            self,
            "insights-trend",
            change = change,
            games = games,
            before = before,
            latest = latest
        )
    }

    /// "30 games: 12 won, 17 lost, 1 drawn. 28 reviewed."
    pub fn insights_overview(self, insights: &Insights) -> String {
        let (Tally { games, won, lost, drawn }, reviewed) = (insights.tally, insights.reviewed);
        tr!(
            self,
            "insights-overview",
            games = games,
            won = won,
            lost = lost,
            drawn = drawn,
            reviewed = reviewed
        )
    }

    /// Why there are no findings, if there are none.
    pub fn no_findings(self, insights: &Insights) -> Option<String> {
        match insights.findings().next() {
            Some(_) => None,
            None if insights.has_enough_games() => Some(tr!(self, "insights-no-habit")),
            None => Some(tr!(self, "insights-too-few", fewest = FEWEST_GAMES)),
        }
    }

    pub fn accuracy(self, insights: &Insights) -> Option<String> {
        let mean = |all: &[u8]| {
            all.iter().map(|&it| usize::from(it)).sum::<usize>().checked_div(all.len())
        };
        let all = &insights.accuracy;
        let recent = &all[all.len().saturating_sub(RECENT_GAMES)..];
        Some(tr!(
            self,
            "insights-accuracy-is",
            all = mean(all)?,
            games = recent.len(),
            recent = mean(recent)?
        ))
    }

    /// The results by colour, by the commonest openings and by clock, each under its heading.
    pub fn result_tables(self, insights: &Insights) -> [(Key, Vec<(String, Tally)>); 3] {
        let Insights { by_color, by_opening, by_pace, .. } = insights;
        let colors =
            by_color.iter().map(|&(it, tally)| (self.color(it, BoardStyle::Stones), tally));
        let openings = by_opening.iter().map(|&(it, tally)| (self.opening_shape(it), tally));
        [
            (key!("insights-by-color"), colors.collect()),
            (key!("insights-by-opening"), openings.take(OPENINGS_SHOWN).collect()),
            (
                key!("insights-by-clock"),
                by_pace.iter().map(|&(it, tally)| (self.pace(it), tally)).collect(),
            ),
        ]
    }

    pub fn too_many_names(self) -> String {
        tr!(self, "insights-too-many-names", most = MOST_NAMES, length = SearchText::MAX_CHARACTERS)
    }

    fn pace(self, pace: Pace) -> String {
        self.get(match pace {
            Pace::Blitz => key!("insights-blitz"),
            Pace::Rapid => key!("insights-rapid"),
            Pace::Slow => key!("insights-slow"),
            Pace::Untimed => key!("clock-none"),
        })
    }

    fn opening_shape(self, opening: Option<RenjuOpening>) -> String {
        match opening {
            Some(it) => tr!(self, "opening-name", name = it.name(), code = it.code()),
            None => tr!(self, "insights-other-openings"),
        }
    }
}

fn keys(kind: MistakeKind) -> (Key, Key) {
    match kind {
        MistakeKind::FourLeft => (key!("mistake-four-left"), key!("mistake-four-left-advice")),
        MistakeKind::OpenThreeLeft => {
            (key!("mistake-open-three-left"), key!("mistake-open-three-left-advice"))
        }
        MistakeKind::BrokenThreeLeft => {
            (key!("mistake-broken-three-left"), key!("mistake-broken-three-left-advice"))
        }
        MistakeKind::WrongEnd => (key!("mistake-wrong-end"), key!("mistake-wrong-end-advice")),
        MistakeKind::MissedFours => {
            (key!("mistake-missed-fours"), key!("mistake-missed-fours-advice"))
        }
        MistakeKind::MissedThreats => {
            (key!("mistake-missed-threats"), key!("mistake-missed-threats-advice"))
        }
        MistakeKind::WastedFour => {
            (key!("mistake-wasted-four"), key!("mistake-wasted-four-advice"))
        }
        MistakeKind::HiddenThreat => {
            (key!("mistake-hidden-threat"), key!("mistake-hidden-threat-advice"))
        }
        MistakeKind::Foul => (key!("mistake-foul"), key!("mistake-foul-advice")),
        MistakeKind::WeakMove => (key!("mistake-weak-move"), key!("mistake-weak-move-advice")),
    }
}
