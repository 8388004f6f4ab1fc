//! The explorer's answer about a position, as a piece of a page. `card.html` is its place beside a board.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use serde::Serialize;
use wuziqi_core::analysis::{Address, Cursor, address_at};
use wuziqi_core::board::BoardStyle;
use wuziqi_core::explorer::{Book, Exploration, MoveRow, Reached, Results};
use wuziqi_core::position_key::Hashes;
use wuziqi_core::text::{Text, printable};
use wuziqi_core::{key, tr};
use wuziqi_rules::{Color, Game, Move, Position};
use wuziqi_service::session::to_json;

use crate::layout::render;
use crate::library::Problem;
use crate::library::search::Search;
use crate::routing::{Caller, Query, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes.action("/explorer", get(show))
}

#[derive(Template)]
#[template(path = "explorer/found.html")]
struct Found {
    text: Text,
    game: Game,
    search: Search,
    found: Exploration,
}

#[derive(Serialize)]
struct Overlay<'a> {
    moves: Vec<String>,
    labels: Vec<Label<'a>>,
}

#[derive(Serialize)]
struct Label<'a> {
    point: String,
    text: &'a str,
}

/// `GET /explorer`, with an analysis board's address and the Games page's filters.
async fn show(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Query(address): Query<Address>,
    Query(search): Query<Search>,
) -> Result<Response, Problem> {
    let (record, place) = address.board(text).map_err(Problem::bad_input)?;
    let (game, _) = Cursor::at(&record, &place).game();
    let found = site.service.explore(owner, game.clone(), search.filter(text)?).await;
    let found = found.map_err(|error| Problem::of_library(&error, text))?;
    Ok(render(StatusCode::OK, &Found { text, game, search, found }))
}

impl Found {
    fn heading(&self) -> String {
        let parts =
            [Exploration::opening(&self.game, self.text), Some(self.found.summary(self.text))];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    /// The books' moves and labels, for the board.
    fn overlay(&self) -> String {
        let pages = || self.found.books.iter().map(|book| &book.page);
        let moves: Vec<_> =
            pages().flat_map(|page| &page.moves).map(|it| it.played.to_string()).collect();
        let labels = pages().flat_map(|page| &page.labels);
        let labels = labels.map(|(point, text)| Label { point: point.to_string(), text }).collect();
        to_json(&Overlay { moves, labels })
    }

    fn color(&self, color: Color) -> String {
        self.text.color(color, BoardStyle::of(self.game.rules()))
    }

    fn name(&self, row: &MoveRow) -> String {
        self.text.move_name(row.images[0])
    }

    fn twins(&self, row: &MoveRow) -> String {
        row.images[1..].iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Black's wins, the draws and White's wins: each with its kind, and its share of the results.
    fn shares(&self, &Results { black, white, draws, .. }: &Results) -> Vec<(&'static str, usize)> {
        let (all, counts) =
            (black + draws + white, [("black", black), ("draw", draws), ("white", white)]);
        let counts = counts.into_iter().filter(|count| count.1 > 0);
        counts.map(|(kind, count)| (kind, (100 * count + all / 2) / all)).collect()
    }

    fn results(&self, &Results { black, white, draws, .. }: &Results) -> String {
        let drawn = tr!(self.text, "games-column-drawn");
        format!(
            "{} {black} · {drawn} {draws} · {} {white}",
            self.color(Color::Black),
            self.color(Color::White)
        )
    }

    fn address_of_all(&self) -> String {
        let reached = Hashes::of(&self.game).key().0.to_string();
        Search { reached, view: "table".into(), rule: String::new(), ..self.search.clone() }
            .address("/games")
    }

    /// The game itself if it lies as the board does, and otherwise its moves turned to fit.
    fn address_of_game(&self, Reached { game, turned, ply }: &Reached) -> String {
        match *turned == game.position {
            true => format!("/games/{}?move={ply}", game.id),
            false => {
                let legal = wuziqi_record::Record::from_position(game.rules, turned).game();
                address_at(game.rules, legal.position(), *ply)
            }
        }
    }

    fn address_of_book(&self, Book { listed, page }: &Book) -> String {
        let line = Position::new(Vec::new(), Color::Black, page.line.clone());
        format!("/games/{}?position={line}&move={}", listed.id, page.line.len())
    }
}
