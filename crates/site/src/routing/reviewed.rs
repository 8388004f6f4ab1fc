//! Finds the game that a review or a drill is about.

use axum::http::StatusCode;
use wuziqi_core::tr;
use wuziqi_service::store::Reviewed;

use super::{Caller, Site};

/// The caller's game with all that its review has found, or why there is none.
pub async fn find_reviewed(
    site: &Site,
    caller: Caller,
    id: &str,
) -> Result<Reviewed, (StatusCode, String)> {
    let Caller { owner, text } = caller;
    let missing = || (StatusCode::NOT_FOUND, tr!(text, "web-no-such-game"));
    let id = id.parse().map_err(|_| missing())?;
    site.service.library().flush(Some(owner)).await;
    if site.service.is_at_stake(owner, id).await {
        return Err((StatusCode::CONFLICT, tr!(text, "rank-in-play")));
    }
    let found = site.service.library().read(owner, move |store| store.reviewed(owner, id)).await;
    found
        .map_err(|error| (StatusCode::SERVICE_UNAVAILABLE, text.unread(&error)))?
        .ok_or_else(missing)
}
