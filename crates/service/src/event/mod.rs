//! Runs events. Nothing of one is in memory: each change reads it, and writes it with its new rooms.

mod session;

use std::sync::Arc;

use wuziqi_core::club::{ClubRefusal, Ruling, Status};
use wuziqi_core::event::{Event, Outcome, Plan};
use wuziqi_core::library::{Owner, Unsaved};

use crate::library::Library;
use crate::owner_locks::OwnerLocks;
use crate::room::Rooms;
use crate::roster::LiveRoster;
use crate::runtime::blocking;
use crate::store::StoredEvent;
use crate::token::Token;
pub use session::EventSession;

const MAX_EVENTS_EACH: usize = 200;

#[derive(Clone)]
pub struct Events {
    library: Library,
    roster: LiveRoster,
    rooms: Rooms,
    /// By the organiser.
    changing: Arc<OwnerLocks>,
}

/// Whether a person may pair rounds, enter names and correct results.
pub fn may_organise(person: Owner, stored: &StoredEvent) -> bool {
    person == Owner::Host || person == stored.organiser
}

impl Events {
    pub fn new(library: Library, roster: LiveRoster, rooms: Rooms) -> Events {
        Events { library, roster, rooms, changing: Default::default() }
    }

    /// Returns its id.
    pub async fn create(&self, organiser: Owner, plan: Plan) -> Ruling<String> {
        if organiser != Owner::Host && self.roster.now().member(organiser)?.status == Status::Muted
        {
            return Err(ClubRefusal::Muted);
        }
        if plan.is_rated && plan.settings.clock.is_none() {
            return Err(ClubRefusal::NeedsClock);
        }
        let id = Token::random().to_string();
        let made = self.library.decide(move |store| {
            if organiser != Owner::Host && store.count_events(organiser)? >= MAX_EVENTS_EACH {
                return Err(ClubRefusal::TooMany(MAX_EVENTS_EACH));
            }
            store.save_event(&id, organiser, Event::new(plan))?;
            Ok(id)
        });
        made.await
    }

    /// Whoever knows an event's id may read it.
    pub async fn find(&self, id: &str, reader: Owner) -> Ruling<StoredEvent> {
        let id = id.to_owned();
        self.library.read(reader, move |store| store.event(&id)).await?.ok_or(ClubRefusal::NotFound)
    }

    /// Enters a member, or withdraws them.
    pub async fn set_entered(&self, id: &str, person: Owner, is_entered: bool) -> Ruling<()> {
        let name = self.roster.now().member(person)?.name.clone();
        let organiser = self.find(id, person).await?.organiser;
        self.change(id, person, organiser, move |event| match event.entrant_of(person) {
            _ if is_entered => event.enter(Some(person), name),
            entrant => entrant.map_or(Ok(()), |entrant| event.set_withdrawn(entrant, true)),
        })
        .await
    }

    /// Makes one of the organiser's changes.
    pub async fn organise(
        &self,
        id: &str,
        person: Owner,
        change: impl FnOnce(&mut Event) -> Ruling<()> + Send + 'static,
    ) -> Ruling<()> {
        let organiser = self.find_to_organise(id, person).await?.organiser;
        self.change(id, person, organiser, change).await
    }

    /// Enters, corrects or clears a result. A room in which nobody has moved goes with it.
    pub async fn set_result(
        &self,
        id: &str,
        person: Owner,
        (round, board): (usize, usize),
        (entered, moves): (Option<Outcome>, String),
    ) -> Ruling<()> {
        let StoredEvent { organiser, mut event, .. } = self.find_to_organise(id, person).await?;
        let seen = event.board_mut(round, board)?;
        let mut gone = seen.room.take().filter(|_| entered.is_some() && seen.played.is_none());
        if let Some(room) = &gone
            && !self.rooms.cancel(room).await
        {
            gone = None;
        }
        self.change(id, person, organiser, move |event| {
            let board = event.board_mut(round, board)?;
            (board.entered, board.moves) = (entered, moves);
            board.room.take_if(|room| Some(&*room) == gone.as_ref());
            Ok(())
        })
        .await
    }

    pub async fn find_to_organise(&self, id: &str, person: Owner) -> Ruling<StoredEvent> {
        let stored = self.find(id, person).await?;
        if person != Owner::Host {
            self.roster.now().member(person)?;
        }
        Some(stored).filter(|stored| may_organise(person, stored)).ok_or(ClubRefusal::NotYours)
    }

    async fn change(
        &self,
        id: &str,
        person: Owner,
        organiser: Owner,
        change: impl FnOnce(&mut Event) -> Ruling<()> + Send + 'static,
    ) -> Ruling<()> {
        let _turn = self.changing.take(organiser).await;
        let mut event = self.find(id, person).await?.event;
        let changing = blocking(move || change(&mut event).map(|()| event));
        let mut event = changing.await.ok_or(ClubRefusal::Unsaved(Unsaved::Failed))??;
        let (games, key) = (event.add_rooms(id, || Token::random().to_string()), id.to_owned());
        let overruled = if event.plan.is_rated { event.overruled_rooms() } else { Vec::new() };
        self.rooms.pair(games, move |store| store.save_event(&key, organiser, event)).await?;
        for room in overruled {
            self.rooms.make_unrated(&room).await;
        }
        self.rooms.paired().borrow().announce(id);
        Ok(())
    }
}
