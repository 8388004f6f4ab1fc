//! Other engines in a seat, played by shell scripts.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::Folder;

/// An engine that answers each request for a move by running `answer`, with the move's number in `$n`.
fn with_engine(answer: &str) -> Folder {
    let script = format!(
        "#!/bin/sh\nn=0\nwhile read -r word rest; do case $word in
            START) echo OK;; END) exit;; BEGIN|TURN|DONE) n=$((n+1)); {answer};; esac; done\n"
    );
    let folder = Folder::with(&[("pbrain-mock", &script)]);
    fs::set_permissions(folder.0.path().join("pbrain-mock"), fs::Permissions::from_mode(0o755))
        .unwrap();
    folder
}

#[test]
fn an_engine_takes_a_seat_by_its_path_or_once_added_by_its_name() {
    let folder = with_engine("echo MESSAGE thinking; echo $n,0");
    let game = folder.feed("play --plain --white engine:pbrain-mock", "a1\nc3\ne5\ng7\nk2\n");
    game.expect(&["mock", "b15", "f15", "White wins"]);
    assert_eq!(folder.run("games list --json").json()[0]["white"], "engine:mock");

    assert_eq!(folder.run("engines add pbrain-mock --name top").code, 0);
    folder.run("engines").expect(&["top", "pbrain-mock"]);
    folder
        .feed("play --plain --black engine:top --white human", "h8\n")
        .expect(&["top", "b15", "c15"]);
    assert_eq!(folder.run("engines remove top").code, 0);
    assert!(folder.feed("play --plain --continue", "a1\n").out.contains("top is not one of"));
    assert_eq!(folder.run("engines add /bin/true").code, 1);
    assert_eq!(folder.run("play --white engine:pbrain-mock --opening swap2").code, 2);
}

#[test]
fn one_that_hangs_crashes_or_cheats_is_named_and_the_game_is_kept() {
    for (answer, fault) in [
        (":", "mock did not answer in time"),
        ("exit 3", "mock crashed"),
        ("echo 7,7", "mock made an illegal move"),
        ("echo 15,0", "mock made an illegal move"),
    ] {
        let folder = with_engine(answer);
        folder.feed("play --plain --white engine:pbrain-mock", "h8\n").expect(&[fault]);
        let kept = folder.run("games list --json").json().remove(0);
        assert_eq!((kept["position"].as_str(), kept["result"].as_str()), (Some("h8"), None));
    }
}
