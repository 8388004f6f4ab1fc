//! Rated games, the aids that make one unrated, and how a record carries both.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use web_time::Instant;
use wuziqi_record::{Info, Record};
use wuziqi_rules::{ByColor, Color, Side};

use super::{Command, LiveGame};
use crate::rank::{MOVES_AT_STAKE, Pairing, RatedGame, Stake, Terms};
use crate::settings::Player;

/// The SGF property for what a table knows of its game beyond the moves.
const TAG: &str = "ZT";

/// What that property holds, as words: `aided`, `lots`, and `rated:BEGAN:OPPONENT:RATING:GAMES`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableFlags {
    /// Whether a person has had a hint, a takeback or the threats shown against the computer.
    pub is_aided: bool,
    /// Whether each new game draws lots for who opens.
    pub draws_lots: bool,
    pub terms: Option<Terms>,
}

/// How a game at the player's rank stands with their rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RatedView {
    /// False once an aid has been used.
    pub is_rated: bool,
    /// Whether leaving it for another now would count as a loss.
    pub is_at_stake: bool,
    /// The player's rating before it, and how many games that rests on.
    pub rating: i32,
    pub games: usize,
    /// Their rating once it has been counted.
    pub after: Option<i32>,
}

impl TableFlags {
    pub fn of(info: &Info) -> TableFlags {
        let words = || info.tags().filter(|tag| tag.0 == TAG).flat_map(|tag| tag.1.split(' '));
        let read_terms = |word: &str| {
            let mut parts = word.strip_prefix("rated:")?.split(':');
            let began = Timestamp::from_millisecond(parts.next()?.parse().ok()?).ok()?;
            let mut number = || parts.next()?.parse::<i16>().ok().map(i32::from);
            let (opponent, rating) = (number()?.clamp(-1000, 5000), number()?);
            Some(Terms { began, opponent, rating, games: parts.next()?.parse().ok()? })
        };
        TableFlags {
            is_aided: words().any(|word| word == "aided"),
            draws_lots: words().any(|word| word == "lots"),
            terms: words().find_map(read_terms),
        }
    }

    pub(super) fn write(self, info: &mut Info) {
        let terms = self.terms.map(|Terms { began, opponent, rating, games }| {
            format!("rated:{}:{opponent}:{rating}:{games}", began.as_millisecond())
        });
        let words =
            [self.is_aided.then_some("aided"), self.draws_lots.then_some("lots"), terms.as_deref()];
        info.add_tag(TAG, &words.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
}

/// What a table's record means for the rating, if it is of a game at the player's rank.
pub fn rated_game(record: &Record) -> Option<RatedGame> {
    let (info, flags) = (record.info(), TableFlags::of(record.info()));
    let Terms { began, opponent, .. } = flags.terms?;
    let own = Color::ALL.into_iter().find(|&color| info.players[color].level.is_none())?;
    let opens = record.contest().ok()?.color_of(Side::Opener) == own;
    let stake = match info.result.map(|result| result.winner) {
        _ if flags.is_aided => Stake::Unrated,
        Some(Some(winner)) if winner == own => Stake::Won,
        Some(Some(_)) => Stake::Lost,
        Some(None) => Stake::Drawn,
        None if record.main_line().moves().len() >= MOVES_AT_STAKE => Stake::AtStake,
        None => Stake::Begun,
    };
    let color = if opens { Color::Black } else { Color::White };
    Some(RatedGame { began, rule: record.rules().rule(), color, opponent, stake })
}

impl LiveGame {
    /// Makes a game in which nobody has moved a rated one.
    pub fn pair(&mut self, Pairing { level, color, terms }: Pairing, now: Instant) {
        let player = |side| if side == color { Player::Human } else { Player::Computer(level) };
        self.settings.players = ByColor::from_fn(player);
        self.flags = TableFlags { terms: Some(terms), ..TableFlags::default() };
        self.begin_turn(now);
    }

    /// Whether this table's games are at the player's rank, so that the next needs a pairing.
    pub fn is_paired(&self) -> bool {
        self.flags.terms.is_some()
    }

    /// Whether a command has to wait for [`Command::Unrate`].
    pub(super) fn would_unrate(&self, command: Command) -> bool {
        let is_aid = match command {
            Command::Hint | Command::Undo => true,
            // After a search has failed, this only asks again.
            Command::MoveNow => self.request.is_some(),
            _ => false,
        };
        is_aid && self.is_paired() && !self.flags.is_aided && !self.is_over()
    }

    pub(super) fn note_aid(&mut self) {
        self.flags.is_aided = self.lone_computer().is_some();
        self.ended_unaided = false;
    }

    pub(super) fn rated_view(&self) -> Option<RatedView> {
        let (Terms { rating, games, .. }, is_rated) = (self.flags.terms?, !self.flags.is_aided);
        let is_at_stake =
            is_rated && !self.is_over() && self.game().moves().len() >= MOVES_AT_STAKE;
        Some(RatedView { is_rated, is_at_stake, rating, games, after: None })
    }
}
