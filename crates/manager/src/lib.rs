//! An engine in another process, spoken to in the Gomocup protocol. The lab's matches and the
//! program's tables both use it.

#![allow(missing_docs, reason = "only the workspace's own crates use this one")]

mod allowance;
mod process;

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

pub use allowance::{Allowance, Clock};
use process::{LINES_BUFFERED, Process};
use wuziqi_rules::{Action, Color, FoulKind, Game, Move, Point, Position, Rule, RuleSet};

/// Added to the grace for START, where engines load their data.
const START_TIME: Duration = Duration::from_secs(3);
/// Some engines drop a command that follows their own answer at once.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(40);
const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// An engine whose answer is no longer wanted is ended if it takes longer than this to stop.
const STOP_TIME: Duration = Duration::from_millis(300);

/// How an engine fails.
#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("no answer in time")]
    Time,
    #[error("failed: {0}")]
    Crash(String),
    #[error("illegal move {0}")]
    Illegal(String),
    #[error("foul: {0}")]
    Foul(FoulKind),
}

/// What the caller wants of a search that is running.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wish {
    Wait,
    MoveNow,
    Abandon,
}

pub struct ProtocolEngine {
    path: PathBuf,
    rules: RuleSet,
    /// The `INFO` lines that follow START.
    settings: String,
    /// How late an answer may be.
    grace: Duration,
    /// `None` after a failure, until the next game starts a new process.
    process: Option<Process>,
    /// What the engine has on its board, once it has begun a game.
    known: Option<Position>,
    /// The time limits that it was last sent.
    limit_lines: String,
    answered: Instant,
    /// The lines that came before the last answer.
    info_lines: VecDeque<String>,
    pub log: Option<Log>,
}

/// Hears every line, with `>` if it was sent to the engine and `<` if it came from it.
pub type Log = Box<dyn FnMut(char, &str) + Send>;

/// The protocol's number for a game, if it has one.
pub fn rule_number(rules: RuleSet) -> Option<u8> {
    let number = match rules.rule() {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
        _ => return None,
    };
    (rules.connect().uniform() == Some(5)).then_some(number)
}

impl ProtocolEngine {
    /// `settings` are the keys and values of further `INFO` lines.
    pub fn launch(
        path: &Path,
        rules: RuleSet,
        settings: &[(String, String)],
        grace: Duration,
    ) -> Result<ProtocolEngine, Forfeit> {
        let unfit = "the Gomocup protocol has only five in a row, and no omok";
        let rule = rule_number(rules).ok_or_else(|| Forfeit::Crash(unfit.to_owned()))?;
        let usual = format!("INFO rule {rule}\nINFO timeout_match 0\n");
        let add = |lines, (key, value): &(_, _)| format!("{lines}INFO {key} {value}\n");
        Ok(ProtocolEngine {
            path: path.to_owned(),
            rules,
            settings: settings.iter().fold(usual, add),
            grace,
            process: Some(spawn(path)?),
            known: None,
            limit_lines: String::new(),
            log: None,
            answered: Instant::now(),
            info_lines: VecDeque::new(),
        })
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Starts a game, in a new process if the last one has failed.
    pub fn begin(&mut self) -> Result<(), Forfeit> {
        if self.process.is_none() {
            self.process = Some(spawn(&self.path)?);
        }
        let start = match (self.rules.size().width(), self.rules.size().height()) {
            (width, height) if width == height => format!("START {width}\n"),
            (width, height) => format!("RECTSTART {width},{height}\n"),
        };
        let is_ok = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        self.ask(&start, START_TIME, is_ok, &|| Wish::Wait)?;
        (self.known, self.limit_lines) = (Some(Position::default()), String::new());
        self.send(&self.settings.clone())
    }

    /// The engine's move, which no rule has checked, and the time that it took.
    pub fn choose(
        &mut self,
        game: &Game,
        time: Allowance,
        wish: &dyn Fn() -> Wish,
    ) -> Result<(Point, Duration), Forfeit> {
        let turn = self.turn(game);
        if turn.is_none() && self.known != Some(Position::default()) {
            self.begin()?;
        }
        let request = self.time_lines(time) + &turn.unwrap_or_else(|| self.whole_board(game));
        let (pair, took) = self.ask(&request, time.longest(), coordinates, wish)?;
        self.known = None;
        let point = self.point_on_board(pair)?;
        let mut after = game.clone();
        self.known = after.play(point.into()).ok().map(|()| after.position().clone());
        Ok((point, took))
    }

    /// The engine's turn in a Swap2 opening of no, three or five stones, which no rule has checked.
    pub fn swap2(
        &mut self,
        game: &Game,
        time: Allowance,
    ) -> Result<(Vec<Action>, Duration), Forfeit> {
        let stones = game.moves().iter().filter_map(|played| played.point());
        let stones: String = stones.map(|point| self.name(point) + "\n").collect();
        let request = format!("{}SWAP2BOARD\n{stones}DONE\n", self.time_lines(time));
        let parse = |line: &str| match line.eq_ignore_ascii_case("SWAP") {
            true => Some(Vec::new()),
            false => line
                .split_whitespace()
                .map(coordinates)
                .collect::<Option<Vec<_>>>()
                .filter(|it| !it.is_empty()),
        };
        let (pairs, took) = self.ask(&request, time.longest(), parse, &|| Wish::Wait)?;
        self.known = None;
        let choice = match pairs.len() {
            _ if game.moves().is_empty() => None,
            0 => Some(Action::Take(Color::Black)),
            1 => Some(Action::Take(Color::White)),
            _ => Some(Action::AddTwo),
        };
        let placed = pairs.into_iter().map(|pair| self.point_on_board(pair).map(Action::from));
        Ok((choice.map(Ok).into_iter().chain(placed).collect::<Result<_, _>>()?, took))
    }

    /// The value of the latest line with a key, such as `INFO DEPTH`, before the last answer.
    pub fn info(&self, key: &str) -> Option<&str> {
        self.info_lines.iter().rev().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    /// The points of a line of `x,y`, as far as they are on the board.
    pub fn points(&self, line: &str) -> Vec<Point> {
        line.split_whitespace().map_while(|word| self.point(coordinates(word)?)).collect()
    }

    pub fn send(&mut self, lines: &str) -> Result<(), Forfeit> {
        std::thread::sleep(PAUSE_AFTER_ANSWER.saturating_sub(self.answered.elapsed()));
        self.log.iter_mut().for_each(|log| lines.lines().for_each(|line| log('>', line)));
        let input = self.process.as_mut().map(|process| &mut process.input);
        match input.is_some_and(|input| input.write_all(lines.as_bytes()).is_ok()) {
            true => Ok(()),
            false => Err(self.fail(ended())),
        }
    }

    /// Sends a command and waits for the first line that `parse` accepts.
    fn ask<T>(
        &mut self,
        command: &str,
        time: Duration,
        parse: impl Fn(&str) -> Option<T>,
        wish: &dyn Fn() -> Wish,
    ) -> Result<(T, Duration), Forfeit> {
        // Whatever came after the last answer is no answer to this.
        let stale = self.process.iter().flat_map(|process| process.output.try_iter());
        stale.take(LINES_BUFFERED).for_each(drop);
        self.send(command)?;
        let (asked, mut allowed, mut granted) = (Instant::now(), time + self.grace, Wish::Wait);
        self.info_lines.clear();
        let failure = loop {
            let wanted = wish();
            if wanted > granted && std::mem::replace(&mut granted, wanted) == Wish::Wait {
                self.send("YXSTOP\n")?;
            }
            if granted == Wish::Abandon {
                allowed = allowed.min(asked.elapsed() + STOP_TIME);
            }
            let (Some(process), Some(left)) = (&self.process, allowed.checked_sub(asked.elapsed()))
            else {
                break Forfeit::Time;
            };
            let line = match process.output.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break ended(),
            };
            self.log.iter_mut().for_each(|log| log('<', &line));
            if let Some(answer) = parse(&line) {
                self.answered = Instant::now();
                return Ok((answer, asked.elapsed()));
            } else if line.starts_with("ERROR") && granted == Wish::Wait {
                break Forfeit::Crash(line.escape_debug().to_string());
            } else if self.info_lines.len() == LINES_BUFFERED {
                self.info_lines.pop_front();
            }
            self.info_lines.push_back(line);
        };
        Err(self.fail(failure))
    }

    fn time_lines(&mut self, time: Allowance) -> String {
        let limits = time.limit_lines();
        let is_new = std::mem::replace(&mut self.limit_lines, limits.clone()) != limits;
        (if is_new { limits } else { String::new() }) + &time.time_left_line()
    }

    fn fail(&mut self, failure: Forfeit) -> Forfeit {
        (self.process, self.known) = (None, None);
        failure
    }

    /// `TURN`, if the game is one stone on from the engine's board.
    fn turn(&self, game: &Game) -> Option<String> {
        let mut before = game.clone();
        let last = before.undo()?.point().filter(|_| before.board().stone_count() > 0)?;
        (self.known.as_ref() == Some(before.position()))
            .then(|| format!("TURN {}\n", self.name(last)))
    }

    /// The stones are in the order of play, and set-up ones by turns from Black on, which is how a
    /// renju engine tells the colours.
    fn whole_board(&self, game: &Game) -> String {
        if game.board().stone_count() == 0 {
            return "BEGIN\n".to_owned();
        }
        let setup = game.position().setup();
        let ranked = Color::ALL.into_iter().flat_map(|color| {
            setup.iter().filter(move |stone| stone.1 == color).map(|stone| stone.0).enumerate()
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by_key(|stone| stone.0);
        let played = game.moves().iter().copied().filter_map(Move::point);
        let lines = ranked.into_iter().map(|stone| stone.1).chain(played).map(|point| {
            let owner = if game.board().get(point) == Some(game.turn()) { 1 } else { 2 };
            format!("{},{owner}\n", self.name(point))
        });
        format!("BOARD\n{}DONE\n", lines.collect::<String>())
    }

    fn name(&self, point: Point) -> String {
        format!("{},{}", point.column(), self.rules.size().height() - 1 - point.row())
    }

    fn point_on_board(&self, (x, y): (i16, i16)) -> Result<Point, Forfeit> {
        let off_board = || Forfeit::Illegal(format!("{x},{y}: the point is off the board"));
        self.point((x, y)).ok_or_else(off_board)
    }

    fn point(&self, (x, y): (i16, i16)) -> Option<Point> {
        let row = i32::from(self.rules.size().height()) - 1 - i32::from(y);
        let point = Point::new(x.try_into().ok()?, row.try_into().ok()?);
        point.filter(|&point| self.rules.size().contains(point))
    }
}

fn spawn(path: &Path) -> Result<Process, Forfeit> {
    Process::spawn(path).map_err(|error| Forfeit::Crash(error.to_string()))
}

fn ended() -> Forfeit {
    Forfeit::Crash("the process has ended".to_owned())
}

fn coordinates(text: &str) -> Option<(i16, i16)> {
    let (x, y) = text.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}
