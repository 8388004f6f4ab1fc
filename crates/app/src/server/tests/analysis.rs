//! Tests of the analysis board: its address, its socket and its engine.

use std::time::Duration;

use axum::http::StatusCode;
use futures_util::{FutureExt, SinkExt};
use serde_json::{Value, json};
use tokio::time;
use tokio_tungstenite::tungstenite::Message;

use super::{Browser, Server, Socket, refusal_of};

impl Browser {
    /// Opens an analysis board, and reads its first study.
    pub(super) async fn study(&self, address: &str) -> (Socket, Value) {
        let mut socket = self.connect(address).await.unwrap();
        let first = socket.until("study").await["study"].take();
        (socket, first)
    }
}

impl Socket {
    pub(super) async fn tell(&mut self, command: Value) {
        self.0.send(Message::text(command.to_string())).await.unwrap();
    }

    /// The next message of a type. The engine's may come before it.
    pub(super) async fn until(&mut self, wanted: &str) -> Value {
        loop {
            let message = self.read().await;
            if message["type"] == wanted {
                return message;
            }
            let is_engines = message["type"] == "advice" || message["type"] == "proven";
            assert!(is_engines, "waiting for {wanted}: {message}");
        }
    }

    /// The study after a command, once any save has ended.
    pub(super) async fn change(&mut self, command: Value) -> Value {
        self.tell(command).await;
        loop {
            let study = self.until("study").await["study"].take();
            if study["words"]["saving"] != "Saving…" {
                return study;
            }
        }
    }

    pub(super) async fn refusal(&mut self, command: Value) -> String {
        self.tell(command).await;
        self.until("refused").await["reason"].as_str().unwrap().to_owned()
    }
}

pub fn play(played: &str) -> Value {
    json!({ "type": "play", "played": played })
}

pub fn step(step: &str) -> Value {
    json!({ "type": "step", "step": step })
}

pub fn paste(text: &str) -> Value {
    json!({ "type": "paste", "text": text })
}

#[tokio::test]
async fn the_address_holds_the_rules_the_line_and_the_place_in_it() {
    let browser = Server::start().await.owner().await;
    let start = "/analyse?size=12x9&rule=caro&connect=4,5,5,5&position=black:a1/white:/turn:white";
    let (mut socket, first) = browser.study(start).await;
    assert_eq!((&first["address"], &first["turn"]), (&json!(start), &json!("white")));
    socket.change(play("b2")).await;
    socket.change(play("c3")).await;
    let mut study = socket.change(step("back")).await;
    study["can"]["restore"] = false.into();
    let address = format!("{start}/b2c3&move=1");
    assert_eq!((&study["address"], &study["id"]), (&json!(address), &Value::Null));
    assert_eq!(browser.study(&address).await.1, study);
    assert_eq!(browser.study("/analyse").await.1["address"], "/analyse");
}

#[tokio::test]
async fn a_bad_address_names_its_fault() {
    let mut browser = Server::start().await.owner().await;
    for (query, fault) in [
        ("size=99", "3 to 26"),
        ("rule=renju&connect=4", "always played with five"),
        ("position=h8i9h8", "Move 3 (h8) cannot be played. h8 is already taken."),
        ("position=h8%3Cb%3E", "“&#60;b” is not part of a position"),
    ] {
        let page = browser.get(&format!("/analyse?{query}")).await;
        assert_eq!(page.status, StatusCode::UNPROCESSABLE_ENTITY);
        assert!(page.body.contains(fault), "{}", page.body);
    }
}

#[tokio::test]
async fn a_record_that_goes_on_after_the_end_is_kept_whole_and_shown_as_far_as_it_can_be() {
    let browser = Server::start().await.owner().await;
    let (mut socket, _) = browser.study("/analyse").await;
    let study = socket.change(paste("a1b1a2b2a3b3a4b4a5b5")).await;
    let (_, study) = browser.study(study["address"].as_str().unwrap()).await;
    assert_eq!(study["words"]["remark"], "Move 10 (b5) cannot be played. The game is over.");
    assert_eq!((&study["position"], &study["depth"]), (&json!("a1b1a2b2a3b3a4b4a5"), &json!(10)));
}

#[tokio::test]
async fn bad_commands_get_a_reason_and_change_nothing() {
    let browser = Server::start().await.owner().await;
    let (mut socket, first) = browser.study("/analyse?position=h8").await;
    let open = |position| json!({ "type": "open", "rules": { "size": "9" }, "position": position });
    let long = "长".repeat(20_001);
    for (command, reason) in [
        (play("h8"), "h8 is already taken."),
        (play("pass"), "Only renju allows a pass."),
        (open("j10"), "Move 1 (j10) cannot be played. That is off the board."),
        (open("black:a1a2a3a4a5/white:b1b2b3b4b5"), "Both colours have a winning line."),
        (paste("(;GM[4]SZ[15];B[hh];W[hh])"), "h8 is already taken"),
        (json!({ "type": "comment", "moves": [], "text": long }), "20000 characters"),
        (json!({ "type": "rename", "title": long }), "200 characters"),
    ] {
        let said = socket.refusal(command).await;
        assert!(said.contains(reason), "{said}");
    }
    assert_eq!(socket.ask(&play("eight").to_string()).await["type"], "unreadable");
    assert_eq!(socket.change(step("last")).await, first);
    let foreign = browser.connect_from("http://localhost:1", "/analyse").await;
    assert_eq!(refusal_of(foreign), Some(StatusCode::FORBIDDEN));
}

#[tokio::test]
async fn pasted_text_keeps_the_boards_rule_unless_it_names_its_own() {
    let browser = Server::start().await.owner().await;
    let (mut socket, _) = browser.study("/analyse?rule=renju").await;
    for text in ["H8, i9\n", "(;GM[4]SZ[15];B[hh];W[ig])"] {
        let study = socket.change(paste(text)).await;
        assert_eq!(study["address"], "/analyse?rule=renju&position=h8i9");
    }
    let study = socket.change(paste("(;GM[4]SZ[9]PB[Ann];B[aa])(;GM[4]SZ[9];B[bb])")).await;
    assert_eq!(study["rules"], json!({ "size": "9x9", "rule": "freestyle", "connect": "5" }));
    assert_eq!(study["words"]["players"][0]["name"], "Ann");
    assert!(study["words"]["notice"].as_str().unwrap().contains("first of several games"));
}

#[tokio::test]
async fn the_result_is_told_where_the_game_ended_and_the_opening_follows_the_line() {
    let browser = Server::start().await.owner().await;
    let (mut socket, _) = browser.study("/analyse").await;
    socket.change(paste("(;GM[4]SZ[15]RU[renju]RE[B+R];B[hh];W[hg](;B[ig])(;B[hf]))")).await;
    for (walk, status, remark, opening) in [
        ("last", "Black wins", json!("White resigned."), "Kagetsu"),
        ("next-variation", "White to move", Value::Null, "Kansei"),
    ] {
        let words = socket.change(step(walk)).await["words"].take();
        assert_eq!((&words["status"], &words["remark"]), (&json!(status), &remark));
        assert!(words["about"].as_str().unwrap().contains(opening), "{words}");
    }
}

#[tokio::test]
async fn the_engine_streams_its_best_moves_and_the_solver_its_proof() {
    let browser = Server::start().await.owner().await;
    let (mut socket, _) = browser.study("/analyse?position=h8a1i8a3j8a5").await;
    socket.tell(json!({ "type": "engine", "on": true })).await;
    let mut advice = socket.until("advice").await;
    while advice["lines"][0]["chance"] != 1.0 && advice["is_final"] == false {
        advice = socket.until("advice").await;
    }
    assert_eq!(advice["lines"].as_array().unwrap().len(), 3);
    let best = &advice["lines"][0];
    assert_eq!((&best["chance"], &best["outlook"]), (&json!(1.0), &json!("wins in 2")));

    socket.tell(json!({ "type": "find-win" })).await;
    let finding = socket.until("finding").await;
    assert_eq!(finding["verdict"], "win");
    let line = finding["line"].as_array().unwrap();
    let moves: Vec<_> = line.iter().map(|played| &played["played"]).collect();
    socket.change(json!({ "type": "add-line", "moves": moves })).await;
    assert_eq!(socket.change(step("last")).await["words"]["status"], "Black wins");
    assert_eq!(socket.refusal(json!({ "type": "find-win" })).await, "The game is over.");
}

/// Whether a search queues for the only spare turn while this holds it.
async fn is_searching(server: &Server) -> bool {
    let turn = server.service.pool().spare_turn().await;
    time::sleep(Duration::from_millis(50)).await;
    drop(turn);
    server.service.pool().spare_turn().now_or_never().is_none()
}

#[tokio::test]
async fn leaving_the_page_stops_the_search() {
    let server = Server::start().await;
    let (mut socket, _) = server.owner().await.study("/analyse?position=h8h9").await;
    socket.tell(json!({ "type": "engine", "on": true })).await;
    socket.until("advice").await;
    assert!(is_searching(&server).await);
    drop(socket);
    // Each look lets one more slice run, and a search that went on has many more than these.
    let mut looks = 0;
    while is_searching(&server).await {
        looks += 1;
        assert!(looks < 10, "the search goes on");
    }
}
