//! Events: rooms for each round, no-shows, corrections and restarts.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Browser, Server, win_by_resignation};

fn points(event: &Value) -> Vec<(&str, f64)> {
    let rows = event["standings"].as_array().unwrap().iter();
    rows.map(|row| (row["name"].as_str().unwrap(), row["points"].as_f64().unwrap())).collect()
}

fn room_of(event: &Value, round: usize, board: usize) -> String {
    format!("/rooms/{}", event["rounds"][round]["boards"][board]["room"].as_str().unwrap())
}

#[tokio::test]
async fn a_round_goes_on_after_a_restart_and_its_results_can_be_corrected() {
    let server = Server::start().await;
    let mut people =
        [server.member("Ann").await, server.member("Bo").await, server.member("Cy").await];
    let event =
        people[0].go("/events", "name=Cup&system=swiss&rounds=2&game=standard&clock=5m").await;
    let at = |verb: &str| format!("{event}/{verb}");
    for person in &mut people {
        person.go(&at("enter"), "").await;
    }
    people[0].go(&at("rounds"), "round=1").await;
    people[0].go(&at("rounds"), "round=1").await;
    assert_eq!(people[0].post_json(&at("rounds"), "round=2").await["error"], "round-open");

    let again = Server::on(server.service.clone()).await;
    let [mut ann, bo, cy] = people.map(|it| Browser { cookies: it.cookies, ..again.visitor() });
    let mut following = cy.connect(&event).await.unwrap();
    let room = room_of(&following.read().await, 0, 0);
    win_by_resignation(&room, &ann, &bo).await;
    let shown = following.wait_for(|it| it["next_round"] == 2).await;
    assert_eq!(points(&shown), [("Ann", 1.0), ("Cy", 1.0), ("Bo", 0.0)]);
    assert_eq!(
        ann.sit(&room).await.0.command(json!({ "type": "play-again" })).await["type"],
        "refused"
    );
    ann.go(&at("results"), "round=1&board=1&result=1/2").await;
    assert_eq!(points(&ann.json(&event).await), [("Cy", 1.0), ("Ann", 0.5), ("Bo", 0.5)]);
    let sgf = ann.get(&at("games.sgf")).await.body;
    assert!(
        ["RE[0]", "EV[Cup]", "PB[Ann]", ";B[hh]"].iter().all(|part| sgf.contains(part)),
        "{sgf}"
    );
    ann.go(&at("results"), "round=1&board=1&result=").await;
    assert_eq!(points(&ann.json(&event).await), points(&shown));

    again.member("Di").await.go(&at("enter"), "").await;
    ann.go(&at("rounds"), "round=2").await;
    let unplayed = room_of(&ann.json(&event).await, 1, 1);
    ann.go(&at("results"), "round=2&board=1&result=1-0").await;
    ann.go(&at("results"), "round=2&board=2&result=-/-").await;
    assert_eq!(ann.get(&unplayed).await.status, 404);
    assert_eq!(ann.json(&event).await["is_over"], true);
}

#[tokio::test]
async fn somebody_who_never_comes_forfeits_and_no_rating_changes() {
    let server = Server::with(|setup| setup.limits.claim_after = Duration::from_millis(20)).await;
    let (mut ann, mut bo) = (server.member("Ann").await, server.member("Bo").await);
    let event = ann.go("/events", "name=Cup&system=swiss&rounds=2&rated=true&clock=5m").await;
    ann.go(&format!("{event}/enter"), "").await;
    bo.go(&format!("{event}/enter"), "").await;
    ann.go(&format!("{event}/rounds"), "round=1").await;
    let mut socket = {
        let room = room_of(&bo.json(&event).await, 0, 0);
        bo.connect(&room).await.unwrap()
    };
    socket.wait_for(|it| it["snapshot"]["room"]["actions"]["claim"] == true).await;
    assert_eq!(socket.command(json!({ "type": "claim" })).await["type"], "done");
    let shown = bo.json(&event).await;
    assert_eq!(
        (&shown["rounds"][0]["boards"][0]["result"], &shown["standings"][1]["is_playing"]),
        (&json!("-/+"), &json!(false))
    );
    assert_eq!(bo.json("/ladder").await["ladder"], json!([]));
}

#[tokio::test]
async fn a_game_that_its_event_has_overruled_no_longer_keeps_the_engine_off() {
    for (verb, fields) in [("results", "round=1&board=1&result=1-0"), ("stop", "stopped=true")] {
        let server = Server::start().await;
        let (mut ann, mut bo) = (server.member("Ann").await, server.member("Bo").await);
        let event = ann.go("/events", "name=Cup&system=round-robin&rated=true&clock=5m").await;
        ann.go(&format!("{event}/enter"), "").await;
        bo.go(&format!("{event}/enter"), "").await;
        ann.go(&format!("{event}/rounds"), "round=1").await;
        let room = room_of(&ann.json(&event).await, 0, 0);
        for player in [&ann, &bo] {
            player.sit(&room).await.0.command(json!({ "type": "place", "point": "h8" })).await;
        }
        assert_eq!(bo.connect("/analyse").await.unwrap().read().await["type"], "closed");
        ann.go(&format!("{event}/{verb}"), fields).await;
        assert_eq!(bo.connect("/analyse").await.unwrap().read().await["type"], "study");
        assert_eq!(bo.get(&room).await.status, 200);
        assert_eq!(bo.json(&event).await["your_room"], Value::Null);
    }
}

#[tokio::test]
async fn a_list_of_names_is_entered_whole_and_each_person_once() {
    let server = Server::start().await;
    let (mut ann, mut phone) = (server.member("Ann").await, server.member("Ann phone").await);
    let event = ann.go("/events", "name=Cup&system=swiss&rounds=3").await;
    let entrants = format!("{event}/entrants");
    let refused = ann.post_json(&entrants, "names=Li+Wei%0ALiwei").await;
    assert!(refused["reason"].as_str().unwrap().starts_with("Liwei: Two entrants"), "{refused}");
    ann.go(&entrants, "names=ann").await;
    ann.go(&format!("{event}/enter"), "").await;
    phone.go(&format!("{event}/enter"), "").await;
    ann.add_device(&mut phone).await;
    let shown = ann.json(&event).await;
    assert_eq!(
        (points(&shown), &shown["you"]),
        (vec![("Ann", 0.0), ("Ann phone", 0.0)], &json!(1))
    );
    let class: Vec<_> = (0..198).map(|number| format!("{}{number}", "%D0%AF".repeat(20))).collect();
    ann.go(&entrants, &format!("names={}", class.join("%0D%0A"))).await;
    assert_eq!(points(&ann.json(&event).await).len(), 200);
}
