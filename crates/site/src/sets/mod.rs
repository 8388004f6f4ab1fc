//! A person's sets of puzzles: their list, one set's page, and the forms that change them.

mod figure;
mod forms;
mod homework;
mod worksheet;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use wuziqi_core::analysis::{Address, address_at};
use wuziqi_core::play::PlainText;
use wuziqi_core::sets::{SetPuzzle, Verdict};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::sets::CheckingSession;
use wuziqi_service::store::{ListedSet, StoredSet};

use crate::club::{Answer, Asker, Link};
use crate::layout::{IS_SERVER, Layout};
use crate::routing::{Path, Query, Routes, Site};
use figure::Figure;

const PUZZLES_A_PAGE: usize = 24;

pub fn routes(routes: Routes) -> Routes {
    let routes = if IS_SERVER { homework::routes(routes) } else { routes };
    forms::routes(routes)
        .page("/sets", list)
        .page("/sets/{id}", show)
        .page("/sets/{id}/print", worksheet::show)
        .socket("/api/v1/sets/{id}/socket", connect)
}

#[derive(Template, Serialize)]
#[template(path = "sets/sets.html")]
struct SetsPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    sets: Vec<ListedSet>,
    /// The link and the title of each set that has been assigned to the reader.
    homework: Vec<(String, String)>,
    /// The position that is about to become a puzzle.
    #[serde(skip)]
    new: Option<(SetPuzzle, Figure)>,
}

#[derive(Template, Serialize)]
#[template(path = "sets/set.html")]
struct SetPage {
    #[serde(skip)]
    layout: Layout,
    #[serde(skip)]
    text: Text,
    id: String,
    title: PlainText,
    link: Option<Link>,
    proven: usize,
    waiting: usize,
    /// Those of this page.
    puzzles: Vec<ShownPuzzle>,
    page: usize,
    pages: usize,
}

#[derive(Serialize)]
struct ShownPuzzle {
    number: usize,
    #[serde(flatten)]
    puzzle: SetPuzzle,
    #[serde(skip)]
    figure: Figure,
    /// On the analysis board.
    address: String,
}

#[derive(Deserialize)]
struct Paging {
    page: Option<usize>,
}

impl ShownPuzzle {
    fn of((number, puzzle): (usize, &SetPuzzle)) -> Option<ShownPuzzle> {
        let game = puzzle.to_game()?;
        let address = address_at(game.rules(), game.position(), 0);
        Some(ShownPuzzle { number, puzzle: puzzle.clone(), figure: Figure::of(&game), address })
    }
}

impl SetPage {
    fn progress(&self) -> String {
        let waiting = (self.waiting > 0).then(|| {
            format!(
                " · {} · {}",
                tr!(self.text, "sets-waiting", count = self.waiting),
                tr!(self.text, "sets-keep-open")
            )
        });
        tr!(self.text, "sets-proven", count = self.proven) + &waiting.unwrap_or_default()
    }
}

/// `GET /sets`. With a position, as for the analysis board, it asks which set that is for.
async fn list(State(site): State<Site>, asker: Asker, Query(address): Query<Address>) -> Answer {
    let (owner, text) = (asker.owner, asker.text);
    let new = address.has_position().then(|| forms::puzzle_at(&address, "", text)).transpose()?;
    let new = new.and_then(|puzzle| puzzle.to_game().map(|game| (puzzle, Figure::of(&game))));
    let read = site
        .service
        .library()
        .read(owner, move |store| Ok((store.sets(owner)?, store.homework(owner)?)));
    let (sets, homework) = read.await?;
    Ok(asker.show(&SetsPage { layout: Layout::new("/sets", &["club"]), text, sets, homework, new }))
}

async fn show(
    State(site): State<Site>,
    asker: Asker,
    Path(id): Path<String>,
    Query(paging): Query<Paging>,
) -> Answer {
    let StoredSet { link, set, .. } = site.service.library().own_set(asker.owner, &id).await?;
    let pages = set.puzzles.len().div_ceil(PUZZLES_A_PAGE).max(1);
    let page = paging.page.unwrap_or(1).clamp(1, pages);
    let numbered = set.puzzles.iter().enumerate().map(|(index, puzzle)| (index + 1, puzzle));
    Ok(asker.show(&SetPage {
        layout: Layout::new(format!("/sets/{id}"), &["club"]),
        text: asker.text,
        link: link.map(|link| asker.link(&format!("/homework/{link}"))),
        proven: set.proven().count(),
        waiting: set.waiting().count(),
        puzzles: numbered
            .skip((page - 1) * PUZZLES_A_PAGE)
            .take(PUZZLES_A_PAGE)
            .filter_map(ShownPuzzle::of)
            .collect(),
        title: set.title.clone(),
        id,
        page,
        pages,
    }))
}

/// The page on which a puzzle is shown.
fn address_of(id: &str, number: usize) -> String {
    match number.div_ceil(PUZZLES_A_PAGE) {
        ..=1 => format!("/sets/{id}"),
        page => format!("/sets/{id}?page={page}"),
    }
}

async fn connect(State(site): State<Site>, asker: Asker, Path(id): Path<String>) -> Response {
    asker.open(CheckingSession::new(&site.service, asker.owner, id).await)
}
