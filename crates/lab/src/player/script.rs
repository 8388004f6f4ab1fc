//! A stand-in for a beginner: it takes a win, blocks a four or an open three, and otherwise
//! extends its longest line.

use std::time::Duration;

use fastrand::Rng;
use wuziqi_manager::Allowance;
use wuziqi_rules::{Color, Direction, Game, Move, Point};

use super::{Forfeit, Player};

#[derive(Default)]
pub struct Script {
    seed: u64,
}

/// The run that a stone on `point` would be in: how many stones it lacks, and its empty ends.
fn run(game: &Game, point: Point, direction: Direction, color: Color) -> (i8, usize) {
    let board = game.board();
    let arms = [-1, 1].map(|sign| {
        let at = |steps: i8| point.step(direction, sign * steps);
        let stones = (1..)
            .take_while(|&steps| at(steps).and_then(|point| board.get(point)) == Some(color))
            .count() as i8;
        (stones, at(stones + 1).is_some_and(|end| board.is_vacant(end)))
    });
    let needed = game.rules().connect().length(direction) as i8;
    (needed - 1 - arms[0].0 - arms[1].0, arms.iter().filter(|arm| arm.1).count())
}

/// Orders points by the script's rules, most urgent last.
fn urgency(game: &Game, point: Point) -> (bool, bool, bool, i8) {
    let runs = |color| Direction::ALL.map(|direction| run(game, point, direction, color));
    let (own, other) = (runs(game.turn()), runs(!game.turn()));
    let completes = |runs: [(i8, usize); 4]| runs.iter().any(|&(lacking, _)| lacking <= 0);
    let longest = own.iter().fold(i8::MIN, |longest, &(lacking, _)| longest.max(-lacking));
    (completes(own), completes(other), other.contains(&(1, 2)), longest)
}

impl Player for Script {
    fn begin(&mut self, seed: u64) -> Result<(), Forfeit> {
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, game: &Game, _: Allowance) -> Result<(Move, Duration), Forfeit> {
        let mut random = Rng::with_seed(self.seed);
        self.seed = random.u64(..);
        let mut points: Vec<_> =
            game.board().vacant_points().filter(|&point| game.foul(point).is_none()).collect();
        random.shuffle(&mut points);
        let chosen = points.into_iter().max_by_key(|&point| urgency(game, point));
        Ok((chosen.map_or(Move::Pass, Move::from), Duration::ZERO))
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::RuleSet;

    use super::*;

    #[test]
    fn it_follows_its_rules_in_order() {
        for (position, expected) in [
            ("black:a1a2a3a4/white:h8i8j8k8/turn:black", "a5"),
            ("black:a1a2a3g8/white:h8i8j8k8/turn:black", "l8"),
            ("black:a1a2a3/white:h8i8k8/turn:black", "j8"),
            ("black:a1a2a3/white:h8i8/turn:black", "a4"),
        ] {
            let game = Game::from_position(RuleSet::default(), &position.parse().unwrap()).unwrap();
            assert_eq!(
                Script::default().choose(&game, Duration::ZERO.into()).unwrap().0.to_string(),
                expected,
                "{position}"
            );
        }
    }
}
