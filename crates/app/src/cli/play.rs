//! `wuziqi play`: a game in the terminal.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Context;
use clap::error::ErrorKind;
use wuziqi_core::key;
use wuziqi_core::library::GameId;
use wuziqi_core::rank::can_be_rated;
use wuziqi_core::settings::{Settings, TimeControl};
use wuziqi_core::text::{Language, Text};
use wuziqi_rules::{ByColor, OpeningRule};
use wuziqi_service::Service;
use wuziqi_service::engine::{OtherEngines, Pool};
use wuziqi_service::review::REVIEW_THREADS;

use super::data::{self, SaveFlag};
use super::engines::{self, Seat};
use super::game_flags::GameFlags;
use super::source::SourceFlags;
use super::warn;
use crate::language::system_language;
use crate::terminal::{self, Options, Start};

#[derive(clap::Args, Default)]
pub struct Args {
    /// Who plays Black, or opens under an opening rule: human, a level from 0 to 10, or engine:PATH [default: human]
    #[arg(long, value_name = "PLAYER")]
    black: Option<Seat>,
    /// Who plays White: human, a level from 0 to 10, or engine:PATH [default: 5]
    #[arg(long, value_name = "PLAYER")]
    white: Option<Seat>,
    /// A rated game: the computer matches your rank, and the colours alternate
    #[arg(long, conflicts_with_all = ["black", "white", "resume", "record"])]
    rated: bool,
    /// How the game starts: free, pro, long-pro, swap, swap2 or balanced; for renju also rif,
    /// yamaguchi, soosyrv-8 or taraguchi-10 [default: free]
    #[arg(long, value_name = "RULE", conflicts_with = "record")]
    opening: Option<OpeningRule>,
    /// Time for the game plus time for each move, such as 5m+3s [default: clocks count up]
    #[arg(long, value_name = "TIME")]
    clock: Option<TimeControl>,
    /// Goes on with your latest unfinished game, or with this one from `wuziqi games list`
    #[arg(long = "continue", value_name = "GAME")]
    #[arg(conflicts_with_all = ["black", "white", "opening", "clock", "size", "rule", "connect", "no_save", "record"])]
    resume: Option<Option<GameId>>,
    /// Makes the computer's random choices repeatable
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    view: ViewFlags,
    #[command(flatten)]
    save: SaveFlag,
    #[command(flatten)]
    rules: GameFlags,
    #[command(flatten)]
    record: SourceFlags,
}

/// How a game is shown in the terminal.
#[derive(clap::Args, Default)]
pub struct ViewFlags {
    /// Line-by-line text instead of the full screen
    #[arg(long)]
    plain: bool,
    /// en, zh-Hans, zh-Hant, ja, ko, vi or ru [default: the system's language]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,
}

impl ViewFlags {
    pub fn text(&self) -> Text {
        Text::new(self.lang.unwrap_or_else(system_language))
    }

    pub fn is_plain(&self) -> bool {
        self.plain || !has_full_screen()
    }

    /// A service for one person at the terminal.
    pub fn service(&self, save: &SaveFlag) -> anyhow::Result<Service> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool =
            Pool::new(cores.max(REVIEW_THREADS)).context("cannot start the engine's threads")?;
        Ok(Service::new(pool, save.library()?))
    }

    pub fn play(
        &self,
        settings: Settings,
        start: Start,
        seed: Option<u64>,
        save: &SaveFlag,
        engines: OtherEngines,
    ) -> anyhow::Result<ExitCode> {
        let service = self.service(save)?.with_engines(engines);
        let (plain, text) = (self.is_plain(), self.text());
        let options = Options { settings, plain, seed, text };
        data::losing_nothing(service.library(), text, || {
            terminal::play(service.clone(), start, options)
        })
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (defaults, mut given) = (Settings::default().players, BTreeMap::new());
    let players = ByColor {
        black: args.black.as_ref().map_or(Ok(defaults.black), |seat| seat.player(&mut given))?,
        white: args.white.as_ref().map_or(Ok(defaults.white), |seat| seat.player(&mut given))?,
    };
    let from = args.record.unfinished(&args.rules, args.view.text())?;
    let rules = from.as_ref().map_or_else(|| args.rules.rules(), |game| Ok(game.rules()))?;
    let opening = args.opening.unwrap_or_default();
    opening
        .check(rules)
        .map_err(|error| clap::Error::raw(ErrorKind::ArgumentConflict, format!("{error}\n")))?;
    let settings =
        Settings { rules, opening, players, clock: args.clock }.checked().map_err(|error| {
            let message = format!("{}\n", args.view.text().settings_error(&error));
            clap::Error::raw(ErrorKind::ArgumentConflict, message)
        })?;
    let names_players = args.black.is_some() || args.white.is_some();
    let start = match args.resume {
        Some(game) => Start::Continue(game),
        None if args.rated && !can_be_rated(rules) => {
            let message = format!("{}\n", args.view.text().get(key!("rank-cannot")));
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into());
        }
        None if args.rated => Start::Rated,
        None if let Some(game) = from => Start::At(game),
        None if args.rules.is_empty() && args.opening.is_none() && !names_players => Start::Menu,
        None => Start::Game,
    };
    args.view.play(settings, start, args.seed, &args.save, engines::others(given))
}

/// Stands in for the browser.
pub fn run_without_desktop() -> anyhow::Result<ExitCode> {
    warn(Text::new(system_language()).get(key!("no-desktop")));
    run(&Args::default())
}

fn has_full_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
