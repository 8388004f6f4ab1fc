//! Refereeing one game between two players.

use std::time::Duration;

use wuziqi_manager::Allowance;
use wuziqi_rules::{Color, Contest, Game, Side};

use crate::player::{Forfeit, Player};

/// What both games of a pair are played under.
#[derive(Clone, Copy)]
pub struct Terms {
    /// Each player's at the start.
    pub times: [Allowance; 2],
    /// How far a clock may run over.
    pub grace: Duration,
    /// A game of this many moves is a draw.
    pub longest: usize,
}

/// A finished game.
pub struct PlayedGame {
    pub game: Game,
    /// The colour of the pair's first player, after any swap.
    pub first_color: Color,
    pub winner: Option<Color>,
    /// Why the loser lost, if not on the board.
    pub forfeit: Option<Forfeit>,
    /// For each player of the pair, what each answer took and whether that was too long.
    pub times: [Vec<(Duration, bool)>; 2],
}

impl PlayedGame {
    /// What the pair's first player scored.
    pub fn points(&self) -> f64 {
        points_for(self.first_color, self.winner)
    }
}

pub fn points_for(color: Color, winner: Option<Color>) -> f64 {
    winner.map_or(0.5, |winner| f64::from(winner == color))
}

/// Plays from one start twice, the players changing sides.
pub fn play_pair(
    players: &mut [Box<dyn Player>; 2],
    start: &Contest,
    seed: u64,
    terms: Terms,
) -> [PlayedGame; 2] {
    [Side::Opener, Side::Second].map(|first| {
        let mut referee =
            Referee { contest: start.clone(), first, terms, times: Default::default() };
        let fault = referee.play(players, seed).err();
        let Referee { contest, times, .. } = referee;
        let winner = match &fault {
            Some((loser, _)) => Some(!contest.color_of(*loser)),
            None => contest.game().outcome().and_then(|outcome| outcome.winner()),
        };
        let (game, first_color) = (contest.game().clone(), contest.color_of(first));
        PlayedGame { game, first_color, winner, forfeit: fault.map(|it| it.1), times }
    })
}

struct Referee {
    contest: Contest,
    /// The side of the pair's first player.
    first: Side,
    terms: Terms,
    times: [Vec<(Duration, bool)>; 2],
}

impl Referee {
    fn play(
        &mut self,
        players: &mut [Box<dyn Player>; 2],
        seed: u64,
    ) -> Result<(), (Side, Forfeit)> {
        for side in [Side::Opener, Side::Second] {
            players[self.seat(side)].begin(seed).map_err(|forfeit| (side, forfeit))?;
        }
        while self.contest.game().outcome().is_none()
            && self.contest.game().moves().len() < self.terms.longest
        {
            let side = self.contest.actor();
            self.take_turn(&mut *players[self.seat(side)]).map_err(|forfeit| (side, forfeit))?;
        }
        Ok(())
    }

    fn seat(&self, side: Side) -> usize {
        usize::from(side != self.first)
    }

    fn take_turn(&mut self, player: &mut dyn Player) -> Result<(), Forfeit> {
        let side = self.contest.actor();
        let (seat, time) = (self.seat(side), self.terms.times[self.seat(side)]);
        let (actions, took) = match self.contest.step() {
            Some(_) => player.swap2(&self.contest, time)?,
            None => player.choose(self.contest.game(), time).map(|it| (vec![it.0.into()], it.1))?,
        };
        self.times[seat].push((took, took > time.longest()));
        if time.clock.is_some_and(|clock| took > clock.left + self.terms.grace) {
            return Err(Forfeit::Time);
        }
        self.terms.times[seat].charge(took);
        for action in actions {
            let illegal =
                |cause: &dyn ToString| Forfeit::Illegal(format!("{action}: {}", cause.to_string()));
            if self.contest.actor() != side {
                return Err(illegal(&"it is the other player's turn"));
            }
            let foul = action.point().and_then(|point| self.contest.game().foul(point));
            self.contest.act(action).map_err(|cause| illegal(&cause))?;
            foul.map_or(Ok(()), |foul| Err(Forfeit::Foul(foul.kind())))?;
        }
        match self.contest.actor() == side && self.contest.step().is_some() {
            true => Err(Forfeit::Illegal("too few stones for the opening".to_owned())),
            false => Ok(()),
        }
    }
}
