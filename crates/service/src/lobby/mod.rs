//! Runs the lobby: takes challenges, and gives each two who agree a room.

mod ladder;
mod session;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;
use web_time::Instant;
use wuziqi_core::club::{ClubRefusal, Ruling};
use wuziqi_core::library::Owner;
use wuziqi_core::lobby::{
    Challenge, ChallengeView, GameView, Lobby, LobbyMessage, LobbyView, Yours,
};
use wuziqi_core::room::{Fixture, PairedGame};
use wuziqi_core::text::Text;
use wuziqi_rules::Color;

use crate::library::Library;
use crate::room::Rooms;
use crate::roster::LiveRoster;
use crate::runtime::{can_spawn, now, sleep_until, spawn};
use crate::token::Token;
pub use ladder::LiveLadder;
pub use session::LobbySession;

/// For each person in the lobby, what all see may be so much older. A crowd thus costs the same.
const DELAY_A_PERSON: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct LiveLobby(Arc<Shared>);

struct Shared {
    roster: LiveRoster,
    rooms: Rooms,
    ladder: LiveLadder,
    state: Mutex<State>,
    version: watch::Sender<u64>,
    /// Held from choosing two players until their room is made.
    pairing: tokio::sync::Mutex<()>,
}

struct State {
    lobby: Lobby,
    /// Wakes a person's sockets for news of their own.
    callers: HashMap<Owner, watch::Sender<()>>,
    /// The last that was made in each language.
    views: HashMap<&'static str, (Stamp, Instant, Arc<LobbyView>)>,
}

/// The versions of the lobby and of the paired games.
type Stamp = (u64, u64);

impl LiveLobby {
    pub fn new(library: Library, roster: LiveRoster, rooms: Rooms) -> LiveLobby {
        let lobby = Lobby::new(Timestamp::now().as_millisecond().unsigned_abs());
        let state = Mutex::new(State { lobby, callers: HashMap::new(), views: HashMap::new() });
        let (ladder, (version, pairing)) =
            (LiveLadder::new(library, rooms.paired()), Default::default());
        LiveLobby(Arc::new(Shared { roster, rooms, ladder, state, version, pairing }))
    }

    pub fn ladder(&self) -> &LiveLadder {
        &self.0.ladder
    }

    /// Pairs its maker with the nearest in rating of those who want the same game, and returns their
    /// room. With nobody, the challenge stays open.
    pub async fn seek(&self, wanted: Challenge) -> Ruling<Option<String>> {
        let (wanted, _pairing) = (wanted.checked()?, self.0.pairing.lock().await);
        self.0.rooms.check_free(wanted.maker)?;
        let suiting: Vec<_> = self.lock().lobby.suiting(&wanted).collect();
        let points = |person| self.0.ladder.points(person, wanted.settings.rules.rule());
        let free = suiting.into_iter().filter(|other| self.0.rooms.check_free(other.maker).is_ok());
        match free.min_by_key(|other| points(other.maker).abs_diff(points(wanted.maker))) {
            Some(other) => self.pair(other, wanted.maker, wanted.color).await.map(Some),
            None => {
                self.change(wanted.maker, |lobby| lobby.post(wanted, now()));
                Ok(None)
            }
        }
    }

    /// Returns the room.
    pub async fn accept(&self, person: Owner, number: u64) -> Ruling<String> {
        let _pairing = self.0.pairing.lock().await;
        self.0.rooms.check_free(person)?;
        let open = self.lock().lobby.challenges().iter().find(|it| it.0 == number).map(|it| it.1);
        let open =
            open.filter(|it| it.maker != person && self.0.rooms.check_free(it.maker).is_ok());
        self.pair(open.ok_or(ClubRefusal::ChallengeGone)?, person, None).await
    }

    pub fn withdraw(&self, person: Owner) {
        self.change(person, |lobby| lobby.withdraw(person));
    }

    pub fn is_waiting(&self, person: Owner) -> bool {
        self.lock().lobby.challenge_of(person).is_some()
    }

    /// Makes the lobby's pages ask the roster again.
    pub fn redraw(&self) {
        self.0.version.send_modify(|version| *version += 1);
    }

    pub fn message(&self, person: Owner, text: Text) -> LobbyMessage {
        self.stamped_message(person, text).1
    }

    fn stamped_message(&self, person: Owner, text: Text) -> (Stamp, LobbyMessage) {
        let (roster, paired, ladder) =
            (self.0.roster.now(), self.0.rooms.paired(), self.0.ladder.now());
        let (State { lobby, views, .. }, paired) = (&mut *self.lock(), paired.borrow());
        let (stamp, known) = ((*self.0.version.borrow(), paired.version), (&*roster, &*ladder));
        let (language, delay) = (text.language().tag(), delay_among(lobby) / 4);
        let kept = views.remove(language).filter(|it| it.0 == stamp || now() - it.1 < delay);
        let made = || (stamp, now(), Arc::new(LobbyView::of(lobby, paired.live(), known, text)));
        let (stamp, _, view) = views.entry(language).or_insert(kept.unwrap_or_else(made));
        let you = Yours {
            challenge: lobby.challenge_of(person).and_then(|it| ChallengeView::of(it, known, text)),
            games: paired
                .of(person)
                .map(|(room, game)| GameView::of(room, game, &roster, text))
                .collect(),
        };
        (*stamp, LobbyMessage { lobby: Arc::clone(view), you })
    }

    async fn pair(
        &self,
        challenge: Challenge,
        opponent: Owner,
        wish: Option<Color>,
    ) -> Ruling<String> {
        let (roster, room) = (self.0.roster.now(), Token::random().to_string());
        let seats = challenge.seats(opponent, wish, Color::ALL[fastrand::usize(..2)]);
        let [first, second] =
            seats.map(|person| Ruling::Ok((person, roster.member(person)?.name.clone())));
        let fixture = Fixture { is_rated: challenge.is_rated, is_public: true, event: None };
        let game = PairedGame { players: [first?, second?], settings: challenge.settings, fixture };
        self.0.rooms.pair(vec![(room.clone(), game)], |_| Ok(())).await?;
        seats.into_iter().for_each(|person| self.withdraw(person));
        Ok(room)
    }

    /// Makes a change that concerns one person, who hears of it at once.
    fn change(&self, person: Owner, change: impl FnOnce(&mut Lobby)) {
        let mut state = self.lock();
        change(&mut state.lobby);
        self.redraw();
        state.callers.get(&person).inspect(|caller| caller.send_replace(()));
        if let Some(lapse) = state.lobby.lapse_of(person).filter(|_| can_spawn()) {
            let shared = Arc::downgrade(&self.0);
            spawn(async move {
                sleep_until(Some(lapse)).await;
                let lobby = shared.upgrade().map(LiveLobby);
                lobby.filter(|it| it.lock().lobby.tick(now())).inspect(LiveLobby::redraw);
            });
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn delay_among(lobby: &Lobby) -> Duration {
    DELAY_A_PERSON * lobby.people().len() as u32
}
