//! What a puzzle is about and how hard it is, both worked out from its proof.

use std::str::FromStr;

use wuziqi_rules::{FoulKind, Game, Move};

use super::Kind;
use crate::review::Win;
use crate::threats::{self, Threat, ThreatKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    OpenFour,
    FourThree,
    DoubleThree,
    DoubleFour,
    /// The opponent has an open three, and the win has to be faster.
    Race,
    ContinuousFours,
    ContinuousThreats,
    /// A four is blocked by a stone that makes a four.
    CounterFour,
    /// The loser's only block is forbidden.
    ForcedFoul,
    /// A move of the win makes no three or four, and blocks none.
    QuietMove,
    BlockThree,
    /// Only some of the blocks of an open three hold.
    RightEnd,
    /// The threat that has to be stopped is neither a three nor a four yet.
    HiddenThreat,
}

/// A proven win, move by move.
pub struct Attack {
    /// The winner's moves.
    pub steps: Vec<Step>,
    /// Whether the loser blocks a four with a four.
    pub meets_counter_four: bool,
    /// The foul that keeps the loser from blocking.
    pub trap: Option<FoulKind>,
}

pub struct Step {
    pub made: Option<Threat>,
    pub blocked: Option<ThreatKind>,
}

impl Theme {
    pub const ALL: [Theme; 13] = {
        use Theme::*;
        [
            OpenFour,
            FourThree,
            DoubleThree,
            DoubleFour,
            Race,
            ContinuousFours,
            ContinuousThreats,
            CounterFour,
            ForcedFoul,
            QuietMove,
            BlockThree,
            RightEnd,
            HiddenThreat,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Theme::OpenFour => "open-four",
            Theme::FourThree => "four-three",
            Theme::DoubleThree => "double-three",
            Theme::DoubleFour => "double-four",
            Theme::Race => "race",
            Theme::ContinuousFours => "continuous-fours",
            Theme::ContinuousThreats => "continuous-threats",
            Theme::CounterFour => "counter-four",
            Theme::ForcedFoul => "forced-foul",
            Theme::QuietMove => "quiet-move",
            Theme::BlockThree => "block-three",
            Theme::RightEnd => "right-end",
            Theme::HiddenThreat => "hidden-threat",
        }
    }
}

impl FromStr for Theme {
    type Err = String;

    fn from_str(text: &str) -> Result<Theme, String> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        let known = Theme::ALL.into_iter().find(|theme| theme.name() == name);
        known.ok_or_else(|| format!("choose one of {}", Theme::ALL.map(Theme::name).join(", ")))
    }
}

impl Attack {
    pub fn of(start: &Game, line: &[Move]) -> Attack {
        let (mut game, mut steps, mut meets_counter_four) = (start.clone(), Vec::new(), false);
        for &next in line {
            let (color, point) = (game.turn(), next.point());
            let step = Step {
                made: point.and_then(|point| threats::made_by(&game, color, point)),
                blocked: point.and_then(|at| Some(threats::blocked_by(&game, color, at)?.kind)),
            };
            if color == start.turn() {
                steps.push(step);
            } else {
                meets_counter_four |= step.is_counter_four();
            }
            if game.play(next).is_err() {
                break;
            }
        }
        let trap = Win::new(start, line).trap.map(|(_, foul)| foul.kind());
        Attack { steps, meets_counter_four, trap }
    }
}

impl Step {
    pub fn makes(&self) -> Option<ThreatKind> {
        self.made.as_ref().map(|threat| threat.kind)
    }

    pub fn is_quiet(&self) -> bool {
        self.made.is_none() && self.blocked.is_none()
    }

    pub fn is_counter_four(&self) -> bool {
        [self.makes(), self.blocked].iter().all(|kind| kind.is_some_and(ThreatKind::has_four))
    }
}

/// The themes of a puzzle, of which it has at least one. `answer` is as in the set.
pub fn themes_of(game: &Game, kind: Kind, answer: &[Move]) -> Vec<Theme> {
    let facing = threats::standing(game, !game.turn()).into_iter().next();
    let three = facing.filter(|threat| threat.kind == ThreatKind::OpenThree);
    if kind == Kind::Defence {
        let fails = |&point| game.foul(point).is_none() && !answer.contains(&Move::Place(point));
        return vec![match three {
            Some(three) if three.defences.iter().any(fails) => Theme::RightEnd,
            Some(_) => Theme::BlockThree,
            None => Theme::HiddenThreat,
        }];
    }
    let Attack { steps, meets_counter_four, trap } = Attack::of(game, answer);
    let makes = |kind| steps.iter().any(|step| step.makes() == Some(kind));
    let run = if kind == Kind::Fours { Theme::ContinuousFours } else { Theme::ContinuousThreats };
    let themes = [
        (Theme::OpenFour, steps.len() <= 2 && makes(ThreatKind::OpenFour)),
        (Theme::FourThree, makes(ThreatKind::FourThree)),
        (Theme::DoubleThree, makes(ThreatKind::DoubleThree)),
        (Theme::DoubleFour, makes(ThreatKind::DoubleFour)),
        (Theme::Race, three.is_some() && kind == Kind::Fours),
        (run, steps.len() >= 4),
        (Theme::CounterFour, meets_counter_four || steps.iter().any(Step::is_counter_four)),
        (Theme::ForcedFoul, trap.is_some()),
        (Theme::QuietMove, steps.iter().any(Step::is_quiet)),
    ];
    let themes: Vec<_> = themes.into_iter().filter(|it| it.1).map(|it| it.0).collect();
    if themes.is_empty() { vec![run] } else { themes }
}

/// An estimate of how hard a puzzle is: each further move adds less than the last, and what the eye
/// is not led to adds more.
pub fn rating_of(kind: Kind, length: usize, stones: usize, themes: &[Theme]) -> u16 {
    let pace = if kind == Kind::Threats { 340.0 } else { 260.0 };
    let reading = pace * (length.saturating_sub(2) as f64).powf(0.75);
    let surprise = themes.iter().map(|theme| match theme {
        Theme::QuietMove | Theme::HiddenThreat => 200,
        Theme::ForcedFoul | Theme::RightEnd => 150,
        Theme::CounterFour | Theme::DoubleFour => 100,
        _ => 0,
    });
    let rating = 400 + reading as usize + 5 * stones.min(60) + surprise.sum::<usize>();
    (rating / 10 * 10) as u16
}
