//! The form, the languages and the embedded files.

use axum::http::{Request, StatusCode, header};
use serde_json::{Value, json};
use wuziqi_core::settings::Preset;
use wuziqi_core::text::Language;
use wuziqi_site::layout::assets;

use super::Server;

#[tokio::test]
async fn the_form_starts_the_game_that_it_describes() {
    let mut browser = Server::start().await.visitor();
    let cases = [
        ("", ["15x15", "freestyle", "5", "human", "5", ""]),
        (
            "game=renju&color=white&level=0&clock=5m%2B3s",
            ["15x15", "renju", "5", "0", "human", "5m+3s"],
        ),
        (
            "game=tic-tac-toe&size=nonsense&opponent=friend",
            ["3x3", "freestyle", "3", "human", "human", ""],
        ),
        (
            "game=custom&size=１２x９&rule=caro&connect=４，5,5,5",
            ["12x9", "caro", "4,5,5,5", "human", "5", ""],
        ),
    ];
    for (form, [size, rule, connect, black, white, clock]) in cases {
        let table = browser.start(form).await;
        let expected = json!({
            "size": size, "rule": rule, "connect": connect, "opening": "free",
            "black": black, "white": white, "clock": clock,
        });
        assert_eq!(browser.sit(&table).await.1["snapshot"]["settings"], expected, "{form}");
    }
}

#[tokio::test]
async fn a_bad_form_names_its_fault() {
    let mut browser = Server::start().await.visitor();
    for (form, reason) in [
        ("game=custom&size=27", "each side from 3 to 26"),
        ("game=custom&connect=7", "3 to 6 long"),
        ("game=custom&rule=renju&connect=4", "Renju is always played with five"),
        ("game=custom&size=4", "too small"),
        ("game=chess", "no such rule"),
        ("level=11", "a level from 0 to 10"),
        ("clock=0s", "above zero"),
    ] {
        let preview = browser.get(&format!("/preview?{form}")).await;
        for reply in [browser.post("/tables", form).await, preview] {
            assert_eq!(reply.status, StatusCode::UNPROCESSABLE_ENTITY, "{form}");
            assert!(reply.body.contains(reason), "{form}: {}", reply.body);
        }
    }
}

#[tokio::test]
async fn a_refused_form_keeps_what_was_typed_as_text() {
    let mut browser = Server::start().await.visitor();
    let page = browser.post("/tables", "game=custom&size=%22%3E%3Cb%3E&connect=4,5,5,5").await.body;
    assert!(page.contains(r#"value="&#34;&#62;&#60;b&#62;""#), "{page}");
    assert!(page.contains(r#"value="4,5,5,5""#) && page.contains(r#"value="custom" checked"#));
}

#[tokio::test]
async fn each_presets_picture_shows_its_rule() {
    let mut browser = Server::start().await.visitor();
    for preset in Preset::ALL {
        let reply = browser.get(&format!("/preview?game={}", preset.id())).await;
        let diagram: Value = serde_json::from_str(&reply.body).unwrap();
        let (pointer, expected) = match preset {
            Preset::Gomoku | Preset::TicTacToe => ("/result/ending", "line"),
            Preset::Standard => ("/near_win/reason", "overline"),
            Preset::Renju => ("/forbidden/0/foul", "double-three"),
            Preset::Caro => ("/near_win/reason", "blocked"),
            Preset::Omok => ("/forbidden/0/color", "white"),
            Preset::TournamentGomoku | Preset::TournamentRenju => ("/stones/2/color", "black"),
        };
        assert_eq!(diagram.pointer(pointer), Some(&json!(expected)), "{preset:?}");
    }
}

#[tokio::test]
async fn the_browsers_language_holds_until_another_is_chosen() {
    let mut browser = Server::start().await.visitor();
    let from_taiwan =
        || Request::get("/").header(header::ACCEPT_LANGUAGE, "fr,zh-TW;q=0.9,en;q=0.8");
    assert!(browser.send(from_taiwan(), "").await.body.contains("開始對局"));
    assert_eq!(browser.get("/?lang=zh-Hans").await.header(header::LOCATION), "/");
    browser.get("/?lang=nonsense").await;
    assert!(browser.send(from_taiwan(), "").await.body.contains("开始对局"));
}

#[tokio::test]
async fn every_page_renders_in_every_language() {
    let mut browser = Server::start().await.visitor();
    let tables = [browser.begin_game().await, browser.start("game=renju").await];
    browser.begin_game().await;
    for language in Language::ALL {
        browser.get(&format!("/?lang={language}")).await;
        for path in ["/", &tables[0], &tables[1], "/tables/none", "/nowhere"] {
            let page = browser.get(path).await.body;
            assert!(page.contains(&format!(r#"<html lang="{language}">"#)), "{path}: {page}");
        }
    }
}

#[tokio::test]
async fn only_the_current_files_are_served_and_for_keeps() {
    let mut browser = Server::start().await.visitor();
    let script = browser.get(&assets::address("board/board.js")).await;
    assert!(script.header(header::CONTENT_TYPE).starts_with("text/javascript"));
    assert!(script.header(header::CACHE_CONTROL).contains("immutable"));
    assert_eq!(browser.get("/").await.header(header::CACHE_CONTROL), "no-store");

    let absent =
        ["play/messages.d.ts", "lib.rs", "home/home.html", "%2e%2e/src/layout/dom.js", "board"]
            .map(assets::address);
    for path in absent.iter().map(String::as_str).chain(["/static/older/layout/dom.js"]) {
        assert_eq!(browser.get(path).await.status, StatusCode::NOT_FOUND, "{path}");
    }
}
