//! What a room remembers besides its game. It is stored as JSON, so fields may only be added.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Fixture;
use crate::library::GameId;
use crate::play::PlainText;

/// A client has only a few commands unanswered when its connection drops.
const REQUEST_IDS_KEPT: usize = 16;

/// One of the two players, whichever colour or seat they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Party {
    #[default]
    Maker,
    Guest,
}

impl Party {
    pub const BOTH: [Party; 2] = [Party::Maker, Party::Guest];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Party {
        if self == Party::Maker { Party::Guest } else { Party::Maker }
    }
}

/// Pairs hold the maker's value and then the guest's.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedState {
    pub version: u64,
    pub names: [PlainText; 2],
    /// Who opens this game.
    pub first: Party,
    /// The day on which this game began.
    pub date: String,
    /// The score before this game.
    pub wins: [u32; 2],
    pub draws: u32,
    /// This game in each player's library, once it is over.
    pub filed: Option<[Option<GameId>; 2]>,
    pub chat: VecDeque<Said>,
    /// Who has taken the room off their home page. The store's queries read it by this name.
    pub unlisted: [bool; 2],
    /// If the club has paired the players. The store's queries read it by this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixture: Option<Fixture>,
    done: [VecDeque<String>; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Said {
    pub number: u32,
    pub by: Party,
    pub text: PlainText,
}

impl SavedState {
    pub fn new(maker: PlainText, first: Party) -> SavedState {
        SavedState { names: [maker, PlainText::default()], first, ..SavedState::default() }
    }

    pub fn name(&self, party: Party) -> &PlainText {
        &self.names[party.index()]
    }

    pub fn has_done(&self, party: Party, id: &str) -> bool {
        self.done[party.index()].iter().any(|done| done == id)
    }

    pub fn note_done(&mut self, party: Party, id: String) {
        let done = &mut self.done[party.index()];
        if done.len() == REQUEST_IDS_KEPT {
            done.pop_front();
        }
        done.push_back(id);
    }
}
