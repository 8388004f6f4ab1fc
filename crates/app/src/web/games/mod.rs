//! The Games page: a person's library, with its search, import, export and deletion.

mod backup;
mod bin;
mod export;
pub mod import;
mod list;
mod search;
mod transfer;

use axum::Router;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use wuziqi_core::text::Text;
use wuziqi_core::tr;

use super::App;
use super::limits::Place;
use super::visitor::Identity;
use crate::store::{Full, StoreError};
pub use list::show;

/// All but the page itself.
pub fn routes() -> Router<App> {
    Router::new()
        .route("/games/import", post(import::import))
        .route("/games/imports/{id}/stop", post(import::stop))
        .route("/games/export", get(export::download))
        .route("/games/{id}/export", get(export::download))
        .route("/games/unsaved/export", get(export::download))
        .route("/games/unsaved/losses", get(export::losses))
        .route("/games/backup", get(backup::download).post(backup::restore))
        .route("/games/losses", get(export::losses))
        .route("/games/{id}/losses", get(export::losses))
        .route("/games/delete", post(bin::delete))
        .route("/games/{id}/delete", post(bin::delete))
        .route("/games/undo", post(bin::undo))
        .route("/games/restore", post(bin::restore))
        .route("/games/{id}/restore", post(bin::restore))
}

/// A request that was not carried out, and why, in plain text for the page to show.
#[derive(Debug)]
pub struct Problem(StatusCode, String);

impl Problem {
    /// A place for one import or export.
    fn admit(app: &App, person: Identity, text: Text) -> Result<Place, Problem> {
        app.transfers.admit(person.owner()).map_err(|full| match full {
            Full::Yours => {
                Problem(StatusCode::TOO_MANY_REQUESTS, tr!(text, "serve-too-many-transfers"))
            }
            Full::Server => Problem(StatusCode::SERVICE_UNAVAILABLE, tr!(text, "serve-busy")),
        })
    }

    fn bad_input(reason: String) -> Problem {
        Problem(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    fn no_such_game(text: Text) -> Problem {
        Problem(StatusCode::NOT_FOUND, tr!(text, "games-no-such-game"))
    }

    fn of_library(error: &StoreError, text: Text) -> Problem {
        if error.kind.is_limit() {
            let reason = text.unsaved(Some(error.kind)).unwrap_or_default();
            return Problem(StatusCode::INSUFFICIENT_STORAGE, reason);
        }
        let reason = tr!(text, "games-library-failed", cause = error.to_string());
        Problem(StatusCode::SERVICE_UNAVAILABLE, reason)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Problem {
        Problem(StatusCode::SERVICE_UNAVAILABLE, error.to_string())
    }
}
