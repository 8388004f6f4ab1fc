//! What the server's owner can do to its members and its door.

use wuziqi_core::club::{self, ClubRefusal, Ruling, Status};
use wuziqi_core::library::Owner;

use super::Profiles;
use crate::token::Token;

pub const INVITATION_DAYS: i64 = 14;

impl Profiles {
    pub async fn rename_member(&self, id: String, name: &str) -> Ruling<()> {
        let name = club::name(name)?;
        self.change(move |store, roster| {
            store
                .name_member(roster.with_id(&id)?.person, &name)?
                .then_some(())
                .ok_or(ClubRefusal::NameTaken)
        })
        .await
    }

    pub async fn set_status(&self, id: String, status: Status) -> Ruling<()> {
        self.change(move |store, roster| match roster.with_id(&id)?.person {
            Owner::Host => Err(ClubRefusal::IsOwner),
            person => Ok(store.set_status(person, status)?),
        })
        .await
    }

    pub async fn set_closed(&self, is_closed: bool) -> Ruling<()> {
        self.change(move |store, _| Ok(store.set_closed(is_closed)?)).await
    }

    /// A secret with which any number of people can become members of a closed club.
    pub async fn invite(&self) -> Ruling<String> {
        let secret = Token::random().to_string();
        let made = self
            .service
            .library()
            .write(|store| store.add_invitation(&secret, INVITATION_DAYS).map(|()| secret));
        Ok(made.await?)
    }
}
