//! The socket of a table: commands come in, snapshots and refusals go out.

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wuziqi_core::tr;
use wuziqi_service::play::{GameSession, table_closed};

use super::App;
use super::conversation::Call;
use super::rejection::Path;
use super::visitor::Caller;

/// `GET /api/v1/tables/{id}/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
    call: Call,
) -> Response {
    let Some(table) = app.tables.find(owner, &id).await else {
        return call.answer::<GameSession>(Err(table_closed(text)));
    };
    let Some(window) = table.admit() else {
        return (StatusCode::TOO_MANY_REQUESTS, tr!(text, "web-too-many-sockets")).into_response();
    };
    call.answer(Ok(GameSession { table: table.handle, text, window }))
}
