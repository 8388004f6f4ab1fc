//! Profiles: naming yourself, your devices, recovery and deletion; and what the owner can do to members.

mod members;
mod secrets;

use std::sync::{Mutex, MutexGuard, PoisonError};

use wuziqi_core::club::{self, ClubRefusal, Device, Roster, Ruling, Status};
use wuziqi_core::library::{Owner, Unsaved};
use wuziqi_core::text::Language;

use crate::Service;
use crate::lobby::LiveLobby;
use crate::play::Tables;
use crate::room::Rooms;
use crate::roster::{CLUB, LiveRoster};
use crate::runtime::now;
use crate::store::Store;
pub use members::INVITATION_DAYS;
pub use secrets::CODE_MINUTES;
use secrets::{Codes, new_phrase, plain_phrase};

const MAX_MEMBERS: usize = 10_000;
const MAX_DEVICES: usize = 20;

pub struct Profiles {
    service: Service,
    roster: LiveRoster,
    tables: Tables,
    rooms: Rooms,
    lobby: LiveLobby,
    codes: Mutex<Codes>,
    /// Held through each joining, so that a code works once.
    joining: tokio::sync::Mutex<()>,
}

/// The device that a request comes from, and what its list is to call it. One that has the owner's
/// token is no device of a profile's.
pub type Sender = Option<(Device, String)>;

impl Profiles {
    pub fn new(
        service: Service,
        roster: LiveRoster,
        tables: Tables,
        rooms: Rooms,
        lobby: LiveLobby,
    ) -> Profiles {
        let (codes, joining) = Default::default();
        Profiles { service, roster, tables, rooms, lobby, codes, joining }
    }

    /// Makes a visitor a member, or renames one. A closed club wants an invitation.
    pub async fn name(
        &self,
        person: Owner,
        sender: Sender,
        name: &str,
        invitation: String,
    ) -> Ruling<()> {
        let (name, roster) = (club::name(name)?, self.roster.now());
        let guesser = sender.as_ref().filter(|_| !roster.admits(person) && !invitation.is_empty());
        guesser.map(|(device, _)| self.codes().guess(*device, &invitation, now())).transpose()?;
        self.change(move |store, roster| {
            let is_new = match roster.member(person).map(|member| member.status) {
                Ok(Status::Muted) => return Err(ClubRefusal::Muted),
                Err(ClubRefusal::Removed) => return Err(ClubRefusal::Removed),
                known => known.is_err(),
            };
            if !roster.admits(person) && !store.is_invitation(&invitation)? {
                return Err(if invitation.is_empty() {
                    ClubRefusal::Closed
                } else {
                    ClubRefusal::BadCode
                });
            } else if is_new && roster.members.len() >= MAX_MEMBERS {
                return Err(ClubRefusal::TooMany(MAX_MEMBERS));
            } else if !store.name_member(person, &name)? {
                return Err(ClubRefusal::NameTaken);
            }
            let first = sender.filter(|_| is_new);
            Ok(first.map_or(Ok(()), |(device, label)| store.add_device(person, device, &label))?)
        })
        .await
    }

    /// A code with which another device can join a member's profile, once and for a short time.
    pub fn new_code(&self, person: Owner) -> Ruling<String> {
        self.roster.now().member(person)?;
        Ok(self.codes().make(person, now()))
    }

    /// It takes the place of the last.
    pub async fn new_phrase(&self, person: Owner, language: Language) -> Ruling<String> {
        self.roster.now().member(person)?;
        let phrase = new_phrase(language);
        let plain = plain_phrase(&phrase);
        self.service.library().write(move |store| store.set_phrase(person, &plain)).await?;
        Ok(phrase)
    }

    /// Adds a device to the profile whose code or recovery phrase it has, with all that it had before.
    pub async fn join(&self, old: Owner, sender: Sender, secret: &str) -> Ruling<()> {
        let (device, label) = sender.filter(|_| old != Owner::Host).ok_or(ClubRefusal::IsOwner)?;
        let (_joining, phrase) = (self.joining.lock().await, plain_phrase(secret));
        let by_code = self.codes().guess(device, secret, now())?;
        let by_phrase =
            self.service.library().read(CLUB, move |store| store.person_with_phrase(&phrase));
        let new = by_code.or(by_phrase.await?).ok_or(ClubRefusal::BadCode)?;
        self.codes().forgive(device);
        if new == old {
            return Ok(());
        }
        self.settle(old).await;
        self.change(move |store, roster| {
            // Joining another profile is no way out of a mute or a removal.
            if roster.is_muted(old) {
                roster.member(old).and(Err(ClubRefusal::Muted))?;
            } else if store.devices(old)?.iter().any(|other| other.device != device) {
                return Err(ClubRefusal::HasOtherDevices);
            } else if store.devices(new)?.len() >= MAX_DEVICES {
                return Err(ClubRefusal::TooMany(MAX_DEVICES));
            } else if !store.can_take_in(new, old)? {
                return Err(ClubRefusal::Unsaved(Unsaved::OverQuota));
            }
            roster.members.get(&new).ok_or(ClubRefusal::BadCode)?;
            store.add_device(new, device, &label)?;
            Ok(store.move_person(old, new)?)
        })
        .await?;
        self.codes().end(new);
        self.codes().end(old);
        self.rooms.replace_person(old, new).await?;
        // Its sockets have only now been closed, and may have saved something meanwhile.
        self.settle(old).await;
        self.service.library().write(move |store| store.move_person(old, new)).await?;
        self.lobby.ladder().count_again().await;
        self.service.index_library();
        Ok(())
    }

    /// Makes one of a person's devices a stranger. Any code that it may have seen ends too.
    pub async fn remove_device(&self, person: Owner, id: i64) -> Ruling<()> {
        self.change(move |store, _| {
            let devices = store.devices(person)?;
            let device =
                devices.iter().find(|device| device.id == id).ok_or(ClubRefusal::NotFound)?;
            if devices.len() == 1 && person != Owner::Host && !store.has_phrase(person)? {
                return Err(ClubRefusal::LastDevice);
            }
            Ok(store.remove_device(device.device)?)
        })
        .await?;
        self.codes().end(person);
        Ok(())
    }

    /// Erases a member with all that is theirs, if they have typed their name.
    pub async fn delete(&self, person: Owner, typed: &str) -> Ruling<()> {
        let roster = self.roster.now();
        let name = roster.members.get(&person).ok_or(ClubRefusal::NeedsName)?.name.to_string();
        if person == Owner::Host {
            return Err(ClubRefusal::IsOwner);
        } else if club::letters_of(typed) != club::letters_of(&name) {
            return Err(ClubRefusal::NotConfirmed);
        }
        self.codes().end(person);
        for _before_and_after_its_sockets_close in 0..2 {
            self.settle(person).await;
            self.change(move |store, _| Ok(store.erase_profile(person)?)).await?;
        }
        Ok(())
    }

    /// Leaves nothing of a person's in memory that the library lacks.
    async fn settle(&self, person: Owner) {
        self.lobby.withdraw(person);
        self.tables.put_away(Some(person)).await;
        self.service.library().flush(Some(person)).await;
    }

    async fn change(
        &self,
        work: impl FnOnce(&Store, &Roster) -> Ruling<()> + Send + 'static,
    ) -> Ruling<()> {
        self.roster.change(work).await.inspect(|()| self.lobby.redraw())
    }

    fn codes(&self) -> MutexGuard<'_, Codes> {
        self.codes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
