//! The home page: the choice of a new game, and the way back to unfinished ones.

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use wuziqi_engine::Level;
use wuziqi_rules::{Color, Rule};

use super::choices::Choices;
use super::page::{Layout, render};
use super::tables::{Full, MAX_TABLES_EACH};
use super::visitor::Caller;
use super::{App, Token};
use crate::api::{Preset, Snapshot, TimeControl};
use crate::text::Text;

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    layout: Layout,
    text: Text,
    choices: Choices,
    /// Why the choices were refused.
    problem: Option<String>,
    unfinished: Vec<Unfinished>,
}

/// A game to go back to.
struct Unfinished {
    id: Token,
    players: String,
    summary: String,
}

/// `GET /`.
pub async fn show(State(app): State<App>, Extension(caller): Extension<Caller>) -> Response {
    render(StatusCode::OK, &Home::new(&app, caller, Choices::default(), None))
}

/// `POST /tables`: goes to the new game, or shows the form again with what is wrong.
pub async fn start(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Form(choices): Form<Choices>,
) -> Response {
    let text = caller.text;
    let opened = choices.settings().map(|settings| app.tables.open(caller.identity, settings));
    let (status, problem) = match opened {
        Ok(Ok(id)) => return Redirect::to(&format!("/tables/{id}")).into_response(),
        Ok(Err(Full::Yours)) => {
            let problem = text.with("web-too-many-games", [("limit", MAX_TABLES_EACH.into())]);
            (StatusCode::TOO_MANY_REQUESTS, problem)
        }
        Ok(Err(Full::Server)) => (StatusCode::SERVICE_UNAVAILABLE, text.get("web-server-full")),
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, text.settings_error(&error)),
    };
    render(status, &Home::new(&app, caller, choices, Some(problem)))
}

impl Home {
    fn new(app: &App, caller: Caller, choices: Choices, problem: Option<String>) -> Home {
        let Caller { identity, text } = caller;
        let games = app.tables.under_way(identity);
        let unfinished = games.iter().map(|(id, game)| Unfinished::new(*id, game, text)).collect();
        Home { layout: Layout::new("/", &["board", "home"]), text, choices, problem, unfinished }
    }

    /// The value, name and description of each game on offer.
    fn games(&self) -> Vec<(&'static str, String, String)> {
        let text = self.text;
        let presets = Preset::ALL.into_iter().map(|preset| (preset.id(), text.preset(preset)));
        let games = presets.chain([("custom", text.get("preset-custom"))]);
        games.map(|(id, name)| (id, name, text.get(&format!("web-about-{id}")))).collect()
    }

    fn rules(&self) -> Vec<(String, String)> {
        Rule::ALL.iter().map(|&rule| (rule.to_string(), self.text.rule_name(rule))).collect()
    }

    fn clocks(&self) -> Vec<(String, String)> {
        let controls = [None].into_iter().chain(TimeControl::COMMON.map(Some));
        let value = |control: Option<TimeControl>| control.map(|control| control.to_string());
        controls.map(|c| (value(c).unwrap_or_default(), self.text.time_control(c))).collect()
    }

    /// The name of each level, from 0 up.
    fn levels(&self) -> Vec<String> {
        let levels = (0..=Level::MAX.number()).filter_map(|number| Level::new(number).ok());
        levels.map(|level| self.text.level(level)).collect()
    }
}

impl Unfinished {
    fn new(id: Token, game: &Snapshot, text: Text) -> Unfinished {
        let [black, white] = Color::ALL.map(|color| text.seat_name(game, color).into());
        let rules = game.settings.rules;
        let preset = Preset::ALL.into_iter().find(|preset| preset.rules() == rules);
        let name = preset.map_or_else(|| text.rule_name(rules.rule()), |p| text.preset(p));
        let moves = text.with("web-move-count", [("count", game.moves.len().into())]);
        Unfinished {
            id,
            players: text.with("web-continue", [("black", black), ("white", white)]),
            summary: format!("{name} · {} × {} · {moves}", game.grid.width, game.grid.height),
        }
    }
}
