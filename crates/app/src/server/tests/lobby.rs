//! The lobby: challenges, rated games and the ladder.

use serde_json::json;

use super::{Server, win_by_resignation};

const RATED: &str = "game=renju&clock=5m%2B3s&rated=true";

#[tokio::test]
async fn a_challenge_is_seen_taken_watched_and_rated() {
    let server = Server::start().await;
    let (mut ann, mut bo, mut cy) =
        (server.member("Ann").await, server.member("Bo").await, server.member("Cy").await);
    let (mut waiting, mut watching) =
        (ann.connect("/lobby").await.unwrap(), cy.connect("/lobby").await.unwrap());
    let private = cy.go("/rooms", "").await;
    let _in_private = cy.sit(&private).await;
    assert_eq!(ann.post_json("/lobby/challenges", "rated=true").await["error"], "needs-clock");
    ann.go("/lobby/challenges", &format!("{RATED}&color=black")).await;
    let seen = watching
        .wait_for(|it| it["lobby"]["challenges"][0].is_object() && it["lobby"]["people_count"] == 2)
        .await;
    let accept = format!("/lobby/challenges/{}/accept", seen["lobby"]["challenges"][0]["id"]);
    let room = bo.go(&accept, "").await;
    assert_eq!(cy.post_json(&accept, "").await["error"], "challenge-gone");
    assert_eq!(bo.post_json("/lobby/challenges", RATED).await["error"], "in-game");
    let paired = waiting.wait_for(|it| it["you"]["games"][0].is_object()).await;
    assert_eq!(format!("/rooms/{}", paired["you"]["games"][0]["room"].as_str().unwrap()), room);
    let _at_the_board = ann.sit(&room).await;
    let games =
        watching.wait_for(|it| it["lobby"]["games"][0].is_object()).await["lobby"]["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["players"]), (1, &json!(["Ann", "Bo"])));
    win_by_resignation(&room, &ann, &bo).await;
    watching.wait_for(|it| it["lobby"]["games"] == json!([])).await;
    let ladder = cy.json("/ladder?rule=renju").await["ladder"].take();
    assert_eq!(
        [&ladder[0]["member"]["name"], &ladder[0]["rating"], &ladder[1]["rating"]],
        [&json!("Ann"), &json!(1662), &json!(1338)]
    );
    let page = cy.json(&format!("/members/{}", ladder[1]["member"]["id"].as_str().unwrap())).await;
    assert_eq!(
        (&page["games"][0]["opponent"]["name"], &page["games"][0]["points"]),
        (&json!("Ann"), &json!(0.0))
    );
}

#[tokio::test]
async fn the_engine_is_off_for_every_device_of_a_player_in_a_rated_game_also_after_a_restart() {
    let server = Server::start().await;
    let (mut ann, mut bo, mut phone) =
        (server.member("Ann").await, server.member("Bo").await, server.visitor());
    ann.add_device(&mut phone).await;
    let mut analysis = phone.connect("/analyse").await.unwrap();
    assert_eq!(analysis.read().await["type"], "study");
    ann.go("/lobby/challenges", &format!("{RATED}&color=black")).await;
    let room = bo.go("/lobby/challenges", RATED).await;
    analysis.wait_for(|message| message["type"] == "closed").await;

    let again = Server::on(server.service.clone()).await;
    let [ann, bo, mut phone] =
        [ann, bo, phone].map(|it| super::Browser { cookies: it.cookies, ..again.visitor() });
    let table = phone.start("level=10").await;
    for page in ["/analyse", "/drill?position=h8&goal=win", &table] {
        assert_eq!(phone.connect(page).await.unwrap().read().await["type"], "closed", "{page}");
    }
    let (mut socket, _) = ann.sit(&room).await;
    assert_eq!(socket.command(json!({ "type": "undo" })).await["refusal"]["cause"], "not-in-room");
    win_by_resignation(&room, &ann, &bo).await;
    assert_eq!(phone.connect("/analyse").await.unwrap().read().await["type"], "study");
}

#[tokio::test]
async fn a_rematch_is_no_second_game_from_the_lobby() {
    let server = Server::start().await;
    let (mut ann, mut bo, mut cy) =
        (server.member("Ann").await, server.member("Bo").await, server.member("Cy").await);
    ann.go("/lobby/challenges", &format!("{RATED}&color=black")).await;
    let room = bo.go("/lobby/challenges", RATED).await;
    win_by_resignation(&room, &ann, &bo).await;
    let again = json!({ "type": "play-again" });
    let (mut offering, _) = ann.sit(&room).await;
    assert_eq!(offering.command(again.clone()).await["type"], "done");
    ann.go("/lobby/challenges", RATED).await;
    cy.go("/lobby/challenges", RATED).await;
    assert_eq!(bo.sit(&room).await.0.command(again).await["refusal"]["cause"], "not-free");
}
