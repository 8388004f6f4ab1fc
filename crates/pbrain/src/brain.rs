//! Carrying out commands. One that fails is answered with `ERROR` and changes nothing.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wuziqi_engine::{Engine, Level, Limits, Native, Stop};
use wuziqi_rules::Rule;

use crate::command::{Command, Owner, Pair};
use crate::input::Request;
use crate::layout::Layout;
use crate::report::Reporter;
use crate::settings::{LARGEST_HASH_LOG, Settings};
use crate::swap2;
use crate::yixin::OpeningStep;

const NO_BOARD: &str = "there is no board yet: send START first";

pub struct Brain<W> {
    out: W,
    engine: Engine,
    settings: Settings,
    /// `None` until `START`.
    layout: Option<Layout>,
    is_under_yixin_board: bool,
    /// About the last bad `INFO`, kept until the manager is reading again.
    complaint: Option<anyhow::Error>,
}

impl<W: Write> Brain<W> {
    pub fn new(out: W) -> Brain<W> {
        Brain {
            out,
            engine: Engine::new(Native),
            settings: Settings::default(),
            layout: None,
            is_under_yixin_board: false,
            complaint: None,
        }
    }

    pub fn obey(&mut self, request: Request) -> io::Result<()> {
        drop(request.waiting);
        match request.command.and_then(|command| self.answer(command, request.stop)) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(self.out, "{reply}")?,
            Err(error) => writeln!(self.out, "ERROR {error}")?,
        }
        drop(request.unanswered);
        self.out.flush()
    }

    fn answer(&mut self, command: Command, stop: Stop) -> Result<Option<String>> {
        let reply = match command {
            Command::Start { size, row_first } => {
                self.begin_game(Layout::new(size, row_first || self.is_under_yixin_board)?)
            }
            Command::Restart => self.begin_game(self.layout()?.emptied()),
            Command::Begin => {
                ensure!(self.layout()?.is_empty(), "BEGIN needs an empty board");
                self.think(self.layout()?.clone(), None, stop)?
            }
            Command::Turn(pair) => {
                let mut layout = self.layout()?.clone();
                layout.add(pair, Owner::Opponent)?;
                self.think(layout, None, stop)?
            }
            Command::Board { stones, think } => {
                let mut layout = self.layout()?.emptied();
                stones.into_iter().try_for_each(|(pair, owner)| layout.add(pair, owner))?;
                if !think {
                    self.layout = Some(layout);
                    return Ok(None);
                }
                self.think(layout, None, stop)?
            }
            Command::Swap2(stones) => self.open(&stones, stop)?,
            Command::OpeningStep(step, stones) => self.take_step(step, &stones, stop)?,
            Command::BestLines(lines) => self.think(self.layout()?.clone(), Some(lines), stop)?,
            Command::Play(pair) => self
                .layout
                .as_mut()
                .context(NO_BOARD)?
                .add(pair, Owner::Engine)
                .map(|()| format!("{},{}", pair.0, pair.1))?,
            Command::TakeBack(pair) => {
                self.layout.as_mut().context(NO_BOARD)?.remove(pair).map(|()| "OK".to_owned())?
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
                self.complaint = self.settings.set(&key, &value).err().or(self.complaint.take());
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

    fn layout(&self) -> Result<&Layout> {
        self.layout.as_ref().context(NO_BOARD)
    }

    fn rule(&self) -> Result<Rule> {
        let is_row_first = self.layout.as_ref().is_some_and(Layout::is_row_first);
        self.settings.rule(self.is_under_yixin_board || is_row_first)
    }

    fn begin_game(&mut self, layout: Layout) -> String {
        self.layout = Some(layout);
        self.settings.begin_game();
        "OK".to_owned()
    }

    /// Finds a move on `layout`, which with that move becomes the board. `lines` asks for analysis.
    fn think(&mut self, mut layout: Layout, lines: Option<usize>, stop: Stop) -> Result<String> {
        let started = Instant::now();
        let game = layout.game(self.rule()?)?;
        self.prepare()?;
        let limits = self.settings.limits(1).stop(stop);
        let limits = match lines {
            Some(lines) => limits.lines(lines),
            None => limits.quick_when_forced(),
        };
        let reporter = Reporter {
            layout: &layout,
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
        // The protocol has no pass, so with every point forbidden the game is lost by a foul.
        let point = analysis
            .best()
            .point()
            .or_else(|| game.board().vacant_points().next())
            .context("the board is full")?;
        layout.add(layout.pair(point), Owner::Engine)?;
        self.settings.charge(started.elapsed());
        Ok(self.layout.insert(layout).name(point))
    }

    /// Takes the engine's turn in a Swap2 opening, whose stones become the board.
    fn open(&mut self, stones: &[Pair], stop: Stop) -> Result<String> {
        let started = Instant::now();
        let empty = self.layout()?.emptied();
        let mut contest = swap2::contest(&empty, self.rule()?, &empty.with_only(stones)?.points())?;
        self.prepare()?;
        // A choice of colour and the stones that follow it share one answer's time.
        let limits = self.settings.limits(if stones.is_empty() { 1 } else { 2 }).stop(stop);
        swap2::play_turn(&mut self.engine, &mut contest, &limits)?;
        let (layout, reply) = swap2::report(empty, &contest, stones.len())?;
        self.settings.charge(started.elapsed());
        self.layout = Some(layout);
        Ok(reply)
    }

    /// Takes one step of an opening for Yixin-Board, which sends the whole board afterwards.
    fn take_step(&mut self, step: OpeningStep, stones: &[Pair], stop: Stop) -> Result<String> {
        let started = Instant::now();
        let layout = self.layout()?;
        let layout = if step.has_body() { layout.with_only(stones)? } else { layout.clone() };
        let mut contest = step.contest(&layout, self.rule()?)?;
        self.prepare()?;
        let (limits, mut done) = (self.settings.limits(2).stop(stop), Vec::new());
        while step.goes_on(&contest, &done) {
            for action in self.engine.decide(&contest, Level::MAX, fastrand::u64(..), &limits)? {
                contest.act(action)?;
                done.push(action);
            }
        }
        self.settings.charge(started.elapsed());
        Ok(step.reply(&layout, &done))
    }

    fn prepare(&mut self) -> Result<()> {
        let bytes = self.settings.hash_bytes()?;
        // An error would forfeit the game, so the engine plays on with the largest table that fits.
        if let Err(refusal) = self.engine.try_set_memory(bytes) {
            writeln!(self.out, "MESSAGE {refusal}, so it is smaller")?;
            self.engine.set_memory(bytes);
        }
        if let Some(complaint) = self.complaint.take() {
            writeln!(self.out, "MESSAGE ignored: {complaint}")?;
        }
        Ok(())
    }

    fn forbidden(&self) -> Result<String> {
        let rule = self.rule()?;
        let layout = self.layout()?;
        let mut pairs: Vec<_> =
            layout.forbidden(rule)?.into_iter().map(|point| layout.pair(point)).collect();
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
