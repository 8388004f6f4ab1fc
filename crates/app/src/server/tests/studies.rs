//! Tests of the analysis board with the library: what is saved, where, and who can see it.

use axum::http::StatusCode;
use serde_json::{Value, json};
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_record::{NodeId, Record};
use wuziqi_rules::RuleSet;
use wuziqi_service::store::{Entry, StoredGame};

use super::Server;
use super::analysis::{paste, play, step};

impl Server {
    pub(super) async fn shelve(&self, origin: Origin, record: &Record) -> GameId {
        let (library, entry) = (self.service.library(), Entry::of(record));
        let saving = library.write(move |store| store.save_game(Owner::Host, origin, None, &entry));
        saving.await.unwrap().id
    }

    pub(super) async fn shelved(&self, id: &Value) -> StoredGame {
        let id = GameId(id.as_i64().unwrap());
        self.service
            .library()
            .read(Owner::Host, move |store| store.game(Owner::Host, id))
            .await
            .unwrap()
            .unwrap()
    }
}

fn game(moves: &str) -> Record {
    Record::from_position(RuleSet::default(), &moves.parse().unwrap())
}

fn command(kind: &str) -> Value {
    json!({ "type": kind })
}

fn comment(text: &str) -> Value {
    json!({ "type": "comment", "moves": ["h8"], "text": text })
}

#[tokio::test]
async fn a_board_becomes_a_study_when_its_address_cannot_hold_it() {
    let server = Server::start().await;
    let browser = server.owner().await;
    let (mut socket, _) = browser.study("/analyse?position=h8i9&move=1").await;
    let study = socket.change(play("g7")).await;
    let id = &study["id"];
    assert_eq!(study["address"], format!("/games/{id}?position=h8g7&move=2"));
    assert_eq!(browser.study(study["address"].as_str().unwrap()).await.1, study);

    let study = socket.change(json!({ "type": "promote" })).await;
    assert_eq!(study["address"], format!("/games/{id}?move=2"));
    let stored = server.shelved(id).await;
    assert_eq!(
        (stored.origin, stored.record.main_line().to_string()),
        (Origin::Study, "h8g7".into())
    );

    assert_eq!(socket.change(paste("a1")).await["address"], "/analyse?position=a1");
    assert_eq!(server.shelved(id).await.record, stored.record);
}

#[tokio::test]
async fn a_game_takes_notes_in_place_and_keeps_its_moves() {
    let server = Server::start().await;
    let mut record = game("h8i9j10");
    record.info_mut().players.black.name = "Ann".into();
    for origin in [Origin::Played, Origin::Online, Origin::Imported] {
        let id = json!(server.shelve(origin, &record).await);
        let (mut socket, _) = server.owner().await.study(&format!("/games/{id}?move=2")).await;
        assert!(socket.refusal(command("delete")).await.contains("as they were played"));
        socket.change(play("a1")).await;
        assert!(socket.refusal(command("promote")).await.contains("as they were played"));
        assert_eq!(socket.change(comment("Mine")).await["id"], id);
        let stored = server.shelved(&id).await;
        assert_eq!((stored.origin, stored.record.main_line()), (origin, record.main_line()));
        assert_eq!(stored.record.tree().nodes().count(), 5);

        let copy = socket.change(command("save")).await;
        assert_eq!(
            (&copy["title"], &copy["can"]["promote"]),
            (&json!("Study of Ann vs White"), &json!(true))
        );
        let (mut socket, _) = server.owner().await.study(&format!("/games/{id}")).await;
        assert_eq!(socket.change(play("b2")).await["address"], "/analyse?position=h8i9j10b2");
        assert_eq!(server.shelved(&id).await.record, stored.record);
    }
}

#[tokio::test]
async fn two_windows_show_one_study() {
    let server = Server::start().await;
    let id = json!(server.shelve(Origin::Imported, &game("h8i9j10")).await);
    let (browser, page) = (server.owner().await, format!("/games/{id}"));
    let [(mut one, _), (mut other, _)] = [browser.study(&page).await, browser.study(&page).await];
    assert_eq!(
        one.change(command("delete")).await["words"]["notice"],
        "Deleted 1 move. Undo brings it back."
    );
    assert_eq!(other.until("study").await["study"]["position"], "h8i9");
    other.tell(play("a1")).await;
    while one.until("study").await["study"]["next"] != json!(["a1"]) {}
    server.service.library().flush(None).await;
    assert_eq!(server.shelved(&id).await.record, game("h8i9a1"));
}

#[tokio::test]
async fn a_deletion_is_undone_after_a_restart_and_any_version_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let before = Server::in_folder(&folder).await;
    let page = format!("/games/{}", before.shelve(Origin::Study, &game("h8i9j10")).await);
    let (mut socket, _) = before.owner().await.study(&page).await;
    for _ in 0..3 {
        socket.change(command("delete")).await;
    }
    let (mut socket, first) = Server::in_folder(&folder).await.owner().await.study(&page).await;
    assert_eq!((&first["line"], &first["can"]["restore"]), (&json!([]), &json!(true)));
    for (kind, length) in
        [("restore", 1), ("restore", 2), ("redo", 1), ("restore", 2), ("restore", 3)]
    {
        assert_eq!(socket.change(command(kind)).await["line"].as_array().unwrap().len(), length);
    }
    assert_eq!(socket.change(step("first")).await["can"]["restore"], false);
    socket.tell(command("versions")).await;
    let versions = socket.until("versions").await["versions"].take();
    let oldest_but_one = versions.as_array().unwrap().iter().nth_back(1).unwrap();
    assert_eq!(oldest_but_one["moves"], "2 moves");
    let study =
        socket.change(json!({ "type": "restore", "revision": oldest_but_one["revision"] })).await;
    assert_eq!(study["line"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_window_that_comes_back_has_its_state_and_does_no_command_twice() {
    let browser = Server::start().await.owner().await;
    let page = "/analyse?position=h8i9j10&window=mine";
    let (mut stalled, _) = browser.study(page).await;
    let delete = json!({ "type": "delete", "id": "1" });
    stalled.change(delete.clone()).await;
    assert_eq!(stalled.read().await, json!({ "type": "done", "id": "1" }));

    let mut socket = browser.connect(page).await.unwrap();
    assert_eq!(socket.read().await["type"], "resumed");
    assert_eq!(socket.read().await["study"]["position"], "h8i9");
    assert_eq!(socket.ask(&delete.to_string()).await["type"], "done");
    assert_eq!(socket.change(step("last")).await["position"], "h8i9");
    assert!(stalled.read().await.is_null());
}

#[tokio::test]
async fn the_last_edit_is_saved_even_if_the_page_goes_at_once() {
    let server = Server::start().await;
    let id = json!(server.shelve(Origin::Study, &game("h8")).await);
    let (mut socket, _) = server.owner().await.study(&format!("/games/{id}")).await;
    for text in ["L", "La", "Las", "Last"] {
        socket.tell(comment(text)).await;
    }
    while socket.until("study").await["study"]["comment"] != "Last" {}
    drop(socket);
    let saved = async { while !server.shelved(&id).await.record.to_sgf().contains("C[Last]") {} };
    tokio::time::timeout(std::time::Duration::from_secs(60), saved).await.unwrap();
}

#[tokio::test]
async fn a_failed_save_is_reported_and_tried_again() {
    let server = Server::start().await;
    let fill_disk = async |is_full| {
        let filling = server.service.library().write(move |store| {
            store.fill_disk(is_full);
            Ok(())
        });
        filling.await.unwrap();
    };
    let (mut socket, _) = server.owner().await.study("/analyse?position=h8").await;
    fill_disk(true).await;
    let study = socket.change(comment(&"long ".repeat(4000))).await;
    assert_eq!((&study["id"], &study["words"]["is_unsaved"]), (&Value::Null, &json!(true)));
    assert!(study["words"]["saving"].as_str().unwrap().contains("disk is full"));
    for export in [study["export"].as_str().unwrap(), "/games/export"] {
        assert!(server.owner().await.get(export).await.body.contains("long long"), "{export}");
    }

    fill_disk(false).await;
    let study = loop {
        let study = socket.until("study").await["study"].take();
        if study["words"]["is_unsaved"] == false {
            break study;
        }
    };
    assert!(server.shelved(&study["id"]).await.record.to_sgf().contains("long long"));
}

#[tokio::test]
async fn nobody_else_opens_a_game() {
    let server = Server::start().await;
    let page = format!("/games/{}", server.shelve(Origin::Played, &game("h8")).await);
    assert_eq!(server.owner().await.get(&page).await.status, StatusCode::OK);
    let mut visitor = server.visitor();
    for page in [&page, "/games/99", "/games/first"] {
        assert_eq!(visitor.get(page).await.status, StatusCode::NOT_FOUND);
    }
    assert_eq!(visitor.connect(&page).await.unwrap().read().await["type"], "closed");
}

#[tokio::test]
async fn of_a_large_tree_only_the_neighbourhood_is_sent() {
    let server = Server::start().await;
    let mut record = game("");
    let points: Vec<_> = record.rules().size().points().collect();
    for &first in &points {
        let node = record.tree_mut().add(NodeId::ROOT, first.into());
        for &second in points.iter().filter(|&&second| second != first).take(40) {
            record.tree_mut().add(node, second.into());
        }
    }
    let id = server.shelve(Origin::Imported, &record).await;
    let (mut socket, first) = server.owner().await.study(&format!("/games/{id}")).await;
    assert_eq!((&first["depth"], first["next"].as_array().unwrap().len()), (&json!(0), 225));
    assert_eq!(first["line"][0]["unlisted"], 221);
    for study in [first, socket.change(play("h8")).await, socket.change(step("last")).await] {
        assert!(study.to_string().len() < 3000, "{study}");
    }
}
