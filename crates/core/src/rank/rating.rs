//! Glicko-2 ratings against opponents whose strength is known, and the ranks that name them.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// How far an opponent's rating may be from its true strength.
const OPPONENT_DEVIATION: f64 = 50.0;
/// What is assumed of a player before their first game. It is wide, as they may be anybody.
const NEWCOMER: (f64, f64) = (900.0, 800.0);
const HIGHEST: i32 = 3800;
/// Each rank is this many points wide, and the first dan begins at the other.
const RANK_POINTS: i32 = 100;
const FIRST_DAN: i32 = 2600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

/// Kyu (级) count down towards 1, and then dan (段) count up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Kyu(u8),
    Dan(u8),
}

impl Rating {
    pub fn new(points: f64, deviation: f64) -> Rating {
        Rating(Glicko2Rating { rating: points, deviation, ..Glicko2Rating::new() })
    }

    /// The mean and the deviation of what is known after a newcomer's first games, each an opponent's
    /// rating and a score. Glicko approximates this, and moves too little while so little is known.
    pub fn placed(results: &[(f64, f64)]) -> Rating {
        let weigh = |points: f64| {
            let likelihood = results.iter().map(|&(opponent, score)| {
                let chance = 1.0 / (1.0 + 10_f64.powf((opponent - points) / 400.0));
                chance.powf(score) * (1.0 - chance).powf(1.0 - score)
            });
            let prior = (-((points - NEWCOMER.0) / NEWCOMER.1).powi(2) / 2.0).exp();
            (points, prior * likelihood.product::<f64>())
        };
        let grid: Vec<_> = (0..=HIGHEST).step_by(20).map(f64::from).map(weigh).collect();
        let moment = |power| grid.iter().map(|(at, weight)| at.powi(power) * weight).sum::<f64>();
        let mean = moment(1) / moment(0);
        Rating::new(mean, (moment(2) / moment(0) - mean * mean).sqrt())
    }

    /// After a game that scored 0, a half or 1.
    pub fn after(self, opponent: f64, score: f64) -> Rating {
        self.against(Rating::new(opponent, OPPONENT_DEVIATION), score)
    }

    /// The same against somebody whose strength is uncertain too.
    pub fn against(self, opponent: Rating, score: f64) -> Rating {
        let outcome = match score {
            ..0.25 => Outcomes::LOSS,
            ..0.75 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        };
        let (after, _) = glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new());
        Rating(Glicko2Rating { rating: after.rating.max(0.0), ..after })
    }

    /// Less certain, after weeks without a game.
    pub fn rested(self, weeks: i64) -> Rating {
        Rating((0..weeks.min(520)).fold(self.0, |rating, _| decay_deviation(&rating)))
    }

    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }
}

impl Rank {
    /// From 25 kyu to 9 dan.
    pub fn of(points: i32) -> Rank {
        match (points - FIRST_DAN).div_euclid(RANK_POINTS) {
            above @ 0.. => Rank::Dan((above + 1).min(9) as u8),
            below => Rank::Kyu((-below).min(25) as u8),
        }
    }
}
