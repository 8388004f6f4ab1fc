//! Rooms through their sockets: seats, secrets, restarts and limits.

use axum::http::{StatusCode, header};
use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::{Browser, Server, Socket};
use crate::server::limits::Limits;

impl Browser {
    pub async fn make_room(&mut self, form: &str) -> String {
        let reply = self.post("/rooms", form).await;
        assert_eq!(reply.status, StatusCode::SEE_OTHER, "{}", reply.body);
        reply.header(header::LOCATION).to_owned()
    }

    /// Opens a room's page and its socket, and returns the first snapshot too.
    async fn come_in(&mut self, room: &str) -> (Socket, Value) {
        self.get(room).await;
        let (socket, mut first) = self.sit(room).await;
        (socket, first["snapshot"].take())
    }
}

impl Socket {
    async fn first(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.read().await;
            assert!(!message.is_null(), "the socket has closed");
            if is_wanted(&message) {
                return message;
            }
        }
    }

    async fn request(&mut self, command: Value) -> Value {
        self.tell(command).await;
        self.first(|message| message["type"] != "snapshot").await
    }

    async fn play(&mut self, point: &str) {
        let answer = self.request(json!({ "type": "place", "point": point, "id": point })).await;
        assert_eq!(answer, json!({ "type": "done", "id": point }));
    }
}

struct Match {
    room: String,
    browsers: [Browser; 2],
    sockets: [Socket; 2],
}

impl Match {
    async fn begin(server: &Server, form: &str) -> Match {
        let (mut ann, mut bo) = (server.visitor(), server.visitor());
        let room = ann.make_room(form).await;
        let mut sockets = [ann.come_in(&room).await.0, bo.come_in(&room).await.0];
        sockets[1].request(json!({ "type": "sit", "name": "<b>Bo</b>" })).await;
        Match { room, browsers: [ann, bo], sockets }
    }

    async fn play(&mut self, moves: &str) {
        for (index, point) in moves.split(' ').enumerate() {
            self.sockets[index % 2].play(point).await;
        }
    }
}

#[tokio::test]
async fn closing_a_room_after_a_rematch_takes_it_off_one_home_page_only() {
    let mut game = Match::begin(&Server::start().await, "").await;
    game.play("h8").await;
    for (player, command) in [(1, "resign"), (0, "play-again"), (1, "play-again")] {
        game.sockets[player].request(json!({ "type": command })).await;
    }
    let [ann, bo] = &mut game.browsers;
    ann.post(&format!("{}/close", game.room), "").await;
    assert!(!ann.get("/").await.body.contains(&game.room));
    assert!(bo.get("/").await.body.contains(&game.room));
    assert_eq!(bo.come_in(&game.room).await.1["room"]["players"][1]["wins"], 1);
}

#[tokio::test]
async fn a_game_that_ends_while_the_library_is_locked_outlasts_the_rematch() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::in_folder(&folder).await;
    let mut game = Match::begin(&server, "").await;
    let lock = rusqlite::Connection::open(folder.path().join("library")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    game.play("h8 i9").await;
    for (player, command) in [(1, "resign"), (0, "play-again"), (1, "play-again")] {
        assert_eq!(game.sockets[player].request(json!({ "type": command })).await["type"], "done");
    }
    drop(lock);
    server.service.library().flush(None).await;
    for browser in &mut game.browsers {
        assert_eq!(browser.get("/games/export?to=moves&source=online").await.body, "h8i9\n");
    }
}

#[tokio::test]
async fn player_waiting_player_and_spectator_return_after_a_drop_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::in_folder(&folder).await;
    let mut game = Match::begin(&server, "clock=1h%2B1m").await;
    game.play("h8 i9 j10").await;
    let ([ann, bo], room) = (game.browsers, game.room);
    drop(game.sockets);

    let restarted = Server::in_folder(&folder).await;
    let mut blacks_clocks = Vec::new();
    for server in [&server, &restarted] {
        for (old, you) in
            [(&ann, json!("black")), (&bo, json!("white")), (&server.visitor(), json!(null))]
        {
            let mut browser = server.visitor();
            browser.cookies = old.cookies.clone();
            let snapshot = browser.come_in(&room).await.1;
            assert_eq!(
                (&snapshot["room"]["you"], &snapshot["moves"][2]["played"]),
                (&you, &json!("j10"))
            );
            assert_eq!(snapshot["actions"]["place"], you == "white");
            blacks_clocks.push(snapshot["seats"][0]["left_ms"].as_u64().unwrap());
        }
    }
    assert!(blacks_clocks.iter().all(|&left| left == blacks_clocks[0] && left > 3_660_000));
}

#[tokio::test]
async fn a_commands_effect_comes_before_its_answer_and_a_bad_one_is_explained() {
    let server = Server::start().await;
    let mut game = Match::begin(&server, "").await;
    game.play("h8").await;
    let white = &mut game.sockets[1];
    white.request(json!({ "type": "ping" })).await;
    assert_eq!(white.place("i9").await["snapshot"]["moves"][1]["played"], "i9");
    assert_eq!(white.read().await["type"], "done");
    for (command, cause) in
        [(json!({ "type": "place" }), "point"), (json!({ "type": "say" }), "text")]
    {
        let answer = white.request(command).await;
        assert!(answer["reason"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[tokio::test]
async fn a_spectator_gets_no_secret_and_names_stay_text() {
    let server = Server::start().await;
    let mut game = Match::begin(&server, "name=%22%3E%3Cscript%3E").await;
    game.sockets[0].request(json!({ "type": "say", "text": "<img src=x>" })).await;
    let mut spectator = server.visitor();
    let page = spectator.get(&game.room).await.body;
    let (mut socket, snapshot) = spectator.come_in(&game.room).await;
    assert_eq!(snapshot["room"]["chat"][0]["text"], "<img src=x>");
    for markup in ["<script>", "<b>Bo", "<img src=x"] {
        assert!(!page.contains(markup), "{markup}");
    }
    let seen = format!("{page} {snapshot}").replace(&game.room["/rooms/".len()..], "");
    let mut runs = seen.split(|letter: char| !letter.is_ascii_hexdigit());
    assert_eq!(runs.find(|run| run.len() >= 32), None, "a token or a digest");
    let refused = socket.request(json!({ "type": "place", "point": "h8" })).await;
    assert_eq!(refused["refusal"], json!({ "type": "room", "cause": "watching" }));
}

#[tokio::test]
async fn both_players_and_nobody_else_get_the_game_when_it_ends() {
    let server = Server::start().await;
    let mut game = Match::begin(&server, "game=tic-tac-toe").await;
    game.play("a1 b1 a2 b2").await;
    let record = format!("{}/record", game.room);
    assert_eq!(game.browsers[0].get(&record).await.status, StatusCode::NOT_FOUND);
    game.sockets[0].play("a3").await;
    for browser in &mut game.browsers {
        let id = browser.come_in(&game.room).await.1["game"].clone();
        assert!(browser.get(&record).await.body.contains("PW[<b>Bo</b>]"));
        let review = format!("/games/{id}/review");
        assert_eq!(browser.get(&review).await.status, StatusCode::OK);
        assert_eq!(server.owner().await.get(&review).await.status, StatusCode::NOT_FOUND);
    }
}

#[tokio::test]
async fn a_balanced_start_is_set_up_for_the_two_people() {
    let server = Server::start().await;
    let mut game = Match::begin(&server, "opening=balanced").await;
    let (mut socket, mut snapshot) = game.browsers[0].come_in(&game.room).await;
    while snapshot["stones"] == json!([]) {
        snapshot = socket.read().await["snapshot"].take();
    }
    let stones = snapshot["stones"].to_string();
    let vacant = ["a1", "a15", "o1", "o15"].into_iter().find(|at| !stones.contains(at)).unwrap();
    game.sockets[usize::from(snapshot["turn"] == "white")].play(vacant).await;
}

#[tokio::test]
async fn only_a_player_closes_a_room_and_only_before_the_game() {
    let server = Server::start().await;
    let (mut begun, mut fresh) = (Match::begin(&server, "").await, Match::begin(&server, "").await);
    begun.play("h8").await;
    begun.browsers[0].post(&format!("{}/close", begun.room), "").await;
    server.visitor().post(&format!("{}/close", fresh.room), "").await;
    for game in [&mut begun, &mut fresh] {
        assert!(game.browsers[1].get("/").await.body.contains(&game.room));
    }
    fresh.browsers[0].post(&format!("{}/close", fresh.room), "").await;
    fresh.sockets[1].first(|message| message["type"] == "closed").await;
    assert_eq!(server.visitor().get(&fresh.room).await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn rooms_sockets_and_spectators_are_limited() {
    let limits = Limits {
        max_rooms_each: 1,
        max_rooms: 2,
        max_sockets_each: 1,
        max_spectators: 1,
        ..Limits::default()
    };
    let server = Server::with(|setup| setup.limits = limits).await;
    let mut game = Match::begin(&server, "").await;
    assert_eq!(game.browsers[0].post("/rooms", "").await.status, StatusCode::TOO_MANY_REQUESTS);
    server.visitor().make_room("").await;
    assert_eq!(server.visitor().post("/rooms", "").await.status, StatusCode::SERVICE_UNAVAILABLE);
    server.owner().await.make_room("").await;

    let _spectator = server.visitor().come_in(&game.room).await;
    for (browser, reason) in
        [(&server.visitor(), "spectators"), (&game.browsers[0], "too many pages")]
    {
        let notice = browser.connect(&game.room).await.unwrap().read().await;
        assert!(notice["reason"].as_str().unwrap().contains(reason), "{notice}");
    }
    game.play("h8 i9").await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_dropped() {
    let server = Server::with(|setup| setup.limits.max_rate = 1.try_into().unwrap()).await;
    let mut browser = server.visitor();
    let room = browser.make_room("").await;
    let (mut socket, _) = browser.come_in(&room).await;
    let mut answers = Vec::new();
    while socket.0.send(Message::text(r#"{"type":"ping"}"#)).await.is_ok() {
        match socket.read().await {
            Value::Null => break,
            answer => answers.push(answer),
        }
    }
    assert_eq!(answers[0]["type"], "done");
    assert_eq!(answers.last().unwrap()["reason"], "Too many messages: the limit is 1 a second.");
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_and_its_room_leaves_memory() {
    let server = Server::start().await;
    let mut game = Match::begin(&server, "").await;
    game.play("h8").await;
    assert_eq!(server.health().await["sockets"], 2);
    tokio::time::pause();
    while server.health().await["rooms"] != 0 {
        tokio::time::sleep(std::time::Duration::from_secs(5)).await;
    }
    tokio::time::resume();
    assert_eq!(server.health().await["sockets"], 0);
    assert_eq!(game.browsers[1].come_in(&game.room).await.1["actions"]["place"], true);
}
