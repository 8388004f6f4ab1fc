//! Positions that may show an idea, with a guess at their answers.

use fastrand::Rng;
use wuziqi_core::learn::{Exercise, Task};
use wuziqi_core::puzzles::{Attack, Kind, Puzzle};
use wuziqi_core::settings::Preset;
use wuziqi_core::threats::{self, ThreatKind, after_pass};
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Color, Game, Move, Point, RenjuOpening, Rule};

use super::prover::Prover;

const TRIES: u64 = 400;
/// The most stones of a position that is still an opening.
const OPENING_STONES: usize = 10;

/// Every position along the answers of a rule's puzzles: to win, to defend, and to find fouls in.
pub fn along_puzzles(rule: Rule) -> Vec<Exercise> {
    let mut all = Vec::new();
    for puzzle in Puzzle::set().iter().filter(|puzzle| puzzle.rules.rule() == rule) {
        let task = puzzle.task();
        let (mut game, line) = (task.game, task.answer);
        if puzzle.kind == Kind::Defence {
            all.push(Exercise { game, task: Task::Solve(Kind::Defence), answer: line });
            continue;
        }
        let steps = Attack::of(&game, &line).steps;
        for (at, &next) in line.iter().enumerate() {
            if at % 2 == 0 {
                let is_by_fours =
                    steps[at / 2..].iter().all(|it| it.makes() >= Some(ThreatKind::Four));
                let kind = if is_by_fours { Kind::Fours } else { Kind::Threats };
                let answer = line[at..].to_vec();
                all.push(Exercise { game: game.clone(), task: Task::Solve(kind), answer });
                all.extend(defence_against(&game, next).filter(|_| is_by_fours));
            }
            if at % 2 == 1 {
                let task = Task::Solve(Kind::Defence);
                all.push(Exercise { game: game.clone(), task, answer: vec![next] });
            }
            let fouls: Vec<_> = game.forbidden_points().into_iter().map(|it| it.0.into()).collect();
            if game.turn() == Color::Black && !fouls.is_empty() {
                all.push(Exercise { game: game.clone(), task: Task::FindFouls, answer: fouls });
            }
            game.play(next).ok();
        }
    }
    Rng::with_seed(1).shuffle(&mut all);
    all
}

/// The position as if the side that is about to lose had the move.
fn defence_against(game: &Game, attack: Move) -> Option<Exercise> {
    let threat = threats::standing(game, game.turn()).into_iter().next();
    let answer =
        threat.map_or(vec![attack], |it| it.defences.into_iter().map(Move::from).collect());
    Some(Exercise { game: after_pass(game)?, task: Task::Solve(Kind::Defence), answer })
}

/// Each place for White's first stone, with the third stones of each opening that follows it.
pub fn third_stones() -> Vec<Exercise> {
    let mut all = Vec::new();
    for start in ["h8h9", "h8g8", "h8i9", "h8g7"].iter().filter_map(|it| it.parse().ok()) {
        let Ok(game) = Game::from_position(Preset::Renju.rules(), &start) else { continue };
        let name = |point: Point| {
            let mut next = game.clone();
            next.play(point.into()).ok().and_then(|()| RenjuOpening::of(&next))
        };
        for opening in game.board().vacant_points().filter_map(name) {
            let points = game.board().vacant_points().filter(|&point| name(point) == Some(opening));
            let answer = points.map(Move::from).collect();
            all.push(Exercise { game: game.clone(), task: Task::ThirdStone, answer });
        }
    }
    all
}

/// Early wins of a strong Black against a careless White, from the two classic openings.
pub fn opening_wins() -> impl Iterator<Item = Exercise> {
    let (mut engine, mut prover) = (Engine::new(Native), Prover::new());
    (0..TRIES).filter_map(move |seed| {
        let start = ["h8h9i9", "h8i9i7"][seed as usize % 2].parse().ok()?;
        let mut game = Game::from_position(Preset::Renju.rules(), &start).ok()?;
        while game.moves().len() < OPENING_STONES {
            let level = Level::new(if game.turn() == Color::Black { 8 } else { 3 }).ok()?;
            game.play(engine.choose(&game, level, seed, &Limits::new()).ok()?).ok()?;
            if game.turn() == Color::Black
                && let Some(win) = prover.exercise(game.clone(), Task::Solve(Kind::Threats))
                && win.answer.len() < 12
            {
                return Some(win);
            }
        }
        None
    })
}

/// Five stones, of which one colour's stand together and the other's are scattered far off.
pub fn lopsided_starts() -> impl Iterator<Item = Exercise> {
    use Color::{Black, White};
    let (mut prover, mut random) = (Prover::new(), Rng::with_seed(1));
    let winners = [Black, White, White, Black, Black, Black, White, White, Black, White];
    winners.into_iter().filter_map(move |winner| {
        (0..TRIES / 10).find_map(|_| {
            let mut game = Game::new(Preset::Standard.rules());
            let center = game.rules().size().center();
            for _ in 0..5 {
                let reach = if game.turn() == winner { 0..=1 } else { 6..=7 };
                let fits = |point: &Point| reach.contains(&point.distance(center));
                let points: Vec<_> = game.board().vacant_points().filter(fits).collect();
                game.play(random.choice(points)?.into()).ok()?;
            }
            prover.exercise(game, Task::TakeColor(winner))
        })
    })
}
