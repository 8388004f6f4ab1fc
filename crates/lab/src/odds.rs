//! Chances and the logarithms of their odds, as the tables and the network learn them.

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The loss of predicting `log_odds` for something that has this chance.
pub fn cross_entropy(log_odds: f32, chance: f32) -> f32 {
    (-log_odds.abs()).exp().ln_1p() + log_odds.max(0.0) - chance * log_odds
}
