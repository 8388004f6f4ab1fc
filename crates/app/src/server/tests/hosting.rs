//! A server that others can reach: behind a proxy, and opened to a network.

use std::net::Ipv4Addr;

use axum::http::{Request, StatusCode, header};
use serde_json::Value;

use super::{Server, form_post};

impl Server {
    pub async fn health(&self) -> Value {
        serde_json::from_str(&self.visitor().get("/health").await.body).unwrap()
    }
}

#[tokio::test]
async fn behind_a_proxy_links_are_public_and_loopback_is_nobody() {
    let public = "https://play.example.test";
    let server = Server::with(|setup| setup.addresses.public = public.parse().ok()).await;
    server.owner().await.begin_game().await;
    // A proxy may pass the Host on, or put its own target there.
    for host in ["play.example.test", &server.address.to_string()] {
        let mut visitor = server.visitor();
        let request = form_post("/rooms").header(header::HOST, host).header(header::ORIGIN, public);
        let made = visitor.send(request, "").await;
        assert_eq!(made.header(header::SET_COOKIE).contains("Secure"), host.contains("example"));
        let room = made.header(header::LOCATION);
        assert!(visitor.get(room).await.body.contains(&format!("{public}{room}")));
        assert_eq!(visitor.get("/games/1").await.status, StatusCode::NOT_FOUND);
    }
    let foreign =
        [(header::HOST, "other.example.test"), (header::ORIGIN, "http://play.example.test")];
    for (name, value) in foreign {
        let reply = server.visitor().send(form_post("/rooms").header(name, value), "").await;
        assert_eq!(reply.status, StatusCode::FORBIDDEN, "{value}");
    }
}

/// Linux answers on every loopback address, so a second one can stand in for the network.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn only_the_owner_opens_the_network_and_the_link_then_works_from_there() {
    let network = || vec![Ipv4Addr::new(127, 0, 0, 2).into()];
    let server = Server::with(|setup| setup.addresses.interfaces = network).await;
    let (mut owner, mut phone) = (server.owner().await, server.visitor());
    let room = owner.make_room("").await;
    let open = format!("{room}/open-network");
    assert!(owner.get(&room).await.body.contains(&open));
    assert!(!phone.get(&room).await.body.contains(&open));
    assert_eq!(phone.post(&open, "").await.status, StatusCode::FORBIDDEN);
    phone.address.set_ip(network()[0]);
    assert!(phone.connect(&room).await.is_err());

    owner.post(&open, "").await;
    assert!(owner.get(&room).await.body.contains(&format!("http://{}{room}", phone.address)));
    assert_eq!(phone.sit(&room).await.1["snapshot"]["room"]["actions"]["sit"], true);
}

#[tokio::test]
async fn with_no_network_the_owner_is_told() {
    let server = Server::with(|setup| setup.addresses.interfaces = Vec::new).await;
    let mut owner = server.owner().await;
    let room = owner.make_room("").await;
    let page = owner.post(&format!("{room}/open-network"), "").await.body;
    assert!(page.contains("not on a local network"));
}

#[tokio::test]
async fn a_visitors_storage_is_limited_and_the_owners_is_not() {
    let server = Server::with(|setup| setup.limits.max_storage_each = bytesize::ByteSize(10)).await;
    for (mut browser, unsaved) in [(server.visitor(), true), (server.owner().await, false)] {
        let table = browser.begin_game().await;
        assert_eq!(browser.sit(&table).await.1["snapshot"]["game"].is_null(), unsaved);
    }
}

#[tokio::test]
async fn health_says_when_games_are_not_being_saved() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Server::in_folder(&folder).await.health().await["ok"], true);
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("library")).unwrap();
    let reply = Server::in_folder(&folder).await.visitor().send(Request::get("/health"), "").await;
    assert_eq!(reply.status, StatusCode::SERVICE_UNAVAILABLE);
    assert!(reply.body.contains("read-only"));
}
