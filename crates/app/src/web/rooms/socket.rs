//! The socket of a room: requests come in, and snapshots and answers go out.

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wuziqi_core::tr;
use wuziqi_service::room::{EntryRefusal, RoomSession};
use wuziqi_service::session::Closed;

use crate::web::App;
use crate::web::conversation::Call;
use crate::web::rejection::Path;
use crate::web::visitor::Caller;

/// `GET /api/v1/rooms/{id}/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
    call: Call,
) -> Response {
    call.answer(match app.rooms.visit(&id, owner).await {
        Ok(visit) => Ok(RoomSession::new(visit, text)),
        Err(EntryRefusal::NoSuchRoom) => Err(Closed(tr!(text, "room-no-such-room"))),
        Err(EntryRefusal::Crowded) => Err(Closed(tr!(text, "room-crowded"))),
        // Unlike `closed`, this makes a client try again.
        Err(EntryRefusal::Unavailable) => {
            return (StatusCode::SERVICE_UNAVAILABLE, tr!(text, "room-unavailable"))
                .into_response();
        }
    })
}
