//! The socket of a drill. The drill lasts as long as its window does.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use wuziqi_core::drill::DrillStart;
use wuziqi_service::drill::{DrillSession, RunningDrill};
use wuziqi_service::session::Closed;

use super::conversation::Call;
use super::rejection::Query;
use super::visitor::Caller;
use super::{App, review};

/// `GET /api/v1/drill/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(start): Query<DrillStart>,
    call: Call,
) -> Response {
    let Caller { owner, text } = caller;
    let review = match &start.game {
        Some(id) => review::find(&app, caller, id).await.ok().map(|found| Arc::new(found.review)),
        None => None,
    };
    let session = |(drill, refusal)| DrillSession {
        running: RunningDrill::new(&app.service.of(owner), drill, RunningDrill::PAUSE),
        text,
        refusal,
    };
    call.answer(start.drill(review, text).map(session).map_err(Closed))
}
