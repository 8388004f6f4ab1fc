//! Games over the socket.

use serde_json::json;

use super::{FRIENDS, Server};

#[tokio::test]
async fn a_whole_game_reaches_every_window() {
    let mut browser = Server::start().await.visitor();
    let table = browser.start("game=tic-tac-toe&opponent=friend").await;
    let ((mut player, _), (mut other, mut seen)) =
        (browser.sit(&table).await, browser.sit(&table).await);
    for point in ["a3", "b3", "c3", "a2", "b2", "c2", "b1", "a1", "c1"] {
        player.place(point).await;
        seen = other.read().await;
    }
    assert_eq!(seen["snapshot"]["result"]["winner"], "black");
    assert_eq!(seen["words"]["status"], "X wins");
    assert_eq!(seen["words"]["recent"], json!(["O plays a1.", "X plays c1."]));
}

#[tokio::test]
async fn bad_messages_get_a_reason_and_change_nothing() {
    let mut browser = Server::start().await.visitor();
    let table = browser.begin_game().await;
    let (mut socket, _) = browser.sit(&table).await;
    assert_eq!(socket.place("h8").await["reason"], "h8 is already taken.");
    assert_eq!(socket.place("z26").await["refusal"]["type"], "off-board");
    let nested = "[".repeat(2000);
    for garbage in ["", "{", r#"{"type":"win"}"#, r#"{"type":"place","point":"五"}"#, &nested] {
        assert_eq!(socket.ask(garbage).await["type"], "unreadable", "{garbage}");
    }
    let moves = json!([{ "color": "black", "played": "h8" }, { "color": "white", "played": "i9" }]);
    assert_eq!(socket.place("i9").await["snapshot"]["moves"], moves);
}

#[tokio::test]
async fn closing_a_table_tells_its_windows() {
    let mut browser = Server::start().await.visitor();
    let table = browser.start(FRIENDS).await;
    let (mut socket, _) = browser.sit(&table).await;
    browser.post(&format!("{table}/close"), "").await;
    assert_eq!(socket.read().await["type"], "closed");
    assert!(socket.read().await.is_null());
}
