//! Which existing files `convert`, `review` and `games export` replace, and which they leave.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::{Run, wuziqi};

const ONE: &str = "(;GM[4]SZ[15]RU[freestyle]PB[Ann];B[hh]C[A fine start];W[ig])";
const TWO: &str = "(;GM[4]SZ[15]PB[Ann];B[hh]C[A fine start])\n(;GM[4]SZ[15];B[hh];W[hg])";
const BROKEN: &str = "(;GM[4]SZ[15]C[long notes];B[hh];W[hh])";
const REVIEW: &str = "review --nodes 100";

pub fn run_in(folder: &Path, arguments: &str) -> Run {
    Run::of(wuziqi(arguments).current_dir(folder))
}

/// Checks that a command fails for a reason, and leaves the folder as it was.
#[track_caller]
fn expect_refusal(folder: &Path, arguments: &str, reason: &str) {
    let contents = || {
        let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
        let files = paths.map(|path| (fs::read(&path).ok(), path));
        files.collect::<std::collections::BTreeSet<_>>()
    };
    let before = contents();
    let Run { code, out, err } = run_in(folder, arguments);
    assert_eq!((code, out.as_str(), err.contains(reason)), (1, "", true), "{arguments}: {err}");
    assert!(contents() == before, "{arguments} changed a file");
}

#[test]
fn the_input_is_never_replaced_by_less_than_it_holds() {
    let (folder, half_broken) = (tempfile::tempdir().unwrap(), format!("{ONE}{BROKEN}"));
    let database = r#"<database><players><player id="1" name="Ann" city="Oslo"/></players>
        <games><game black="1"><move>h8 i9</move></game></games></database>"#;
    let unread: [&[u8]; 8] = [
        b"(;SZ[15];B[hh];W[ig](;B[ii])(;B[jj];AB[aa]C[an hour of notes];W[kk]))",
        b"(;SZ[15];B[hh]BL[290])",
        b"(;SZ[15]PB[Ann](;B[hh])(;B[ii]PB[Bo]))",
        b"(;SZ[15];B[hh]LB[aa:here]TR[aa])",
        b"(;SZ[15];B[hh]TE[1]IT[])",
        b"Notes on the club night\n(;SZ[15];B[hh])",
        b"(;SZ[15];B[hh])\nand what came after",
        database.as_bytes(),
    ];
    let cases = [
        (TWO.as_bytes(), "--game 1", "its other games"),
        (TWO.as_bytes(), "--game 2", "its other games"),
        (half_broken.as_bytes(), "", "its broken games"),
        (b"(;SZ[15];B[hh]C[caf\xff])", "--encoding utf-8", "not read"),
    ];
    for (content, flags, reason) in cases.into_iter().chain(unread.map(|it| (it, "", "not read"))) {
        fs::write(folder.path().join("a.sgf"), content).unwrap();
        for command in ["convert a.sgf ./a.sgf", &format!("{REVIEW} a.sgf -o a.sgf")] {
            expect_refusal(folder.path(), &format!("{command} {flags} --force"), reason);
        }
    }
    for (content, format) in [(ONE, "psq"), (ONE, "moves"), ("h8\ni9", "lib"), ("h8i9", "svg")] {
        fs::write(folder.path().join("a.sgf"), content).unwrap();
        let command = format!("convert a.sgf a.sgf --to {format}");
        expect_refusal(folder.path(), &command, "cannot hold all");
    }
}

#[cfg(unix)]
#[test]
fn the_input_is_known_through_links_and_redirection() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("a.sgf"));
    fs::write(&path, TWO).unwrap();
    std::os::unix::fs::symlink("a.sgf", folder.join("soft.sgf")).unwrap();
    fs::hard_link(&path, folder.join("hard.sgf")).unwrap();
    for files in ["a.sgf soft.sgf", "soft.sgf a.sgf", "a.sgf hard.sgf"] {
        expect_refusal(folder, &format!("convert {files} --game 2 --force"), "its other games");
    }
    let mut redirected = Command::new(env!("CARGO_BIN_EXE_wuziqi"));
    redirected.args(["convert", "--game", "2", "--force", "-"]).arg(&path);
    let output = redirected.stdin(File::open(&path).unwrap()).output().unwrap();
    assert_eq!((output.status.code(), fs::read_to_string(path).unwrap()), (Some(1), TWO.into()));
}

#[test]
fn the_input_is_rewritten_when_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("a.sgf"));
    fs::write(&path, ONE).unwrap();
    run_in(folder, "convert a.sgf a.sgf --game 1 --rule standard").expect(&[]);
    for _ in 0..2 {
        run_in(folder, &format!("{REVIEW} a.sgf -o a.sgf")).expect(&[]);
    }
    let sgf = fs::read_to_string(path).unwrap();
    for part in ["RU[standard]", "PB[Ann]", "A fine start", "wuziqi: "] {
        assert!(sgf.contains(part), "{sgf}");
    }
}

#[test]
fn another_file_of_games_is_replaced_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, other) = (folder.path(), folder.path().join("b.sgf"));
    fs::write(folder.join("a.sgf"), ONE).unwrap();
    for command in ["convert a.sgf b.sgf --to psq", &format!("{REVIEW} a.sgf -o b.sgf")] {
        for content in [TWO, BROKEN, "h8i9"] {
            fs::write(&other, content).unwrap();
            expect_refusal(folder, command, "b.sgf is unchanged, as it already holds games");
        }
        assert_eq!(run_in(folder, &format!("{command} --force")).code, 0);
        assert!(fs::read_to_string(&other).unwrap().contains("Ann"));
    }
}

#[test]
fn a_picture_or_an_empty_file_is_simply_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("a.sgf"), TWO).unwrap();
    for picture in ["b.svg", "b.png", "b.gif"] {
        fs::write(folder.join(picture), "").unwrap();
        let [first, second] = [1, 2].map(|game| {
            let run = run_in(folder, &format!("convert a.sgf {picture} --game {game}"));
            assert_eq!(run.code, 0, "{}", run.err);
            fs::read(folder.join(picture)).unwrap()
        });
        assert!(first != second, "{picture}");
    }
}

#[test]
fn an_export_replaces_the_last_one_and_nothing_replaces_a_library() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let games = |arguments: &str| {
        let mut command = wuziqi(&format!("games {arguments}"));
        Run::of(command.current_dir(folder).env("WUZIQI_HOME", folder))
    };
    fs::write(folder.join("a.sgf"), ONE).unwrap();
    fs::write(folder.join("all.sgf"), "h8").unwrap();
    games("import a.sgf").expect(&[]);
    assert!(games("export --output all.sgf").err.contains("add --force"));
    assert_eq!(fs::read_to_string(folder.join("all.sgf")).unwrap(), "h8");
    games("export --output all.sgf --force").expect(&[]);
    games("export --output all.sgf").expect(&[]);
    assert!(fs::read_to_string(folder.join("all.sgf")).unwrap().contains("Ann"));

    assert_eq!(games("export --to sgf --output library.sqlite").code, 1);
    expect_refusal(folder, "convert a.sgf library.sqlite --to sgf --force", "is a library");
    games("list").expect(&["Ann"]);
}
