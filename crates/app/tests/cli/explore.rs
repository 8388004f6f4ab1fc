//! `wuziqi explore`, books, and the tools of `analyze` and `solve`.

use serde_json::json;

use super::{Folder, run};

const GAMES: &str = "(;GM[4]SZ[15]RU[Renju]PB[Ando]PW[Cao]RE[B+R];B[hh];W[hg];B[ig];W[jf])
(;GM[4]SZ[15]RU[Renju]PB[Cao]PW[Ando]RE[W+R];B[hh];W[gh];B[gg];W[ff])
(;GM[4]SZ[15]RU[Renju]PB[Cao]PW[Oll]RE[0];B[hh];W[gi])
(;GM[4]SZ[15]RU[Standard]PB[Cao]PW[Oll]RE[0];B[hh];W[gi])";
const THREE: &str = "h8a1i8a3j8";

fn library() -> Folder {
    let folder = Folder::with(&[("games.sgf", GAMES)]);
    folder.run("games import games.sgf").expect(&["Added 4"]);
    folder
}

#[test]
fn games_are_counted_by_position_in_any_orientation_and_by_player_and_colour() {
    let folder = library();
    let explore = |arguments: &str| {
        folder.run(&format!("explore --json --rule renju {arguments}")).json().remove(0)
    };
    let row = |played, [games, black, white, draws]: [u8; 4]| json!({ "move": played, "games": games, "black": black, "white": white, "draws": draws });
    assert_eq!(
        explore("h8"),
        json!({ "games": 3, "moves": [row("h9", [2, 1, 1, 0]), row("i9", [1, 0, 0, 1])] })
    );
    assert_eq!(explore("g7h7h8"), json!({ "games": 2, "moves": [row("f6", [2, 1, 1, 0])] }));
    assert_eq!(
        explore("h8 --player ando --color white"),
        json!({ "games": 1, "moves": [row("h9", [1, 0, 1, 0])] })
    );
    assert_eq!(explore("--size 19"), json!({ "games": 0, "moves": [] }));
    folder.run("explore --rule renju h8h9g9").expect(&[
        "10  .  .  .  .  .  1",
        "Kagetsu",
        "2 games",
        "f10",
        "Ando",
    ]);

    folder.run("games merge --rule renju --title Club").expect(&["3 records into study 5"]);
    let found = explore("h8i8i7");
    assert_eq!((&found["games"], &found["books"][0]["title"]), (&json!(2), &json!("Club")));
    assert_eq!(found["books"][0]["moves"][0]["move"], "j6");
}

#[test]
fn the_engine_and_a_table_start_from_a_file_or_a_library_game() {
    let folder = library();
    folder.run("analyze --nodes 500 --game 1 --move 3").expect(&[
        " 9  .  .  .  .  .  .",
        " O (X)",
        "White",
    ]);
    folder.run("solve --nodes 500 --file games.sgf --game 3").expect(&["(O)", "Black"]);
    folder.feed("play --plain --white human --game 2 --move 2", "a1\n").expect(&["(O)", "(X)"]);
    for (arguments, cause) in [
        ("analyze --file games.sgf", "several games"),
        ("solve --game 9", "no game 9"),
        ("analyze --game 1 --move 5", "the game has 4"),
        ("analyze h8 --exclude z9", "not on the board"),
    ] {
        let refused = folder.run(arguments);
        assert!(refused.code == 1 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn moves_are_excluded_balanced_and_marked_on_the_board() {
    let best = run(&format!("analyze {THREE} --nodes 5000 --json --exclude G8,f8"), "").json();
    assert_eq!(best[0]["best"], "k8");
    let even = run("analyze h8h9j6 --nodes 50000 --json --balance 2", "").json();
    assert_eq!(even[0]["moves"].as_array().unwrap().len(), 2);
    run("solve h8g8i8a3j8a5k8a7", "").expect(&[" O  X  X  X  X  1 "]);
}

#[test]
fn every_point_is_in_one_list_of_defences_and_a_proof_is_written_as_a_tree() {
    let found = run(&format!("solve {THREE} --defences --mode threats --nodes 1000000 --json"), "")
        .json()
        .remove(0);
    assert_eq!((&found["holds"], &found["unknown"]), (&json!(["g8", "k8"]), &json!([])));
    assert_eq!(found["loses"].as_array().unwrap().len(), 225 - 5 - 2);

    let (folder, solve) = (library(), "solve h8a1i8a15j9o1j10o15 --nodes 1000000 --tree");
    folder.run(&format!("{solve} proof.sgf")).expect(&["forced win"]);
    let proof = std::fs::read_to_string(folder.0.path().join("proof.sgf")).unwrap();
    assert!(proof.matches("(;W[").count() >= 3 && proof.contains("C[Any other move]"), "{proof}");
    assert!(folder.run(&format!("{solve} games.sgf")).err.contains("--force"));
}
