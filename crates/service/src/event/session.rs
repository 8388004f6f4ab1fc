//! One window on an event, which is sent the whole of it after each change.

use std::time::Duration;

use tokio::sync::watch;
use web_time::Instant;
use wuziqi_core::club::Ruling;
use wuziqi_core::event::{Event, EventView};
use wuziqi_core::library::Owner;

use super::Events;
use crate::runtime::{now, sleep_until};
use crate::session::{Closed, NoCommand, Session};

/// Changes within this time for each entrant make one message.
const DELAY_AN_ENTRANT: Duration = Duration::from_millis(5);
const RETRY: Duration = Duration::from_secs(1);

pub struct EventSession {
    events: Events,
    id: String,
    person: Owner,
    event: Event,
    news: watch::Receiver<()>,
    /// When the event is to be read again, once it has changed.
    due: Option<Instant>,
}

impl EventSession {
    pub async fn new(events: &Events, id: String, person: Owner) -> Ruling<EventSession> {
        let news = events.rooms.follow(&id);
        let event = events.find(&id, person).await?.event;
        Ok(EventSession { events: events.clone(), id, person, event, news, due: None })
    }
}

impl Session for EventSession {
    type Command = NoCommand;
    type Message = EventView;

    const IS_ROOM: bool = true;

    fn initial(&mut self) -> EventView {
        self.event.view(self.person)
    }

    async fn next_event(&mut self) -> Result<EventView, Closed> {
        loop {
            if self.due.is_none() {
                let _ = self.news.changed().await;
                let delay = DELAY_AN_ENTRANT * self.event.entrants.len() as u32;
                self.due = Some(now() + delay.mul_f64(0.5 + fastrand::f64()));
            }
            sleep_until(self.due).await;
            self.news.mark_unchanged();
            match self.events.find(&self.id, self.person).await {
                Ok(stored) => {
                    (self.event, self.due) = (stored.event, None);
                    return Ok(self.initial());
                }
                Err(_) => self.due = Some(now() + RETRY),
            }
        }
    }

    async fn handle(&mut self, command: NoCommand) -> Option<EventView> {
        match command {}
    }
}
