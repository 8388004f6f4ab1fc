//! Shared studies, sets of puzzles and homework.

use axum::http::Request;
use serde_json::{Value, json};

use super::{Server, path_of};

#[tokio::test]
async fn a_shared_study_is_read_without_the_engine_until_its_link_is_withdrawn() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.visitor(), server.visitor());
    teacher
        .send(
            Request::post("/games/import"),
            "(;GM[4]SZ[15]GN[Lesson];B[hh]C[Look](;W[ig])(;W[hg]))",
        )
        .await;
    teacher.go("/games/1/share", "may_copy=false&shared=true").await;
    teacher.go("/games/1/share", "may_copy=true&shared=true").await;
    let links = teacher.json("/games/1/share").await;
    let (read, copy) = (path_of(&links["read"]), path_of(&links["copy"]));
    let mut socket = pupil.connect(&read).await.unwrap();
    assert_eq!(socket.read().await["study"]["title"], "Lesson");
    assert_eq!(socket.ask(r#"{"type":"play","played":"h8"}"#).await["study"]["comment"], "Look");
    for command in
        [r#"{"type":"play","played":"a1"}"#, r#"{"type":"find-win"}"#, r#"{"type":"save"}"#]
    {
        assert_eq!(socket.ask(command).await["type"], "refused");
    }
    assert_eq!(pupil.post_json(&format!("{read}/copy"), "").await["error"], "not-yours");
    let own = pupil.go(&format!("{copy}/copy"), "").await;
    assert_eq!(
        (own.as_str(), pupil.go(&format!("{copy}/copy"), "").await),
        ("/games/2?move=0", own.clone())
    );
    assert!(pupil.get("/games/2/export").await.body.contains("C[Look]"));
    teacher.go("/games/1/share", "may_copy=false&shared=false").await;
    assert_eq!(socket.ask(r#"{"type":"play","played":"i9"}"#).await["type"], "refused");
    assert_eq!(
        (pupil.get(&read).await.status.as_u16(), pupil.get(&copy).await.status.as_u16()),
        (404, 200)
    );
}

#[tokio::test]
async fn a_set_is_checked_and_assigned_and_its_teacher_sees_the_wrong_moves() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.visitor(), server.member("Pupil").await);
    let file = r#"{"defaultSettings":{"title":"Fours"},"puzzles":[{"stones":"H8A1I8A2J8A3A5A4","side":2},
        {"blackStones":"H8I8J8","whiteStones":"C3C4C5","side":1},{"stones":"H8H8"}]}"#;
    let imported: Value =
        serde_json::from_str(&teacher.send(Request::post("/sets/import"), file).await.body)
            .unwrap();
    assert_eq!((&imported["added"], imported["remarks"].as_array().unwrap().len()), (&json!(2), 2));
    let set = imported["address"].as_str().unwrap();
    teacher.go("/sets", &format!("set={}&size=3&connect=3&position=b2", &set[6..])).await;
    teacher.connect(set).await.unwrap().wait_for(|message| message["waiting"] == 0).await;
    teacher.go(&format!("{set}/puzzles/1"), "deleted=true").await;
    teacher.go(set, "assigned=true").await;
    let shown = teacher.json(set).await;
    assert_eq!(
        [&shown["title"], &shown["puzzles"][1]["verdict"], &shown["puzzles"][2]["verdict"]],
        ["Fours", "win", "no-win"]
    );
    let homework = path_of(&shown["link"]);
    assert_eq!(pupil.json(&homework).await["puzzles"], json!([[2, null]]));

    let mut socket = pupil.connect(&format!("{homework}/solve")).await.unwrap();
    socket.read().await;
    socket.place("o15").await;
    socket.wait_for(|it| it["snapshot"]["thinking"] == false).await;
    socket.ask(r#"{"type":"retry"}"#).await;
    socket.place("g8").await;
    let answered = socket.wait_for(|it| it["snapshot"]["thinking"] == false).await;
    socket.place(if answered["snapshot"]["last"] == "k8" { "f8" } else { "k8" }).await;
    let attempt = json!({ "is_solved": true, "had_help": false, "misses": ["o15"] });
    assert_eq!(pupil.json(&homework).await["puzzles"], json!([[2, attempt]]));
    let results = teacher.json(&format!("{set}/results")).await["pupils"][0].take();
    assert_eq!(
        (&results["member"]["name"], &results["attempts"]["2"]),
        (&json!("Pupil"), &attempt)
    );
    assert_eq!(teacher.get(&format!("{set}/print")).await.body.matches("<figure>").count(), 1);
    teacher.go(set, "assigned=false").await;
    assert_eq!(pupil.json(&homework).await["error"], "not-found");
}
