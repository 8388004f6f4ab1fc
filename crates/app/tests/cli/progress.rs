//! What carries over from game to game: the rank, the list of puzzles, and insights.

use serde_json::json;
use tempfile::TempDir;

use crate::{Run, run, wuziqi};

fn at(home: &TempDir, arguments: &str, input: &str) -> Run {
    Run::of(wuziqi(arguments).env("WUZIQI_HOME", home.path()).write_stdin(input))
}

#[test]
fn a_rated_game_asks_before_an_aid_and_counts_towards_the_rank() {
    let home = TempDir::new().unwrap();
    let played = at(&home, "play --rated --seed 1", "h8\nhint\nn\nresign\nn\n");
    played.expect(&[
        "level 0.7",
        "This makes the game unrated. (y/n)",
        "White wins",
        "placement 1/5",
    ]);
    at(&home, "play --rated --seed 1", "a1\nundo\ny\na1\nresign\nn\n")
        .expect(&["Black wins", "unrated"]);
    let [rank] = &at(&home, "rank --json", "").json()[..] else { panic!() };
    assert_eq!(
        (&rank["rule"], &rank["games"], &rank["rank"]),
        (&json!("freestyle"), &json!(1), &json!(null))
    );
    assert_eq!(at(&home, "play --rated --size 3 --connect 3", "").code, 2);
}

#[test]
fn puzzles_are_listed_by_theme_and_the_daily_one_is_one_of_them() {
    let listed = run("puzzle --list --json --theme forced-foul --rule renju", "").json();
    assert!(listed.len() > 50);
    assert!(
        listed.iter().all(|it| it["themes"].as_array().unwrap().contains(&json!("forced-foul")))
    );
    let third = json!({
        "id": 3, "rule": "freestyle", "kind": "fours", "themes": ["open-four", "race"], "rating": 470,
        "grade": 1, "position": "j8g10j10h6j9j7i9h8h10k7i11j12k9h9",
    });
    assert_eq!(run("puzzle 3 --list --json", "").json(), [third]);
    let daily = run("puzzle --daily --list --json", "").json();
    run("puzzle --daily --no-save", "").expect(&[&format!("Puzzle {} ", daily[0]["id"])]);
    assert_eq!(run("puzzle --theme nothing", "").code, 2);
}

#[test]
fn reviewed_games_give_insights_and_are_not_reviewed_twice() {
    let home = TempDir::new().unwrap();
    let game = |round| {
        format!(
            "(;GM[4]SZ[15]PB[Ann]PW[Ben]RO[{round}]TM[180];B[hh];W[hg];B[ih];W[ig];B[kh];W[aa];B[jh];W[gh];B[lh])"
        )
    };
    assert_eq!(at(&home, "games import -", &(1..=6).map(game).collect::<String>()).code, 0);
    let review = |flags| at(&home, &format!("games review --json --nodes 500 {flags}"), "").json();
    assert_eq!(review("1 2"), [json!({ "reviewed": 2, "known": 0 })]);
    assert!(at(&home, "insights --player ben", "").out.contains("Too few games to tell"));
    assert_eq!(review("--player Ben"), [json!({ "reviewed": 4, "known": 2 })]);
    assert_eq!(at(&home, "games review 99", "").code, 1);

    let report = at(&home, "insights --player ben --json", "").json().remove(0);
    let counts =
        ["games", "won", "lost", "drawn", "reviewed"].map(|key| report[key].as_u64().unwrap());
    assert_eq!((counts, &report["by_clock"]["blitz"]["lost"]), ([6, 0, 6, 0, 6], &json!(6)));
    let first = &report["mistakes"][0];
    assert_eq!((&first["kind"], &first["count"]), (&json!("broken-three-left"), &json!(6)));
    assert_eq!(first["examples"][0], json!({ "game": 6, "move": 6 }));
    at(&home, "insights --me Ben", "")
        .expect(&["6 games: 0 won, 6 lost", "1. A broken three left standing"]);
    assert_eq!(at(&home, "insights --json", "").json(), [report]);
}
