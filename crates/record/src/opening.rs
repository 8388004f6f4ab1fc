//! The opening rule of a record, and the steps of it that are not moves.

use std::time::Duration;

use wuziqi_rules::{Action, Contest, Game, IllegalAction, Move, OpeningRule, Step, UnfitOpening};

use crate::text::{parse_seconds, seconds};
use crate::{NodeId, Record};

/// No opening has more: Yamaguchi's number, swap and sixteen offers.
const MOST_CHOICES: usize = 18;

/// How a game began. Its stones are the first moves of the main line, and the rule says where
/// among them each choice belongs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Opening {
    /// The opening rule.
    pub rule: OpeningRule,
    /// The colours taken, numbers named and fifth moves offered, in order.
    pub choices: Vec<Choice>,
}

/// An action of an opening that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// What was chosen.
    pub action: Action,
    /// How long that took.
    pub time: Option<Duration>,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Choice {
        Choice { action, time: None }
    }
}

impl Opening {
    /// The choices as words, each with any seconds after an `@`: `add-two@12.5 black`.
    pub(crate) fn choices_text(&self) -> String {
        let word = |choice: &Choice| match choice.time {
            Some(time) => format!("{}@{}", choice.action, seconds(time)),
            None => choice.action.to_string(),
        };
        self.choices.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn parse_choices(text: &str) -> Option<Vec<Choice>> {
        let choice = |word: &str| match word.split_once('@') {
            Some((action, time)) => {
                Some(Choice { action: action.parse().ok()?, time: Some(parse_seconds(time)?) })
            }
            None => word.parse::<Action>().ok().map(Choice::from),
        };
        let words = text.split_whitespace().take(MOST_CHOICES + 1);
        words.map(choice).collect::<Option<Vec<_>>>().filter(|all| all.len() <= MOST_CHOICES)
    }
}

impl Record {
    /// A record of the moves and the opening, which need not be over. Players and a result that
    /// are added go by the colours as they are held now.
    pub fn from_contest(contest: &Contest) -> Record {
        let mut record = Record::from_position(contest.game().rules(), contest.game().position());
        let actions = contest.opening().map(|(_, action)| action);
        let choices = actions.filter(|action| !matches!(action, Action::Play(_)));
        record.info.opening =
            Opening { rule: contest.rule(), choices: choices.map(Choice::from).collect() };
        record
    }

    /// Replays [`game`](Record::game) through the steps of its opening rule, which shows who chose
    /// which colour. It stops before a pass that the rule has not.
    ///
    /// ```
    /// use wuziqi_record::Record;
    /// use wuziqi_rules::{Color, Side};
    ///
    /// let record = Record::from_sgf("(;GM[4]SZ[15]OR[swap2]OC[black];B[hh];W[ig];B[jh];W[ii])")?;
    /// assert_eq!(record.contest()?.holder(Color::Black), Side::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn contest(&self) -> Result<Contest, BrokenOpening> {
        let (game, Opening { rule, choices }) = (self.game(), &self.info.opening);
        let start = Game::from_position(self.rules, &self.position(NodeId::ROOT));
        let mut contest = Contest::new(start.unwrap_or_else(|_| game.clone()), *rule)?;
        let mut moves = game.moves().iter().map(|&played| Action::from(played));
        let mut choices = choices.iter().map(|choice| choice.action);
        loop {
            let next = match contest.step() {
                Some(Step::Choose | Step::Count | Step::Offer) => choices.next(),
                _ => moves.next(),
            };
            // With none of the kind that is due, anything that is left over is out of place.
            let Some(action) = next.or_else(|| choices.next()).or_else(|| moves.next()) else {
                return Ok(contest);
            };
            if action == Move::Pass.into()
                && contest.step().is_none()
                && contest.check(action).is_err()
            {
                return Ok(contest);
            }
            contest.act(action).map_err(|cause| BrokenOpening::Refused(action, cause))?;
        }
    }
}

/// Why a record does not follow its own opening rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BrokenOpening {
    /// The rule does not fit the game.
    #[error(transparent)]
    Unfit(#[from] UnfitOpening),
    /// The rule refuses this move or choice.
    #[error("{0}: {1}")]
    Refused(Action, IllegalAction),
}
