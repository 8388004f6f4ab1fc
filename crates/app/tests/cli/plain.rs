//! Whole games in plain text.

use crate::{Run, run, wuziqi};

const TWO_PEOPLE: &str = "play --plain --size 10 --white human";

/// Types the answers, which are separated by `|`, one to a line.
fn play(arguments: &str, answers: &str) -> Run {
    run(arguments, answers.replace('|', "\n") + "\n")
}

#[test]
fn two_people_play_by_row_and_column() {
    play(TWO_PEOPLE, "3|4|3|4|9|1|3 5|9,2|F3|９，３|３|g|d9|3|8|n").expect(&[
        "    a  b  c  d  e  f  g  h  i  j\n    1  2  3  4  5  6  7  8  9 10\n10 ",
        "Black to move. Row (1-10):",
        "Column (1-10 or a-j):",
        "Black plays d3.",
        "White to move",
        "d3 is already taken.\nWhite to move",
        "White plays a9.",
        " 3  .  .  + [X][X][X][X][X] .  .\n",
        "\nBlack wins\n",
        "Play again?",
    ]);
}

#[test]
fn anything_else_gets_a_reason_and_the_same_question() {
    let mut input = "0\n99999999999999999999\nk1\n\n\u{1b}[31mred\n1\n11\n1\n".as_bytes().to_vec();
    input.extend(b"\xff\n");
    input.extend(b"1".repeat(100_000));
    let game = run(TWO_PEOPLE, input);
    game.expect(&[
        "rows go from 1 to 10.\nBlack to move",
        "rows go from 1 to 10.\nBlack to move",
        "columns go from 1 to 10, or a to j.\nBlack to move",
        "The line was empty.",
        "red\" is not an answer",
        "columns go from 1 to 10, or a to j.\nColumn",
        "Black plays a1.",
        "not UTF-8",
        "too long",
        "White to move",
    ]);
    assert!(!game.out.contains('\u{1b}'));
}

#[test]
fn the_end_of_input_is_a_clean_exit_at_every_question() {
    for input in ["", "9\n", "9\n9\n\n", "1\n2\n3\n", "1\n2\ndraw\n", "1\n2\nresign\n"] {
        run("play", input).expect(&["Choose 1-9"]);
    }
}

#[test]
fn commands_work_at_the_table() {
    play(TWO_PEOPLE, "e5|undo|undo|redo|help|draw|n|draw|y|a1|y|resign|quit|a1").expect(&[
        "Black plays e5.",
        "There is no move to take back.",
        "Black plays e5.",
        "undo, redo",
        "White offers a draw.\nBlack, do you accept?",
        "The draw was declined.",
        "\nDraw\n",
        "The game is over.",
        "Black to move",
        "White wins\nBlack resigned.",
    ]);
}

#[test]
fn a_script_waits_for_the_computer() {
    let game = play("play --white 1 --seed 1", "a1|o15|undo|hint|a15");
    game.expect(&["plays a1", "White plays", "plays o15", "White plays", "Hint: ", "plays a15"]);
    assert_eq!(game.out.matches("White plays").count(), 3);
}

#[test]
fn renju_shows_a_foul_and_allows_a_pass() {
    play("play --rule renju --white human", "f8|a1|g8|a3|h6|a5|h7|a7|h8|pass|pass").expect(&[
        "Forbidden points (!): h8",
        "[X][X][!]",
        "f8 g8 h8 / h6 h7 h8",
        "h8 is forbidden for Black: double three.\nBlack to move",
        "Black passes.",
        "Draw\nBoth players passed.",
    ]);
}

#[test]
fn the_menu_starts_tic_tac_toe_that_the_top_level_does_not_lose() {
    let game = play("play --seed 1", "12|tic-tac-toe||11|10||a1|a2|a3|b1|b2|b3|c1|c2|c3");
    game.expect(&[
        "\"12\" is not",
        "\"11\" is not",
        "3 × 3",
        "level 10",
        "X plays a1",
        "Play again?",
    ]);
    assert!(!game.out.contains("X wins"));
}

#[test]
fn the_menu_builds_a_custom_game_or_takes_a_first_move() {
    let custom = play("play", "9|9|renju|4|12x9|standard|4|2");
    custom.expect(&["always played with five", "12 × 9 · exactly four in a row wins"]);
    play("play", "h8").expect(&["15 × 15", "Black plays h8.", "White plays"]);
}

#[test]
fn a_seed_repeats_a_game_between_computers() {
    let moves = |seed: u8| {
        let game = run(&format!("play --size 6 --connect 4 --black 0 --white 0 --seed {seed}"), "");
        game.expect(&["Play again?"]);
        game.out.lines().filter(|line| line.contains(" plays ")).collect::<String>()
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn the_language_comes_from_the_flag_and_can_be_switched() {
    let game = play("play --white human --lang zh-CN", "h8|lang zh-Hant|悔棋|lang|resign");
    game.expect(&["轮到白方", "輪到白方", "輪到黑方", "白の勝ち"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_otherwise_comes_from_the_system() {
    for (all, status) in [("", "輪到黑方"), ("zh_CN.UTF-8", "轮到黑方"), ("C", "Black to move")]
    {
        let locale =
            [("LANGUAGE", ""), ("LC_ALL", all), ("LC_MESSAGES", ""), ("LANG", "zh_TW.UTF-8")];
        Run::of(wuziqi(TWO_PEOPLE).envs(locale).write_stdin("")).expect(&[status]);
    }
}

#[test]
fn a_learner_is_told_the_threats_and_offered_another_level() {
    let game = play("play --white 0 --seed 1 --no-save", "g8|h8|i8|threats|level|threats|board");
    game.expect(&["now shown.\nBlack: open three g8–i8\n", "No other level", "no longer shown"]);
    assert_eq!(game.out.matches("open three").count(), 1);
    play(TWO_PEOPLE, "threats").expect(&["not a game against the computer"]);
    let losses = play("play --white 2 --no-save", "h8|resign|y|h8|resign|y|h8|resign|level");
    losses.expect(&["3 losses running", "Type \"level\" to play level 1.", "(level 1)"]);
}
