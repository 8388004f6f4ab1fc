//! Games that outlast the program.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Run, wuziqi};

const FRIENDS: &str = "play --white human --clock 5m+3s";

fn run_in(home: &Path, arguments: &str, input: &str) -> Run {
    Run::of(wuziqi(arguments).env("WUZIQI_HOME", home).write_stdin(input))
}

#[test]
fn a_killed_game_comes_back_with_every_move_that_was_shown() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuziqi"));
    command.args(FRIENDS.split(' ')).env("WUZIQI_HOME", home.path()).env("LANGUAGE", "en");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"h8\ni9\nj10\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Black plays j10."));
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = run_in(home.path(), "play --continue", "undo\nredo\n");
    resumed.expect(&["X Black 5:0", "White to move", "Black to move", "Black plays j10."]);
}

#[test]
fn the_menu_offers_the_latest_game_and_a_number_picks_another() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "play --size 9 --white human", "e5\n");
    run_in(home.path(), FRIENDS, "h8\ni9\n");
    run_in(home.path(), "play", "continue\n").expect(&["Black vs White", "2 moves", "15 × 15"]);
    run_in(home.path(), "play --continue 1", "").expect(&["9 × 9", "White to move"]);
    let missing = run_in(home.path(), "play --continue 3", "");
    assert_eq!(missing.code, 1);
    assert!(missing.err.contains("no game 3"), "{}", missing.err);
}

#[test]
fn no_save_keeps_nothing() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "play --white human --no-save", "h8\n").expect(&["Black plays h8."]);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    assert!(run_in(home.path(), "play --continue", "").err.contains("no unfinished game"));
}

#[test]
fn play_goes_on_without_a_usable_library_and_says_so() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("library.sqlite");
    fs::write(&file, "not a library").unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let mut command = wuziqi(FRIENDS);
    let run = Run::of(
        command.env("WUZIQI_HOME", &file).env("TMPDIR", temporary.path()).write_stdin("h8\n"),
    );
    assert_eq!(run.code, 0);
    assert!(
        run.out.contains("cannot be written") && run.out.contains("Black plays h8."),
        "{}",
        run.out
    );
    let (_, advice) = run.err.rsplit_once("run: wuziqi ").expect(&run.err);
    let added = run_in(home.path(), advice, "");
    assert!(added.err.contains("is set aside as"), "{}", added.err);
    assert_eq!(run_in(home.path(), "games export --to moves", "").out, "h8\n");
}

#[test]
fn after_a_quit_the_one_file_holds_everything() {
    let (home, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    run_in(home.path(), FRIENDS, "h8\ni9\n");
    let [from, to] = [&home, &elsewhere].map(|folder| folder.path().join("library.sqlite"));
    fs::copy(from, to).unwrap();
    assert_eq!(run_in(elsewhere.path(), "games export --to moves", "").out, "h8i9\n");
}
