//! Elo and its uncertainty from paired games.
//!
//! The two games of an opening are not independent, so the pair is the unit of observation.

/// Standard deviations either side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;
/// The log-likelihood ratio at which a test with both error rates 5% ends: ln 19.
pub const SPRT_BOUND: f64 = 2.944_439;

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pentanomial(pub [u32; 5]);

impl Pentanomial {
    pub fn add(&mut self, points: f64) {
        self.0[(2.0 * points) as usize] += 1;
    }

    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The first player's share of the points.
    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// The 95% Wilson interval of the score, with the pairs' own variance. It stays between 0 and
    /// 1, and has a width even if one player wins every game.
    pub fn interval(&self) -> [f64; 2] {
        let (score, pairs) = (self.score(), f64::from(self.count()));
        let variance = self.variance();
        let trials = if variance > 0.0 { pairs * score * (1.0 - score) / variance } else { pairs };
        let pull = Z_95 * Z_95 / trials;
        let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        // Each bound is computed from its own end, so that a score of 0 or 1 gives exactly that
        // bound.
        let lowest = |score: f64| {
            if score == 0.0 { 0.0 } else { (score + pull / 2.0 - spread) / (1.0 + pull) }
        };
        [lowest(score), 1.0 - lowest(1.0 - score)]
    }

    /// The score and its interval, in words.
    pub fn percentages(&self) -> String {
        let [low, high] = self.interval();
        format!("{:.1}% ({:.1} to {:.1})", 100.0 * self.score(), 100.0 * low, 100.0 * high)
    }

    /// The same in Elo.
    pub fn elo_text(&self) -> String {
        let [low, high] = self.interval().map(elo);
        format!("Elo {:+.0} ({low:+.0} to {high:+.0})", elo(self.score()))
    }

    /// The evidence that the first player is `high` Elo stronger rather than `low`, in the normal
    /// approximation. One imaginary pair of each kind keeps a few like results from ending a test.
    pub fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let variance = Pentanomial(self.0.map(|count| count + 1)).variance();
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        f64::from(self.count()) * (high - low) * (2.0 * self.score() - low - high)
            / (2.0 * variance)
    }

    fn variance(&self) -> f64 {
        let mean = self.score();
        self.mean(|score| (score - mean).powi(2))
    }

    fn mean(&self, value: impl Fn(f64) -> f64) -> f64 {
        let total: f64 = self
            .0
            .iter()
            .zip(0..)
            .map(|(&count, halves)| f64::from(count) * value(f64::from(halves) / 4.0))
            .sum();
        total / f64::from(self.count())
    }
}

pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_is_191_elo() {
        assert_eq!(elo(Pentanomial([0, 0, 50, 0, 50]).score()).round(), 191.0);
    }

    #[test]
    fn a_large_sample_has_the_normal_interval() {
        // The pairs' standard deviation is √(1/8), so the mean's is 0.00559.
        let [low, high] = Pentanomial([1000, 0, 2000, 0, 1000]).interval();
        assert!((low - 0.48904).abs() < 1e-4 && (high - 0.51096).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn a_whitewash_still_has_an_interval() {
        let [low, high] = Pentanomial([0, 0, 0, 0, 100]).interval();
        assert!((low - 0.963).abs() < 1e-3 && high == 1.0, "{low} {high}");
    }

    #[test]
    fn the_test_ends_for_the_true_hypothesis_and_not_at_once() {
        let bounds = [0.0, 20.0];
        assert!(Pentanomial([200, 0, 500, 0, 300]).log_likelihood_ratio(bounds) > SPRT_BOUND);
        assert!(Pentanomial([250, 0, 500, 0, 250]).log_likelihood_ratio(bounds) < -SPRT_BOUND);
        assert!(Pentanomial([0, 0, 0, 0, 3]).log_likelihood_ratio(bounds).abs() < SPRT_BOUND);
    }
}
