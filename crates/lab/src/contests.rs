//! `lab contests`: whole games under an opening rule, to see how well the engine plays its roles.

use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Action, Color, Contest, Game, OpeningRule, Side, Step};

use crate::arena::points_for;
use crate::flags::{GameFlags, Jobs};
use crate::pool;
use crate::statistics::Pentanomial;

/// With `--adjudicate`, this many scores in a row must agree before a game is adjudicated.
const WIN_STREAK: usize = 4;
const DRAW_STREAK: usize = 10;
/// A win is adjudicated at this chance or more.
const WIN_CHANCE: f64 = 0.97;
/// A draw is adjudicated this near to an even chance, and not before this many moves.
const DRAW_MARGIN: f64 = 0.1;
const EARLIEST_DRAW: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// The opening rule, such as swap2 or taraguchi-10
    opening: OpeningRule,
    #[command(flatten)]
    game: GameFlags,
    /// How many games
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Time for each move or choice; stones that are placed together share theirs
    #[arg(long, default_value = "200ms", value_parser = humantime::parse_duration)]
    time: Duration,
    /// Nodes for each, instead of the time
    #[arg(long)]
    nodes: Option<u64>,
    /// The opener's level until the opening ends; 0 acts at random
    #[arg(long, default_value_t = Level::MAX)]
    opener: Level,
    /// The same for the second player
    #[arg(long, default_value_t = Level::MAX)]
    second: Level,
    /// Call a game of this many moves a draw; 0 plays only the openings
    #[arg(long, value_name = "MOVES")]
    draw_after: Option<usize>,
    /// Call a game once both players' scores have long said that it is won or dead
    #[arg(long)]
    adjudicate: bool,
    /// Print each game: the opener's points, the opening's actions and the later moves
    #[arg(long)]
    list: bool,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    fn limits(&self, moves: u8) -> Limits {
        match self.nodes {
            Some(nodes) => Limits::new().nodes(nodes.saturating_mul(moves.into())),
            None => Limits::new().time(self.time.saturating_mul(moves.into())),
        }
    }
}

struct PlayedGame {
    contest: Contest,
    winner: Option<Color>,
    slowest_decision: Duration,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    args.opening.check(rules)?;
    let worker = || {
        let mut engines = [Engine::new(Native), Engine::new(Native)];
        Ok(move |seed| play(args, Game::new(rules), &mut engines, seed))
    };
    let (mut tally, mut out) = (Tally::default(), std::io::stdout());
    let seeds = (0..args.games).map(|offset| args.seed.wrapping_add(offset));
    pool::run(args.jobs.count(), seeds, worker, |played: PlayedGame| {
        if args.list {
            writeln!(out, "{}", played.describe())?;
        }
        tally.add(&played);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(tally.print(&mut out)?)
}

/// Each player has an engine of its own, so that neither learns from the other's searches.
fn play(args: &Args, mut game: Game, engines: &mut [Engine; 2], seed: u64) -> Result<PlayedGame> {
    engines.iter_mut().for_each(Engine::forget);
    let limits = args.limits(1);
    let started = Instant::now();
    if args.opening == OpeningRule::Balanced {
        game =
            Game::from_position(game.rules(), &engines[0].balanced(game.rules(), seed, &limits))?;
    }
    let mut slowest_decision = started.elapsed();
    let mut contest = Contest::new(game, args.opening)?;
    while let Some(step) = contest.step() {
        let limits = args.limits(if let Step::Place { left, .. } = step { left } else { 1 });
        let (actor, started) = (contest.actor(), Instant::now());
        let level = if actor == Side::Opener { args.opener } else { args.second };
        let actions = engines[actor as usize].decide(&contest, level, seed, &limits)?;
        slowest_decision = slowest_decision.max(started.elapsed());
        actions.into_iter().try_for_each(|action| contest.act(action))?;
    }
    let (limits, mut chances) = (limits.quick_when_forced(), Vec::new());
    let winner = loop {
        let game = contest.game();
        if let Some(outcome) = game.outcome() {
            break outcome.winner();
        }
        if args.draw_after.is_some_and(|longest| game.moves().len() >= longest) {
            break None;
        }
        if let Some(winner) = adjudicate(&chances).filter(|_| args.adjudicate) {
            break winner;
        }
        let analysis = engines[contest.actor() as usize].analyze(game, &limits, |_| ())?;
        // A forced reply is not searched, so its score says nothing.
        if analysis.depth() > 1 {
            let chance = analysis.lines()[0].score().chance();
            let for_black = if game.turn() == Color::Black { chance } else { 1.0 - chance };
            chances.push((game.moves().len(), for_black));
        }
        contest.act(analysis.best().into())?;
    };
    Ok(PlayedGame { contest, winner, slowest_decision })
}

/// The winner or a draw, if Black's latest chances, each with its move's number, agree on one.
fn adjudicate(chances: &[(usize, f64)]) -> Option<Option<Color>> {
    let last = |count| chances.iter().rev().take(count).filter(move |_| chances.len() >= count);
    let is_won = |color| {
        let is_sure =
            |it: &&(_, f64)| (it.1 - points_for(color, Some(Color::White))).abs() >= WIN_CHANCE;
        last(WIN_STREAK).filter(is_sure).count() == WIN_STREAK
    };
    let is_dead = |it: &&(usize, f64)| it.0 >= EARLIEST_DRAW && (it.1 - 0.5).abs() <= DRAW_MARGIN;
    let is_drawn = last(DRAW_STREAK).filter(is_dead).count() == DRAW_STREAK;
    Color::ALL.into_iter().find(|&color| is_won(color)).map(Some).or(is_drawn.then_some(None))
}

impl PlayedGame {
    fn points(&self) -> f64 {
        points_for(self.contest.color_of(Side::Opener), self.winner)
    }

    fn describe(&self) -> String {
        let actions: Vec<_> = self.contest.opening().map(|(_, it)| it.to_string()).collect();
        format!("{}\t{}\t{}", self.points(), actions.join(" "), self.contest.game().position())
    }
}

#[derive(Default)]
struct Tally {
    /// Each game is entered as a pair of two equal results, so that the interval is over single
    /// games.
    games: Pentanomial,
    choices: BTreeMap<String, u32>,
    openings: HashSet<Vec<Action>>,
    slowest_decision: Duration,
}

impl Tally {
    fn add(&mut self, played: &PlayedGame) {
        self.games.add(2.0 * played.points());
        self.slowest_decision = self.slowest_decision.max(played.slowest_decision);
        let actions: Vec<_> = played.contest.opening().map(|(_, action)| action).collect();
        for choice in actions.iter().filter(|action| action.point().is_none()) {
            *self.choices.entry(choice.to_string()).or_default() += 1;
        }
        let set_up = played.contest.game().position().setup().iter().map(|stone| stone.0.into());
        self.openings.insert(set_up.chain(actions).collect());
    }

    fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        let [losses, _, draws, _, wins] = self.games.0;
        let score = self.games.percentages();
        writeln!(out, "opener: +{wins} -{losses} ={draws}  {score}, with its 95% interval")?;
        let choices = self.choices.iter().map(|(choice, count)| format!(", {choice} {count}"));
        writeln!(out, "{} different openings{}", self.openings.len(), String::from_iter(choices))?;
        writeln!(out, "slowest decision: {} ms", self.slowest_decision.as_millis())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_called_only_after_a_whole_streak() {
        let called = |first: usize, chances: &[f64]| {
            adjudicate(&(first..).zip(chances.iter().copied()).collect::<Vec<_>>())
        };
        assert_eq!(called(9, &[0.5, 0.98, 0.99, 1.0, 1.0]), Some(Some(Color::Black)));
        assert_eq!(called(9, &[0.01; 4]), Some(Some(Color::White)));
        assert_eq!(called(9, &[0.99, 0.99, 0.9, 0.99]), None);
        assert_eq!(called(9, &[0.99; 3]), None);
        assert_eq!(called(50, &[0.45; 10]), Some(None));
        assert_eq!(called(49, &[0.45; 10]), None);
    }
}
