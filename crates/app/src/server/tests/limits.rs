//! The caps on messages, tables and sockets.

use axum::http::StatusCode;
use wuziqi_service::play::{MAX_SOCKETS_A_TABLE, MAX_TABLES_EACH, MAX_VISITORS_TABLES};

use super::{FRIENDS, Server, refusal_of};

const MAX_MESSAGE_BYTES: usize = 4096;

#[tokio::test]
async fn an_oversized_form_is_refused() {
    let form = format!("size={}", "1".repeat(MAX_MESSAGE_BYTES));
    let reply = Server::start().await.visitor().post("/tables", &form).await;
    assert_eq!(reply.status, StatusCode::PAYLOAD_TOO_LARGE);
}

#[tokio::test]
async fn an_oversized_message_ends_the_socket_and_not_the_game() {
    let mut browser = Server::start().await.visitor();
    let table = browser.begin_game().await;
    let (mut socket, _) = browser.sit(&table).await;
    let padded_undo = format!(r#"{{"type":"undo"}}{}"#, " ".repeat(MAX_MESSAGE_BYTES));
    assert_ne!(socket.ask(&padded_undo).await["type"], "snapshot");
    assert!(socket.read().await.is_null());
    assert_eq!(browser.sit(&table).await.1["snapshot"]["moves"][0]["played"], "h8");
}

#[tokio::test]
async fn a_person_at_the_limit_is_refused_until_they_close_a_game() {
    let mut browser = Server::start().await.owner().await;
    let mut windows = Vec::new();
    for _ in 0..MAX_TABLES_EACH {
        let table = browser.start(FRIENDS).await;
        windows.push((browser.sit(&table).await, table));
    }
    let refused = browser.post("/tables", FRIENDS).await;
    assert_eq!(refused.status, StatusCode::TOO_MANY_REQUESTS);
    assert!(refused.body.contains("50 games open"));

    browser.post(&format!("{}/close", windows[0].1), "").await;
    assert_eq!(browser.post("/tables", FRIENDS).await.status, StatusCode::SEE_OTHER);
}

#[tokio::test]
async fn making_room_loses_no_game() {
    let mut browser = Server::start().await.visitor();
    let under_way = browser.begin_game().await;
    let watched = browser.start(FRIENDS).await;
    let _window = browser.sit(&watched).await;
    let untouched = browser.start(FRIENDS).await;
    for _ in 0..MAX_TABLES_EACH {
        browser.start(FRIENDS).await;
    }
    assert_eq!(browser.get(&under_way).await.status, StatusCode::OK);
    assert_eq!(browser.get(&watched).await.status, StatusCode::OK);
    assert_eq!(browser.get(&untouched).await.status, StatusCode::OK);
}

#[tokio::test]
async fn visitors_cannot_lock_the_owner_out() {
    let (server, mut windows) = (Server::start().await, Vec::new());
    for _ in 0..MAX_VISITORS_TABLES {
        let mut visitor = server.visitor();
        let table = visitor.start(FRIENDS).await;
        windows.push(visitor.sit(&table).await);
    }
    let refused = server.visitor().post("/tables", FRIENDS).await;
    assert_eq!(refused.status, StatusCode::SERVICE_UNAVAILABLE);
    assert_eq!(server.owner().await.post("/tables", FRIENDS).await.status, StatusCode::SEE_OTHER);
}

#[tokio::test]
async fn a_table_takes_only_so_many_sockets() {
    let mut browser = Server::start().await.owner().await;
    let table = browser.start(FRIENDS).await;
    let mut windows = Vec::new();
    for _ in 0..MAX_SOCKETS_A_TABLE {
        windows.push(browser.sit(&table).await);
    }
    assert_eq!(refusal_of(browser.connect(&table).await), Some(StatusCode::TOO_MANY_REQUESTS));
}
