//! The lab's commands, run on tiny amounts of work.

use std::path::Path;

/// The standard output of a command that succeeds.
fn lab(folder: &Path, arguments: &str) -> String {
    let run = command(folder, arguments).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

fn refusal(folder: &Path, arguments: &str) -> String {
    String::from_utf8_lossy(&command(folder, arguments).assert().failure().get_output().stderr)
        .into_owned()
}

fn command(folder: &Path, arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// A change to this number is a change to play, and needs a match.
#[test]
fn the_benchmark_searches_the_same_nodes() {
    for (arguments, nodes) in [("bench", 1508409), ("bench --engine network=none", 2049572)] {
        let report = lab(Path::new("."), arguments);
        assert!(report.contains(&format!(": {nodes} nodes")), "{report}");
    }
}

#[test]
fn a_match_pairs_its_openings_and_saves_its_games() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("book"), "\u{feff}h8 i9\r\n\r\nG7H7\r\n").unwrap();
    let report =
        lab(folder.path(), "match level=6 level=0 --games 4 --openings book --save games --jobs 1");
    assert!(report.contains("+4 -0 =0  100.0%"), "{report}");
    let games = std::fs::read_to_string(folder.path().join("games")).unwrap();
    let start = |line| {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{} {}", game["black"].as_str().unwrap(), &game["moves"].as_str().unwrap()[..4])
    };
    assert_eq!(
        games.lines().map(start).collect::<Vec<_>>(),
        ["level=6 h8i9", "level=0 h8i9", "level=6 g7h7", "level=0 g7h7"]
    );
    assert!(
        lab(folder.path(), "match level=0 level=5 --games 100000 --openings book --sprt 0 50")
            .contains("LOW accepted")
    );
}

#[test]
fn a_match_says_when_it_runs_out_of_openings() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("book"), "h8i9\ng7h7\n").unwrap();
    for (games, repeats) in [(4, false), (5, true)] {
        let arguments = format!("match level=0 level=0 --games {games} --openings book");
        let run = command(folder.path(), &arguments).assert().success();
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert_eq!(said.contains("the openings repeat after 4 games"), repeats, "{said}");
    }
}

/// Makes `./engine`, which runs a shell command whenever it is sent a board.
#[cfg(unix)]
fn write_engine(folder: &Path, answer: &str) {
    let script = format!(
        "#!/bin/sh\nwhile read line; do case $line in START*) echo OK;; DONE) {answer};; END) exit;; esac; done\n"
    );
    // Written by another process, since a file that this one has open cannot be run.
    let mut writer = assert_cmd::Command::new("sh");
    writer.current_dir(folder).args(["-c", "cat > engine; chmod +x engine"]);
    writer.write_stdin(script).assert().success();
}

#[cfg(unix)]
#[test]
fn each_player_is_told_its_own_time_and_loses_when_its_clock_runs_out() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("book"), "h8i9\n").unwrap();
    write_engine(folder.path(), "echo 0,0");
    let flags = "--games 2 --openings book --draw-after 4 --time 1s,40s --clock 9s,1m+2s --log log";
    assert!(lab(folder.path(), &format!("match script ./engine {flags}")).contains("=2"));
    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    for line in ["timeout_turn 40000", "timeout_match 60000", "time_increment 2000", "B < 0,0"] {
        assert!(log.contains(line), "{line} in {log}");
    }
    let report = lab(
        folder.path(),
        "match level=9 script --games 2 --openings book --clock 1ns,1m --grace 0s",
    );
    assert!(report.contains("level=9: 2 forfeits"), "{report}");
}

#[cfg(unix)]
#[test]
fn under_swap2_each_player_opens_once_and_takes_the_colour_that_it_chose() {
    let folder = tempfile::tempdir().unwrap();
    let report = lab(folder.path(), "match level=6 level=0 --swap2 --games 4");
    assert!(report.contains("+4 -0 =0") && report.matches(" 0 forfeits").count() == 2, "{report}");
    // It swaps, which is a choice for the second player and no opening for the first.
    write_engine(folder.path(), "echo SWAP");
    let report = lab(
        folder.path(),
        "match ./engine level=1 --swap2 --games 2 --draw-after 4 --grace 60s --save games",
    );
    assert!(report.contains("+0 -1 =1") && report.contains("too few stones"), "{report}");
    let games = std::fs::read_to_string(folder.path().join("games")).unwrap();
    assert!(games.lines().nth(1).unwrap().contains(r#""black":"./engine""#), "{games}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_crashes_hangs_or_cheats_forfeits_and_is_started_again() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("book"), "h8i9\n").unwrap();
    for (answer, grace, cause) in [
        ("exit", "60s", "the process has ended"),
        (":", "10ms", "no answer in time"),
        ("echo 7,7", "60s", "h8: the point is already taken"),
        ("echo 99,-1", "60s", "off the board"),
        ("echo ERROR no", "60s", "ERROR no"),
    ] {
        write_engine(folder.path(), answer);
        let report = lab(
            folder.path(),
            &format!("match ./engine script --games 2 --openings book --time 1ms --grace {grace}"),
        );
        assert!(
            report.contains("./engine: 2 forfeits") && report.matches(cause).count() == 2,
            "{report}"
        );
    }
}

#[test]
fn self_play_resumes_to_the_same_games_and_fits_tables_that_play() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, flags) = (folder.path(), "--size 9 --nodes 300 --jobs 1 --games 21");
    lab(folder, &format!("selfplay whole {flags}"));
    let whole = std::fs::read(folder.join("whole")).unwrap();
    std::fs::write(folder.join("cut"), &whole[..whole.len() / 2 + 3]).unwrap();
    assert_eq!(lab(folder, &format!("selfplay cut {flags}")), "cut holds 21 games\n");
    assert_eq!(std::fs::read(folder.join("cut")).unwrap(), whole);

    let loss = |epochs| {
        let report = lab(folder, &format!("fit whole --output tables --epochs {epochs}"));
        report.rsplit(' ').next().unwrap().trim().parse::<f64>().unwrap()
    };
    assert!(loss(0) > loss(20) + 0.3);
    assert!(
        lab(folder, "match self,nodes=300,weights=tables level=0 --size 9 --games 2")
            .contains("+2 -0")
    );
}

#[test]
fn a_network_is_trained_quantised_played_and_trained_further() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, train) = (folder.path(), "train games --epochs 4 --output run");
    lab(folder, "selfplay games --size 9 --nodes 300 --jobs 1 --games 6 --engine network=none");
    let value_after = |report: &str, words: &str| {
        report.rsplit_once(words).unwrap().1.split(',').next().unwrap().parse::<f64>().unwrap()
    };
    let report = lab(folder, train);
    let first = report.lines().nth(1).unwrap();
    assert!(
        value_after(&report, "learnt value ") < value_after(first, "learnt value "),
        "{report}"
    );

    let finished = std::fs::read(folder.join("run")).unwrap();
    assert!(!lab(folder, train).contains("epoch"));
    assert!(refusal(folder, &format!("{train} --seed 1")).contains("with other flags"));
    assert!(std::fs::read(folder.join("run")).unwrap() == finished);

    let losses = lab(folder, "quantise run games --output net");
    let quantised = value_after(&losses, "quantised value ");
    assert!((quantised - value_after(&report, "held out value ")).abs() < 0.01, "{losses}");
    let played =
        lab(folder, "match self,nodes=300,network=net,vectors=none level=0 --size 9 --games 2");
    assert!(played.contains("+2 -0"), "{played}");
    let further = lab(folder, "train games --from net --epochs 1 --rate 0.00001 --output next");
    assert!((value_after(&further, "held out value ") - quantised).abs() < 0.01, "{further}");

    lab(folder, "selfplay voted --size 9 --simulations 8 --games 6 --engine network=net");
    let report = lab(folder, "train voted --from net --epochs 8 --rate 0.02 --output third");
    let policy = |line: &str| value_after(line.split(';').next().unwrap(), "policy ");
    let epochs: Vec<_> = report.lines().skip(1).map(policy).collect();
    assert!(epochs[7] < epochs[0], "{report}");
}

#[test]
fn openings_are_different_and_tuning_moves_the_parameters() {
    let openings = lab(Path::new("."), "openings --count 5 --nodes 1000 --rule renju");
    assert_eq!(openings.lines().collect::<std::collections::HashSet<_>>().len(), 5);
    let tune =
        |games| lab(Path::new("."), &format!("tune --games {games} --nodes 300 --rate 1 --jobs 1"));
    assert_ne!(tune(0), tune(16));
}

#[test]
fn bad_input_is_refused_by_name_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes"), "h8\nh8h8").unwrap();
    for (arguments, cause) in [
        ("match script script --openings notes", "notes, line 2"),
        ("match ./missing script", "cannot run ./missing"),
        ("match self,speed=3 script", "no parameter \"speed\""),
        ("selfplay notes", "notes, line 1"),
        ("selfplay small --size 9 --simulations 8", "--simulations needs a network"),
        ("train notes --output run", "notes, line 1"),
        ("quantise notes --output net", "notes is not a checkpoint"),
        ("match self,network=notes script", "notes has the wrong length for a network"),
        ("proofs notes", "notes, line 1"),
    ] {
        let message = refusal(folder.path(), arguments);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(std::fs::read(folder.path().join("notes")).unwrap(), b"h8\nh8h8");
}

#[test]
fn contests_score_the_opener_whichever_colour_it_gets() {
    let here = Path::new(".");
    let report =
        lab(here, "contests swap --opener 0 --games 8 --nodes 3000 --draw-after 80 --list");
    let lost = report.lines().filter(|line| line.starts_with("0\t")).count();
    assert!(lost >= 5 && report.contains(&format!(" -{lost} =")), "{report}");
    assert!(report.contains("8 different openings"), "{report}");
    assert!(refusal(here, "contests rif").contains("only with the renju rule"));
}

#[test]
fn the_readers_benchmark_reads_every_move_that_it_makes() {
    let report = lab(Path::new("."), "readers --megabytes 0.012");
    let row = |line: &str| line.split_whitespace().take(3).collect::<Vec<_>>().join(" ");
    let rows: Vec<_> = report.lines().skip(1).map(row).collect();
    assert_eq!(rows[..2], ["bare.lib 1 6000", "labelled.lib 1 2000"], "{report}");
    assert_eq!(rows.len(), 8, "{report}");
}
