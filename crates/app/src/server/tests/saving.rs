//! Games that outlive their tables and their server.

use axum::http::{StatusCode, header};

use super::Server;

#[tokio::test]
async fn an_address_works_after_a_restart_for_its_owner_only() {
    let folder = tempfile::tempdir().unwrap();
    let mut before = Server::in_folder(&folder).await.visitor();
    let table = before.begin_game().await;

    let server = Server::in_folder(&folder).await;
    let mut after = server.visitor();
    after.cookies = before.cookies;
    for mut stranger in [server.visitor(), server.owner().await] {
        assert_eq!(stranger.get(&table).await.status, StatusCode::NOT_FOUND);
        assert_eq!(stranger.post("/games/1/continue", "").await.status, StatusCode::NOT_FOUND);
        stranger.post("/games/1/set-aside", "").await;
    }
    assert!(after.get("/").await.body.contains("/games/1/continue"));
    assert_eq!(after.sit(&table).await.1["snapshot"]["moves"][0]["played"], "h8");
    assert_eq!(after.post("/games/1/continue", "").await.header(header::LOCATION), table);
}

#[tokio::test]
async fn a_game_that_was_set_aside_can_still_be_continued() {
    let mut browser = Server::start().await.visitor();
    browser.begin_game().await;
    browser.post("/games/1/set-aside", "").await;
    assert!(!browser.get("/").await.body.contains("/games/1/continue"));
    let table = browser.post("/games/1/continue", "").await.header(header::LOCATION).to_owned();
    assert_eq!(browser.sit(&table).await.0.place("i9").await["snapshot"]["game"], 1);
}

#[tokio::test]
async fn a_damaged_library_is_named_to_its_owner_and_new_games_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("library"), "not a library").unwrap();
    let server = Server::in_folder(&folder).await;
    let mut browser = server.visitor();
    browser.begin_game().await;
    let page = browser.get("/games").await.body;
    assert!(page.contains("/games/1/continue") && !page.contains("damaged"));
    assert!(server.owner().await.get("/games").await.body.contains("library.damaged-"));
}

#[tokio::test]
async fn a_table_outlasts_a_restart_before_the_first_move() {
    let folder = tempfile::tempdir().unwrap();
    let first = Server::in_folder(&folder).await;
    let mut before = first.visitor();
    let table = before.start("game=renju&opponent=friend").await;
    let (_socket, shown) = before.sit(&table).await;
    first.service.library().flush(None).await;
    let mut after = Server::in_folder(&folder).await.visitor();
    after.cookies = before.cookies;
    assert_eq!(after.sit(&table).await.1["snapshot"]["settings"], shown["snapshot"]["settings"]);
    assert!(after.get("/games").await.body.contains("No games yet"));
}

#[tokio::test]
async fn a_full_server_says_so_and_is_not_healthy() {
    let server = Server::with(|setup| setup.limits.max_storage = bytesize::ByteSize(1)).await;
    let mut newcomer = server.visitor();
    let table = newcomer.begin_game().await;
    let answer = newcomer.sit(&table).await.0.place("i9").await;
    assert!(answer["words"]["unsaved"].as_str().unwrap().contains("server"), "{answer}");
    let health = newcomer.get("/health").await;
    assert_eq!(
        (health.status, health.body.contains("server-full")),
        (StatusCode::SERVICE_UNAVAILABLE, true)
    );
}

#[tokio::test]
async fn a_game_can_start_from_a_legal_position() {
    let mut browser = Server::start().await.visitor();
    let table = browser.start("opponent=friend&position=black:h8/white:/turn:white/i9").await;
    let snapshot = &browser.sit(&table).await.1["snapshot"];
    assert_eq!(
        (&snapshot["stones"][1]["point"], &snapshot["turn"]),
        (&"i9".into(), &"black".into())
    );
    let refused = browser.post("/tables", "position=h8h8").await;
    assert_eq!(refused.status, StatusCode::UNPROCESSABLE_ENTITY);
    assert!(refused.body.contains("No game can start from this position"));
}
