//! Tests of the Games page's routes.

use axum::http::{Request, StatusCode, header};
use bytesize::ByteSize;
use serde_json::{Value, json};

use super::{Browser, Server};
use crate::server::listener::Setup;

const GAMES: &str = "(;GM[4]SZ[15]PB[<b>Anna</b>]PW[Bo]RE[B+R];B[hh]C[Centre];W[ig])
(;GM[4]SZ[15];B[hh];W[hh])
(;GM[4]SZ[20]RU[Standard]PB[Cai]PW[Bo];B[tt])";

impl Browser {
    /// The last line of the answer.
    async fn import(&mut self, query: &str, file: &str) -> Value {
        let reply = self.send(Request::post(format!("/games/import?{query}")), file).await;
        serde_json::from_str(reply.body.lines().last().unwrap()).unwrap()
    }

    async fn listed(&mut self, path: &str) -> Vec<i64> {
        let page = self.get(path).await.body;
        let ids = page.split(r#"class="players" href="/games/"#).skip(1);
        ids.map(|rest| rest.split('"').next().unwrap().parse().unwrap()).collect()
    }
}

#[tokio::test]
async fn an_import_says_what_became_of_each_game() {
    let mut browser = Server::start().await.owner().await;
    let report = browser.import("name=club.sgf", GAMES).await;
    assert_eq!([&report["added"], &report["known"], &report["broken"]], [2, 0, 1]);
    assert_eq!(report["errors"], json!(["game 2, line 2, column 23: h8 is already taken"]));
    assert!(report["notes"][0].as_str().unwrap().contains("assumed Freestyle"), "{report}");
    assert_eq!(browser.import("", GAMES).await["known"], 2);
    assert_eq!(browser.import("rule=caro", GAMES).await["added"], 2);
    assert_eq!(browser.import("", "Dear diary").await["broken"], 1);

    assert_eq!(browser.listed("/games?player=bo&rule=standard").await, [2]);
    let page = browser.get("/games?search=%3Cb%3E").await.body;
    assert!(page.contains("Anna") && !page.contains("<b>Anna"));
}

#[tokio::test]
async fn bad_input_is_refused_by_name() {
    let mut browser = Server::start().await.owner().await;
    browser.import("", GAMES).await;
    for (reply, cause) in [
        (browser.get("/games?since=7/11/2021").await, "Write a date as"),
        (browser.post("/games/delete?result=wan", "").await, "A result is"),
        (browser.post("/games/import?encoding=morse", "h8").await, "no such encoding"),
        (browser.get("/games/1/export?to=doc").await, "The formats are sgf"),
    ] {
        assert_eq!(reply.status, StatusCode::UNPROCESSABLE_ENTITY);
        assert!(reply.body.contains(cause), "{}", reply.body);
    }
    let request = Request::post("/games/import")
        .header(header::CONTENT_LENGTH, wuziqi_record::Reader::MAX_BYTES + 1);
    assert_eq!(browser.send(request, "").await.status, StatusCode::PAYLOAD_TOO_LARGE);
    assert_eq!(browser.listed("/games").await, [2, 1]);
}

#[tokio::test]
async fn an_export_is_a_download_whose_losses_can_be_asked_first() {
    let mut browser = Server::start().await.owner().await;
    browser.import("", GAMES).await;
    let one = browser.get("/games/1/export?to=moves").await;
    assert_eq!(
        one.header(header::CONTENT_DISPOSITION),
        r#"attachment; filename="wuziqi-game-1.txt""#
    );
    assert_eq!(one.body, "h8i9\n");
    assert_eq!(browser.get("/games/export?to=moves&player=cai").await.body, "t1\n");
    let all = browser.get("/games/export").await.body;
    assert_eq!(browser.import("", &all).await["known"], 2);
    assert_eq!(browser.get("/games/losses?to=sgf").await.body, "[]");
    assert!(browser.get("/games/1/losses?to=moves").await.body.contains("cannot hold comments"));
    assert_eq!(browser.get("/games/9/export").await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn a_delete_returns_to_its_list_and_offers_an_undo() {
    let mut browser = Server::start().await.owner().await;
    let games: String = (1..=25).map(|n| format!("(;GM[4]SZ[15]PB[Bo {n}];B[hh])")).collect();
    browser.import("", &games).await;
    assert_eq!(browser.listed("/games?search=bo&page=2").await, [1]);
    let deleted = browser.post("/games/1/delete?search=bo&page=2", "").await;
    let back = deleted.header(header::LOCATION);
    assert!(browser.get(back).await.body.contains("Deleted 1 game."));
    assert_eq!(browser.listed(back).await.len(), 24, "the page before the empty one");
    for _ in 0..2 {
        let undone = browser.post(&back.replace("/games", "/games/undo"), "").await;
        assert_eq!(undone.status, StatusCode::SEE_OTHER);
    }
    assert_eq!(browser.listed(back).await, [1]);
    browser.post("/games/delete?search=bo+2", "").await;
    browser.post("/games/25/restore", "").await;
    assert_eq!(browser.listed("/games?search=2").await, [25]);
    assert!(browser.get("/games?deleted=1").await.body.contains("Restore all 7 games"));
    browser.post("/games/restore?deleted=1", "").await;
    assert_eq!(browser.listed("/games?search=2").await.len(), 8);
    for blank in ["search=+", "player=+"] {
        assert!(!browser.get(&format!("/games?{blank}")).await.body.contains("/games/delete"));
    }
}

#[tokio::test]
async fn a_visitor_restores_their_whole_quota_from_a_backup_on_another_server() {
    let small = |setup: &mut Setup| {
        (setup.limits.max_storage_each, setup.limits.max_upload) =
            (ByteSize::kib(200), ByteSize::kib(20));
    };
    let (server, elsewhere) = (Server::with(small).await, Server::with(small).await);
    server.owner().await.import("", GAMES).await;
    let (mut visitor, mut added) = (server.visitor(), 0);
    let report = loop {
        let games = (added..added + 600).map(|n| format!("(;GM[4]SZ[15]PB[{n}];B[hh])"));
        let report = visitor.import("", &String::from_iter(games)).await;
        added += report["added"].as_u64().unwrap();
        if report["added"] != 600 {
            break report;
        }
    };
    assert!(report["errors"][0].as_str().unwrap().contains("There was no space for"), "{report}");
    let (backup, mut moved) = (visitor.get("/games/backup").await.bytes, elsewhere.visitor());
    for expected in [[added, 0], [0, added]] {
        let reply = moved.send(Request::post("/games/backup"), &backup).await;
        let report: Value = serde_json::from_str(reply.body.lines().last().unwrap()).unwrap();
        assert_eq!(
            json!([report["added"], report["known"], report["errors"]]),
            json!([expected[0], expected[1], []])
        );
    }
    assert!(moved.send(Request::post("/games/backup"), "h8").await.body.contains(r#""broken":1"#));
}

#[tokio::test]
async fn a_visitor_has_a_library_of_their_own() {
    let server = Server::start().await;
    let (mut owner, mut visitor) = (server.owner().await, server.visitor());
    owner.import("", GAMES).await;
    let empty = visitor.get("/games").await.body;
    assert!(empty.contains("No games yet") && empty.contains("Saving is turned off."));
    for path in ["/games/1/export", "/games/export", "/games/1/losses"] {
        assert_eq!(visitor.get(path).await.status, StatusCode::NOT_FOUND);
    }
    for path in ["/games/1/delete", "/games/delete"] {
        assert_eq!(visitor.post(path, "").await.status, StatusCode::NOT_FOUND);
    }
    assert_eq!(visitor.import("", GAMES).await["added"], 2);
    assert_eq!([owner.listed("/games").await, visitor.listed("/games").await], [[2, 1], [4, 3]]);
}

#[tokio::test]
async fn a_picture_shows_the_position_that_is_asked_for_and_claims_no_more() {
    let mut browser = Server::start().await.owner().await;
    browser.import("", "h8i9j10\nh8").await;
    let first_move = browser.get("/games/2/export?to=svg").await.body;
    assert_eq!(browser.get("/games/1/export?to=svg&position=h8").await.body, first_move);
    assert_ne!(browser.get("/games/1/export?to=svg").await.body, first_move);
    assert_eq!(browser.get("/games/1/export?to=moves&position=h8").await.body, "h8i9j10\n");
    assert!(
        browser.get("/games/1/losses?to=png").await.body.contains("cannot be opened as a game")
    );
}
