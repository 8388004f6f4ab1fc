//! The Games page: a person's library, with its search, import, export and deletion.

mod bin;
pub mod export;
pub mod filters;
pub mod import;
mod list;
mod merge;
pub mod search;
pub mod transfer;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::store::{Full, StoreError};

use crate::routing::{Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/games", list::show)
        .action("/games/import", post(import::import))
        .action("/games/imports/{id}/stop", post(import::stop))
        .action("/games/export", get(export::download))
        .action("/games/{id}/export", get(export::download))
        .action("/games/unsaved/export", get(export::download))
        .action("/games/unsaved/losses", get(export::losses))
        .action("/games/backup", get(export::backup).post(import::restore))
        .action("/games/losses", get(export::losses))
        .action("/games/{id}/losses", get(export::losses))
        .action("/analyse/export", get(export::download))
        .action("/analyse/losses", get(export::losses))
        .action("/games/merge", post(merge::make_book))
        .action("/games/delete", post(bin::delete))
        .action("/games/{id}/delete", post(bin::delete))
        .action("/games/undo", post(bin::undo))
        .action("/games/restore", post(bin::restore))
        .action("/games/{id}/restore", post(bin::restore))
}

/// A request that was not carried out, and why, in plain text for the page to show.
#[derive(Debug)]
pub struct Problem(StatusCode, String);

impl Problem {
    /// A place for one import or export.
    pub fn admit(site: &Site, person: Owner, text: Text) -> Result<Permit, Problem> {
        site.transfers.admit(person).map_err(|full| match full {
            Full::Yours => {
                Problem(StatusCode::TOO_MANY_REQUESTS, tr!(text, "serve-too-many-transfers"))
            }
            Full::Server => Problem(StatusCode::SERVICE_UNAVAILABLE, tr!(text, "serve-busy")),
        })
    }

    pub fn bad_input(reason: String) -> Problem {
        Problem(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    fn no_such_game(text: Text) -> Problem {
        Problem(StatusCode::NOT_FOUND, tr!(text, "games-no-such-game"))
    }

    pub fn of_library(error: &StoreError, text: Text) -> Problem {
        let status = if error.kind.is_limit() {
            StatusCode::INSUFFICIENT_STORAGE
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        Problem(status, error.words(text))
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
