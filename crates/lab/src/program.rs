//! The `wuziqi` program under test, with a temporary data folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, ensure};
use tempfile::TempDir;
use wuziqi_rules::{Point, Size};

#[derive(clap::Args)]
pub struct ProgramFlag {
    /// The wuziqi program to start
    #[arg(long, value_name = "PATH", default_value = "target/release/wuziqi")]
    program: PathBuf,
}

pub struct Program {
    path: PathBuf,
    home: TempDir,
}

/// A process that is killed when this is dropped.
pub struct Process(pub Child);

impl ProgramFlag {
    pub fn prepare(&self) -> anyhow::Result<Program> {
        Ok(Program { path: self.program.clone(), home: TempDir::new()? })
    }
}

impl Program {
    /// Starts it, with pipes for standard input and output.
    pub fn start(&self, arguments: &str) -> anyhow::Result<Process> {
        let mut command = Command::new(&self.path);
        command
            .args(arguments.split(' '))
            .env("WUZIQI_HOME", self.home.path())
            .env("LANGUAGE", "en");
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        child.map(Process).with_context(|| format!("cannot start {}", self.path.display()))
    }

    /// Runs it to the end, and returns what it printed.
    pub fn run(&self, arguments: &str, input: &str) -> anyhow::Result<String> {
        let mut process = self.start(arguments)?;
        process.0.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
        let output = std::io::read_to_string(process.0.stdout.take().context("no pipe")?)?;
        ensure!(process.0.wait()?.success(), "wuziqi {arguments} failed");
        Ok(output)
    }
}

impl Process {
    /// Its peak resident memory, on systems that report it.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024 / 1_000_000)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A game that nearly fills the board and never has three in a row.
pub fn endless_game(size: Size, rng: &mut fastrand::Rng) -> Vec<Point> {
    let is_black = |point: &Point| (point.column() / 2 + point.row()).is_multiple_of(2);
    let (mut black, mut white): (Vec<_>, Vec<_>) = size.points().partition(is_black);
    rng.shuffle(&mut black);
    rng.shuffle(&mut white);
    black.into_iter().zip(white).flat_map(<[Point; 2]>::from).collect()
}
