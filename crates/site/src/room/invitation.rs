//! The link to a room, as an address that a friend can really open, and as a QR code.

use std::io;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::token::Token;

use crate::layout::missing;
use crate::routing::{Caller, Path, Site, host_of};

/// Where the server can be reached. The host attaches it to each request.
pub trait Network: Send + Sync {
    /// The origins to share with a friend, for a page that was asked for under this Host.
    fn origins_for(&self, host: &str) -> Vec<String>;

    /// Whether only this machine can connect, and [`open`](Network::open) could change that.
    fn can_open(&self) -> bool;

    /// Lets the local network in.
    fn open(&self) -> io::Result<()>;
}

/// What a room's page says about its link.
pub struct Invitation {
    pub link: String,
    /// The link on the machine's other networks.
    pub other_links: Vec<String>,
    /// Whether the link works on this machine only.
    pub is_local: bool,
    pub can_open_network: bool,
    /// Why the server could not be opened to the network.
    pub problem: Option<String>,
}

impl Invitation {
    pub fn new(network: &dyn Network, caller: Caller, headers: &HeaderMap, id: &str) -> Invitation {
        let host = host_of(headers);
        let origins = network.origins_for(host);
        let mut links = origins.iter().map(|origin| format!("{origin}/rooms/{id}"));
        Invitation {
            link: links.next().unwrap_or_else(|| format!("http://{host}/rooms/{id}")),
            other_links: links.collect(),
            is_local: origins.is_empty(),
            can_open_network: caller.owner == Owner::Host && network.can_open(),
            problem: None,
        }
    }
}

pub fn qr_svg(link: &str) -> Option<String> {
    Some(QrCode::new(link).ok()?.render::<svg::Color<'_>>().build())
}

/// Lets the local network in until the server stops, or says why that cannot be.
pub fn open_to_network(network: &dyn Network, text: Text) -> Result<(), String> {
    let opened = if network.can_open() { network.open() } else { Ok(()) };
    opened.map_err(|error| match error.kind() {
        io::ErrorKind::NetworkDown => tr!(text, "room-no-network"),
        _ => tr!(text, "room-cannot-open", cause = error.to_string()),
    })
}

/// `GET /rooms/{id}/qr.svg`.
pub async fn qr_code(
    Extension(network): Extension<Arc<dyn Network>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    let link = Token::parse(&id).map(|_| Invitation::new(&*network, caller, &headers, &id).link);
    match link.and_then(|link| qr_svg(&link)) {
        Some(picture) => ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response(),
        None => missing(caller.text, key!("room-no-such-room")),
    }
}

/// `POST /rooms/{id}/open-network`: lets the local network in until the server stops, and goes
/// back to the room.
pub async fn open_network(
    State(site): State<Site>,
    Extension(network): Extension<Arc<dyn Network>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    let text = caller.text;
    let Some(room) = Token::parse(&id) else { return missing(text, key!("room-no-such-room")) };
    if caller.owner != Owner::Host {
        return (StatusCode::FORBIDDEN, tr!(text, "room-owner-only")).into_response();
    }
    let Err(problem) = open_to_network(&*network, text) else {
        return Redirect::to(&format!("/rooms/{room}")).into_response();
    };
    let invitation =
        Invitation { problem: Some(problem), ..Invitation::new(&*network, caller, &headers, &id) };
    super::page(&site, caller, id, invitation).await
}
