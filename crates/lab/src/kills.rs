//! `lab kills`: kills games at random moments, and looks in the library for the moves they showed.

use std::io::{self, BufRead, BufReader, Write};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, ensure};
use wuziqi_rules::{Position, Size};

use crate::program::{Program, ProgramFlag, endless_game};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    program: ProgramFlag,
    /// How many games to kill
    #[arg(long, default_value_t = 200)]
    times: u32,
    /// The latest moment of a kill, after the first move has been shown
    #[arg(long, default_value = "100ms", value_parser = humantime::parse_duration)]
    within: Duration,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (program, mut rng) = (args.program.prepare()?, fastrand::Rng::with_seed(args.seed));
    let (mut shown_in_all, mut lost, mut ahead) = (0, 0, 0);
    for game in 1..=args.times {
        let delay = args.within.mul_f64(rng.f64());
        let shown = play_until_killed(&program, delay, &mut rng)?;
        let stored = program.run(&format!("games export --to moves {game}"), "")?;
        let stored: Position = stored.trim().parse()?;
        let pairs = iter::zip(&shown, stored.moves());
        shown_in_all += shown.len();
        lost += shown.len() - pairs.take_while(|(shown, kept)| **shown == kept.to_string()).count();
        ahead += usize::from(stored.moves().len() > shown.len());
    }
    let times = args.times;
    writeln!(io::stdout(), "{times} kills, {shown_in_all} moves shown, {lost} lost")?;
    writeln!(io::stdout(), "{ahead} kills fell between the saving of a move and its showing")?;
    ensure!(lost == 0, "moves were lost");
    Ok(())
}

/// Plays as fast as the program can, against a person or the computer, and returns what it showed.
fn play_until_killed(
    program: &Program,
    delay: Duration,
    rng: &mut fastrand::Rng,
) -> anyhow::Result<Vec<String>> {
    let opponent = if rng.bool() { "human" } else { "0" };
    let mut process =
        program.start(&format!("play --plain --size 26 --clock 5m --white {opponent}"))?;
    let moves = endless_game(Size::new(26, 26)?, rng);
    let typed: String = moves.iter().map(|point| format!("{point}\n")).collect();
    process.0.stdin.as_mut().context("no pipe")?.write_all(typed.as_bytes())?;

    let lines = BufReader::new(process.0.stdout.take().context("no pipe")?).lines();
    let mut shown = lines
        .map_while(Result::ok)
        .filter_map(|line| Some(line.split_once(" plays ")?.1.strip_suffix('.')?.to_owned()));
    let first = shown.next().context("the program showed no move")?;
    thread::spawn(move || {
        thread::sleep(delay);
        drop(process);
    });
    Ok(iter::once(first).chain(shown).collect())
}
