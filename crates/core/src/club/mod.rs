//! A server's members: who each device is, who may come in, and why a request is refused.

mod ladder;
mod refusal;

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::library::{Owner, digest, fold};
use crate::play::{MAX_NAME_CHARS, PlainText};
pub use ladder::{Ladder, RuleRating, Rung};
pub use refusal::ClubRefusal;

/// What a request to the club gives, unless it is refused.
pub type Ruling<T> = Result<T, ClubRefusal>;

pub const MAX_TITLE_CHARS: usize = 80;

/// A browser or a bot, by the digest of its token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Device(pub u128);

/// Somebody who has named themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Member {
    /// As in the address of their page.
    pub id: String,
    #[serde(skip)]
    pub person: Owner,
    pub name: PlainText,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Member,
    /// They can neither chat nor change their name.
    Muted,
    /// They keep their library, and the owner can take them back.
    Removed,
}

/// A member as others see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct NameTag {
    pub id: String,
    pub name: PlainText,
}

/// What has to be known at every request.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub members: HashMap<Owner, Member>,
    /// A device that is not here is a person of its own.
    pub devices: HashMap<Device, Owner>,
    /// Whether only members may come in.
    pub is_closed: bool,
}

impl Device {
    /// A copy of the library thus lets nobody pose as it.
    pub fn of(token: &str) -> Device {
        Device(u128::from_be_bytes(digest(token)))
    }
}

impl Status {
    pub const ALL: [Status; 3] = [Status::Member, Status::Muted, Status::Removed];

    pub fn name(self) -> &'static str {
        ["member", "muted", "removed"][self as usize]
    }

    pub fn named(name: &str) -> Option<Status> {
        Status::ALL.into_iter().find(|status| status.name() == name)
    }
}

impl Member {
    pub fn tag(&self) -> NameTag {
        NameTag { id: self.id.clone(), name: self.name.clone() }
    }
}

impl Roster {
    pub fn person(&self, device: Device) -> Owner {
        self.devices.get(&device).copied().unwrap_or(Owner::Visitor(device.0))
    }

    /// A person's membership, or why they have none.
    pub fn member(&self, person: Owner) -> Result<&Member, ClubRefusal> {
        let member = self.members.get(&person).ok_or(ClubRefusal::NeedsName)?;
        (member.status != Status::Removed).then_some(member).ok_or(ClubRefusal::Removed)
    }

    /// Also one who has been removed.
    pub fn with_id(&self, id: &str) -> Result<&Member, ClubRefusal> {
        self.members.values().find(|member| member.id == id).ok_or(ClubRefusal::NotFound)
    }

    pub fn admits(&self, person: Owner) -> bool {
        !self.is_closed || person == Owner::Host || self.member(person).is_ok()
    }

    /// What somebody typed, or else their name as a member. A muted member has only that.
    pub fn name_in_room(&self, person: Owner, typed: PlainText) -> PlainText {
        let member =
            self.members.get(&person).filter(|_| typed.length() == 0 || self.is_muted(person));
        member.map_or(typed, |member| member.name.clone())
    }

    pub fn is_muted(&self, person: Owner) -> bool {
        self.members.get(&person).is_some_and(|member| member.status != Status::Member)
    }
}

/// A person's name, which must have a letter or a digit.
pub fn name(typed: &str) -> Result<PlainText, ClubRefusal> {
    let name = PlainText::new(typed);
    let is_fit = name.length() <= MAX_NAME_CHARS && !letters_of(typed).is_empty();
    is_fit.then_some(name).ok_or(ClubRefusal::BadName)
}

/// The name of an event or a set.
pub fn title(typed: &str) -> Result<PlainText, ClubRefusal> {
    let title = PlainText::new(typed);
    (1..=MAX_TITLE_CHARS).contains(&title.length()).then_some(title).ok_or(ClubRefusal::BadTitle)
}

/// What two names or codes must differ in: case, width, spaces and signs do not count.
pub fn letters_of(typed: &str) -> String {
    fold(typed).chars().filter(|letter| letter.is_alphanumeric()).collect()
}
