//! An engine in another process, spoken to in the Gomocup protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use wuziqi_rules::{Game, Move, Point, Rule, RuleSet};

use super::{Forfeit, Player, Settings, TimeControl};

/// Added to the grace for START, where engines load their data.
const START_TIME: Duration = Duration::from_secs(3);
/// Some engines drop a command that follows their own answer at once.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(40);
const LONGEST_LINE: u64 = 1 << 16;
const LINES_BUFFERED: usize = 4096;

pub struct ProtocolEngine {
    path: String,
    rules: RuleSet,
    time_control: TimeControl,
    settings: String,
    /// `None` after a failure, until the next game starts a new process.
    process: Option<Process>,
    /// How many moves of the game the engine has on its board.
    moves_known: usize,
    answered: Instant,
    /// The lines that came before the last answer.
    pub info_lines: Vec<String>,
}

impl ProtocolEngine {
    pub fn launch(
        path: &str,
        settings: &Settings,
        rules: RuleSet,
        time_control: TimeControl,
    ) -> Result<ProtocolEngine> {
        ensure!(
            rules.connect().uniform() == Some(5),
            "the Gomocup protocol has only five in a row"
        );
        let rule = match rules.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::CaroOverline => 8,
            Rule::Caro => 9,
            other => bail!("the Gomocup protocol has no {other}"),
        };
        let usual = format!(
            "INFO rule {rule}\nINFO timeout_turn {}\nINFO timeout_match 0\n",
            time_control.time.as_millis()
        );
        let settings = settings
            .0
            .iter()
            .fold(usual, |lines, (key, value)| format!("{lines}INFO {key} {value}\n"));
        let process = Some(Process::spawn(path).with_context(|| format!("cannot run {path}"))?);
        Ok(ProtocolEngine {
            path: path.to_owned(),
            rules,
            time_control,
            settings,
            process,
            moves_known: 0,
            answered: Instant::now(),
            info_lines: Vec::new(),
        })
    }

    pub fn send(&mut self, lines: &str) -> Result<(), Forfeit> {
        std::thread::sleep(PAUSE_AFTER_ANSWER.saturating_sub(self.answered.elapsed()));
        let sent = self
            .process
            .as_mut()
            .is_some_and(|process| process.input.write_all(lines.as_bytes()).is_ok());
        if !sent {
            self.process = None;
            return Err(Forfeit::Crash("the process has ended".to_owned()));
        }
        Ok(())
    }

    /// Sends a command and waits for the first line that `parse` accepts.
    fn ask<T>(
        &mut self,
        command: &str,
        time: Duration,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<(T, Duration), Forfeit> {
        self.send(command)?;
        let (asked, allowed) = (Instant::now(), time + self.time_control.grace);
        self.info_lines.clear();
        let failure = loop {
            let (Some(process), Some(left)) = (&self.process, allowed.checked_sub(asked.elapsed()))
            else {
                break Forfeit::Time;
            };
            let line = match process.output.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break Forfeit::Time,
                Err(RecvTimeoutError::Disconnected) => {
                    break Forfeit::Crash("the process has ended".to_owned());
                }
            };
            if let Some(answer) = parse(&line) {
                self.answered = Instant::now();
                return Ok((answer, asked.elapsed()));
            } else if line.starts_with("ERROR") {
                break Forfeit::Crash(line.escape_debug().to_string());
            } else if self.info_lines.len() < LINES_BUFFERED {
                self.info_lines.push(line);
            }
        };
        self.process = None;
        Err(failure)
    }

    fn request(&self, game: &Game) -> String {
        let top = self.rules.size().height() - 1;
        let write = |point: Point| format!("{},{}", point.column(), top - point.row());
        match game.moves() {
            [] => "BEGIN\n".to_owned(),
            [known @ .., Move::Place(last)]
                if !known.is_empty() && known.len() == self.moves_known =>
            {
                format!("TURN {}\n", write(*last))
            }
            moves => {
                let owner =
                    |point| if game.board().get(point) == Some(game.turn()) { 1 } else { 2 };
                let stones = moves
                    .iter()
                    .filter_map(|played| played.point())
                    .map(|point| format!("{},{}\n", write(point), owner(point)));
                format!("BOARD\n{}DONE\n", stones.collect::<String>())
            }
        }
    }
}

impl Player for ProtocolEngine {
    fn begin(&mut self, _seed: u64) -> Result<(), Forfeit> {
        if self.process.is_none() {
            self.process = Some(
                Process::spawn(&self.path).map_err(|error| Forfeit::Crash(error.to_string()))?,
            );
        }
        self.moves_known = 0;
        let (width, height) = (self.rules.size().width(), self.rules.size().height());
        let start = if width == height {
            format!("START {width}\n")
        } else {
            format!("RECTSTART {width},{height}\n")
        };
        self.ask(&start, START_TIME, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
        self.send(&self.settings.clone())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Duration), Forfeit> {
        let coordinates = |line: &str| {
            let (x, y) = line.split_once(',')?;
            Some((x.trim().parse::<i16>().ok()?, y.trim().parse::<i16>().ok()?))
        };
        let request = format!("INFO time_left {}\n{}", i32::MAX, self.request(game));
        let ((x, y), took) = self.ask(&request, self.time_control.time, coordinates)?;
        self.moves_known = game.moves().len() + 1;
        let row = i32::from(self.rules.size().height()) - 1 - i32::from(y);
        let point = u8::try_from(x)
            .ok()
            .zip(u8::try_from(row).ok())
            .and_then(|(column, row)| Point::new(column, row));
        Ok((
            point
                .ok_or_else(|| Forfeit::Illegal(format!("{x},{y}: the point is off the board")))?
                .into(),
            took,
        ))
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Process {
    fn spawn(path: &str) -> std::io::Result<Process> {
        let mut child = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, output) = mpsc::sync_channel(LINES_BUFFERED);
        std::thread::spawn(move || {
            let (mut reader, mut line) = (BufReader::new(stdout), Vec::new());
            while reader
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Process { child, input, output })
    }
}

impl Drop for Process {
    /// Asks the engine to end, and ends it if its output stays open.
    fn drop(&mut self) {
        const END_TIME: Duration = Duration::from_millis(500);
        let asked = Instant::now();
        let _ = self.input.write_all(b"END\n");
        while END_TIME
            .checked_sub(asked.elapsed())
            .is_some_and(|left| self.output.recv_timeout(left).is_ok())
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
