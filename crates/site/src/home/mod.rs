//! The home page: the choice of a new game, and the way back to unfinished ones.

pub mod choices;
mod preview;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use wuziqi_core::library::GameId;
use wuziqi_core::play::{MAX_NAME_CHARS, PlainText, Refusal, RoomRefusal, Snapshot};
use wuziqi_core::settings::{EngineName, Player, Preset, SettingsError};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_engine::Level;
use wuziqi_service::play::{MAX_TABLES_EACH, Sides};
use wuziqi_service::session::to_json;
use wuziqi_service::store::Full;
use wuziqi_service::token::Token;

use crate::layout::{Layout, menus, missing, render};
use crate::routing::{Caller, Form, IS_SERVER, Path, Routes, Site};
use choices::{Choices, field_at_fault};

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/", show)
        .action("/preview", get(preview::show))
        .action("/tables", get(async || Redirect::to("/")).post(start))
        .action("/rooms", get(async || Redirect::to("/")).post(create_room))
        .action("/games/{id}/continue", post(resume))
        .action("/games/{id}/set-aside", post(set_aside))
}

#[derive(Template)]
#[template(path = "home/home.html")]
struct Home {
    layout: Layout,
    text: Text,
    choices: Choices,
    problem: Option<Problem>,
    unfinished: Vec<Unfinished>,
    engines: Vec<EngineName>,
}

/// Why the choices were refused.
struct Problem {
    status: StatusCode,
    reason: String,
    /// The name of the field at fault.
    field: Option<&'static str>,
}

/// A game to go back to, with the requests that open it and that take it off the page.
struct Unfinished {
    method: &'static str,
    open: String,
    /// None for a room whose game has begun.
    close: Option<String>,
    players: String,
    summary: String,
    /// Its snapshot as JSON, for the board to draw.
    position: String,
    is_at_stake: bool,
}

/// The Games page has the older ones.
const UNFINISHED_SHOWN: u32 = 8;

/// `GET /`.
async fn show(State(site): State<Site>, Extension(caller): Extension<Caller>) -> Response {
    render(StatusCode::OK, &Home::new(&site, caller, Choices::for_newcomer(), None).await)
}

/// `POST /tables`: goes to the new game, or shows the form again with what is wrong.
async fn start(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Form(choices): Form<Choices>,
) -> Response {
    if choices.opponent == "online" {
        return create_room(State(site), Extension(caller), Form(choices)).await;
    }
    let Caller { owner, text } = caller;
    let known = site.service.other_engines(owner).names();
    let start = choices.start().and_then(|(settings, at)| {
        let is_known = settings.engines().all(|name| known.contains(&name));
        is_known.then_some((settings, at)).ok_or(SettingsError::Player)
    });
    let pairing = match &start {
        Ok((settings, _)) if choices.wants_rating() => site.service.pairing(owner, *settings).await,
        _ => None,
    };
    let unrated = if choices.is_side_random() { Sides::Drawn } else { Sides::Fixed };
    let sides = pairing.map_or(unrated, Sides::Paired);
    let problem = match start.map(|(settings, at)| site.tables.open(owner, settings, at, sides)) {
        Ok(Ok(id)) => return Redirect::to(&format!("/tables/{id}")).into_response(),
        Ok(Err(full)) => refusal(&full, text),
        Err(error) => Problem::of_settings(&error, text),
    };
    refuse(&site, caller, choices, problem).await
}

/// The form as it was filled in, with what is wrong.
async fn refuse(site: &Site, caller: Caller, choices: Choices, problem: Problem) -> Response {
    render(problem.status, &Home::new(site, caller, choices, Some(problem)).await)
}

/// `POST /games/{id}/continue`: goes to the table of a game from the library.
async fn resume(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<GameId>,
) -> Response {
    match site.tables.resume(caller.owner, id).await {
        Ok(Some(table)) => Redirect::to(&format!("/tables/{}", table.id)).into_response(),
        Ok(None) => missing(caller.text, key!("web-no-such-game")),
        Err(full) => {
            refuse(&site, caller, Choices::for_newcomer(), refusal(&full, caller.text)).await
        }
    }
}

/// `POST /games/{id}/set-aside`: takes a game off the home page. It stays in the library.
async fn set_aside(
    State(site): State<Site>,
    Extension(Caller { owner, .. }): Extension<Caller>,
    Path(id): Path<GameId>,
) -> Redirect {
    if let Some(table) = site.tables.of_game(owner, id) {
        site.tables.close(&table).await;
    }
    // If this fails the game is still on the page, which says as much.
    let _ = site.service.library().write(move |store| store.set_aside(owner, id)).await;
    Redirect::to("/")
}

fn refusal(full: &Full, text: Text) -> Problem {
    match full {
        Full::Yours => {
            let problem = tr!(text, "web-too-many-games", limit = MAX_TABLES_EACH);
            Problem::new(StatusCode::TOO_MANY_REQUESTS, problem)
        }
        Full::Server => Problem::new(StatusCode::SERVICE_UNAVAILABLE, tr!(text, "web-server-full")),
    }
}

impl Problem {
    fn new(status: StatusCode, reason: String) -> Problem {
        Problem { status, reason, field: None }
    }

    fn invalid(field: Option<&'static str>, reason: String) -> Problem {
        Problem { status: StatusCode::UNPROCESSABLE_ENTITY, reason, field }
    }

    fn of_settings(error: &SettingsError, text: Text) -> Problem {
        Problem::invalid(field_at_fault(error), text.settings_error(error))
    }
}

impl Home {
    async fn new(site: &Site, caller: Caller, choices: Choices, problem: Option<Problem>) -> Home {
        let Caller { owner, text } = caller;
        let unsaved = site.tables.unsaved(owner).into_iter().map(|(id, game)| {
            let (open, close) = (format!("/tables/{id}"), format!("/tables/{id}/close"));
            Unfinished::new("get", open, Some(close), &game, text)
        });
        let saved = site.service.unfinished(owner, UNFINISHED_SHOWN).await;
        let saved = saved.into_iter().flatten().map(|game| {
            let [open, close] =
                ["continue", "set-aside"].map(|verb| format!("/games/{}/{verb}", game.id()));
            Unfinished::new("post", open, Some(close), &game.snapshot, text)
        });
        let most = site.limits.rooms.limits.each;
        let rooms = if IS_SERVER { site.rooms.of(owner, most).await.ok() } else { None };
        let rooms = rooms.into_iter().flatten().map(|(id, game)| {
            let close = (!game.has_begun()).then(|| format!("/rooms/{id}/close"));
            Unfinished::new("get", format!("/rooms/{id}"), close, &game, text)
        });
        let unfinished = rooms.chain(unsaved).chain(saved).collect();
        Home {
            layout: Layout::new("/", &["board", "home"]),
            text,
            choices,
            problem,
            unfinished,
            engines: site.service.other_engines(owner).names(),
        }
    }

    fn engine_names(&self) -> Vec<(String, String)> {
        self.engines.iter().map(|name| (name.to_string(), name.to_string())).collect()
    }

    /// Who can play another engine: the player, or while they watch, this engine or any other.
    fn rivals(&self) -> Vec<(String, String)> {
        let level = tr!(self.text, "seat-level", level = Level::MAX.number());
        let own = [
            (Player::Human, tr!(self.text, "seat-you")),
            (Player::Computer(Level::MAX), format!("wuziqi · {level}")),
        ];
        let others = self.engines.iter().map(|&name| (Player::Engine(name), name.to_string()));
        own.into_iter().chain(others).map(|(player, name)| (player.to_string(), name)).collect()
    }

    /// Whether a game leaves the opening rule to the player.
    fn leaves_opening(&self, game: &str) -> bool {
        !Preset::ALL.iter().any(|preset| preset.id() == game && preset.opening().is_some())
    }

    fn has_game_at_stake(&self) -> bool {
        self.unfinished.iter().any(|game| game.is_at_stake)
    }
}

impl Unfinished {
    fn new(
        method: &'static str,
        open: String,
        close: Option<String>,
        game: &Snapshot,
        text: Text,
    ) -> Self {
        let (players, summary) = (text.pairing(game), text.progress(game));
        Unfinished {
            method,
            open,
            close,
            players,
            summary,
            position: to_json(game),
            is_at_stake: game.is_at_stake(),
        }
    }
}

/// `POST /rooms`: goes to the new room, or shows the form with what is wrong.
async fn create_room(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Form(choices): Form<Choices>,
) -> Response {
    match make_room(&site, caller, &choices).await {
        Ok(id) => Redirect::to(&format!("/rooms/{id}")).into_response(),
        Err(refusal) => refuse(&site, caller, choices, refusal).await,
    }
}

async fn make_room(site: &Site, caller: Caller, choices: &Choices) -> Result<Token, Problem> {
    let (text, id) = (caller.text, Token::random());
    if !IS_SERVER {
        return Err(Problem::invalid(Some("opponent"), tr!(text, "room-needs-server")));
    }
    let (settings, moves_first) =
        choices.room().map_err(|error| Problem::of_settings(&error, text))?;
    let typed = site.roster.now().name_in_room(caller.owner, PlainText::new(&choices.name));
    let name = text.name_or(typed, key!("room-default-maker"));
    if name.length() > MAX_NAME_CHARS {
        let reason = text.refusal(&Refusal::Room(RoomRefusal::BadName));
        return Err(Problem::invalid(Some("name"), reason));
    }
    let maker = (caller.owner, name, moves_first);
    match site.rooms.create(id.to_string(), settings, maker).await {
        Ok(None) => Ok(id),
        Ok(Some(Full::Yours)) => {
            let limit = site.limits.rooms.limits.each;
            Err(Problem::new(
                StatusCode::TOO_MANY_REQUESTS,
                tr!(text, "room-too-many", limit = limit),
            ))
        }
        Ok(Some(Full::Server)) => Err(refusal(&Full::Server, text)),
        Err(error) => Err(Problem::new(
            StatusCode::SERVICE_UNAVAILABLE,
            text.unsaved(Some(error.kind)).unwrap_or_default(),
        )),
    }
}
