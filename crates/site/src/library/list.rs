//! Renders the Games page: a page of the games that match, and the record against each level.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use wuziqi_core::board::{BoardStyle, Diagram};
use wuziqi_core::library::{Column, Filter, Listed, Order, Owner};
use wuziqi_core::text::{Text, printable};
use wuziqi_core::{key, tr};
use wuziqi_rules::Color;
use wuziqi_service::session::to_json;
use wuziqi_service::store::{self, DAYS_KEPT, Deletion, Score, Store};

use super::Problem;
use super::bin::Undo;
use super::filters::{self, Options};
use super::search::Search;
use super::transfer::too_large;
use crate::layout::{Layout, menus, render};
use crate::routing::{Caller, Query, Site};

/// It fills rows of one, two, three or four.
const GAMES_A_PAGE: usize = 24;
/// Those that records are found in. The route takes any other too.
const ENCODINGS: [&str; 7] =
    ["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "windows-1252"];

#[derive(Template)]
#[template(path = "library/page.html")]
struct Page {
    layout: Layout,
    max_upload: usize,
    max_backup: usize,
    text: Text,
    search: Search,
    found: Found,
    /// Why nothing could be listed.
    problem: Option<String>,
    /// What is wrong with the library, each with what follows from it.
    warnings: Vec<(String, String)>,
    /// How many games it has yet to take.
    waiting: usize,
}

/// What the page needs from the library.
#[derive(Default)]
struct Found {
    games: Vec<Listed>,
    total: usize,
    /// Counted from 1.
    page: usize,
    scores: Vec<Score>,
    has_deleted: bool,
    /// How many deleted games have lately gone to make space.
    erased: usize,
    /// The deletion that the address names, with its number of games, if it has not been undone.
    undo: Option<(Deletion, usize)>,
}

/// `GET /games`.
pub async fn show(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Query(search): Query<Search>,
    Query(Undo { undo }): Query<Undo>,
) -> Response {
    let (library, owner, page) = (site.service.library(), owner, search.page_number());
    let found = async {
        let (filter, undo, order) =
            (search.filter(text)?, undo.map(Deletion), Order::named(&search.sort));
        let found =
            library.read(owner, move |store| Found::read(store, owner, &filter, order, page, undo));
        found.await.map_err(|error| Problem::of_library(&error, text))
    };
    let (status, found, problem) = match found.await {
        Ok(found) => (StatusCode::OK, found, None),
        Err(Problem(status, reason)) => (status, Found::default(), Some(reason)),
    };
    let unsaved = library.unsaved(Some(owner));
    let causes: Vec<_> = unsaved.iter().filter_map(|game| game.cause).collect();
    let waiting = unsaved.iter().filter(|it| it.cause.is_some() && it.replaces.is_none()).count();
    let trouble = causes.last().copied().or_else(|| Some(library.trouble()?.kind));
    let trouble = trouble.map(|kind| match text.unsaved(Some(kind)) {
        Some(cause) => (cause, tr!(text, "games-waiting")),
        None => (tr!(text, "games-saving-turned-off"), tr!(text, "games-only-for-now")),
    });
    let rescue = library.rescue().filter(|_| owner == Owner::Host).map(|it| text.rescue(&it));
    let erased = (found.erased > 0).then(|| tr!(text, "games-erased", count = found.erased));
    let notes = rescue.into_iter().chain(erased).map(|note| (String::new(), note));
    let warnings = trouble.into_iter().chain(notes).collect();
    let search = search.on_page(found.page);
    let layout = Layout::new(search.address("/games"), &["board", "library"]);
    let (max_upload, max_backup) = (site.max_upload(owner), site.max_backup(owner));
    let page =
        Page { layout, max_upload, max_backup, text, search, found, problem, warnings, waiting };
    render(status, &page)
}

impl Found {
    fn read(
        store: &Store,
        owner: Owner,
        filter: &Filter,
        order: Order,
        mut page: usize,
        undo: Option<Deletion>,
    ) -> store::Result<Found> {
        let list = |page: usize| {
            store.list_in(
                order,
                owner,
                filter,
                (page - 1).saturating_mul(GAMES_A_PAGE),
                GAMES_A_PAGE,
            )
        };
        let mut listing = list(page)?;
        // Deleting the only game of the last page leaves its address behind.
        if listing.games.is_empty() && page > 1 {
            page = listing.total.div_ceil(GAMES_A_PAGE).max(1);
            listing = list(page)?;
        }
        let undone = undo.map(|undo| store.count_deleted(owner, undo)).transpose()?;
        Ok(Found {
            games: listing.games,
            total: listing.total,
            page,
            scores: store.scores(owner)?,
            has_deleted: store.last_deletion(owner)?.is_some(),
            erased: store.erased(owner)?,
            undo: undo.zip(undone).filter(|&(_, count)| count > 0),
        })
    }
}

impl Page {
    fn pages(&self) -> usize {
        self.found.total.div_ceil(GAMES_A_PAGE)
    }

    fn page_address(&self, number: usize) -> String {
        self.search.on_page(number).address("/games")
    }

    fn page_count(&self) -> String {
        let numbers = [("page", self.found.page.into()), ("pages", self.pages().into())];
        self.text.with(key!("games-page"), numbers)
    }

    fn is_bin(&self) -> bool {
        !self.search.deleted.is_empty()
    }

    fn is_narrowed(&self) -> bool {
        self.search.has_filters()
            || !self.search.search.trim().is_empty()
            || !self.search.reached.is_empty()
    }

    fn exported(&self) -> usize {
        self.found.total + if self.is_narrowed() { 0 } else { self.waiting }
    }

    fn bin_note(&self) -> String {
        tr!(self.text, "games-bin-note", days = DAYS_KEPT)
    }

    fn rules(&self) -> Options {
        menus::rules(&self.text)
    }

    fn encodings(&self) -> Options {
        ENCODINGS.map(|name| (name.to_owned(), name.to_owned())).into()
    }

    fn too_large(&self, limit: &usize) -> String {
        too_large(*limit, self.text)
    }

    fn diagram(&self, game: &Listed) -> String {
        to_json(&Diagram::of(&game.game()))
    }

    fn has_squares(&self, game: &Listed) -> bool {
        BoardStyle::of(game.rules) == BoardStyle::Marks
    }

    fn is_table(&self) -> bool {
        self.search.view == "table" && !self.is_bin()
    }

    fn address_of_other_view(&self) -> String {
        let view = if self.is_table() { "" } else { "table" }.into();
        Search { view, sort: String::new(), ..self.search.on_page(1) }.address("/games")
    }

    fn address_without_position(&self) -> String {
        Search { reached: String::new(), ..self.search.on_page(1) }.address("/games")
    }

    /// Each column's name, the address that sorts by it or the other way, and how it is sorted now.
    fn headings(&self) -> Vec<(String, String, &'static str)> {
        let order = Order::named(&self.search.sort);
        let heading = |column: Column| {
            let name = self.text.get(match column {
                Column::Date => key!("games-column-date"),
                Column::Black => key!("games-column-black"),
                Column::White => key!("games-column-white"),
                Column::Result => key!("games-column-result"),
                Column::Moves => key!("games-column-moves"),
                Column::Rule => key!("games-column-game"),
                Column::Title => key!("games-column-title"),
            });
            let (sign, state) = match (order.column == Some(column), order.is_descending) {
                (true, false) => ("-", "ascending"),
                (true, true) => ("", "descending"),
                (false, _) => (if column == Column::Date { "-" } else { "" }, "none"),
            };
            let sorted =
                Search { sort: format!("{sign}{}", column.name()), ..self.search.on_page(1) };
            (name, sorted.address("/games"), state)
        };
        Column::ALL.map(heading).into()
    }

    /// "Renju · 31 moves · Draw · 2021-11-07". A winner is marked beside the name instead.
    fn facts(&self, game: &Listed) -> Vec<String> {
        let text = self.text;
        let is_told = game.result == Some(None) || game.can_be_continued();
        let facts = [
            text.game_name(game.rules),
            tr!(text, "web-move-count", count = game.size()),
            if is_told { text.listed_result(game) } else { String::new() },
            printable(&game.date),
        ];
        facts.into_iter().filter(|fact| !fact.is_empty()).collect()
    }

    fn kind_of(&self, scores: &[Score]) -> String {
        scores.first().map(|score| self.text.game_name(score.rules)).unwrap_or_default()
    }

    fn opponent_of(&self, score: &Score) -> String {
        tr!(self.text, "seat-level", level = score.level)
    }

    fn score_groups(&self) -> Vec<&[Score]> {
        self.found.scores.chunk_by(|one, next| one.rules == next.rules).collect()
    }
}
