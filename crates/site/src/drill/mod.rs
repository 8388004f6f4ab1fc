//! The socket of a drill. The drill lasts as long as its window does.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use wuziqi_core::drill::DrillStart;
use wuziqi_service::drill::{DrillSession, RunningDrill};
use wuziqi_service::session::Closed;

use crate::routing::{Caller, Query, Routes, Site, find_reviewed};
use crate::session::open_session;

pub fn routes(routes: Routes) -> Routes {
    routes.socket("/api/v1/drill/socket", connect)
}

/// `GET /api/v1/drill/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(start): Query<DrillStart>,
) -> Response {
    let Caller { owner, text } = caller;
    let review = match &start.game {
        Some(id) => find_reviewed(&site, caller, id).await.ok().map(|found| Arc::new(found.review)),
        None => None,
    };
    let session = |(drill, refusal)| DrillSession {
        running: RunningDrill::new(&site.service.of(owner), drill, RunningDrill::PAUSE),
        text,
        refusal,
    };
    open_session(start.drill(review, text).map(session).map_err(Closed))
}
