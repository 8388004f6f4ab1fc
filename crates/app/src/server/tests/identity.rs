//! The owner's token, and visitors' cookies.

use std::fs;

use axum::http::{StatusCode, header};
use axum_extra::extract::cookie::Cookie;
use wuziqi_service::token::Token;

use super::{FRIENDS, Server};
use crate::server::owner_token::keep_owner_token;

#[tokio::test]
async fn the_token_is_traded_for_a_lasting_cookie_and_leaves_the_address() {
    let server = Server::start().await;
    let reply = server.visitor().get(&format!("/?token={}", server.owner)).await;
    assert_eq!((reply.status, reply.header(header::LOCATION)), (StatusCode::SEE_OTHER, "/"));
    let cookie = reply.header(header::SET_COOKIE);
    for part in [&format!("wuziqi_owner={}", server.owner), "HttpOnly", "SameSite=Lax", "Max-Age"] {
        assert!(cookie.contains(part), "{cookie} lacks {part}");
    }
}

#[tokio::test]
async fn the_owners_browsers_share_games_and_nobody_else_on_loopback_does() {
    let server = Server::start().await;
    let table = server.owner().await.begin_game().await;
    assert!(server.owner().await.get("/").await.body.contains("Continue"));

    let mut guesser = server.visitor();
    guesser.get(&format!("/?token={}", Token::random())).await;
    let mut forger = server.visitor();
    forger.cookies.insert("wuziqi_owner".into(), Token::random().to_string());
    for mut other in [server.visitor(), guesser, forger] {
        assert!(!other.get("/").await.body.contains("Continue"));
        assert_eq!(other.get(&table).await.status, StatusCode::NOT_FOUND);
        assert_eq!(other.connect(&table).await.unwrap().read().await["type"], "closed");
        other.post(&format!("{table}/close"), "").await;
    }

    let page = server.owner().await.get(&table).await;
    assert_eq!(page.status, StatusCode::OK);
    assert!(!page.body.contains(&server.owner.to_string()));
}

#[tokio::test]
async fn a_visitor_plays_at_once_and_alone() {
    let server = Server::start().await;
    let mut visitor = server.visitor();
    visitor.cookies.insert("wuziqi_visitor".into(), "damaged".into());
    let table = visitor.start(FRIENDS).await;
    assert_eq!(visitor.get(&table).await.status, StatusCode::OK);
    assert_eq!(server.visitor().get(&table).await.status, StatusCode::NOT_FOUND);
}

#[test]
fn the_owners_token_lasts_and_a_damaged_one_is_replaced() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/yet/there");
    let first = keep_owner_token(Token::random(), &folder).unwrap();
    assert!(keep_owner_token(Token::random(), &folder).unwrap() == first);

    for damage in [&b""[..], b"0", b"\xff\xfe", b"+1234567890123456789012345678901"] {
        fs::write(folder.join("owner-token"), damage).unwrap();
        let fresh = keep_owner_token(Token::random(), &folder).unwrap();
        assert!(fresh != first);
        assert_eq!(fs::read_to_string(folder.join("owner-token")).unwrap(), format!("{fresh}\n"));
    }
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_the_token() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    keep_owner_token(Token::random(), home.path()).unwrap();
    let mode = fs::metadata(home.path().join("owner-token")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[tokio::test]
async fn trading_for_cookies_keeps_the_rest_of_the_address() {
    let server = Server::start().await;
    let address = format!("/?rule=renju&lang=zh-Hans&token={}&language=x", server.owner);
    let reply = server.visitor().get(&address).await;
    assert_eq!(reply.header(axum::http::header::LOCATION), "/?rule=renju&language=x");
}

#[tokio::test]
async fn each_page_renews_the_cookies_that_are_good_and_no_others() {
    let server = Server::start().await;
    let renewed = |reply: super::Reply| {
        let set = reply.headers.get_all(header::SET_COOKIE).iter();
        let cookies = set.map(|value| Cookie::parse(value.to_str().unwrap()).unwrap());
        let lasting = cookies.filter(|cookie| cookie.max_age().unwrap().whole_days() >= 400);
        lasting.map(|cookie| (cookie.name().into(), cookie.value().into())).collect()
    };
    let mut browser = server.owner().await;
    browser.get("/?lang=zh-Hant").await;
    let mut expected = browser.cookies.clone();
    assert_eq!(Vec::from_iter(expected.keys()), ["wuziqi_lang", "wuziqi_owner", "wuziqi_visitor"]);
    for page in ["/", "/games", "/learn"] {
        assert_eq!(expected, renewed(browser.get(page).await), "{page}");
    }
    browser.cookies.insert("wuziqi_owner".into(), Token::random().to_string());
    expected.remove("wuziqi_owner");
    assert_eq!(expected, renewed(browser.get("/").await));

    browser.get("/?lang=en").await;
    assert_eq!(browser.cookies["wuziqi_lang"], "en");
}
