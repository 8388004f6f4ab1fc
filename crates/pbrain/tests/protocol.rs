//! Transcripts as the managers send them.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pbrain-wuziqi");
/// The engine has 3,7 to 6,7 and is blocked at 2,7, so 7,7 wins.
const FOUR: &str = "3,7,1;2,7,2;4,7,1;0,0,2;5,7,1;0,2,2;6,7,1;0,4,2";

/// The replies to commands separated by semicolons, all piped in at once.
fn replies(commands: &str) -> Vec<String> {
    replies_to_bytes(format!("INFO max_node 2000;{commands};").replace(';', "\r\n").into_bytes())
}

fn replies_to_bytes(input: Vec<u8>) -> Vec<String> {
    let run = assert_cmd::Command::new(PROGRAM)
        .write_stdin(input)
        .timeout(Duration::from_secs(60))
        .assert()
        .success()
        .stderr("");
    String::from_utf8_lossy(&run.get_output().stdout).lines().map(str::to_owned).collect()
}

/// Each reply's first word, or `move`.
fn kinds(commands: &str) -> String {
    let kind = |reply: &String| match reply.split(' ').next().unwrap() {
        word if word.split(',').all(|number| number.parse::<u8>().is_ok()) => "move".to_owned(),
        word => word.to_owned(),
    };
    replies(commands).iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_whole_transcript_in_lower_case_is_answered_in_order() {
    let transcript = "about;start 20;info timeout_turn 50;info folder C:\\a b;begin;turn 0,0;turn 19,19;restart;board;1,1,2;done;end;begin";
    assert_eq!(kinds(transcript), "name=\"wuziqi\", OK move move move OK move");
}

#[test]
fn the_origin_is_at_the_top_left_on_any_board() {
    assert_eq!(replies(&format!("RECTSTART 20,9;BOARD;{FOUR};DONE")), ["OK", "7,7"]);
    assert_eq!(kinds("RECTSTART 20,9;TURN 8,19;TURN 19,8"), "OK ERROR move");
    assert_eq!(kinds("start 20 9;turn 19,8;turn 8,19"), "OK ERROR move");
}

#[test]
fn each_rule_value_decides_what_wins() {
    // 5,7 makes the engine a six, 5,3 a five between two enemy stones; 4,12 stops the opponent.
    let threat = "0,12,2;1,12,2;2,12,2;3,12,2";
    let six = format!("2,7,1;3,7,1;4,7,1;6,7,1;7,7,1;14,0,2;{threat}");
    let blocked = format!("3,3,1;4,3,1;6,3,1;7,3,1;2,3,2;8,3,2;14,0,1;14,2,1;{threat}");
    for (rule, with_six, with_blocked) in [
        (0, "5,7", "5,3"),
        (1, "4,12", "5,3"),
        (4, "4,12", "5,3"),
        (8, "5,7", "4,12"),
        (9, "4,12", "4,12"),
    ] {
        let moves =
            replies(&format!("START 15;INFO rule {rule};BOARD;{six};DONE;BOARD;{blocked};DONE"));
        assert_eq!(moves, ["OK", with_six, with_blocked], "rule {rule}");
    }
}

#[test]
fn takeback_and_play_change_the_board() {
    let moves = replies(&format!(
        "START 15;BOARD;{FOUR};DONE;TAKEBACK 7,7;TAKEBACK 0,4;TAKEBACK 6,7;PLAY 7,7;TURN 0,4"
    ));
    assert_eq!(moves, ["OK", "7,7", "OK", "OK", "OK", "7,7", "6,7"]);
}

#[test]
fn a_bad_command_gets_one_answer_and_changes_nothing() {
    let long = "x".repeat(100_000);
    for bad in [
        "START 4",
        "START 27",
        "START x",
        "RECTSTART 15",
        "BEGIN",
        "TURN 3,7",
        "TURN 15,0",
        "TURN -1,-1",
        "TURN",
        "TAKEBACK 9,9",
        "PLAY 0,0",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1;junk;DONE",
        "BOARD;1,1,3;DONE",
        "YXNBEST 0",
        "INFO rule 3;TURN 9,9;INFO rule 0",
        "INFO max_memory 1000;TURN 9,9;INFO max_memory 0",
        &long,
    ] {
        assert_eq!(
            kinds(&format!("START 15;YXBOARD;{FOUR};DONE;{bad};TAKEBACK 0,4;TURN 0,4")),
            "OK ERROR OK move",
            "{bad}"
        );
    }
    assert_eq!(
        kinds("TURN 1,1;HELLO;SWAP2BOARD;7,7;8,8;9,9;DONE;START 15"),
        "ERROR UNKNOWN ERROR OK"
    );
    assert_eq!(kinds("START 15;INFO timeout_turn soon;INFO colour blue;BEGIN"), "OK MESSAGE move");
}

#[test]
fn forbidden_points_are_listed_in_yixins_form() {
    let board = "yxboard;5,7,1;0,0,2;6,7,1;0,2,2;7,8,1;0,4,2;7,9,1;0,6,2;done;yxshowforbid";
    assert_eq!(
        replies(&format!("start 15 15;{board};info rule 2;{board}")),
        ["OK", "FORBID .", "FORBID 0707."]
    );
}

#[test]
fn analysis_reports_each_line_and_keeps_its_depth() {
    let lines = replies(
        "start 15;info show_detail 3;info max_depth 3;info thread_num 2;info hash_size 1024;info max_node -1;yxboard;7,7,2;done;yxnbest 2",
    );
    let count = |text: &str| lines.iter().filter(|line| line.starts_with(text)).count();
    assert!(
        count("INFO PV 1") >= 3
            && count("INFO PV 1") * 2 == count("INFO PV DONE")
            && count("MESSAGE REALTIME BEST") >= 3
    );
    assert!(count("INFO DEPTH 3") >= 2 && count("INFO DEPTH 4") == 0);
}

#[test]
fn yxstop_and_end_cut_an_endless_search_short() {
    let mut child = std::process::Command::new(PROGRAM)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap),
    );
    writeln!(input, "yxstop\nstart 15\ninfo timeout_turn 2000000\ninfo show_detail 1").unwrap();
    for (request, interruption) in [("turn 7,7", "yxstop"), ("turn 0,0", "end")] {
        writeln!(input, "{request}").unwrap();
        assert!(output.any(|line| line.starts_with("MESSAGE REALTIME")));
        writeln!(input, "{interruption}").unwrap();
        assert!(output.find(|line| !line.starts_with("MESSAGE")).unwrap().contains(','));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_spent_clock_still_gets_a_move() {
    for setting in ["timeout_turn 0", "time_left -50", "timeout_match 1"] {
        assert_eq!(
            kinds(&format!(
                "INFO max_node -1;INFO timeout_turn 2000000;INFO {setting};START 15;TURN 7,7"
            )),
            "OK move"
        );
    }
}

#[test]
fn random_input_never_ends_the_engine() {
    let words = [
        "START 9",
        "start 5 26",
        "RESTART",
        "BEGIN",
        "TURN ",
        "TURN ",
        "BOARD",
        "yxboard",
        "DONE",
        "DONE",
        "TAKEBACK ",
        "yxnbest ",
        "yxshowforbid",
        "INFO rule ",
        "INFO time_left ",
        "INFO hash_size ",
        "",
        "",
        "\u{0}\u{1b}",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut input = b"INFO max_node 300\n\xff\xfe\n".to_vec();
    for _ in 0..4_000 {
        let numbers: Vec<_> = (0..random.usize(0..4))
            .map(|at| random.i32(-1..if at < 2 { 10 } else { 4 }).to_string())
            .collect();
        let word = random.choice(words).unwrap();
        writeln!(
            input,
            "{word}{}",
            if word.len() < 3 || word.ends_with(' ') { numbers.join(",") } else { String::new() }
        )
        .unwrap();
    }
    input.extend(b"DONE\nABOUT\n");
    assert!(replies_to_bytes(input).last().unwrap().starts_with("name="));
}

/// The reply to `SWAP2BOARD` with these lines, and to what follows.
fn swap2(stones: &str, then: &str) -> Vec<String> {
    replies(&format!("START 15;INFO rule 1;INFO max_node 20000;SWAP2BOARD;{stones};DONE;{then}"))
        .split_off(1)
}

#[test]
fn swap2_is_opened_with_three_stones_and_answered_with_the_better_colour() {
    let points = |stones| swap2(stones, "")[0].split(' ').filter(|it| it.contains(',')).count();
    assert_eq!(points(""), 3);
    assert_eq!(swap2("7,7;0,0;8,8", ""), ["SWAP"]);
    assert_eq!(swap2("7,7,1;0,0,2;8,8,1;14,0,2;8,6,1", ""), ["SWAP"]);
    assert_eq!(points("0,0;7,7;14,14"), 1);
    assert_eq!(points("0,0;7,7;14,14;8,8;0,14"), 1);
}

#[test]
fn a_swap2_opening_stays_on_the_board() {
    let replies = swap2("7,7;0,0;8,8", "TURN 0,0;TURN 0,14");
    assert_eq!(replies[..2], ["SWAP", "ERROR 0,0 is already taken"]);
    assert!(replies[2].starts_with(['5', '6', '7', '8', '9']), "{replies:?}");
}

#[test]
fn a_bad_swap2_board_gets_one_error_with_the_cause() {
    assert_eq!(swap2("7,7", ""), ["ERROR SWAP2BOARD needs 0, 3 or 5 stones, not 1"]);
    assert_eq!(swap2("7,7;7,7;8,8", ""), ["ERROR 7,7 is already taken"]);
    assert_eq!(swap2("7,7;7,15;8,8", ""), ["ERROR 7,15 is off the 15x15 board"]);
}

#[test]
fn rule_2_is_renju_only_under_yixin_board() {
    assert_eq!(kinds("START 20;INFO rule 2;BOARD;5,5,1;0,0,2;DONE"), "OK ERROR");
    assert_eq!(kinds("INFO rule 2;start 20 20;BOARD;5,5,1;0,0,2;DONE"), "OK move");
    assert!(kinds("yxshowinfo;INFO rule 2;START 20;BEGIN").ends_with("move"));
}

#[test]
fn a_board_may_come_on_one_line() {
    let four = FOUR.replace(';', " ");
    assert_eq!(replies(&format!("START 15;BOARD {four} DONE")), ["OK", "7,7"]);
    assert!(kinds("START 15;YXBOARD 7,7,1 8,8,2 DONE;YXNBEST 1;YXSTOP").ends_with("move"));
}

#[test]
fn every_search_that_was_asked_for_is_stopped() {
    let endless = "INFO max_node -1;INFO timeout_turn 2000000";
    let twice = "start 15 15;board;7,7,2;8,8,1;3,3,2;done;start 15 15;board;6,6,2;done";
    for ending in ["yxstop;yxstop;end", "yxstop", "end"] {
        assert_eq!(kinds(&format!("{endless};{twice};{ending}")), "OK move OK move");
    }
}

#[test]
fn yixin_boards_other_commands_are_passed_over_with_their_bodies() {
    let others = "yxquerydatabaseall;7,7;8,8;done;yxblockreset;yxsetdatabase;C:\\a.db;yxhashclear;\
        yxdeletedatabaseall wl;-1,-1;done";
    assert_eq!(
        kinds(&format!("start 15 15;{others};turn 7,7;7,8;done")),
        "OK move UNKNOWN UNKNOWN"
    );
}

/// What follows `MESSAGE` and the opening's name in each reply to Yixin-Board.
fn steps(rule: u8, commands: &str) -> Vec<String> {
    let all = replies(&format!("start 15 15;INFO rule {rule};INFO max_node 20000;{commands}"));
    let name = if rule == 2 { "MESSAGE SOOSORV " } else { "MESSAGE SWAP2 " };
    all[1..].iter().map(|line| line.strip_prefix(name).expect(line).to_owned()).collect()
}

fn shapes(lines: &[String]) -> Vec<String> {
    let hide =
        |word: &str| if word.parse::<u8>().is_ok() { "_".to_owned() } else { word.to_owned() };
    lines.iter().map(|line| line.split(' ').map(hide).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn yixin_board_plays_swap2() {
    assert_eq!(shapes(&steps(1, "yxswap2step1")), ["MOVE1 _ _", "MOVE2 _ _", "MOVE3 _ _"]);
    let after = |stones: &str, step| steps(1, &format!("yxboard;{stones};done;yxswap2step{step}"));
    assert_eq!(after("7,7,2;0,0,1;8,8,2", 2), ["SWAP1 YES"]);
    assert_eq!(after("0,0,2;7,7,1;14,14,2", 2), ["SWAP1 NO"]);
    assert_eq!(after("7,7,2;0,0,1;8,8,2;14,0,1;8,6,2", 3), ["SWAP2 YES"]);
    assert_eq!(after("0,0,2;7,7,1;14,14,2;8,8,1;0,14,2", 3), ["SWAP2 NO"]);
}

#[test]
fn yixin_board_plays_soosyrv() {
    let opening = steps(2, "yxsoosorvstep1");
    assert_eq!((&*opening[0], &*shapes(&opening)[2]), ("MOVE1 7 7", "MOVE3 _ _"));
    let step =
        |step: &str, more: &str| steps(2, &format!("yxsoosorvstep{step};7,7;6,7;6,8{more};done"));
    assert!(["SWAP1 YES", "SWAP1 NO"].contains(&&*step("2", "")[0]));
    assert_eq!(shapes(&step("3", "")), ["MOVE4 _ _ _"]);
    // With stone 4 in a corner, Black stays Black.
    assert_eq!(step("4 1", ";0,0"), ["SWAP2 NO"]);
    let offers = ["MOVE5 REFRESH", "MOVE5 _ _", "MOVE5 _ _", "MOVE5 _ _", "MOVE5 DONE"];
    assert_eq!(shapes(&step("5 3", ";8,6")), offers);
    assert_eq!(step("6", ";8,6;7,8;14,14"), ["MOVE5C 14 14"]);
    let mirrored = steps(2, "yxsoosorvstep6;7,7;6,7;5,7;8,7;7,6;7,8;done");
    assert_eq!(mirrored, ["MOVE5C 7 6"]);
    assert_eq!(
        kinds("start 15 15;info rule 2;yxsoosorvstep4 x;7,7;done;yxswap2step2"),
        "OK ERROR ERROR"
    );
}

#[test]
fn blocked_moves_outlast_start_and_a_path_blocks_only_where_it_leads() {
    let wins = |blocks: &str| {
        replies(&format!("START 15;{blocks};START 15;BOARD;{FOUR};DONE"))[2] == "7,7"
    };
    let path = FOUR.replace(",1;", ";").replace(",2;", ";").replace("0,4,2", "0,4");
    assert!(!wins("yxblock;7,7;done"));
    assert!(wins("yxblock;7,7;done;yxblockundo;7,7;done"));
    assert!(wins("yxblock;7,7;done;yxblockreset"));
    assert!(!wins(&format!("yxblockpath;{path};7,7;done;yxblockreset")));
    assert!(wins(&format!("yxblockpath;{path};7,7;done;yxblockpathreset")));
    assert!(wins("yxblockpath;1,1;7,7;done"));
}

#[test]
fn balance_names_one_or_two_points_and_defend_names_the_losing_ones() {
    let board = "START 15;yxboard;7,7,2;0,0,1;8,7,2;0,2,1;9,7,2;done;INFO max_node 200000";
    let points = |command| replies(&format!("{board};{command}"))[1].split(' ').count();
    assert_eq!((points("yxbalanceone 0"), points("yxbalancetwo -50")), (1, 2));
    assert_eq!(kinds(&format!("{board};yxbalanceone x")), "OK ERROR");
    let said = replies(&format!("{board};yxsearchdefend"));
    let losing: Vec<_> =
        said.iter().filter_map(|it| it.strip_prefix("MESSAGE REALTIME LOSE ")).collect();
    assert_eq!(losing.len(), 225 - 5 - 2);
    assert!(["6,7", "10,7"].contains(&said.last().unwrap().as_str()));
}
