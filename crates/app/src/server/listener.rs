//! The server's life: listening, its log, its health, and stopping without losing anything.

use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{MatchedPath, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::time::timeout;
use wuziqi_core::library::Unsaved;
use wuziqi_service::Service;
use wuziqi_service::token::Token;
use wuziqi_site::room::Network;

use super::{Addresses, App, Limits, http, router};

/// How long requests that are under way may take to finish, once the server is told to stop.
const LAST_REQUESTS_TIME: Duration = Duration::from_secs(5);
const LAST_MESSAGES_TIME: Duration = Duration::from_secs(2);

/// All that a server is started with.
pub struct Setup {
    pub service: Service,
    pub owner: Token,
    pub addresses: Addresses,
    pub limits: Limits,
}

/// Serves the game until `stop`. Then it closes the sockets, so that pages wait for it to come
/// back, and saves the clocks and every change that is waiting.
pub async fn serve(listener: TcpListener, setup: Setup, stop: impl Future<Output = ()>) {
    let app = App::start(setup).await;
    tracing::info!(address = %app.addresses.bound, "listening");
    let serving = tokio::spawn(app.clone().listen(listener));
    stop.await;
    tracing::info!("stopping");
    app.stopping.send_replace(true);
    // Each socket first takes what its page has already sent.
    let _ = timeout(LAST_MESSAGES_TIME, app.stopping.closed()).await;
    tokio::join!(app.site.tables.put_away(None), app.site.rooms.put_all_away());
    app.site.service.library().flush(None).await;
    let _ = timeout(LAST_REQUESTS_TIME, serving).await;
    tracing::info!("stopped");
}

impl App {
    /// Waits until the server is told to stop.
    pub(super) fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut stopping = self.stopping.subscribe();
        async move { drop(stopping.wait_for(|&is_stopping| is_stopping).await) }
    }

    pub(super) fn listen(self, listener: TcpListener) -> impl Future<Output = ()> {
        // A move and its answer are two small writes, and the second must not wait for an ACK.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let stopped = self.stopped();
        http::serve(listener, router(self), stopped)
    }
}

impl Network for App {
    fn origins_for(&self, host: &str) -> Vec<String> {
        self.addresses.origins_for(host)
    }

    fn can_open(&self) -> bool {
        self.addresses.is_loopback_only() && self.addresses.public.is_none()
    }

    /// Listens on the machine's local networks as well. The error is the last address's, if none
    /// could be used.
    fn open(&self) -> io::Result<()> {
        let (mut opened, mut failure) = (Vec::new(), io::ErrorKind::NetworkDown.into());
        for ip in (self.addresses.interfaces)() {
            let address = SocketAddr::new(ip, self.addresses.bound.port());
            match bind(address) {
                Ok(listener) => {
                    tracing::info!(%address, "listening");
                    tokio::spawn(self.clone().listen(listener));
                    opened.push(address);
                }
                Err(error) => failure = error,
            }
        }
        if opened.is_empty() {
            return Err(failure);
        }
        self.addresses.note_opened(opened);
        Ok(())
    }
}

/// A listener with room for everybody to come back at once after a restart. Call it on a runtime.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    const BACKLOG: u32 = 4096;
    let socket = match address {
        SocketAddr::V4(_) => tokio::net::TcpSocket::new_v4()?,
        SocketAddr::V6(_) => tokio::net::TcpSocket::new_v6()?,
    };
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// `GET /health`: 200, or 503 while games are not being saved.
pub async fn health(State(app): State<App>) -> Response {
    let unsaved = app.site.service.library().condition().await;
    let is_well = unsaved.is_none_or(|kind| kind == Unsaved::TurnedOff);
    let report = json!({
        "ok": is_well,
        "unsaved": unsaved,
        "version": env!("CARGO_PKG_VERSION"),
        "rooms": app.site.rooms.in_memory(),
        "sockets": app.room_sockets.total(),
    });
    let status = if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, Json(report)).into_response()
}

/// Logs a request by its route. Its address could hold a room's link or the owner's token.
pub async fn log(request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let route = matched.as_ref().map_or("(none)", MatchedPath::as_str);
    let (status, ms) = (response.status().as_u16(), began.elapsed().as_millis() as u64);
    tracing::info!(%method, route, status, ms, "request");
    response
}
