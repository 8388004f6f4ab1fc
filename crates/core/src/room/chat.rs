//! Names and chat. Spectators read the chat and cannot write, so they cannot coach.

use std::time::Duration;

use web_time::Instant;

use super::Room;
use super::saved::{Party, Said};
use crate::library::Owner;
use crate::play::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlainText, RoomRefusal};

const LINES_KEPT: usize = 30;
/// A player may write so many lines in so much time.
const BURST_LINES: usize = 5;
const BURST_TIME: Duration = Duration::from_secs(10);

impl Room {
    pub(super) fn sit(
        &mut self,
        person: Owner,
        name: PlainText,
        now: Instant,
    ) -> Result<(), RoomRefusal> {
        let free = self.guest.is_none().then_some(Party::Guest);
        let party = self.party_of(person).or(free).ok_or(RoomRefusal::SeatTaken)?;
        if name.length() > MAX_NAME_CHARS {
            return Err(RoomRefusal::BadName);
        }
        if party == Party::Guest {
            self.guest = Some(person);
        }
        if self.saved.fixture.is_none() {
            self.saved.names[party.index()] = name;
        }
        self.set_clocks(now);
        Ok(())
    }

    pub(super) fn say(
        &mut self,
        by: Party,
        text: PlainText,
        now: Instant,
    ) -> Result<(), RoomRefusal> {
        if !(1..=MAX_CHAT_CHARS).contains(&text.length()) {
            return Err(RoomRefusal::BadChat);
        }
        let recent = &mut self.recent_chat[by.index()];
        recent.retain(|&time| now < time + BURST_TIME);
        if recent.len() == BURST_LINES {
            return Err(RoomRefusal::ChatTooFast);
        }
        recent.push(now);
        let chat = &mut self.saved.chat;
        let number = chat.back().map_or(1, |last| last.number + 1);
        if chat.len() == LINES_KEPT {
            chat.pop_front();
        }
        chat.push_back(Said { number, by, text });
        Ok(())
    }
}
