//! `lab defences`: how long a defence map takes where the opponent threatens to win by fours.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use wuziqi_engine::{Defence, DefenceMap, Engine, Limits, Mode, Native, Verdict};
use wuziqi_rules::{Game, Position};

use crate::proofs::read_cases;

#[derive(clap::Args)]
pub struct Args {
    /// Positions as for `lab proofs`. Those on the way to each are looked at too
    cases: PathBuf,
    /// Time for each map
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    time: Duration,
    /// Take one position in so many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,
}

/// Whether the opponent would win by fours after a pass, and has no five to make at once.
fn is_threatened(engine: &mut Engine, game: &Game) -> Result<bool> {
    let passed = Position::new(game.board().stones().collect(), !game.turn(), Vec::new());
    let passed = Game::from_position(game.rules(), &passed)?;
    let solution = engine.solve(&passed, Mode::Fours, &Limits::new().nodes(100_000))?;
    Ok(solution.verdict() == Verdict::Win && solution.line().len() > 1)
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, mut seen, mut games) = (Engine::new(Native), HashSet::new(), Vec::new());
    for (mut game, _) in read_cases(&args.cases)? {
        while seen.insert(game.position().to_string()) {
            if is_threatened(&mut engine, &game)? {
                games.push(game.clone());
            }
            game.undo();
        }
    }
    ensure!(!games.is_empty(), "no position has a threat to win by fours");
    for mode in [Mode::Fours, Mode::Threats] {
        let (mut times, mut whole, mut unknown) = (Vec::new(), 0, 0);
        for game in games.iter().step_by(args.every.into()) {
            engine.forget();
            let (started, mut map) = (Instant::now(), DefenceMap::new(game));
            engine.defend(game, mode, &mut map, &Limits::new().time(args.time), |_| ())?;
            times.push(started.elapsed());
            let left = map.points().iter().filter(|it| it.1 == Defence::Unknown).count();
            (whole, unknown) = (whole + usize::from(left == 0), unknown + left);
        }
        times.sort();
        let (count, longest) = (times.len(), times[times.len() - 1]);
        writeln!(
            std::io::stdout(),
            "{mode:?}: {whole} of {count} maps whole, {unknown} points unknown in all; median {:.1?}, longest {longest:.1?}",
            times[count / 2]
        )?;
    }
    Ok(())
}
