//! Host, Origin and the headers that protect pages.

use axum::http::{Request, StatusCode, header};
use wuziqi_site::layout::assets;

use super::{FRIENDS, Server, form_post, refusal_of};

#[tokio::test]
async fn only_local_host_names_are_served() {
    let mut browser = Server::start().await.visitor();
    let local = ["127.0.0.1:7555", "localhost", "LOCALHOST:80", "[::1]:9000"];
    let foreign = ["example.test", "localhost.example.test", "example.test@localhost", ":80", ""];
    for path in ["/", &assets::address("layout/base.css")] {
        for (hosts, status) in [(&local[..], StatusCode::OK), (&foreign, StatusCode::FORBIDDEN)] {
            for &host in hosts {
                let reply = browser.send(Request::get(path).header(header::HOST, host), "").await;
                assert_eq!(reply.status, status, "{host:?} asking for {path}");
            }
        }
    }
}

#[tokio::test]
async fn forms_and_sockets_must_come_from_our_own_origin() {
    let server = Server::start().await;
    let mut browser = server.owner().await;
    let table = browser.start(FRIENDS).await;
    let close = format!("{table}/close");
    let secure = format!("https://{}", server.address);
    for origin in ["http://example.test", "null", "http://127.0.0.1:1", &secure] {
        for path in ["/tables", &close] {
            let reply = browser.send(form_post(path).header(header::ORIGIN, origin), FRIENDS).await;
            assert_eq!(reply.status, StatusCode::FORBIDDEN, "{origin} posting to {path}");
            assert!(reply.body.contains("Origin"));
        }
        let attempt = browser.connect_from(origin, &table).await;
        assert_eq!(refusal_of(attempt), Some(StatusCode::FORBIDDEN), "{origin}");
    }
    assert_eq!(browser.get(&table).await.status, StatusCode::OK);

    let own = form_post(&close).header(header::ORIGIN, format!("http://{}", server.address));
    assert_eq!(browser.send(own, "").await.status, StatusCode::SEE_OTHER);
    assert_eq!(browser.get(&table).await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn every_response_carries_a_strict_policy() {
    let mut browser = Server::start().await.visitor();
    let table = browser.start(FRIENDS).await;
    for path in [
        "/",
        &table,
        "/preview",
        &assets::address("layout/icon.svg"),
        "/static/none.js",
        "/nowhere",
    ] {
        let reply = browser.get(path).await;
        let policy = reply.header(header::CONTENT_SECURITY_POLICY);
        assert!(policy.starts_with("default-src 'none';"), "{path}: {policy}");
        assert!(policy.contains("frame-ancestors 'none'"), "{path}: {policy}");
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{path}: {policy}");
        assert_eq!(reply.header(header::X_CONTENT_TYPE_OPTIONS), "nosniff");
    }
}
