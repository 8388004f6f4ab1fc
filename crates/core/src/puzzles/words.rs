//! Words for puzzles and for a learner's progress.

use wuziqi_rules::Color;

use super::own::Source;
use super::{GRADES, Kind, Progress, Puzzle, PuzzleFilter, PuzzleId, Return, Theme, Topic};
use crate::board::BoardStyle;
use crate::text::{Text, printable};
use crate::{key, tr};

impl Text {
    /// "Puzzle 123", or "From your game".
    pub fn puzzle_title(self, puzzle: &Puzzle) -> String {
        match puzzle.id {
            PuzzleId::Set(number) => tr!(self, "puzzle-title", id = number.to_string()),
            _ if puzzle.source.as_ref().is_some_and(|source| source.is_own) => {
                tr!(self, "puzzle-title-own")
            }
            PuzzleId::Own { .. } => tr!(self, "puzzle-title-reviewed"),
        }
    }

    /// "Win in 4 moves, by continuous fours".
    pub fn puzzle_kind(self, puzzle: &Puzzle) -> String {
        let key = match puzzle.kind {
            Kind::Fours if puzzle.length <= 2 => key!("puzzle-short"),
            Kind::Fours => key!("puzzle-fours"),
            Kind::Threats => key!("puzzle-threats"),
            Kind::Defence => key!("puzzle-defence"),
        };
        let count =
            if puzzle.kind == Kind::Defence { puzzle.task().answer.len() } else { puzzle.length };
        self.with(key, [("count", count.into())])
    }

    /// "Game 12: Ann vs Ben · 2021-11-07 · move 25 was l7".
    pub fn puzzle_source(self, source: &Source) -> String {
        let [black, white] = Color::ALL.map(|color| {
            let (player, other) = (&source.info.players[color], &source.info.players[!color]);
            match (player.level, other.level) {
                (Some(_), _) => tr!(self, "seat-computer"),
                _ if !player.name.is_empty() => printable(&player.name).to_string(),
                (None, Some(_)) if source.is_own => tr!(self, "seat-you"),
                _ => self.color(color, BoardStyle::Stones),
            }
        });
        let pairing = tr!(self, "saving-pairing", black = black, white = white);
        let parts = [pairing, printable(&source.info.date).to_string()];
        let game =
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        let (number, played) = (source.number.into(), self.move_name(source.played).into());
        let (id, game) = (source.game.to_string().into(), game.into());
        self.with(
            key!("puzzle-source"),
            [("id", id), ("game", game), ("number", number), ("move", played)],
        )
    }

    /// "Grade 3".
    pub fn grade(self, grade: u8) -> String {
        tr!(self, "puzzle-grade", grade = grade)
    }

    pub fn topic(self, topic: Topic) -> String {
        self.get(match topic {
            Topic::Kind(Kind::Fours) => key!("puzzle-topic-fours"),
            Topic::Kind(Kind::Threats) => key!("puzzle-topic-threats"),
            Topic::Kind(Kind::Defence) => key!("puzzle-topic-defence"),
            Topic::Mine => key!("puzzle-topic-mine"),
        })
    }

    pub fn theme(self, theme: Theme) -> String {
        self.get(match theme {
            Theme::OpenFour => key!("theme-open-four"),
            Theme::FourThree => key!("theme-four-three"),
            Theme::DoubleThree => key!("theme-double-three"),
            Theme::DoubleFour => key!("theme-double-four"),
            Theme::Race => key!("theme-race"),
            Theme::ContinuousFours => key!("theme-continuous-fours"),
            Theme::ContinuousThreats => key!("theme-continuous-threats"),
            Theme::CounterFour => key!("theme-counter-four"),
            Theme::ForcedFoul => key!("theme-forced-foul"),
            Theme::QuietMove => key!("theme-quiet-move"),
            Theme::BlockThree => key!("theme-block-three"),
            Theme::RightEnd => key!("theme-right-end"),
            Theme::HiddenThreat => key!("theme-hidden-threat"),
        })
    }

    /// "Four-three, Race · rated 820". It gives the answer away, so it comes after an attempt.
    pub fn about_puzzle(self, puzzle: &Puzzle) -> String {
        let themes: Vec<_> = puzzle.themes.iter().map(|&theme| self.theme(theme)).collect();
        let themes = themes.join(&tr!(self, "list-comma"));
        tr!(self, "puzzle-about", themes = themes, rating = puzzle.rating.to_string())
    }

    /// "Puzzle rating 740".
    pub fn puzzle_rating(self, progress: &Progress) -> String {
        tr!(self, "puzzle-rating", rating = progress.rating.to_string())
    }

    /// Why there is no puzzle to give.
    pub fn no_puzzle(self, filter: &PuzzleFilter) -> String {
        self.get(if filter.topic == Some(Topic::Mine) {
            key!("puzzle-none-own")
        } else {
            key!("puzzle-none")
        })
    }

    /// "Your grade: 2 of 5".
    pub fn own_grade(self, progress: &Progress) -> String {
        let args = [("grade", progress.grade.into()), ("last", GRADES.end().into())];
        self.with(key!("puzzle-own-grade"), args)
    }

    /// "12 solved · 3 to repeat".
    pub fn tally(self, progress: &Progress) -> String {
        let args = [("solved", progress.solved.into()), ("returning", progress.returning.into())];
        self.with(key!("puzzle-tally"), args)
    }

    /// That the puzzle will come back, or is back.
    pub fn schedule(self, next: Return) -> String {
        let Return::In(wait) = next else { return tr!(self, "puzzle-returning") };
        let minutes = (wait.as_secs_f64() / 60.0).ceil();
        let (key, count) = match (minutes / 60.0).round() {
            _ if minutes < 60.0 => (key!("puzzle-back-in-minutes"), minutes),
            hours @ ..24.0 => (key!("puzzle-back-in-hours"), hours),
            hours => (key!("puzzle-back-in-days"), (hours / 24.0).round()),
        };
        self.with(key, [("count", count.into())])
    }
}
