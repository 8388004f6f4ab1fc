//! Profiles: devices, merging, recovery, deletion, and what the owner can do.

use axum::http::{Request, StatusCode};
use serde_json::json;

use super::{Browser, Server, path_of, win_by_resignation};

async fn count_games(browser: &mut Browser) -> usize {
    browser.get("/games/export").await.body.matches("GM[4]").count()
}

#[tokio::test]
async fn a_device_brings_its_games_tables_seats_and_sets_and_its_code_works_once() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::in_folder(&folder).await;
    let (mut ann, mut phone, friend) =
        (server.member("Ann").await, server.member("Phone").await, server.visitor());
    ann.begin_game().await;
    let (table, room) = (phone.begin_game().await, phone.go("/rooms", "").await);
    let (set, (mut at_table, _)) = (phone.go("/sets", "title=Mine").await, phone.sit(&table).await);
    let _in_memory = friend.sit(&room).await;
    let code =
        format!("code={}", ann.post_json("/profile/code", "").await["code"].as_str().unwrap());
    phone.go("/profile/join", &code.to_lowercase()).await;
    at_table.wait_for(|message| message.is_null()).await;
    assert_eq!(server.visitor().post_json("/profile/join", &code).await["error"], "bad-code");
    for browser in [&mut ann, &mut phone] {
        assert_eq!(count_games(browser).await, 2);
        assert_eq!(browser.sit(&table).await.1["snapshot"]["moves"][0]["played"], "h8");
        assert_eq!(browser.sit(&room).await.1["snapshot"]["room"]["you"], "black");
        assert_eq!(browser.json(&set).await["title"], "Mine");
        assert_eq!(browser.json("/profile").await["member"]["name"], "Ann");
    }
    server.service.library().write(|store| store.index_all(drop)).await.unwrap();
    assert!(ann.get("/explorer?position=h8").await.body.contains("2 games"));
    let usage = server.service.library().write(|store| store.visitors()).await.unwrap();
    assert_eq!((usage.len(), usage[0].games), (1, 2));
    server.member("phone").await;
}

#[tokio::test]
async fn a_profile_with_other_devices_and_the_owners_are_never_merged_into_another() {
    let server = Server::start().await;
    let (mut ann, mut bo) = (server.member("Ann").await, server.member("Bo").await);
    bo.add_device(&mut server.visitor()).await;
    let code =
        format!("code={}", ann.post_json("/profile/code", "").await["code"].as_str().unwrap());
    assert_eq!(bo.post_json("/profile/join", &code).await["error"], "has-other-devices");
    assert_eq!(server.owner().await.post_json("/profile/join", &code).await["error"], "is-owner");
    assert_eq!(bo.post_json("/profile", "name=%EF%BC%A1+nn").await["error"], "name-taken");
    assert_eq!(bo.go("/profile", "name=Bob&next=//example.org").await, "/profile");
}

#[tokio::test]
async fn a_phrase_brings_a_profile_back_and_no_secret_is_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::in_folder(&folder).await;
    let (mut ann, mut new) = (server.member("Ann").await, server.visitor());
    let (mut socket, _) = {
        let table = ann.begin_game().await;
        ann.sit(&table).await
    };
    let remove = format!("/profile/devices/{}/remove", ann.json("/profile").await["this_device"]);
    assert_eq!(ann.post_json(&remove, "").await["error"], "last-device");
    let phrase = ann.post_json("/profile/phrase", "").await["phrase"].as_str().unwrap().to_owned();
    ann.go(&remove, "").await;
    socket.wait_for(|message| message.is_null()).await;
    assert_eq!(
        (count_games(&mut ann).await, ann.json("/profile").await["member"].take()),
        (0, json!(null))
    );
    let numbered: String =
        (1..).zip(phrase.split(' ')).map(|(at, word)| format!("{at}.{word},")).collect();
    new.go("/profile/join", &format!("code={}", numbered.to_uppercase())).await;
    assert_eq!(count_games(&mut new).await, 1);
    let files = std::fs::read_dir(folder.path())
        .unwrap()
        .flat_map(|it| std::fs::read(it.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&Vec::from_iter(files)).into_owned();
    let secrets = [phrase.replace(' ', ""), phrase, new.cookies["wuziqi_visitor"].clone()];
    assert!(stored.contains("Ann") && !secrets.iter().any(|secret| stored.contains(secret)));
    for _ in 0..5 {
        assert_eq!(
            ann.post_json("/profile/join", "code=wrong+words+here").await["error"],
            "bad-code"
        );
    }
    assert_eq!(
        ann.post("/profile/join", &format!("code={numbered}")).await.status,
        StatusCode::TOO_MANY_REQUESTS
    );
}

#[tokio::test]
async fn a_profile_is_downloaded_whole_and_then_deleted() {
    let server = Server::start().await;
    let (mut ann, mut bo, mut elsewhere) =
        (server.member("Ann").await, server.member("Bo").await, server.visitor());
    ann.go("/lobby/challenges", "color=black&rated=true&clock=5m").await;
    win_by_resignation(&bo.go("/lobby/challenges", "rated=true&clock=5m").await, &ann, &bo).await;
    let set = ann.go("/sets", "title=Mine&position=h8").await;
    let file = ann.get("/profile/download").await;
    assert!(file.body.contains(r#""name":"Ann""#) && file.body.contains(r#""rating":1662"#));
    assert_eq!(ann.post_json("/profile/delete", "name=Bo").await["error"], "not-confirmed");
    ann.go("/profile/delete", "name=ann").await;
    assert_eq!((count_games(&mut ann).await, count_games(&mut bo).await), (0, 1));
    assert_eq!(ann.json("/sets").await["sets"], json!([]));
    let ladder = bo.json("/ladder").await["ladder"].take();
    assert_eq!((ladder.as_array().unwrap().len(), &ladder[0]["rating"]), (1, &json!(1338)));
    elsewhere.send(Request::post("/games/backup"), file.bytes).await;
    assert_eq!(count_games(&mut elsewhere).await, 1);
    assert_eq!(elsewhere.json(&set).await["puzzles"][0]["number"], 1);
}

#[tokio::test]
async fn the_owner_renames_mutes_removes_and_invites() {
    let server = Server::start().await;
    let (mut owner, mut ann, mut guest) =
        (server.owner().await, server.member("Ann").await, server.visitor());
    let member =
        format!("/members/{}", owner.json("/members").await["members"][0]["id"].as_str().unwrap());
    owner.go(&member, "name=Anna").await;
    owner.go(&member, "status=muted").await;
    let room = ann.go("/rooms", "name=Rude").await;
    let (mut socket, first) = ann.sit(&room).await;
    assert_eq!(first["snapshot"]["room"]["players"][0]["name"], "Anna");
    assert_eq!(
        socket.command(json!({ "type": "say", "text": "hi" })).await["refusal"]["cause"],
        "muted"
    );
    assert_eq!(ann.post_json("/profile", "name=Rude").await["error"], "muted");
    owner.go("/door", "closed=true").await;
    owner.go(&member, "status=removed").await;
    socket.wait_for(|message| message["type"] == "closed").await;
    assert_eq!(ann.json("/lobby").await["error"], "closed");
    let invitation = path_of(&owner.post_json("/door/invitations", "").await["invitation"])
        .replace("/profile?", "");
    assert_eq!(
        ann.post_json("/profile", &format!("name=Back&{invitation}")).await["error"],
        "removed"
    );
    guest.go("/profile", &format!("name=Guest&{invitation}")).await;
    assert_eq!(guest.get("/").await.status, StatusCode::OK);
    owner.go("/door/invitations/withdraw", "").await;
    assert_eq!(
        server.visitor().post_json("/profile", &format!("name=Late&{invitation}")).await["error"],
        "bad-code"
    );
    owner.go(&member, "status=member").await;
    assert_eq!(ann.get(&room).await.status, StatusCode::OK);
}

#[tokio::test]
async fn a_whole_backup_restores_the_club_but_makes_nobody_the_owner() {
    let (folder, other) = (tempfile::tempdir().unwrap(), Server::start().await);
    let server = Server::in_folder(&folder).await;
    let (mut ann, mut owner, mut phone, mut owners_phone) =
        (server.member("Ann").await, server.owner().await, server.visitor(), server.visitor());
    ann.add_device(&mut phone).await;
    owner.go("/profile", "name=Boss").await;
    owner.add_device(&mut owners_phone).await;
    assert_eq!(owners_phone.json("/profile").await["is_owner"], true);
    let event = ann.go("/events", "name=Cup&system=round-robin").await;
    ann.go(&format!("{event}/enter"), "").await;
    let copy = folder.path().join("copy");
    wuziqi_service::store::Store::back_up(&folder.path().join("library"), &copy).unwrap();
    let mut other_owner = other.owner().await;
    other_owner.send(Request::post("/games/backup"), std::fs::read(copy).unwrap()).await;
    other_owner.go("/door", "closed=false").await;
    let moved = |browser: Browser| Browser { cookies: browser.cookies, ..other.visitor() };
    let restored = moved(phone).json(&event).await;
    assert_eq!((&restored["you"], &restored["is_organiser"]), (&json!(1), &json!(true)));
    assert_eq!(moved(owners_phone).json("/profile").await["is_owner"], false);
}
