//! `lab puzzles`, run on a few games.

use std::path::Path;

fn mine(file: &Path, games: &str) -> assert_cmd::assert::Assert {
    let mut lab = assert_cmd::Command::new(env!("CARGO_BIN_EXE_lab"));
    lab.arg("puzzles").arg(file).args(["--games", games]).assert()
}

#[test]
fn a_run_that_is_resumed_finds_the_same_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, resumed] = ["whole", "resumed"].map(|name| folder.path().join(name));
    for (file, games) in [(&whole, "4"), (&resumed, "2"), (&resumed, "4")] {
        mine(file, games).success();
    }
    let puzzles = std::fs::read_to_string(whole).unwrap();
    assert!(puzzles.starts_with("1 freestyle ") && puzzles.contains("\n2 freestyle "), "{puzzles}");
    assert_eq!(std::fs::read_to_string(resumed).unwrap(), puzzles);
}

#[test]
fn a_file_of_something_else_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), "h8i9\n").unwrap();
    let refusal = mine(file.path(), "1").failure();
    let reason = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(reason.contains("line 1: a puzzle has seven fields"), "{reason}");
    assert_eq!(std::fs::read_to_string(file.path()).unwrap(), "h8i9\n");
}
