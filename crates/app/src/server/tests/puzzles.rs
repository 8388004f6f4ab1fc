//! The pages of puzzles, and the sockets of drills.

use axum::http::{StatusCode, header};
use serde_json::Value;

use super::{Browser, Server, Socket};

async fn drill(browser: &Browser, query: &str) -> (Socket, Value) {
    let mut socket = browser.connect(&format!("/drill?{query}")).await.unwrap();
    let first = socket.read().await;
    (socket, first)
}

#[tokio::test]
async fn the_next_puzzle_keeps_the_choices() {
    let mut browser = Server::start().await.visitor();
    let next = browser.get("/puzzles?grade=3&kind=defence&rule=&after=1+x").await;
    let address = next.header(header::LOCATION).to_owned();
    assert!(address.ends_with("?grade=3&kind=defence"), "{address}");
    let page = browser.get(&address).await.body;
    assert!(page.contains("Grade 3") && page.contains(r#""defence" selected"#), "{page}");
}

#[tokio::test]
async fn what_is_not_there_is_explained() {
    let mut browser = Server::start().await.visitor();
    assert!(browser.get("/puzzles?kind=mine").await.body.contains("Review a game"));
    assert!(browser.get("/puzzles?grade=9").await.body.contains("No puzzle fits"));
    let refusal = browser.get("/puzzles?kind=riddles").await;
    assert_eq!(refusal.status, StatusCode::BAD_REQUEST);
    assert!(refusal.body.contains("Check its kind"), "{}", refusal.body);
    for address in ["/games?undo=x", "/games/x/export", "/games/1/export?key=x"] {
        let page = browser.get(address).await.body;
        assert!(
            page.contains("</html>") && page.contains("is not understood"),
            "{address}: {page}"
        );
    }
    for id in ["0", "99999", "g1-1", "x"] {
        assert_eq!(browser.get(&format!("/puzzles/{id}")).await.status, StatusCode::NOT_FOUND);
        let mut socket = browser.connect(&format!("/puzzles/{id}")).await.unwrap();
        assert_eq!(socket.read().await["reason"], "There is no such puzzle.");
    }
}

#[tokio::test]
async fn a_drill_tries_its_first_move_at_once() {
    let browser = Server::start().await.visitor();
    let (mut socket, first) = drill(&browser, "position=h8a1i8a3j8&goal=refute&first=o15").await;
    assert_eq!(first["headline"], "Checking o15…");
    assert_eq!(socket.read().await["snapshot"]["standing"], "refuted");
    assert_eq!(socket.place("h8").await["reason"], "h8 is already taken.");
}

#[tokio::test]
async fn a_first_move_that_is_refused_leaves_a_drill_to_play() {
    let browser = Server::start().await.visitor();
    let (mut socket, first) = drill(&browser, "position=h8&goal=refute&first=h8").await;
    assert_eq!(first["snapshot"]["actions"]["place"], true);
    assert_eq!(socket.read().await["reason"], "h8 is already taken.");
}

#[tokio::test]
async fn a_drill_that_cannot_start_says_why() {
    let browser = Server::start().await.visitor();
    for (query, reason) in [
        ("position=h8h8", "move 2 (h8)"),
        ("position=h8&size=99", "from 3 to 26"),
        ("position=a1b1a2b2a3&size=3&connect=3", "The game is over."),
    ] {
        let (_, notice) = drill(&browser, &format!("{query}&goal=win")).await;
        assert_eq!(notice["type"], "closed");
        assert!(notice["reason"].as_str().unwrap().contains(reason), "{notice}");
    }
}
