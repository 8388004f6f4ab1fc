//! The review of a game in the library: its page, its socket and its annotated record.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuziqi_core::board::{BoardStyle, Diagram, Forbidden, PlayedMove};
use wuziqi_core::library::GameId;
use wuziqi_core::review::{Commentator, Review, learner};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_record::{Format, Record, Writer};
use wuziqi_rules::{Color, Game};
use wuziqi_service::review::ReviewSession;
use wuziqi_service::session::{Closed, to_json};
use wuziqi_service::store::Reviewed;
use wuziqi_service::token::Token;

use crate::layout::{Layout, refusal, render};
use crate::library::filters;
use crate::routing::{Caller, Path, Query, Routes, Site, find_reviewed};
use crate::session::open_session;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/games/{id}/review", show)
        .action("/games/{id}/review.sgf", get(export))
        .socket("/api/v1/games/{id}/review/socket", connect)
}

#[derive(Template)]
#[template(path = "review/review.html")]
struct ReviewPage {
    layout: Layout,
    text: Text,
    id: GameId,
    rules: String,
    rules_in_brief: String,
    seats: [Seat; 2],
    chances_of_black: String,
    room: Option<Token>,
    /// A [`ReviewedGame`] as JSON.
    game: String,
}

/// The room from which the reader has come, and to which the page leads back.
#[derive(Deserialize)]
pub struct Referrer {
    room: Option<String>,
}

struct Seat {
    color: Color,
    name: String,
    detail: String,
}

/// What the page needs of a game to draw any of its positions, and to name one to a drill.
#[derive(Serialize, TS)]
pub struct ReviewedGame {
    id: GameId,
    size: String,
    rule: String,
    connect: String,
    /// The set-up stones as text, to which moves can be appended.
    origin: String,
    moves: Vec<PlayedMove>,
    /// The last position.
    end: Diagram,
    /// The forbidden points before each move.
    forbidden: Vec<Vec<Forbidden>>,
}

impl ReviewedGame {
    fn of(id: GameId, review: &Review) -> ReviewedGame {
        let (game, rules) = (review.game(), review.game().rules());
        let start = review.position(0).position().to_string();
        let positions = (0..game.moves().len()).map(|ply| review.position(ply));
        ReviewedGame {
            id,
            size: rules.size().to_string(),
            rule: rules.rule().to_string(),
            connect: rules.connect().to_string(),
            origin: if start.is_empty() { start } else { start + "/" },
            moves: PlayedMove::all_of(game),
            end: Diagram::of(game),
            forbidden: positions.map(Forbidden::all_of).collect(),
        }
    }
}

impl Seat {
    fn of(record: &Record, game: &Game, color: Color, commentator: Commentator<'_>) -> Seat {
        let (player, text) = (&record.info().players[color], commentator.text);
        let name = match player.level {
            Some(_) => tr!(text, "seat-computer"),
            None if !player.name.is_empty() => player.name.clone(),
            None if commentator.learner == Some(color) => tr!(text, "seat-you"),
            None => commentator.color(color),
        };
        let stated = record.info().result.map(|result| result.winner);
        let winner = stated.or(game.outcome().map(|outcome| outcome.winner())).flatten();
        let details = [
            text.recorded_level(&player.name, player.level),
            Some(player.rating.clone()).filter(|rating| !rating.is_empty()),
            (winner == Some(color)).then(|| tr!(text, "web-won")),
        ];
        Seat { color, name, detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · ") }
    }
}

/// `GET /games/{id}/review`.
async fn show(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Query(Referrer { room }): Query<Referrer>,
) -> Response {
    let (text, room) = (caller.text, room.as_deref().and_then(Token::parse));
    let query = room.map(|room| format!("?room={room}")).unwrap_or_default();
    let Reviewed { id, record, review, .. } = match find_reviewed(&site, caller, &id).await {
        Ok(found) => found,
        Err((status, reason)) => return refusal(status, text, reason),
    };
    let commentator = Commentator { text, review: &review, learner: learner(&record) };
    let page = ReviewPage {
        layout: Layout::new(
            format!("/games/{id}/review{query}"),
            &["board", "drill", "explorer", "review"],
        ),
        text,
        id,
        room,
        rules: text.rules(record.rules()),
        rules_in_brief: text.rules_in_brief(record.rules()),
        seats: Color::ALL.map(|color| Seat::of(&record, review.game(), color, commentator)),
        chances_of_black: commentator.chances_of(Color::Black),
        game: to_json(&ReviewedGame::of(id, &review)),
    };
    render(StatusCode::OK, &page)
}

/// `GET /games/{id}/review.sgf`: the record, with as much of its review as has been stored.
async fn export(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let Reviewed { id, mut record, review, .. } = match find_reviewed(&site, caller, &id).await {
        Ok(found) => found,
        Err((status, reason)) => return refusal(status, caller.text, reason),
    };
    let commentator = Commentator { text: caller.text, review: &review, learner: learner(&record) };
    commentator.annotate(&mut record);
    let name = format!("attachment; filename=\"wuziqi-{id}-review.sgf\"");
    let kind = Format::Sgf.media_type().to_owned();
    let mut writer = Writer::without_renderer(Format::Sgf, Vec::new());
    match writer.write(&record).and_then(|_| writer.finish()) {
        Ok(file) => ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, name)], file)
            .into_response(),
        Err(error) => refusal(StatusCode::INTERNAL_SERVER_ERROR, caller.text, error.to_string()),
    }
}

/// `GET /api/v1/games/{id}/review/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let found = find_reviewed(&site, caller, &id).await.map_err(|(_, reason)| Closed(reason));
    open_session(
        found.map(|found| ReviewSession::new(&site.service, caller.owner, found, caller.text)),
    )
}
