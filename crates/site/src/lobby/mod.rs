//! The lobby's page, its challenges and its socket.

mod ladder;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use serde::{Deserialize, Serialize};
use wuziqi_core::club::ClubRefusal;
use wuziqi_core::lobby::{Challenge, LobbyMessage};
use wuziqi_core::settings::{Preset, TimeControl};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::lobby::LobbySession;
use wuziqi_service::session::to_json;

use crate::club::{Answer, Asker, go_to};
use crate::home::choices::Choices;
use crate::layout::{Layout, menus};
use crate::routing::{Form, Path, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    ladder::routes(routes)
        .page("/lobby", show)
        .action("/lobby/challenges", post(seek))
        .action("/lobby/challenges/{id}/accept", post(accept))
        .action("/lobby/withdraw", post(withdraw))
        .socket("/api/v1/lobby/socket", connect)
}

#[derive(Template, Serialize)]
#[template(path = "lobby/lobby.html")]
struct LobbyPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    #[serde(flatten)]
    message: LobbyMessage,
    /// Why the reader cannot play here, if they cannot.
    #[serde(skip)]
    bar: Option<ClubRefusal>,
}

#[derive(Deserialize)]
struct ChallengeForm {
    #[serde(default)]
    rated: bool,
    color: Option<String>,
    #[serde(flatten)]
    choices: Choices,
}

impl LobbyPage {
    /// The game, the clock and the names of both, for each button of quick pairing.
    fn quick_games(&self) -> Vec<[String; 4]> {
        let [_, blitz, _, rapid, _] = TimeControl::COMMON;
        let words = |(game, clock): (Preset, TimeControl)| {
            [
                game.id().into(),
                clock.to_string(),
                self.text.preset(game),
                self.text.time_control(Some(clock)),
            ]
        };
        let games = [Preset::Gomoku, Preset::Renju].map(|game| [(game, blitz), (game, rapid)]);
        games.into_iter().flatten().map(words).collect()
    }
}

async fn show(State(site): State<Site>, asker: Asker) -> Response {
    site.lobby.ladder().catch_up().await;
    let (message, bar) =
        (site.lobby.message(asker.owner, asker.text), site.roster.now().member(asker.owner).err());
    asker.show(&LobbyPage {
        layout: Layout::new("/lobby", &["club", "lobby"]),
        text: asker.text,
        message,
        bar,
    })
}

/// `POST /lobby/challenges`: goes to a room if somebody wants the same game, and otherwise waits.
async fn seek(State(site): State<Site>, asker: Asker, Form(form): Form<ChallengeForm>) -> Answer {
    let (text, maker) = (asker.text, asker.owner);
    let settings = form
        .choices
        .between_people()
        .map_err(|it| ClubRefusal::BadInput(text.settings_error(&it)))?;
    let color = form.color.filter(|color| color != "random").map(|color| color.parse()).transpose();
    let color = color.map_err(|_| ClubRefusal::BadInput(tr!(text, "games-bad-color")))?;
    match site.lobby.seek(Challenge { maker, settings, is_rated: form.rated, color }).await? {
        Some(room) => go_to(&format!("/rooms/{room}")),
        None => go_to("/lobby?waiting"),
    }
}

async fn accept(State(site): State<Site>, asker: Asker, Path(id): Path<u64>) -> Answer {
    go_to(&format!("/rooms/{}", site.lobby.accept(asker.owner, id).await?))
}

async fn withdraw(State(site): State<Site>, asker: Asker) -> Answer {
    site.lobby.withdraw(asker.owner);
    go_to("/lobby")
}

async fn connect(State(site): State<Site>, asker: Asker) -> Response {
    site.lobby.ladder().catch_up().await;
    asker.open(Ok(LobbySession::new(&site.lobby, asker.owner, asker.text)))
}
