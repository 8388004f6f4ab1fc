//! The server of the browser game: its routes, and the state that they share.

mod analysis;
mod assets;
mod choices;
mod conversation;
mod drill;
mod games;
mod guard;
mod home;
mod learn;
mod menus;
mod messages;
mod page;
mod play;
mod preview;
mod puzzles;
mod review;
mod socket;
mod tables;
#[cfg(test)]
mod tests;
mod token;
mod visitor;

use std::io;

use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::net::TcpListener;

use crate::host::Host;
use conversation::Sockets;
use tables::Tables;
pub use token::Token;

/// The longest form or socket message. Real ones are under a tenth of this.
const MAX_MESSAGE_BYTES: usize = 4096;

/// What every route can reach.
#[derive(Clone)]
struct App {
    host: Host,
    owner: Token,
    tables: Tables,
    sockets: Sockets,
}

impl App {
    fn new(host: Host, owner: Token) -> App {
        App { tables: Tables::new(host.clone()), host, owner, sockets: Sockets::default() }
    }
}

/// Serves the game until `stop`, and then saves the clocks.
pub async fn serve(
    listener: TcpListener,
    host: Host,
    owner: Token,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    // A move and its answer are two small writes, and the second must not wait for an ACK.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let app = App::new(host, owner);
    tokio::select! {
        failure = axum::serve(listener, router(app.clone())) => failure?,
        () = stop => app.tables.put_all_away().await,
    }
    Ok(())
}

fn router(app: App) -> Router {
    let pages = Router::new()
        .route("/", get(home::show))
        .route("/analyse", get(analysis::show))
        .route("/games/{id}", get(analysis::show_game))
        .route("/games/{id}/review", get(review::show))
        .route("/games", get(games::show))
        .route("/learn", get(learn::show))
        .route("/learn/{chapter}", get(learn::show))
        .route("/puzzles", get(puzzles::next))
        .route("/puzzles/{id}", get(puzzles::show))
        .route("/tables/{id}", get(play::show))
        .route_layer(middleware::from_fn_with_state(app.clone(), visitor::trade_for_cookies));
    pages
        .merge(games::routes())
        .route("/learn/{chapter}/answer", get(learn::answer))
        .route("/preview", get(preview::show))
        .route("/tables", get(async || Redirect::to("/")).post(home::start))
        .route("/games/{id}/continue", post(home::resume))
        .route("/games/{id}/review.sgf", get(review::export))
        .route("/games/{id}/set-aside", post(home::set_aside))
        .route("/tables/{id}/close", post(play::close))
        .route("/api/v1/analyse/socket", get(analysis::connect))
        .route("/api/v1/games/{id}/socket", get(analysis::connect_to_game))
        .route("/api/v1/games/{id}/review/socket", get(review::connect))
        .route("/api/v1/tables/{id}/socket", get(socket::connect))
        .route("/api/v1/drill/socket", get(drill::connect))
        .route("/api/v1/puzzles/{id}/socket", get(puzzles::connect))
        .fallback(page::not_found)
        .layer(middleware::from_fn_with_state(app.clone(), visitor::identify))
        .route("/static/{version}/{*path}", get(assets::asset))
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(app)
}
