//! Puts the site on a listener, with what only a server needs: identity, limits and WebSockets.

mod addresses;
mod guard;
mod http;
mod identity;
mod limits;
mod listener;
mod owner_token;
mod resume;
mod socket;
#[cfg(test)]
mod tests;
mod upgrade;

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::watch;
use wuziqi_core::library::Owner;
use wuziqi_service::connection_limit::ConnectionLimit;
use wuziqi_service::token::Token;
use wuziqi_site::club::door;
use wuziqi_site::layout::asset;
use wuziqi_site::room::Network;
use wuziqi_site::routing::{Routes, Site, not_found};

pub use addresses::{Addresses, PublicUrl};
pub use limits::Limits;
use limits::in_bytes;
pub use listener::{Setup, bind, serve};
pub use owner_token::keep_owner_token;

/// What the server's layers share.
#[derive(Clone)]
struct App(Arc<Server>);

struct Server {
    site: Site,
    owner: Token,
    addresses: Addresses,
    limits: Limits,
    windows: resume::Windows,
    room_sockets: ConnectionLimit,
    engine_pages: ConnectionLimit,
    stopping: watch::Sender<bool>,
}

impl Deref for App {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.0
    }
}

impl App {
    async fn start(Setup { service, owner, addresses, limits }: Setup) -> App {
        service.allow_reviews_unasked();
        service.review_unasked(Owner::Host);
        App(Arc::new(Server {
            site: Site::start(service, limits.of_site()).await,
            windows: resume::Windows::default(),
            room_sockets: ConnectionLimit::new(limits.max_sockets_each, limits.max_sockets),
            engine_pages: ConnectionLimit::new(
                limits.max_engine_pages_each,
                limits.max_engine_pages,
            ),
            stopping: watch::Sender::new(false),
            owner,
            addresses,
            limits,
        }))
    }
}

fn router(app: App) -> Router {
    let Routes { pages, actions, sockets, .. } = wuziqi_site::routes();
    let door = from_fn_with_state(app.site.clone(), door);
    let network: Arc<dyn Network> = Arc::new(app.clone());
    pages
        .route_layer(door.clone())
        .route_layer(from_fn_with_state(app.clone(), identity::trade_for_cookies))
        .merge(actions.route_layer(door.clone()))
        .merge(
            sockets
                .route_layer(from_fn_with_state(app.clone(), upgrade::upgrade))
                .route_layer(door),
        )
        .fallback(not_found)
        .layer(Extension(network))
        .layer(from_fn_with_state(app.clone(), identity::identify))
        .layer(from_fn(listener::log))
        .route("/health", get(listener::health).with_state(app.clone()))
        .route("/static/{version}/{*path}", get(asset))
        .layer(DefaultBodyLimit::max(in_bytes(app.limits.max_message)))
        .layer(from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.site.clone())
}
