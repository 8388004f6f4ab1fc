use serde_json::json;

use crate::{Folder, run};

const OPEN_THREE: &str = "h8h9i8i9j8a1";
const FINISHED: &str = "h8h9i8i9j8j9k8k9l8";

#[test]
fn analyze_gives_the_best_lines_and_goes_on_after_a_bad_position() {
    let run =
        run("analyze --json --lines 3 --nodes 20000", format!("h8h8\n{FINISHED}\n{OPEN_THREE}\n"));
    let [taken, over, found] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!(run.code, 1);
    assert_eq!(taken["error"], "move 2 (h8): the point is already taken");
    assert_eq!(over["error"], "the game is already over");
    assert!(found["best"] == "g8" || found["best"] == "k8");
    let lines = found["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 3);
    assert_eq!([&lines[0]["move"], &lines[0]["line"][0]], [&found["best"]; 2]);
    assert_eq!([&lines[0]["chance"], &lines[0]["mate"]], [&json!(1.0), &json!(3)]);
    assert!(found["nodes"].as_u64().unwrap() > 0);
}

#[test]
fn a_node_limit_gives_the_same_answer_each_time() {
    let answers = run("analyze --json --nodes 5000 h8i9 h8h9 h8i9", "").json();
    assert_eq!(answers[0], answers[2]);
}

#[test]
fn solve_tells_proof_from_exhaustion_from_running_out() {
    let answers = run(&format!("solve --json --mode fours {OPEN_THREE} h8"), "").json();
    assert_eq!(
        (&answers[0]["result"], answers[0]["line"].as_array().unwrap().len()),
        (&json!("win"), 3)
    );
    assert_eq!(
        (&answers[1]["result"], &answers[1]["exhausted"]),
        (&json!("unknown"), &json!(true))
    );
    let open = &run("solve --json --nodes 2000 h8", "").json()[0];
    assert_eq!(
        (&open["result"], &open["exhausted"], &open["line"]),
        (&json!("unknown"), &json!(false), &json!([]))
    );
}

#[test]
fn solve_goes_on_from_its_checkpoint_and_replaces_no_other_file() {
    let (folder, win) = (Folder::with(&[("notes", "mine")]), "k6g8g6j11h8h11h6h9i10i6i11i12g10");
    let solve = |file, position| {
        folder
            .run(&format!(
                "solve --json --threads 2 --nodes 5000000 --checkpoint {file} {position}"
            ))
            .json()
            .remove(0)
    };
    let (first, again) = (solve("proofs", win), solve("proofs", win));
    assert_eq!([&first["result"], &again["result"]], ["win"; 2]);
    assert_eq!([&again["line"], &again["nodes"]], [&first["line"], &json!(0)]);
    for (file, cause) in [
        ("proofs", "of another position"),
        ("notes", "not a checkpoint"),
        ("no/folder", "cannot write"),
    ] {
        assert!(solve(file, "h8")["error"].as_str().unwrap().contains(cause), "{file}");
    }
    assert_eq!(std::fs::read_to_string(folder.0.path().join("notes")).unwrap(), "mine");
}

#[test]
fn both_speak_to_people() {
    run(&format!("analyze --nodes 5000 {OPEN_THREE}"), "").expect(&[
        "Best moves for Black",
        "100%",
        "(wins in 3)",
    ]);
    run(&format!("solve {OPEN_THREE} h8h9i8i9j8a1g8"), "")
        .expect(&["Black has a forced win: ", "White loses"]);
    run("solve --size 3 --connect 3 b2", "").expect(&["A draw with best play. O can play"]);
    run("solve --mode threats h8", "").expect(&["White has no win by continuous threats."]);
}

#[test]
fn limits_that_make_no_sense_are_bad_usage() {
    for flags in [
        "analyze --lines 0",
        "analyze --threads 999",
        "solve --time soon",
        "solve --mode best",
        "solve --hash 0",
    ] {
        assert_eq!(run(flags, "").code, 2, "{flags}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_does_not_fit_in_memory_is_refused_with_the_reason() {
    let under_4_gb = |arguments: &str| {
        let script = format!("ulimit -v 4000000; exec \"$0\" {arguments} --nodes 500000");
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_wuziqi")]).env("LANGUAGE", "en");
        crate::Run::of(&mut shell)
    };
    for command in ["solve", "analyze"] {
        let refused = under_4_gb(&format!("{command} --hash 16384 h8"));
        assert_eq!((refused.code, refused.out.as_str()), (1, ""));
        assert!(refused.err.contains("--hash 16384 asks for more memory"), "{}", refused.err);
    }
    // The table fits, and the solver's own memory beside it does not.
    under_4_gb("solve --hash 2048 --size 3 --connect 3 b2").expect(&["A draw with best play"]);
}
