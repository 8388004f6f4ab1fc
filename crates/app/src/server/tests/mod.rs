//! Tests of the server, through a stand-in browser that keeps its cookies.

mod access;
mod analysis;
mod events;
mod games;
mod guards;
mod hosting;
mod identity;
mod limits;
mod lobby;
mod pages;
mod profiles;
mod puzzles;
mod review;
mod rooms;
mod saving;
mod socket;
mod studies;
mod teaching;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::request::Builder;
use axum::http::{HeaderMap, HeaderName, Request, StatusCode, header};
use axum_extra::extract::cookie::Cookie;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use tower::ServiceExt;
use wuziqi_service::Service;
use wuziqi_service::library::Library;
use wuziqi_service::token::Token;

use super::{Addresses, App, Limits, Setup, router};

/// The form for a game in which no computer moves.
const FRIENDS: &str = "opponent=friend";

struct Server {
    router: Router,
    address: SocketAddr,
    owner: Token,
    service: Service,
}

impl Server {
    async fn start() -> Server {
        Server::on(Service::in_memory()).await
    }

    async fn on(service: Service) -> Server {
        Server::with(|setup| setup.service = service).await
    }

    /// A server whose library is a file.
    async fn in_folder(folder: &tempfile::TempDir) -> Server {
        let library = Library::open(&folder.path().join("library")).unwrap();
        Server::on(Service::on(library)).await
    }

    async fn with(change: impl FnOnce(&mut Setup)) -> Server {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let (address, owner) = (listener.local_addr().unwrap(), Token::random());
        let (service, addresses) = (Service::in_memory(), Addresses::new(address, None));
        let mut setup = Setup { service, owner, addresses, limits: Limits::default() };
        change(&mut setup);
        let app = App::start(setup).await;
        tokio::spawn(app.clone().listen(listener));
        Server { service: app.site.service.clone(), router: router(app), address, owner }
    }

    fn visitor(&self) -> Browser {
        Browser { router: self.router.clone(), address: self.address, cookies: BTreeMap::new() }
    }

    async fn member(&self, name: &str) -> Browser {
        let mut browser = self.visitor();
        browser.go("/profile", &format!("name={name}")).await;
        browser
    }

    async fn owner(&self) -> Browser {
        let mut browser = self.visitor();
        browser.get(&format!("/?token={}", self.owner)).await;
        browser
    }
}

struct Browser {
    router: Router,
    address: SocketAddr,
    cookies: BTreeMap<String, String>,
}

struct Reply {
    status: StatusCode,
    headers: HeaderMap,
    body: String,
    bytes: Vec<u8>,
}

impl Reply {
    fn header(&self, name: HeaderName) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Browser {
    async fn send(&mut self, request: Builder, body: impl AsRef<[u8]>) -> Reply {
        let mut request = request.body(Body::from(body.as_ref().to_owned())).unwrap();
        let headers = request.headers_mut();
        headers.entry(header::HOST).or_insert(self.address.to_string().parse().unwrap());
        headers.insert(header::COOKIE, self.cookie_header().parse().unwrap());
        let (head, body) = self.router.clone().oneshot(request).await.unwrap().into_parts();
        for value in head.headers.get_all(header::SET_COOKIE) {
            let cookie = Cookie::parse(value.to_str().unwrap()).unwrap();
            self.cookies.insert(cookie.name().into(), cookie.value().into());
        }
        let bytes = Vec::from(to_bytes(body, usize::MAX).await.unwrap());
        let body = String::from_utf8_lossy(&bytes).into_owned();
        Reply { status: head.status, headers: head.headers, body, bytes }
    }

    fn cookie_header(&self) -> String {
        self.cookies.iter().map(|(name, value)| format!("{name}={value}; ")).collect()
    }

    async fn get(&mut self, path: &str) -> Reply {
        self.send(Request::get(path), "").await
    }

    async fn post(&mut self, path: &str, form: &str) -> Reply {
        self.send(form_post(path), form).await
    }

    /// Starts a game, and returns the path of its page.
    async fn start(&mut self, form: &str) -> String {
        self.go("/tables", form).await
    }

    /// Sends a form that must be taken, and returns where it leads.
    async fn go(&mut self, path: &str, form: &str) -> String {
        let reply = self.post(path, form).await;
        assert_eq!(reply.status, StatusCode::SEE_OTHER, "{path}: {}", reply.body);
        reply.header(header::LOCATION).to_owned()
    }

    /// What one of the club's pages is made from.
    async fn json(&mut self, path: &str) -> Value {
        let reply =
            self.send(Request::get(path).header(header::ACCEPT, "application/json"), "").await;
        serde_json::from_str(&reply.body).unwrap()
    }

    /// The same for a form that is refused, or answered with a secret.
    async fn post_json(&mut self, path: &str, form: &str) -> Value {
        let reply =
            self.send(form_post(path).header(header::ACCEPT, "application/json"), form).await;
        serde_json::from_str(&reply.body).unwrap_or_else(|_| panic!("{path}: {}", reply.status))
    }

    /// Adds another browser to this one's profile.
    async fn add_device(&mut self, other: &mut Browser) {
        let made = self.post_json("/profile/code", "").await;
        other.go("/profile/join", &format!("code={}", made["code"].as_str().unwrap())).await;
    }

    async fn connect_from(&self, origin: &str, table: &str) -> tungstenite::Result<Socket> {
        let (path, query) = table.split_once('?').unwrap_or((table, ""));
        let url = format!("ws://{}/api/v1{path}/socket?{query}", self.address);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert(header::COOKIE, self.cookie_header().parse().unwrap());
        request.headers_mut().insert(header::ORIGIN, origin.parse().unwrap());
        Ok(Socket(tokio_tungstenite::connect_async_with_config(request, None, true).await?.0))
    }

    async fn connect(&self, table: &str) -> tungstenite::Result<Socket> {
        self.connect_from(&format!("http://{}", self.address), table).await
    }

    /// Connects and reads the first snapshot.
    async fn sit(&self, table: &str) -> (Socket, Value) {
        let mut socket = self.connect(table).await.unwrap();
        let first = socket.read().await;
        assert_eq!(first["type"], "snapshot");
        (socket, first)
    }

    /// Starts a game between friends and makes a move in it.
    async fn begin_game(&mut self) -> String {
        let table = self.start(FRIENDS).await;
        self.sit(&table).await.0.place("h8").await;
        table
    }
}

fn form_post(path: &str) -> Builder {
    Request::post(path).header(header::CONTENT_TYPE, "application/x-www-form-urlencoded")
}

/// The path in a whole link.
fn path_of(link: &Value) -> String {
    format!("/{}", link.as_str().unwrap().splitn(4, '/').last().unwrap())
}

/// Plays two moves in a room, after which the second player resigns.
async fn win_by_resignation(room: &str, first: &Browser, second: &Browser) {
    let mut sockets = [first.sit(room).await.0, second.sit(room).await.0];
    let commands =
        [json!({ "type": "place", "point": "h8" }), json!({ "type": "place", "point": "i9" })];
    for (side, command) in
        [0, 1, 1].into_iter().zip(commands.into_iter().chain([json!({ "type": "resign" })]))
    {
        assert_eq!(sockets[side].command(command).await["type"], "done");
    }
}

/// The status with which a socket was refused.
fn refusal_of(attempt: tungstenite::Result<Socket>) -> Option<StatusCode> {
    match attempt {
        Err(tungstenite::Error::Http(response)) => Some(response.status()),
        _ => None,
    }
}

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// The next message, or null once the socket has closed.
    async fn read(&mut self) -> Value {
        loop {
            match self.0.next().await {
                Some(Ok(Message::Text(json))) => return serde_json::from_str(&json).unwrap(),
                Some(Ok(Message::Ping(_))) => {}
                _ => return Value::Null,
            }
        }
    }

    /// The first message of which something is true.
    async fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.read().await;
            if is_it(&message) {
                return message;
            }
            assert!(!message.is_null(), "the socket has closed");
        }
    }

    /// A room's answer to a command.
    async fn command(&mut self, command: Value) -> Value {
        self.0.send(Message::text(command.to_string())).await.unwrap();
        self.wait_for(|message| message["type"] != "snapshot").await
    }

    async fn ask(&mut self, text: &str) -> Value {
        self.0.send(Message::text(text)).await.unwrap();
        self.read().await
    }

    async fn place(&mut self, point: &str) -> Value {
        self.ask(&json!({ "type": "place", "point": point }).to_string()).await
    }
}
