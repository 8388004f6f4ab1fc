//! Makes, imports and changes sets and their puzzles.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::routing::post;
use serde::{Deserialize, Serialize};
use wuziqi_core::analysis::{Address, Cursor};
use wuziqi_core::club::{self, ClubRefusal, MAX_TITLE_CHARS, Ruling};
use wuziqi_core::sets::{SetPuzzle, Verdict};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::sets::Collection;
use wuziqi_service::token::Token;

use super::address_of;
use crate::club::{Answer, Asker, go_to};
use crate::library::import::FileFacts;
use crate::library::{Problem, transfer};
use crate::routing::{Form, Path, Query, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes
        .action("/sets", post(add))
        .action("/sets/import", post(import))
        .action("/sets/{id}", post(change_set))
        .action("/sets/{id}/puzzles/{number}", post(change_puzzle))
}

#[derive(Deserialize)]
struct NewPuzzle {
    /// With none, a new set of this title.
    #[serde(default)]
    set: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    caption: String,
    #[serde(flatten)]
    address: Address,
}

#[derive(Deserialize)]
struct Target {
    set: Option<String>,
}

#[derive(Deserialize)]
struct Change {
    title: Option<String>,
    assigned: Option<bool>,
    deleted: Option<bool>,
    caption: Option<String>,
    recheck: Option<bool>,
}

#[derive(Serialize)]
struct Imported {
    address: String,
    added: usize,
    /// What could not be read, and what was assumed.
    remarks: Vec<String>,
}

pub fn puzzle_at(address: &Address, caption: &str, text: Text) -> Ruling<SetPuzzle> {
    let (record, place) = address.board(text).map_err(ClubRefusal::BadInput)?;
    Ok(SetPuzzle::new(&Cursor::at(&record, &place).game().0, caption))
}

/// `POST /sets`: makes a set, or adds a position to one, or both.
async fn add(State(site): State<Site>, asker: Asker, Form(form): Form<NewPuzzle>) -> Answer {
    let (library, owner) = (site.service.library(), asker.owner);
    let puzzle =
        form.address.has_position().then(|| puzzle_at(&form.address, &form.caption, asker.text));
    let puzzles = Vec::from_iter(puzzle.transpose()?);
    if form.set.is_empty() {
        return go_to(&format!("/sets/{}", library.create_set(owner, &form.title, puzzles).await?));
    }
    let count = library
        .change_set(owner, &form.set, |it| it.set.add(puzzles).map(|_| it.set.puzzles.len()));
    go_to(&address_of(&form.set, count.await?))
}

/// `POST /sets/import?name=&set=`, with the file as the body. With no set it makes one.
async fn import(
    State(site): State<Site>,
    asker: Asker,
    Query(file): Query<FileFacts>,
    Query(Target { set }): Query<Target>,
    headers: HeaderMap,
    body: Body,
) -> Answer {
    let (library, owner, text, mut bytes) =
        (site.service.library(), asker.owner, asker.text, Vec::new());
    let receiving = async {
        let (options, permit) = (file.options(text)?, Problem::admit(&site, owner, text)?);
        transfer::receive(&headers, body, site.max_upload(owner), text, &mut bytes).await?;
        Ok::<_, Problem>((options, permit))
    };
    let (options, _permit) = match receiving.await {
        Ok(received) => received,
        Err(problem) => return Ok(problem.into_response()),
    };
    let Collection { title, puzzles, remarks } = Collection::read(bytes, options, text).await?;
    let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |it| it.0);
    let titles = [&title, stem, &tr!(text, "sets-short")]
        .map(|it| String::from_iter(it.chars().take(MAX_TITLE_CHARS)));
    let id = match set {
        Some(id) => id,
        None => {
            let title =
                titles.iter().find(|it| club::title(it).is_ok()).cloned().unwrap_or_default();
            library.create_set(owner, &title, Vec::new()).await?
        }
    };
    let added = library.change_set(owner, &id, |it| it.set.add(puzzles)).await?;
    Ok(Json(Imported { address: format!("/sets/{id}"), added, remarks }).into_response())
}

/// `POST /sets/{id}`, with `title`, `assigned` or `deleted`.
async fn change_set(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Form(change): Form<Change>,
) -> Answer {
    let (library, owner, path) = (site.service.library(), asker.owner, format!("/sets/{id}"));
    if let Some(is_deleted) = change.deleted {
        let is_found =
            library.write(move |store| store.mark_set_deleted(owner, &id, is_deleted)).await?;
        return go_to(
            is_found
                .then_some(if is_deleted { "/sets" } else { &path })
                .ok_or(ClubRefusal::NotFound)?,
        );
    }
    let changed = library.change_set(owner, &id, move |stored| {
        if let Some(title) = change.title {
            stored.set.title = club::title(&title)?;
        }
        if let Some(is_assigned) = change.assigned {
            let link = stored.link.take().unwrap_or_else(|| Token::random().to_string());
            stored.link = is_assigned.then_some(link);
        }
        Ok(())
    });
    changed.await?;
    go_to(&path)
}

/// `POST /sets/{id}/puzzles/{number}`, with `caption`, `deleted` or `recheck`.
async fn change_puzzle(
    State(site): State<Site>,
    asker: Asker,
    Path((id, number)): Path<(String, usize)>,
    Form(change): Form<Change>,
) -> Answer {
    let changed = site.service.library().change_set(asker.owner, &id, move |stored| {
        let puzzle = stored.set.puzzle_mut(number)?;
        change.caption.inspect(|caption| puzzle.set_caption(caption));
        puzzle.is_removed = change.deleted.unwrap_or(puzzle.is_removed);
        if change.recheck == Some(true) && puzzle.may_have_win() {
            puzzle.verdict = Verdict::Rechecking;
        }
        Ok(())
    });
    changed.await?;
    go_to(&address_of(&id, number))
}
