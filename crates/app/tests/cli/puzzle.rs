//! `wuziqi puzzle` through pipes.

use crate::{Run, run, wuziqi};

#[test]
fn progress_lasts_from_one_run_to_the_next() {
    let home = tempfile::tempdir().unwrap();
    let solve = |arguments: &str, input: &str| {
        Run::of(wuziqi(arguments).env("WUZIQI_HOME", home.path()).write_stdin(input))
    };
    solve("puzzle 3", "a1\nundo\nsolution\n").expect(&[
        "Puzzle 3 · Grade 1 · Win in 2 moves",
        "Black to play and win",
        "a1 loses by force",
        "comes back in 10 minutes",
        "The solution: l8 m7 h12.",
    ]);
    solve("puzzle 1 --seed 1", "g6\n10 11\ny\nquit\n").expect(&[
        "g6 wins: keep going",
        "Solved!",
        "1 solved · 1 to repeat",
        "Another puzzle?",
        "Grade 1",
    ]);
    solve("puzzle 3 --lang zh-Hans", "提示\n").expect(&["提示：走出活四。"]);
}

#[test]
fn bad_lines_cost_nothing() {
    run("puzzle 3 --no-save", "j8\nz99\nresign\n\u{1b}[2J\nl8\nh12\n").expect(&[
        "j8 is already taken.",
        "That is off the board.",
        "\"resign\" is not an answer",
        "\\u{1b}[2J",
        "Solved!",
        "1 solved · Puzzle rating",
    ]);
}

#[test]
fn filters_choose_the_puzzle() {
    let arguments = "puzzle --no-save --grade 4 --kind defence --rule renju";
    let twice = ["Grade 4 · Find", "double three", "to defend"].repeat(2);
    run(arguments, "next\n").expect(&twice);
}

#[test]
fn a_puzzle_that_is_not_there_is_an_error() {
    for (arguments, code, reason) in [
        ("99999", 1, "no such puzzle"),
        ("--kind mine", 1, "Review a game"),
        ("--grade 6", 2, "from 1 to 5"),
        ("first", 2, "write a puzzle's number"),
    ] {
        let run = run(&format!("puzzle --no-save {arguments}"), "");
        assert!(run.code == code && run.err.contains(reason), "{arguments}: {}", run.err);
    }
}
