//! Flags, exit codes and pipes.

use std::process::{Command, Stdio};

use crate::run;

#[test]
fn bad_flags_are_usage_errors_that_name_the_cause() {
    let cases = [
        ("judge --rule renju --connect 4", "renju is played with five"),
        ("play --size 4", "too small"),
        ("play --size 27", "each side from 3 to 26"),
        ("play --white 11", "a level from 0 to 10"),
        ("play --clock 5", "5m+3s"),
        ("play --lang fr", "zh-Hans"),
        ("play --rule \u{1b}[31m", "\u{fffd}[31m"),
    ];
    for (arguments, cause) in cases {
        let refused = run(arguments, "");
        assert_eq!((refused.code, refused.out.as_str()), (2, ""), "{arguments}");
        assert!(refused.err.contains(cause), "{arguments}: {}", refused.err);
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    run("completions bash", "").expect(&["judge", "--connect"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["judge h8", "judge --json h8", "play --size 9", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_wuziqi"));
        command.args(arguments.split(' ')).stdin(Stdio::null()).stdout(writer);
        let output = command.output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
