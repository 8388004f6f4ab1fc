//! What the lobby shows. Its lists are cut short, so that a message does not grow with the crowd.

use std::sync::Arc;

use serde::Serialize;
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, OpeningRule};

use super::{Challenge, Lobby};
use crate::club::{Ladder, Member, NameTag, Roster};
use crate::play::PlainText;
use crate::room::PairedGame;
use crate::settings::{Settings, SettingsForm};
use crate::text::Text;
use crate::{key, tr};

const CHALLENGES_SHOWN: usize = 30;
const PEOPLE_SHOWN: usize = 40;
const GAMES_SHOWN: usize = 12;

#[derive(Serialize, TS)]
#[serde(tag = "type", rename = "lobby")]
#[ts(rename = "LobbyMessage")]
pub struct LobbyMessage {
    pub lobby: Arc<LobbyView>,
    pub you: Yours,
}

/// What everybody sees.
#[derive(Serialize, TS)]
pub struct LobbyView {
    pub challenges: Vec<ChallengeView>,
    pub people: Vec<NameTag>,
    /// How many members are here, listed or not.
    pub people_count: usize,
    pub games: Vec<GameView>,
}

#[derive(Serialize, TS)]
pub struct Yours {
    pub challenge: Option<ChallengeView>,
    /// The unfinished games that the lobby or an event has paired you for.
    pub games: Vec<GameView>,
}

#[derive(Serialize, TS)]
pub struct ChallengeView {
    #[ts(type = "number")]
    pub id: u64,
    pub maker: NameTag,
    pub rating: Option<i32>,
    #[ts(as = "SettingsForm")]
    pub settings: Settings,
    pub is_rated: bool,
    /// The maker's at the start, unless it is drawn.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[ts(type = "'black' | 'white' | null")]
    pub color: Option<Color>,
    pub terms: String,
}

#[derive(Serialize, TS)]
pub struct GameView {
    pub room: String,
    pub players: [PlainText; 2],
    pub event: Option<String>,
    pub terms: String,
}

impl LobbyView {
    pub fn of<'a>(
        lobby: &Lobby,
        games: impl Iterator<Item = (&'a str, &'a PairedGame)>,
        (roster, ladder): (&Roster, &Ladder),
        text: Text,
    ) -> LobbyView {
        let challenge = |&open: &_| ChallengeView::of(open, (roster, ladder), text);
        let mut people: Vec<_> = lobby.people().filter_map(|it| roster.member(it).ok()).collect();
        people.sort_unstable_by_key(|member| &member.id);
        let is_listed = |(_, game): &(&str, &PairedGame)| {
            game.fixture.is_public && game.players.iter().all(|it| roster.member(it.0).is_ok())
        };
        let public = games.filter(is_listed).take(GAMES_SHOWN);
        LobbyView {
            challenges: lobby
                .challenges()
                .iter()
                .filter_map(challenge)
                .take(CHALLENGES_SHOWN)
                .collect(),
            people_count: people.len(),
            people: people.into_iter().take(PEOPLE_SHOWN).map(Member::tag).collect(),
            games: public.map(|(room, game)| GameView::of(room, game, roster, text)).collect(),
        }
    }
}

impl ChallengeView {
    /// None if its maker is no member any more.
    pub fn of(
        (id, Challenge { maker, settings, is_rated, color }): (u64, Challenge),
        (roster, ladder): (&Roster, &Ladder),
        text: Text,
    ) -> Option<ChallengeView> {
        let side = color.map(|color| match color {
            Color::Black => tr!(text, "lobby-moves-first"),
            Color::White => tr!(text, "lobby-moves-second"),
        });
        let terms = text.terms(settings, is_rated);
        Some(ChallengeView {
            id,
            maker: roster.member(maker).ok()?.tag(),
            rating: ladder.rung(maker, settings.rules.rule()).map(|rung| rung.rating.points()),
            terms: side.map_or(terms.clone(), |side| format!("{terms} · {side}")),
            settings,
            is_rated,
            color,
        })
    }
}

impl GameView {
    pub fn of(room: &str, game: &PairedGame, roster: &Roster, text: Text) -> GameView {
        let (event, terms) =
            (game.fixture.event.as_ref(), text.terms(game.settings, game.fixture.is_rated));
        GameView {
            room: room.to_owned(),
            players: game
                .players
                .clone()
                .map(|(person, name)| roster.member(person).map_or(name, |it| it.name.clone())),
            event: event.map(|event| event.id.clone()),
            terms: event.map_or(terms.clone(), |event| format!("{} · {terms}", event.name)),
        }
    }
}

impl Text {
    /// "Renju · Taraguchi-10 · 10 min + 5 s · Rated".
    pub fn terms(self, settings: Settings, is_rated: bool) -> String {
        let Settings { rules, opening, clock, .. } = settings;
        let parts = [
            Some(self.game_name(rules)),
            (opening != OpeningRule::Free).then(|| self.opening_rule(opening)),
            Some(self.time_control(clock)),
            Some(self.get(if is_rated { key!("lobby-rated") } else { key!("lobby-casual") })),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }
}
