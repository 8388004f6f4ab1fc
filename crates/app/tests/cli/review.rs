//! `wuziqi review`, and the review at the end of a plain-text game.

use serde_json::{Value, json};

use crate::{Run, run, wuziqi};

/// Black has an open three, plays a1, and wins after all when White ignores it too.
const GAME: &str = "black:h8i8j8/white:h9j9i7/turn:black/a1a15g8f8k8\n";
const QUICK: &str = "review - --rule freestyle --size 15 --nodes 2000";
const NOUGHTS: &str = "review - --rule freestyle --size 3 --connect 3";

fn column<'a>(review: &'a Value, key: &str) -> Vec<&'a Value> {
    review["moves"].as_array().unwrap().iter().map(|entry| &entry[key]).collect()
}

#[test]
fn json_has_each_move_with_its_chance_mark_and_best() {
    let run = run(&format!("{QUICK} --json"), GAME);
    run.expect(&[]);
    let [review] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!(json!(column(review, "move")), json!(["a1", "a15", "g8", "f8", "k8"]));
    assert_eq!(json!(column(review, "mark")), json!(["missed-win", "blunder", null, null, null]));
    assert_eq!(json!(column(review, "chance")[1..]), json!([1.0, 1.0, 1.0, 1.0]));
    assert!(["g8", "k8"].contains(&column(review, "best")[0].as_str().unwrap()));
    assert!(column(review, "best").iter().all(|best| best.is_string()));
    assert_eq!(review["moments"], json!([2]));
}

#[test]
fn people_get_the_moments_first_and_in_their_language() {
    let moment = ["Move 2: White's last chance", "open three h8–j8", "[X][X][X]"];
    run(QUICK, GAME).expect(&[&moment[..], &["chances", "1. Black a1: missed win"]].concat());
    let mut chinese = wuziqi(QUICK);
    Run::of(chinese.env("LANGUAGE", "zh_TW").write_stdin(GAME)).expect(&[
        "第 2 手",
        "活三",
        "漏勝",
    ]);
}

#[test]
fn the_annotated_record_holds_the_same_game_and_its_marks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("annotated.sgf");
    Run::of(wuziqi(NOUGHTS).arg("--output").arg(&path).write_stdin("b2b3a1c3")).expect(&["Move 2"]);
    let sgf = std::fs::read_to_string(&path).unwrap();
    assert!(sgf.contains("BM[2]") && sgf.contains("last defence"), "{sgf}");
    let again = Run::of(wuziqi("review --json").arg(&path));
    assert_eq!(json!(column(&again.json()[0], "move")), json!(["b2", "b3", "a1", "c3"]));
}

#[test]
fn every_game_of_a_file_is_reviewed_unless_one_is_chosen() {
    let games = "(;GM[4]SZ[15])(;GM[4]SZ[15];B[hh];W[hh])(;GM[4]SZ[15];B[hh])";
    let all = run("review - --json --nodes 500", games);
    assert!(all.err.contains("--game"), "{}", all.err);
    assert_eq!((all.json().len(), &all.json()[0]["moves"]), (3, &json!([])));
    let third = run("review - --json --nodes 500 --game 3", games);
    assert_eq!(json!(column(&third.json()[0], "move")), json!(["h8"]));
    let empty = run("review - --nodes 500 --game 1", games);
    assert!(empty.out.contains("no moves to review"), "{}", empty.out);
}

#[test]
fn bad_input_is_named() {
    for (arguments, code, cause) in [
        ("review no-such-file.sgf", 1, "no-such-file.sgf"),
        ("review - --game 2", 1, "has no game 2"),
        ("review - --output no-such-folder/out.sgf", 1, "no-such-folder"),
        ("review - --json --output -", 2, "standard output"),
        ("review - --nodes 0", 2, "--nodes"),
    ] {
        let run = run(arguments, "h8");
        assert!(run.code == code && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_plain_game_is_reviewed_by_a_word_once_it_is_over() {
    let play = "play --plain --no-save --size 3 --connect 3 --black human --white human";
    let run = run(play, "b2\nreview\nb3\na1\nc3\na3\na2\nc1\nreview\nno\n");
    let said = ["once it is over", "X wins", "\"review\"", "Move 2: O's last chance", "again"];
    assert!(said.is_sorted_by_key(|text| run.out.rfind(text).expect(text)), "{}", run.out);
}
