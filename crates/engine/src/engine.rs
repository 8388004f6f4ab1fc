//! The facade through which every caller uses the engine.

use wuziqi_rules::{Game, Move};

use crate::{Level, Limits, Platform};

/// A computer player. Keep one for each thread that searches; it serves any game.
pub struct Engine {
    platform: Box<dyn Platform>,
}

impl Engine {
    /// An engine that takes its clock and threads from `platform`.
    pub fn new(platform: impl Platform + 'static) -> Engine {
        Engine { platform: Box::new(platform) }
    }

    /// The move that a player of this level makes: always legal, and never a foul. The level has
    /// its own limits, which `limits` can only tighten. The seed decides among similar moves.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Result<Move, GameOver> {
        if game.outcome().is_some() {
            return Err(GameOver);
        }
        let mut points: Vec<_> =
            game.board().vacant_points().filter(|&point| game.foul(point).is_none()).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut points);
        let budget =
            limits.time.or(limits.clock.map(|clock| clock.remaining / 20 + clock.increment));
        let started = self.platform.now();
        let may_think = || {
            level > Level::MIN
                && !limits.stop.is_stopped()
                && budget.is_none_or(|time| self.platform.now() - started < time)
        };
        let wins = |game: &Game, point| {
            let mut next = game.clone();
            next.play(Move::Place(point)).is_ok()
                && next.outcome().and_then(|end| end.winner()) == Some(game.turn())
        };
        let other =
            wuziqi_rules::Position::new(game.board().stones().collect(), !game.turn(), Vec::new());
        let other = Game::from_position(game.rules(), &other).ok();
        let urgent = [Some(game), other.as_ref()].into_iter().flatten().find_map(|side| {
            points.iter().take_while(|_| may_think()).find(|&&point| wins(side, point))
        });
        Ok(urgent.or(points.first()).map_or(Move::Pass, |&point| point.into()))
    }
}

/// The game has ended, so there is no move to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already over")]
#[non_exhaustive]
pub struct GameOver;
