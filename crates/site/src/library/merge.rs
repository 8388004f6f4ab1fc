//! Makes a book of the records that match, or of those among them that are ticked.

use axum::Extension;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use wuziqi_core::library::{Filter, SearchText};

use super::Problem;
use super::search::Search;
use crate::layout::refusal;
use crate::routing::{Caller, Form, Query, Site};

/// `POST /games/merge`, with `title`, `moves`, and `game` for each tick.
pub async fn make_book(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Query(search): Query<Search>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Response {
    let all = |name: &'static str| {
        fields.iter().filter(move |field| field.0 == name).map(|it| it.1.trim())
    };
    let made = async {
        let _permit = Problem::admit(&site, owner, text)?;
        let games = all("game").map(|id| id.parse().map_err(|_| Problem::no_such_game(text)));
        let filter = Filter { games: games.collect::<Result<_, _>>()?, ..search.filter(text)? };
        let title = all("title").flat_map(str::chars).take(SearchText::MAX_CHARACTERS).collect();
        let depth = all("moves").find_map(|moves| moves.parse().ok());
        let made = site.service.make_book(owner, filter, title, depth, text).await;
        made.map_err(|error| Problem::of_library(&error, text))?
            .ok_or_else(|| Problem::no_such_game(text))
    };
    match made.await {
        Ok(book) => Redirect::to(&format!("/games/{}?move=0", book.id)).into_response(),
        Err(Problem(status, reason)) => refusal(status, text, reason),
    }
}
