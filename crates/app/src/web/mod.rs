//! The server of the browser game: its routes, and the state that they share.

mod analysis;
mod assets;
mod choices;
mod connections;
mod conversation;
mod drill;
mod games;
mod guard;
mod home;
mod learn;
mod limits;
mod line;
mod menus;
mod owner_token;
mod page;
mod play;
mod preview;
mod puzzles;
mod reach;
mod rejection;
mod resume;
mod review;
mod rooms;
mod running;
mod socket;
#[cfg(test)]
mod tests;
mod visitor;

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::watch;
use wuziqi_core::library::Owner;
use wuziqi_record::Reader;
use wuziqi_service::Service;
use wuziqi_service::analysis::Studies;
use wuziqi_service::connection_limit::ConnectionLimit;
use wuziqi_service::library::Imports;
use wuziqi_service::play::Tables;
use wuziqi_service::room::Rooms;
use wuziqi_service::store::Store;
use wuziqi_service::token::Token;

pub use limits::Limits;
use limits::in_bytes;
pub use owner_token::keep_owner_token;
pub use reach::{PublicUrl, Reach};
pub use running::{Setup, bind, serve};

/// What every route can reach.
#[derive(Clone)]
struct App(Arc<Server>);

struct Server {
    service: Service,
    owner: Token,
    reach: Reach,
    limits: Limits,
    tables: Tables,
    rooms: Rooms,
    studies: Studies,
    windows: resume::Windows,
    room_sockets: ConnectionLimit,
    engine_pages: ConnectionLimit,
    transfers: ConnectionLimit,
    imports: Imports,
    stopping: watch::Sender<bool>,
}

impl Deref for App {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.0
    }
}

impl App {
    async fn start(Setup { service, owner, reach, limits }: Setup) -> App {
        service.library().set_quota(limits.quota());
        // A library that cannot be written says so on every page.
        let _ = service.library().write(Store::remove_old_rooms).await;
        App(Arc::new(Server {
            tables: Tables::new(service.clone()),
            rooms: Rooms::new(service.clone(), limits.room_rules()),
            studies: Studies::new(service.library().clone()),
            windows: resume::Windows::default(),
            room_sockets: ConnectionLimit::new(limits.max_sockets_each, limits.max_sockets),
            engine_pages: ConnectionLimit::new(
                limits.max_engine_pages_each,
                limits.max_engine_pages,
            ),
            transfers: ConnectionLimit::new(limits.max_transfers_each, limits.max_transfers),
            imports: Imports::new(service.library().clone()),
            stopping: watch::Sender::new(false),
            service,
            owner,
            reach,
            limits,
        }))
    }

    /// The most bytes of records that a person may send at once.
    fn max_upload(&self, person: Owner) -> usize {
        match person {
            Owner::Host => Reader::MAX_BYTES,
            Owner::Visitor(_) => in_bytes(self.limits.max_upload).min(Reader::MAX_BYTES),
        }
    }

    /// The same for a backup, in which a full quota of short games takes several times its size.
    fn max_backup(&self, person: Owner) -> usize {
        const OVERHEAD: usize = 10;
        const EMPTY_FILE: usize = 1 << 20;
        match person {
            Owner::Host => usize::MAX,
            Owner::Visitor(_) => {
                in_bytes(self.limits.max_storage_each).saturating_mul(OVERHEAD).max(EMPTY_FILE)
            }
        }
    }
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
        .route("/rooms/{id}", get(rooms::show))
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
        .merge(rooms::routes())
        .fallback(page::not_found)
        .layer(middleware::from_fn_with_state(app.clone(), visitor::identify))
        .layer(middleware::from_fn(running::log))
        .route("/health", get(running::health))
        .route("/static/{version}/{*path}", get(assets::asset))
        .layer(DefaultBodyLimit::max(in_bytes(app.limits.max_message)))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
