//! Why a request to the club changed nothing, and the words for that.

use serde::Serialize;

use super::MAX_TITLE_CHARS;
use crate::key;
use crate::library::Unsaved;
use crate::play::MAX_NAME_CHARS;
use crate::text::Text;

/// In JSON it is its name alone, under `error`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "error", rename_all = "kebab-case")]
pub enum ClubRefusal {
    NotFound,
    /// Only members may come in.
    Closed,
    NeedsName,
    Removed,
    Muted,
    /// It is for the server's owner, or an event's organiser.
    NotYours,
    BadName,
    NameTaken,
    BadTitle,
    /// A code, phrase or invitation is wrong, used or old.
    BadCode,
    TooManyGuesses,
    /// The owner's profile can be neither deleted, removed nor merged into another.
    IsOwner,
    /// Merging would let this profile's other devices into the other.
    HasOtherDevices,
    /// Nothing would be left that can reach the profile.
    LastDevice,
    NotConfirmed,
    /// A limit of so many is reached.
    TooMany(#[serde(skip)] usize),
    InRatedGame,
    InGame,
    ChallengeGone,
    NeedsClock,
    RoundOpen,
    NoPairing,
    EventOver,
    /// An entrant has been removed from the club, or has deleted their profile.
    EntrantGone,
    /// A study has too many moves to be shared.
    TooLarge,
    /// A field or a file is wrong, as these words say.
    BadInput(#[serde(skip)] String),
    Unsaved(#[serde(skip)] Unsaved),
}

impl Text {
    pub fn club_refusal(self, refusal: &ClubRefusal) -> String {
        use ClubRefusal::*;
        let limited = |key, limit: usize| self.with(key, [("limit", limit.into())]);
        self.get(match refusal {
            BadInput(words) => return words.clone(),
            Unsaved(cause) => return self.unsaved(Some(*cause)).unwrap_or_default(),
            BadName => return limited(key!("club-bad-name"), MAX_NAME_CHARS),
            BadTitle => return limited(key!("club-bad-title"), MAX_TITLE_CHARS),
            TooMany(limit) => return limited(key!("club-too-many"), *limit),
            NotFound => key!("club-not-found"),
            Closed => key!("club-closed"),
            NeedsName => key!("club-needs-name"),
            Removed => key!("club-removed"),
            Muted => key!("club-muted"),
            NotYours => key!("club-not-yours"),
            NameTaken => key!("club-name-taken"),
            BadCode => key!("club-bad-code"),
            TooManyGuesses => key!("club-guesses"),
            IsOwner => key!("club-is-owner"),
            HasOtherDevices => key!("club-other-devices"),
            LastDevice => key!("club-last-device"),
            NotConfirmed => key!("club-not-confirmed"),
            InRatedGame => key!("club-in-rated-game"),
            InGame => key!("club-in-game"),
            ChallengeGone => key!("club-challenge-gone"),
            NeedsClock => key!("club-needs-clock"),
            RoundOpen => key!("club-round-open"),
            NoPairing => key!("club-no-pairing"),
            EventOver => key!("club-event-over"),
            EntrantGone => key!("club-entrant-gone"),
            TooLarge => key!("club-too-large"),
        })
    }
}
