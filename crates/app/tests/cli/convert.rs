//! `wuziqi convert`.

use std::fs;
use std::path::Path;

use crate::overwrite::run_in;
use crate::{Run, run, wuziqi};

const GAME: &str = "(;GM[4]SZ[15]RU[freestyle];B[hh];W[ig])";

fn file_names(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn standard_input_goes_to_standard_output() {
    run("convert - --to moves", GAME).expect(&["h8i9\n"]);
    run("convert - --rule renju --size 13", "g7").expect(&["SZ[13]RU[renju]", ";B[gg])"]);
    run("convert - - --to moves --game 2", format!("(;B[aa]){GAME}")).expect(&["h8i9\n"]);
    assert_eq!(run("convert - --game 2", GAME).err, "error: standard input has no game 2\n");
}

#[test]
fn content_gives_the_input_format_and_the_extension_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("wrong.lib"), GAME).unwrap();
    run_in(folder, "convert wrong.lib game.PSQ").expect(&[]);
    assert!(fs::read_to_string(folder.join("game.PSQ")).unwrap().contains("\r\n9,7,0\r\n"));
    let unknown = run_in(folder, "convert wrong.lib game.doc");
    assert_eq!((unknown.code, unknown.err.contains("add --to")), (2, true));
    assert_eq!(file_names(folder), ["game.PSQ", "wrong.lib"]);
}

#[test]
fn assumptions_broken_games_and_losses_are_said_once_each() {
    let file = "(;SZ[15];B[hh]C[a])\n(;SZ[15];B[hh];W[hh])\n(;SZ[15];B[aa]C[b])";
    let Run { code, out, err } = run("convert - --to moves", file);
    assert_eq!((code, out.as_str()), (1, "h8\na15\n"));
    let expected = [
        "note: standard input: No rule is stated: assumed Freestyle, as is usual for this format. (2 games)",
        "error: standard input: game 2, line 2, column 18: h8 is already taken",
        "note: The moves format cannot hold comments. (2 games)",
    ];
    assert_eq!(err.lines().collect::<Vec<_>>(), expected);
    let chinese = Run::of(wuziqi("convert -").env("LANGUAGE", "zh_CN").write_stdin(file));
    assert!(chinese.err.contains("第 2 局，第 2 行第 18 列：h8 已经有棋子了"), "{}", chinese.err);
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, half_broken) = (folder.path(), format!("{GAME}(;B[hh];W[hh])"));
    fs::write(folder.join("old.sgf"), &half_broken).unwrap();
    fs::write(folder.join("bad.txt"), "h8h8").unwrap();
    fs::write(folder.join("large.txt"), "t20").unwrap();
    fs::File::create(folder.join("huge")).unwrap().set_len(257 << 20).unwrap();
    for (input, error) in [
        ("bad.txt", "bad.txt: game 1, line 1, column 3"),
        ("missing", "cannot read missing"),
        ("huge", "huge: the file is larger than the limit of 256 MB"),
        ("large.txt --to lib", "that game is left out"),
        ("old.sgf", "old.sgf is unchanged"),
    ] {
        let failed = run_in(folder, &format!("convert {input} old.sgf"));
        assert_eq!((failed.code, failed.err.contains(error)), (1, true), "{}", failed.err);
        assert_eq!(fs::read_to_string(folder.join("old.sgf")).unwrap(), half_broken);
    }
    assert_eq!(file_names(folder), ["bad.txt", "huge", "large.txt", "old.sgf"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real");
    fs::write(&real, GAME).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.path().join("link.txt")).unwrap();
    run_in(folder.path(), "convert real link.txt").expect(&[]);
    assert_eq!(fs::read_to_string(&real).unwrap(), "h8i9\n");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn no_escape_sequence_reaches_the_terminal() {
    for file in ["\x1b[2JTitle\nh8\n\x1b]0;x\x07", "(;PB[\x1b[31m]XY[\u{9b}1m];B[hh])(;B[\x1b])"] {
        for format in ["sgf", "psq", "svg"] {
            let Run { out, err, .. } = run(&format!("convert - --to {format}"), file);
            assert!(!out.is_empty() && !(out + &err).contains(['\x1b', '\x07', '\u{9b}']), "{err}");
        }
    }
}

#[test]
fn many_remarks_of_one_kind_do_not_hide_another() {
    let odd: String = (0..50).map(|number| format!("(;B[hh];W[aa]X{number}[1])")).collect();
    let err = run("convert -", odd + "(;B[hh](;W[aa])(;W[hh]))").err;
    assert!(
        err.contains("A broken variation is left out") && err.contains("Other remarks: 42"),
        "{err}"
    );
}
