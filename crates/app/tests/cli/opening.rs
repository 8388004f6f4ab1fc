//! Opening rules in plain-text play.

use crate::{Run, run, wuziqi};

fn play(flags: &str, lines: &str) -> Run {
    run(&format!("play --no-save {flags}"), lines.replace('|', "\n") + "\n")
}

#[test]
fn swap2_is_explained_and_chosen_by_number_word_or_label() {
    play("--opening swap2 --white human", "h8|i9|j8|h9|3|a1|a2|Take White|undo|黑|black|a3")
        .expect(&[
            "Opening: Swap2",
            "Player 1: place stone 1 (black)",
            "Player 1 placed i9 (white).",
            "  1. Take Black\n  2. Take White\n  3. Add two\nPlayer 2: choose a colour (1-3):",
            "\"h9\" is not an answer",
            "Player 2 chose to add two stones.",
            "Player 1 took White.",
            "X Player 2 0:00    O Player 1",
            "Player 1: choose a colour (1-2):",
            "Player 1 took Black.",
            "White plays a3.",
        ]);
}

#[test]
fn areas_and_offers_show_on_the_board() {
    play("--opening rif --rule renju --white human", "h8|a1|h9|h10|2|h11|g9|i9|g8|a1|g8").expect(
        &[
            " 9  .  .  .  .  .  .  *  *  *  .",
            "The stone must go within the central 3×3.",
            "Opening: RIF · Kansei (D1)",
            " 9  .  .  .  .  .  .  ?  O  #  .",
            "i9 is the same move as g9",
            "On offer (?): g9 g8",
            "Pick one of the points on offer.",
            "White to move",
        ],
    );
}

#[test]
fn computers_play_every_opening_through_to_the_end() {
    for opening in ["long-pro", "swap2", "yamaguchi", "soosyrv-8", "taraguchi-10", "balanced"] {
        let flags =
            format!("--opening {opening} --rule renju --size 9 --black 2 --white 0 --seed 1");
        let game = play(&flags, "");
        game.expect(&["Opening: ", "Play again?"]);
        assert!(!game.out.contains("found no move"), "{}", game.out);
    }
}

#[test]
fn a_game_goes_on_in_the_middle_of_its_opening_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let sit = |arguments, input| {
        Run::of(wuziqi(arguments).env("WUZIQI_HOME", home.path()).write_stdin(input))
    };
    sit("play --opening rif --rule renju --white human", "h8\nh9\nj10\nblack\ni7\ng7\n")
        .expect(&[]);
    sit("play --continue", "g8\ng7\n").expect(&[
        "X Player 2",
        "On offer (?): g7",
        "Player 2: offer fifth move 2 of 2",
        "Player 1: keep one offer",
        "White to move",
    ]);
}

#[test]
fn the_menu_has_the_tournament_games_and_asks_a_custom_game_for_its_opening() {
    play("", "tournament-gomoku|2").expect(&["exactly five", "Opening: Swap2"]);
    play("", "custom||renju||soosyrv-8|2").expect(&["8. Soosyrv-8", "Opening: Soosyrv-8"]);
}

#[test]
fn an_opening_that_does_not_fit_is_a_usage_error() {
    for (flags, cause) in [
        ("--opening rif", "the rif opening is played only with the renju rule"),
        ("--opening pro --size 7", "needs a board of at least 9x9"),
        ("--opening swap3", "is not an opening rule"),
    ] {
        let refused = play(flags, "");
        assert!(refused.code == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}
