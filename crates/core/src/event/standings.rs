//! The standings, with their tie-breaks and each entrant's line of the crosstable.

use serde::Serialize;
use serde_with::{As, DisplayFromStr};
use wuziqi_rules::Color;

use super::{Event, System};
use crate::play::PlainText;

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// Those who are level in everything share it.
    pub place: usize,
    /// In the order of entry, from 1.
    pub number: usize,
    pub name: PlainText,
    pub points: f64,
    /// The points of all their opponents.
    pub buchholz: f64,
    /// The points of those whom they beat, and half of those with whom they drew.
    pub sonneborn_berger: f64,
    pub is_playing: bool,
    /// None for a round in which they had no part.
    pub rounds: Vec<Option<Encounter>>,
}

/// One entrant's game, or with no opponent a bye.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Encounter {
    /// By their number.
    pub opponent: Option<usize>,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub color: Option<Color>,
    /// None while the game goes on.
    pub points: Option<f64>,
    pub is_forfeit: bool,
}

impl Event {
    /// The best first. A Swiss breaks ties by Buchholz first, and a round robin by Sonneborn–Berger.
    pub fn standings(&self) -> Vec<Standing> {
        let encounters = self.encounters();
        let sum = |each: &mut dyn Iterator<Item = f64>| each.fold(0.0, |sum, it| sum + it);
        let points_of =
            |own: &[Option<Encounter>]| sum(&mut own.iter().filter_map(|it| (*it)?.points));
        let points: Vec<_> = encounters.iter().map(|own| points_of(own)).collect();
        let standing = |(index, rounds): (usize, Vec<Option<Encounter>>)| {
            let decided = rounds.iter().flatten().filter_map(|it| it.points.zip(it.opponent));
            let decided = decided.map(|(own, opponent)| (own, points[opponent - 1]));
            Standing {
                place: 0,
                number: index + 1,
                name: self.entrants[index].name.clone(),
                points: points[index],
                buchholz: sum(&mut decided.clone().map(|(_, theirs)| theirs)),
                sonneborn_berger: sum(&mut decided.map(|(own, theirs)| own * theirs)),
                is_playing: self.is_playing(index),
                rounds,
            }
        };
        let mut all: Vec<_> = encounters.into_iter().enumerate().map(standing).collect();
        let merit = |it: &Standing| {
            let mut merit = [it.points, it.buchholz, it.sonneborn_berger];
            merit[1..].rotate_left((self.plan.system == System::RoundRobin).into());
            merit.map(|points| (-4.0 * points) as i64)
        };
        all.sort_by_key(merit);
        for index in 0..all.len() {
            all[index].place = 1 + all.partition_point(|it| merit(it) < merit(&all[index]));
        }
        all
    }

    /// For each entrant and round. A bye is worth a point in a Swiss, and nothing in a round robin.
    fn encounters(&self) -> Vec<Vec<Option<Encounter>>> {
        let mut all = vec![vec![None; self.rounds.len()]; self.entrants.len()];
        let points = Some(f64::from(self.plan.system != System::RoundRobin));
        for (index, round) in self.rounds.iter().enumerate() {
            for &player in &round.byes {
                all[player][index] =
                    Some(Encounter { opponent: None, color: None, points, is_forfeit: false });
            }
            for (board, side) in round.boards.iter().flat_map(|board| [(board, 0), (board, 1)]) {
                all[board.players[side]][index] = Some(Encounter {
                    opponent: Some(board.players[1 - side] + 1),
                    color: Some(Color::ALL[side]),
                    points: board.outcome().map(|it| f64::from(it.halves()[side]) / 2.0),
                    is_forfeit: board.outcome().is_some_and(|it| it.is_forfeit()),
                });
            }
        }
        all
    }
}

impl Encounter {
    /// `1`, `½` or `0`; `+` or `−` for a forfeit; nothing yet.
    pub fn score(&self) -> &'static str {
        let signs = if self.is_forfeit { ["−", "", "+"] } else { ["0", "½", "1"] };
        self.points.map_or("", |points| signs[(2.0 * points) as usize])
    }

    /// As a crosstable has it: `12B1` is a win as Black against number 12.
    pub fn code(&self, bye: &str) -> String {
        let side = if self.color == Some(Color::Black) { 'B' } else { 'W' };
        self.opponent.map_or(bye.to_owned(), |opponent| format!("{opponent}{side}{}", self.score()))
    }
}
