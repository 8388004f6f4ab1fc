use wuziqi_engine::{Engine, Limits, Mode, Native, Solution, Verdict};
use wuziqi_rules::{Game, Move};

use crate::{after, game, on_15, rules};

/// Solves, and checks that a win's or a loss's line ends with the right side's five.
fn solve(game: &Game, mode: Mode, nodes: u64) -> Solution {
    let solution = Engine::new(Native).solve(game, mode, &Limits::new().nodes(nodes)).unwrap();
    let winner = match solution.verdict() {
        Verdict::Win => Some(game.turn()),
        Verdict::Loss => Some(!game.turn()),
        _ => None,
    };
    assert_eq!(
        after(game, solution.line()).outcome().and_then(|outcome| outcome.winner()),
        winner,
        "{solution:?}"
    );
    solution
}

fn verdicts(game: &Game) -> [(Verdict, bool); 3] {
    [Mode::Fours, Mode::Threats, Mode::Any]
        .map(|mode| solve(game, mode, 300_000))
        .map(|found| (found.verdict(), found.is_exhausted()))
}

#[test]
fn each_mode_finds_its_own_wins_and_says_when_it_has_none() {
    let (win, loss, none) =
        ((Verdict::Win, false), (Verdict::Loss, true), (Verdict::Unknown, true));
    assert_eq!(
        verdicts(&on_15("freestyle", "black:h8i8j8k9k10/white:g8a1a3a5o1/turn:black")),
        [win; 3]
    );
    assert_eq!(
        verdicts(&on_15("freestyle", "black:h8i8j9j10/white:a1a15o1o15/turn:black")),
        [none, win, win]
    );
    assert_eq!(
        verdicts(&on_15("freestyle", "black:h8i8j8j9j10/white:a1a15o1o15/turn:white")),
        [loss; 3]
    );
    assert_eq!(verdicts(&on_15("freestyle", "h8i9")), [none, none, (Verdict::Unknown, false)]);
}

#[test]
fn running_out_of_nodes_is_not_exhaustion() {
    let solution = solve(&on_15("freestyle", "h8h9i8g8i9j10i7i10"), Mode::Threats, 5);
    assert_eq!((solution.verdict(), solution.is_exhausted()), (Verdict::Unknown, false));
}

#[test]
fn a_defenders_broken_four_refutes_a_four_three() {
    // The block at l8 makes White's l4 l5 l7 l8, which Black must stop to answer.
    let game = on_15("freestyle", "black:h8i8j8k9k10l3/white:g8l4l5l7a1a15/turn:black");
    assert_ne!(solve(&game, Mode::Fours, 100_000).line().first(), Some(&"k8".parse().unwrap()));
}

#[test]
fn white_wins_by_a_forbidden_block_unless_black_can_draw_by_passing() {
    assert_eq!(
        solve(&on_15("renju", "h8g6f6g5f7g4h7g3g2a1"), Mode::Fours, 1_000).verdict(),
        Verdict::Loss
    );
    let after_a_pass = on_15("renju", "black:h8f6f7h7g2/white:g6g5g4g3/turn:white/pass");
    let same_stones = on_15("renju", "black:h8f6f7h7g2/white:g6g5g4g3/turn:black");
    for mode in [Mode::Fours, Mode::Threats, Mode::Any] {
        // One engine is asked both, so that it has the loss in mind.
        let (mut engine, limits) = (Engine::new(Native), Limits::new().nodes(20_000));
        let verdicts = [&same_stones, &after_a_pass]
            .map(|game| engine.solve(game, mode, &limits).unwrap().verdict());
        assert_eq!(verdicts, [Verdict::Loss, Verdict::Unknown], "{mode:?}");
    }
}

#[test]
fn in_omok_either_colour_wins_by_a_forbidden_block_and_neither_by_a_double_three() {
    for (mover, other) in [("black", "white"), ("white", "black")] {
        // A four at g7 or l12 can be blocked only at h8.
        let trap = on_15("omok", &format!("{mover}:i9j10k11/{other}:f8g8h6h7m13/turn:{mover}"));
        assert_eq!(verdicts(&trap), [(Verdict::Win, false); 3]);
        assert_eq!(solve(&trap, Mode::Fours, 1_000).line().len(), 3);
        // The open four on h8 wins as quickly, and owes nothing to the rule.
        let limits = Limits::new().nodes(5_000).exclude(["h8".parse().unwrap()]);
        let analysis = Engine::new(Native).analyze(&trap, &limits, |_| ());
        assert!(["g7", "l12"].contains(&&*analysis.unwrap().best().to_string()));

        let fork = format!("{mover}:f8g8h6h7/{other}:a1a15o1o15/turn:{mover}");
        let first_move =
            |rule| solve(&on_15(rule, &fork), Mode::Threats, 20_000).line().first().copied();
        assert!(first_move("standard").is_some());
        assert_ne!(first_move("omok"), Some("h8".parse().unwrap()));
    }
}

#[test]
fn small_boards_have_their_known_values() {
    for (size, connect, verdict) in [
        ("3", "3", Verdict::Draw),
        ("4x3", "3", Verdict::Win),
        ("4", "4", Verdict::Draw),
        ("5", "4", Verdict::Draw),
        ("6", "4", Verdict::Win),
    ] {
        let empty = game(rules(size, "freestyle", connect), "");
        assert_eq!(solve(&empty, Mode::Any, 20_000_000).verdict(), verdict, "{size}");
    }
}

#[test]
#[ignore = "needs the reference data in WUZIQI_SHARED"]
fn every_reference_puzzle_by_fours_is_decided() {
    let folder = std::env::var("WUZIQI_SHARED").expect("WUZIQI_SHARED names the folder")
        + "/reference/data/puzzles";
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let mut positions = Vec::new();
    for line in read("quintet.jsonl").lines() {
        let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
        let stones = |mark: char| -> String {
            let rows = puzzle["board"].as_array().unwrap().iter().zip((1..=15).rev());
            let points = rows.flat_map(|(marks, row)| {
                marks
                    .as_str()
                    .unwrap()
                    .chars()
                    .zip('a'..)
                    .map(move |(found, column)| (found, column, row))
            });
            points
                .filter(|point| point.0 == mark)
                .map(|(_, column, row)| format!("{column}{row}"))
                .collect()
        };
        if puzzle["kind"] == "vcf" {
            positions.push(format!(
                "black:{}/white:{}/turn:{}",
                stones('X'),
                stones('O'),
                puzzle["attacker"].as_str().unwrap()
            ));
        }
    }
    for name in ["lfz084/vcf_black.json", "lfz084/vcf_white.json"] {
        let file: serde_json::Value =
            serde_json::from_str(read(name).trim_start_matches('\u{feff}')).unwrap();
        for puzzle in file["puzzles"].as_array().unwrap() {
            let text = |key: &str| puzzle[key].as_str().unwrap_or_default().to_owned();
            let moves = text("stones").parse::<wuziqi_rules::Position>().unwrap();
            let stones = |first| {
                moves.moves().iter().skip(first).step_by(2).map(Move::to_string).collect::<String>()
            };
            let side = puzzle.get("side").unwrap_or(&file["defaultSettings"]["side"]);
            let turn = if side == 1 { "black" } else { "white" };
            positions.push(format!(
                "black:{}{}/white:{}{}/turn:{turn}",
                stones(0),
                text("blackStones"),
                stones(1),
                text("whiteStones")
            ));
        }
    }
    assert_eq!(positions.len(), 1057);
    for position in positions {
        let solution = solve(&on_15("renju", &position), Mode::Fours, 1_000_000);
        assert!(solution.verdict() == Verdict::Win || solution.is_exhausted(), "{position}");
    }
}
