//! Deletes games and brings them back. Each route returns to the list that its query describes.

use axum::Extension;
use axum::extract::State;
use axum::response::Redirect;
use serde::Deserialize;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_service::store::{self, Deletion, Store};

use super::Problem;
use super::search::Search;
use crate::routing::{Caller, Path, Query, Site};

/// Names a deletion, for the page to offer its undo.
#[derive(Deserialize)]
pub struct Undo {
    pub undo: Option<i64>,
}

/// `POST /games/{id}/delete`, and `POST /games/delete` for all that match.
pub async fn delete(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
) -> Result<Redirect, Problem> {
    let filter = search.or_game(game, caller.text)?;
    let Deletion(moment) = change(&site, caller, move |store, owner| {
        store.delete(owner, &filter).map(|(deletion, count)| (count > 0).then_some(deletion))
    })
    .await?;
    Ok(Redirect::to(&search.address_with("/games", &format!("undo={moment}"))))
}

/// `POST /games/undo?undo=`. Undoing twice is no error.
pub async fn undo(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(Undo { undo }): Query<Undo>,
    Query(search): Query<Search>,
) -> Result<Redirect, Problem> {
    let deletion = undo.map(Deletion).ok_or_else(|| Problem::no_such_game(caller.text))?;
    change(&site, caller, move |store, owner| store.undo(owner, deletion).map(Some)).await?;
    Ok(Redirect::to(&search.address("/games")))
}

/// `POST /games/{id}/restore`, and `POST /games/restore` for all that match.
pub async fn restore(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    game: Option<Path<GameId>>,
    Query(search): Query<Search>,
) -> Result<Redirect, Problem> {
    let (id, filter) = (game.as_ref().map(|id| id.0), search.or_game(game, caller.text)?);
    change(&site, caller, move |store, owner| {
        store.restore(owner, &filter)?;
        id.map_or(Ok(Some(())), |id| Ok(store.version(owner, id)?.map(drop)))
    })
    .await?;
    Ok(Redirect::to(&search.address("/games")))
}

/// Does work that answers `None` if it found no game to change.
async fn change<T: Send + 'static>(
    site: &Site,
    Caller { owner, text }: Caller,
    work: impl FnOnce(&Store, Owner) -> store::Result<Option<T>> + Send + 'static,
) -> Result<T, Problem> {
    let done = site.service.library().write(move |store| work(store, owner)).await;
    done.map_err(|error| Problem::of_library(&error, text))?
        .ok_or_else(|| Problem::no_such_game(text))
}
