//! `wuziqi judge`, and through it the reading of positions.

use serde_json::json;

use crate::run;

#[test]
fn json_gives_the_result_and_the_forbidden_points() {
    let verdicts = run("judge --json --rule renju f8a1g8a3h6a5h7a7 h8h9i8i9j8j9k8k9l8", "").json();
    let open = json!({
        "result": null, "forbidden": { "h8": "double-three" },
        "turn": "black", "ending": null, "line": [],
    });
    let won = json!({
        "result": "black", "forbidden": {},
        "turn": null, "ending": "line", "line": ["h8", "i8", "j8", "k8", "l8"],
    });
    assert_eq!(verdicts, [open, won]);
}

#[test]
fn a_foul_that_was_played_loses() {
    let foul = "f8a1g8a3h6a5h7a7h8";
    let verdict = &run("judge --json --rule renju", foul).json()[0];
    assert_eq!((&verdict["result"], &verdict["ending"]), (&json!("white"), &json!("foul")));
    run("judge --rule renju", foul)
        .expect(&["White wins", "h8 is forbidden for Black: double three"]);
}

#[test]
fn in_omok_white_has_fouls_too() {
    run("judge --rule omok a1f8a3g8a5h6a7h7o1", "")
        .expect(&["h8 is forbidden for White: double three"]);
    let verdict = &run("judge --json --rule omok a1f8a3g8a5h6a7h7o1h8", "").json()[0];
    assert_eq!((&verdict["result"], &verdict["ending"]), (&json!("black"), &json!("foul")));
}

#[test]
fn people_get_the_board_and_the_verdict() {
    let judged = run("judge --size 3 --connect 3 a3b3c3a2b2c2b1a1c1 b2a1a3c1b1b3a2c2c3", "");
    let board = "    a  b  c\n    1  2  3\n 3 [X] O  X\n 2  O [X] O\n 1  O  X [X]\n";
    judged.expect(&[board, "X wins\n", "(X)", "Draw\n"]);
    run("judge --rule caro d8c8e8i8f8a1g8a3h8", "").expect(&["O to move", "blocked at both ends."]);
}

#[test]
fn a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on() {
    let mut input = b"h8h8\nh8p1\nh8h9i8i9j8j9k8k9l8a1\nh8 what\n\xff\n".to_vec();
    input.extend(b"h8".repeat(100_000));
    input.extend(b"\nh8\n");
    let judged = run("judge --json", input);
    let lines = judged.json();
    let causes = ["move 2 (h8)", "move 2 (p1)", "move 10 (a1)", "what", "UTF-8", "longer than"];
    for (line, cause) in lines.iter().zip(causes) {
        assert!(line["error"].as_str().unwrap().contains(cause), "{line}");
    }
    assert_eq!((lines.len(), &lines[6]["turn"], judged.code), (7, &json!("white"), 1));
}

#[test]
fn errors_for_people_go_to_stderr_as_plain_text() {
    let judged = run("judge", "\u{1b}[2J\nh8\n");
    assert!(judged.err.starts_with("error: line 1: ") && !judged.err.contains('\u{1b}'));
    assert!(judged.out.contains("White to move") && judged.code == 1);
}

#[test]
fn line_endings_and_encodings_make_no_difference() {
    let clean = "h8\n\nh8i9\n";
    let expected = run("judge", clean).out;
    assert_eq!(expected.matches("to move").count(), 3, "an empty line is the empty board");
    let utf16 = || "\u{feff}h8\r\n\r\nh8i9\r\n".encode_utf16();
    let variants = [
        b"h8\r\n\r\nH8, I9".to_vec(),
        b"h8\r\rh8i9\r".to_vec(),
        format!("\u{feff}{clean}").into_bytes(),
        utf16().flat_map(u16::to_le_bytes).collect(),
        utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for variant in variants {
        assert_eq!(run("judge", variant.clone()).out, expected, "{variant:?}");
    }
}
