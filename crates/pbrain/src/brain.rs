//! Carrying out commands. One that fails is answered with `ERROR` and changes nothing.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wuziqi_engine::{Defence, DefenceMap, Engine, Level, Limits, Mode, Stop};
use wuziqi_rules::{Point, Rule};

use crate::blocked::Blocked;
use crate::board::ManagerBoard;
use crate::command::OpeningStep;
use crate::command::{Command, Owner, Pair};
use crate::input::Request;
use crate::report::Reporter;
use crate::settings::{LARGEST_HASH_LOG, Settings};
use crate::swap2;

const NO_BOARD: &str = "there is no board yet: send START first";

pub struct Brain<W> {
    out: W,
    engine: Engine,
    settings: Settings,
    blocked: Blocked,
    /// `None` until `START`.
    board: Option<ManagerBoard>,
    is_under_yixin_board: bool,
    /// The error from the last bad `INFO`, kept until the manager is reading again.
    info_error: Option<anyhow::Error>,
}

impl<W: Write> Brain<W> {
    pub fn new(out: W) -> Brain<W> {
        let settings = Settings::default();
        Brain {
            out,
            engine: Engine::new(settings.pauses.clone()),
            settings,
            blocked: Blocked::default(),
            board: None,
            is_under_yixin_board: false,
            info_error: None,
        }
    }

    pub fn handle(&mut self, request: Request) -> io::Result<()> {
        drop(request.waiting);
        match request.command.and_then(|command| self.answer(command, request.stop)) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(self.out, "{reply}")?,
            Err(error) => writeln!(self.out, "ERROR {error}")?,
        }
        self.settings.pauses.end_search();
        drop(request.unanswered);
        self.out.flush()
    }

    fn answer(&mut self, command: Command, stop: Stop) -> Result<Option<String>> {
        let reply = match command {
            Command::Start { size, row_first } => {
                self.begin_game(ManagerBoard::new(size, row_first || self.is_under_yixin_board)?)
            }
            Command::Restart => self.begin_game(self.board()?.emptied()),
            Command::Begin => {
                ensure!(self.board()?.is_empty(), "BEGIN needs an empty board");
                self.think(self.board()?.clone(), None, stop)?
            }
            Command::Turn(pair) => {
                let mut board = self.board()?.clone();
                board.add(pair, Owner::Opponent)?;
                self.think(board, None, stop)?
            }
            Command::Board { stones, think } => {
                let mut board = self.board()?.emptied();
                stones.into_iter().try_for_each(|(pair, owner)| board.add(pair, owner))?;
                if !think {
                    self.board = Some(board);
                    return Ok(None);
                }
                self.think(board, None, stop)?
            }
            Command::Swap2(stones) => self.swap2_turn(&stones, stop)?,
            Command::OpeningStep(step, stones) => self.take_step(step, &stones, stop)?,
            Command::BestLines(lines) => self.think(self.board()?.clone(), Some(lines), stop)?,
            Command::Balance { is_pair, target } => self.balance(is_pair, target, stop)?,
            Command::SearchDefences => self.defend(stop)?,
            Command::Block(block) => return self.blocked.change(block).map(|()| None),
            Command::Play(pair) => self
                .board
                .as_mut()
                .context(NO_BOARD)?
                .add(pair, Owner::Engine)
                .map(|()| format!("{},{}", pair.0, pair.1))?,
            Command::TakeBack(pair) => {
                self.board.as_mut().context(NO_BOARD)?.remove(pair).map(|()| "OK".to_owned())?
            }
            Command::ShowForbidden => self.forbidden()?,
            Command::About => format!(
                r#"name="wuziqi", version="{}", author="The wuziqi authors""#,
                env!("CARGO_PKG_VERSION")
            ),
            Command::ShowInfo => {
                self.is_under_yixin_board = true;
                format!(
                    "MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {LARGEST_HASH_LOG}",
                    Limits::MAX_THREADS
                )
            }
            Command::Unknown(name) => format!("UNKNOWN command {name:?}"),
            Command::Info { key, value } => {
                self.info_error = self.settings.set(&key, &value).err().or(self.info_error.take());
                return Ok(None);
            }
            Command::ClearHash => {
                self.engine.forget();
                return Ok(None);
            }
            Command::Stop | Command::End | Command::Ignored => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn board(&self) -> Result<&ManagerBoard> {
        self.board.as_ref().context(NO_BOARD)
    }

    fn rule(&self) -> Result<Rule> {
        let is_row_first = self.board.as_ref().is_some_and(ManagerBoard::is_row_first);
        self.settings.rule(self.is_under_yixin_board || is_row_first)
    }

    fn begin_game(&mut self, board: ManagerBoard) -> String {
        self.board = Some(board);
        self.settings.begin_game();
        "OK".to_owned()
    }

    /// Finds a move on `board`, which with that move becomes the board. `lines` asks for analysis.
    fn think(&mut self, board: ManagerBoard, lines: Option<usize>, stop: Stop) -> Result<String> {
        let limits = self.settings.limits(1).stop(stop).exclude(self.blocked.on(&board));
        self.think_within(board, lines, limits)
    }

    fn think_within(
        &mut self,
        mut board: ManagerBoard,
        lines: Option<usize>,
        limits: Limits,
    ) -> Result<String> {
        let started = Instant::now();
        let game = board.game(self.rule()?)?;
        self.prepare()?;
        let limits = match lines {
            Some(lines) => limits.lines(lines),
            None => limits.quick_when_forced(),
        };
        let reporter = Reporter {
            board: &board,
            detail: self.settings.detail,
            messages: self.is_under_yixin_board || lines.is_some(),
        };
        let mut reported = None;
        // A failed write is noticed when the move is written.
        let analysis = self.engine.analyze(&game, &limits, |analysis| {
            reported = reporter.write(&mut self.out, analysis).ok().map(|()| analysis.nodes());
        })?;
        if reported != Some(analysis.nodes()) {
            reporter.write(&mut self.out, &analysis)?;
        }
        let is_all_blocked =
            analysis.best().point().is_none() && !self.blocked.on(&board).is_empty();
        ensure!(!is_all_blocked, "every move is blocked");
        // The protocol has no pass, so with every point forbidden the game is lost by a foul.
        let point = analysis
            .best()
            .point()
            .or_else(|| game.board().vacant_points().next())
            .context("the board is full")?;
        board.add(board.pair(point), Owner::Engine)?;
        self.settings.charge(started.elapsed());
        Ok(self.board.insert(board).name(point))
    }

    /// Tells of each move that is proven to lose, and then scores all the others.
    fn defend(&mut self, stop: Stop) -> Result<String> {
        let (started, board) = (Instant::now(), self.board()?.clone());
        let game = board.game(self.rule()?)?;
        self.prepare()?;
        let (limits, mut map) = (self.settings.limits(2).stop(stop), DefenceMap::new(&game));
        let mut losing: Vec<Point> = Vec::new();
        self.engine.defend(&game, Mode::Threats, &mut map, &limits, |map| {
            for &(point, defence) in map.points() {
                if matches!(defence, Defence::Loses(_)) && !losing.contains(&point) {
                    losing.push(point);
                    let _ = writeln!(self.out, "MESSAGE REALTIME LOSE {}", board.name(point));
                }
            }
        })?;
        self.settings.charge(started.elapsed());
        let blocked = self.blocked.on(&board);
        let is_open = |point: &Point| !losing.contains(point) && !blocked.contains(point);
        let open = map.points().iter().filter(|(point, _)| is_open(point)).count();
        let excluded = blocked.into_iter().chain(losing.into_iter().filter(|_| open > 0));
        self.think_within(board, Some(open.max(1)), limits.exclude(excluded))
    }

    /// The board stays as it is, since the manager sends it again.
    fn balance(&mut self, is_pair: bool, target: i32, stop: Stop) -> Result<String> {
        let (started, board) = (Instant::now(), self.board()?.clone());
        let game = board.game(self.rule()?)?;
        self.prepare()?;
        let limits = self.settings.limits(1).stop(stop).exclude(self.blocked.on(&board));
        let even = self.engine.balance(&game, is_pair, target, &limits)?;
        self.settings.charge(started.elapsed());
        let even = even.context("every move is blocked or ends the game")?;
        let points = even.moves().iter().filter_map(|played| played.point());
        Ok(points.map(|point| board.name(point)).collect::<Vec<_>>().join(" "))
    }

    /// Takes the engine's turn in a Swap2 opening, whose stones become the board.
    fn swap2_turn(&mut self, stones: &[Pair], stop: Stop) -> Result<String> {
        let started = Instant::now();
        let empty = self.board()?.emptied();
        let mut contest = swap2::contest(&empty, self.rule()?, &empty.with_only(stones)?.points())?;
        self.prepare()?;
        // A choice of colour and the stones that follow it share one answer's time.
        let limits = self.settings.limits(if stones.is_empty() { 1 } else { 2 }).stop(stop);
        swap2::play_turn(&mut self.engine, &mut contest, &limits)?;
        let (board, reply) = swap2::report(empty, &contest, stones.len())?;
        self.settings.charge(started.elapsed());
        self.board = Some(board);
        Ok(reply)
    }

    /// Takes one step of an opening for Yixin-Board, which sends the whole board afterwards.
    fn take_step(&mut self, step: OpeningStep, stones: &[Pair], stop: Stop) -> Result<String> {
        let started = Instant::now();
        let board = self.board()?;
        let board = if step.has_body() { board.with_only(stones)? } else { board.clone() };
        let mut contest = step.contest(&board, self.rule()?)?;
        self.prepare()?;
        let (limits, mut done) = (self.settings.limits(2).stop(stop), Vec::new());
        while step.is_unfinished(&contest, &done) {
            for action in self.engine.decide(&contest, Level::MAX, fastrand::u64(..), &limits)? {
                contest.act(action)?;
                done.push(action);
            }
        }
        self.settings.charge(started.elapsed());
        Ok(step.reply(&board, &done))
    }

    fn prepare(&mut self) -> Result<()> {
        let bytes = self.settings.hash_bytes()?;
        // An error would forfeit the game, so the engine plays on with the largest table that fits.
        if let Err(refusal) = self.engine.try_set_memory(bytes) {
            writeln!(self.out, "MESSAGE {refusal}, so it is smaller")?;
            self.engine.set_memory(bytes);
        }
        if let Some(info_error) = self.info_error.take() {
            writeln!(self.out, "MESSAGE ignored: {info_error}")?;
        }
        Ok(())
    }

    fn forbidden(&self) -> Result<String> {
        let rule = self.rule()?;
        let board = self.board()?;
        let mut pairs: Vec<_> =
            board.forbidden(rule)?.into_iter().map(|point| board.pair(point)).collect();
        pairs.sort_unstable();
        Ok(format!(
            "FORBID {}.",
            pairs
                .iter()
                .map(|(first, second)| format!("{first:02}{second:02}"))
                .collect::<String>()
        ))
    }
}
