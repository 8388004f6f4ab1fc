//! What a proof of minutes or hours needs: news of its progress, and a file to go on from.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use tempfile::NamedTempFile;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_engine::{Engine, Limits, Mode, Solution, SolveProgress, Stop};
use wuziqi_rules::Game;

use crate::cli::warn;
use crate::signals::Signals;

const REPORT_INTERVAL: Duration = Duration::from_secs(10);
/// A checkpoint waits this many times as long as the last took to write.
const WORK_PER_SAVE: u32 = 30;

pub struct Checkpoint<'a> {
    path: &'a Path,
    due: Instant,
}

impl<'a> Checkpoint<'a> {
    /// Gives the engine what the file holds. A file that is anything else is refused, and so kept.
    pub fn open(
        path: &'a Path,
        engine: &mut Engine,
        game: &Game,
    ) -> anyhow::Result<Checkpoint<'a>> {
        let unfit = || format!("cannot resume from {}", path.display());
        match std::fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            read => engine.resume(game, &read.with_context(unfit)?).with_context(unfit)?,
        }
        let checkpoint = Checkpoint { path, due: Instant::now() };
        // A folder that takes no file is to be known before the work.
        checkpoint.new_file().with_context(|| checkpoint.unwritable())?;
        Ok(checkpoint)
    }

    fn save(&mut self, bytes: impl FnOnce() -> Vec<u8>) -> anyhow::Result<()> {
        let began = Instant::now();
        let written = self.new_file().and_then(|mut file| {
            file.write_all(&bytes())?;
            file.as_file().sync_all()?;
            Ok(file.persist(self.path)?)
        });
        self.due = Instant::now() + began.elapsed() * WORK_PER_SAVE;
        written.map(drop).with_context(|| self.unwritable())
    }

    fn new_file(&self) -> io::Result<NamedTempFile> {
        NamedTempFile::new_in(std::path::absolute(self.path)?.with_file_name(""))
    }

    fn unwritable(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

/// The first signal to end the program stops the search instead, and the second ends it.
pub fn stop_on_signal() -> io::Result<Stop> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut signals, stop) = (runtime.block_on(async { Signals::listen() })?, Stop::new());
    let handle = stop.clone();
    std::thread::Builder::new().spawn(move || {
        runtime.block_on(signals.received());
        handle.stop();
        runtime.block_on(signals.received());
        std::process::exit(1)
    })?;
    Ok(stop)
}

pub fn solve(
    engine: &mut Engine,
    game: &Game,
    mode: Mode,
    limits: &Limits,
    mut checkpoint: Option<Checkpoint>,
    text: Text,
) -> anyhow::Result<Solution> {
    let mut next_report = REPORT_INTERVAL;
    let solution = engine.solve_with_progress(game, mode, limits, |progress| {
        if progress.elapsed() < next_report {
            return;
        }
        next_report = progress.elapsed() + REPORT_INTERVAL;
        warn(describe(progress, text));
        if let Some(file) = checkpoint.as_mut().filter(|file| file.due <= Instant::now()) {
            warn_of(file.save(|| progress.checkpoint()));
        }
    })?;
    if let Some((mut file, bytes)) = checkpoint.and_then(|file| Some((file, engine.checkpoint()?)))
    {
        warn_of(file.save(|| bytes));
    }
    Ok(solution)
}

/// The proof goes on, and its answer is given, even if the disk is full.
fn warn_of(saved: anyhow::Result<()>) {
    if let Err(error) = saved {
        warn(format_args!("warning: {error:#}"));
    }
}

fn describe(progress: &SolveProgress, text: Text) -> String {
    let time = humantime::format_duration(Duration::from_secs(progress.elapsed().as_secs()));
    let (nodes, count) = (progress.nodes().to_string(), progress.proven_positions());
    let so_far = tr!(text, "solve-progress", time = time.to_string(), nodes = nodes, count = count);
    let defences = progress.refuted_defences();
    let defences = defences.map(|(done, all)| tr!(text, "solve-refuted", done = done, all = all));
    [so_far].into_iter().chain(defences).collect::<Vec<_>>().join(" · ")
}
