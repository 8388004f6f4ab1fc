//! Tests of a review's socket and download: what arrives, what is kept, and who can see it.

use axum::http::StatusCode;
use serde_json::{Value, json};
use wuziqi_core::library::Origin;
use wuziqi_core::testing::record;

use super::{Browser, Server};

/// The messages of a review, up to the one that is final.
async fn read_through(browser: &Browser, page: &str) -> Vec<Value> {
    let (mut socket, mut messages) = (browser.connect(page).await.unwrap(), Vec::<Value>::new());
    while messages.last().is_none_or(|last| !last["progress"].is_null()) {
        messages.push(socket.read().await);
    }
    messages
}

#[tokio::test]
async fn results_arrive_as_they_come_and_are_there_at_once_the_next_time() {
    let server = Server::start().await;
    let game = record("size=3 connect=3", "b2b3a1c3a3a2c1");
    let page = format!("/games/{}/review", server.shelve(Origin::Imported, &game).await);
    let mut browser = server.owner().await;

    let messages = read_through(&browser, &page).await;
    let known = |message: &Value| {
        message["chances"].as_array().unwrap().iter().filter(|chance| !chance.is_null()).count()
    };
    assert!(messages.is_sorted_by_key(known) && messages.len() > 7);
    assert_eq!((known(&messages[0]), &messages[0]["progress"]["is_complete"]), (1, &json!(false)));
    assert_eq!(messages.last().unwrap()["moments"], json!([1]));

    let [stored] = &read_through(&browser, &format!("{page}?lang=zh")).await[..] else { panic!() };
    assert_eq!(stored["chances"], json!([0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]));
    let moment = stored["notes"].as_array().unwrap().last().unwrap();
    assert_eq!((&moment["mark"], &moment["goal"]), (&json!("blunder"), &json!("defend")));
    assert_eq!(moment["headline"], "第 2 手：O方最后的防守机会");
    assert!(browser.get(&format!("{page}.sgf")).await.body.contains("last defence"));
}

#[tokio::test]
async fn a_review_is_only_for_the_games_owner() {
    let server = Server::start().await;
    let page = format!("/games/{}/review", server.shelve(Origin::Played, &record("", "h8")).await);
    let (mut owner, mut visitor) = (server.owner().await, server.visitor());
    assert_eq!(owner.get(&page).await.status, StatusCode::OK);
    assert_eq!(owner.get("/games/x/review").await.status, StatusCode::NOT_FOUND);
    for path in [page.clone(), format!("{page}.sgf")] {
        assert_eq!(visitor.get(&path).await.status, StatusCode::NOT_FOUND);
    }
    assert_eq!(visitor.connect(&page).await.unwrap().read().await["type"], "closed");
}
