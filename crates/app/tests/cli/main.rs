//! Runs the program as its users do.

mod convert;
mod engine;
mod explore;
mod games;
mod judge;
mod opening;
#[cfg(unix)]
mod other_engines;
mod overwrite;
mod plain;
mod progress;
mod puzzle;
mod reference;
mod review;
mod saving;
mod usage;

use assert_cmd::Command;
use serde_json::Value;

/// What a run printed, and its exit code.
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn wuziqi(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuziqi"));
    command.args(arguments.split_whitespace()).env("LANGUAGE", "en");
    // No test may touch the library of the person who runs it.
    command.env("WUZIQI_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/home"));
    command
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::of(wuziqi(arguments).write_stdin(input))
}

/// A folder to work in, with a library of its own.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::TempDir::new().unwrap());
        files
            .iter()
            .for_each(|(name, text)| std::fs::write(folder.0.path().join(name), text).unwrap());
        folder
    }

    fn feed(&self, arguments: &str, input: &str) -> Run {
        Run::of(
            wuziqi(arguments).current_dir(&self.0).env("WUZIQI_HOME", "data").write_stdin(input),
        )
    }

    fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks that the run succeeded and printed these, in this order.
    #[track_caller]
    fn expect(&self, texts: &[&str]) {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        let mut rest = self.out.as_str();
        for text in texts {
            let found = rest.split_once(text);
            rest = found.unwrap_or_else(|| panic!("no {text:?} in its place in\n{}", self.out)).1;
        }
    }
}
