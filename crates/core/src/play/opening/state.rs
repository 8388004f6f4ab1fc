//! The part of a snapshot that is about the opening rule's steps.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Action, Area, Color, Contest, Game, IllegalAction, Point, RenjuOpening, Step};

type Word = As<DisplayFromStr>;
type Words = As<Vec<DisplayFromStr>>;

/// How the game began, or is beginning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OpeningState {
    /// What the seat whose turn it is has to do; none in normal play.
    pub step: Option<OpeningStep>,
    /// Everything that was done in the steps.
    pub log: Vec<OpeningAct>,
    pub name: Option<OpeningName>,
}

/// One of renju's 26 openings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OpeningName {
    /// From `D1` to `I13`.
    pub code: String,
    pub name: String,
}

/// One step of an opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OpeningStep {
    pub task: OpeningTask,
    /// The colour of the next stone, which need not be that of the seat that places it.
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub stone: Color,
    /// Where that stone may go or be offered; none if on any empty point.
    #[serde(with = "As::<Option<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[] | null")]
    pub allowed: Option<Vec<Point>>,
    /// The fifth moves that are on offer.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub offers: Vec<Point>,
    /// How many there are to be, once that is settled.
    pub offer_count: Option<u8>,
    /// What a `choose` command can name.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub choices: Vec<Action>,
    /// The one of those that was suggested.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[ts(type = "string | null")]
    pub hint: Option<Action>,
}

/// What a step asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum OpeningTask {
    Place {
        area: OpeningArea,
        /// How many stones this player has yet to place in a row.
        left: u8,
        /// Whether the other player will then pick a colour.
        is_proposal: bool,
    },
    Choose,
    Count,
    Offer,
    Keep,
}

/// A part of the board, by the side of a square around its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "side", rename_all = "kebab-case")]
pub enum OpeningArea {
    Anywhere,
    Within(u8),
    Outside(u8),
}

/// Something that a player did in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OpeningAct {
    /// The colour that this player holds now.
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub by: Color,
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub action: Action,
}

impl OpeningState {
    pub fn of(contest: &Contest, is_over: bool, hint: Option<Action>) -> OpeningState {
        let step = contest.step().filter(|_| !is_over).map(|task| OpeningStep {
            task: task.into(),
            stone: contest.game().turn(),
            allowed: allowed(contest, task),
            offers: contest.offers(),
            offer_count: contest.offer_count(),
            choices: contest.choices(),
            hint: hint.filter(|hint| hint.point().is_none()),
        });
        let act = |(side, action)| OpeningAct { by: contest.color_of(side), action };
        let log = contest.opening().map(act).collect();
        OpeningState { step, log, name: OpeningName::of(contest.game()) }
    }

    /// What a `choose` command can name now.
    pub fn choices(&self) -> &[Action] {
        self.step.as_ref().map_or(&[], |step| &step.choices)
    }

    pub fn offers(&self) -> &[Point] {
        self.step.as_ref().map_or(&[], |step| &step.offers)
    }
}

fn allowed(contest: &Contest, task: Step) -> Option<Vec<Point>> {
    let size = contest.game().rules().size();
    let allows = |point: &Point| match task {
        Step::Place { area, .. } => area.contains(size, *point),
        Step::Keep => contest.offers().contains(point),
        _ => !matches!(contest.check(Action::Offer(*point)), Err(IllegalAction::Symmetric(_))),
    };
    let empty = || contest.game().board().vacant_points();
    Some(empty().filter(allows).collect::<Vec<_>>()).filter(|all| all.len() < empty().count())
}

impl OpeningName {
    pub fn of(game: &Game) -> Option<OpeningName> {
        let known = RenjuOpening::of(game)?;
        Some(OpeningName { code: known.code().into(), name: known.name().into() })
    }
}

impl From<Step> for OpeningTask {
    fn from(step: Step) -> OpeningTask {
        match step {
            Step::Place { area, left, is_proposal, .. } => {
                OpeningTask::Place { area: area.into(), left, is_proposal }
            }
            Step::Count => OpeningTask::Count,
            Step::Offer => OpeningTask::Offer,
            Step::Keep => OpeningTask::Keep,
            _ => OpeningTask::Choose,
        }
    }
}

impl From<Area> for OpeningArea {
    fn from(area: Area) -> OpeningArea {
        match area {
            Area::Within(side) => OpeningArea::Within(side),
            Area::Outside(side) => OpeningArea::Outside(side),
            _ => OpeningArea::Anywhere,
        }
    }
}
