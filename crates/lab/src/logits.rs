//! Conversions between logits (log-odds) and probabilities, and the losses that training uses.

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The loss of predicting `log_odds` for something that has this chance.
pub fn cross_entropy(log_odds: f32, chance: f32) -> f32 {
    (-log_odds.abs()).exp().ln_1p() + log_odds.max(0.0) - chance * log_odds
}

/// Turns logits into probabilities, dropping those under `floor` times the highest. Returns the
/// cross-entropy loss of the choice `made`.
pub fn softmax(log_odds: &mut [f32], made: usize, floor: f32) -> f32 {
    let (of_made, highest) = (log_odds[made], log_odds.iter().copied().fold(f32::MIN, f32::max));
    for odds in log_odds.iter_mut() {
        *odds = Some((*odds - highest).exp()).filter(|&odds| odds > floor).unwrap_or(0.0);
    }
    let total: f32 = log_odds.iter().sum();
    log_odds.iter_mut().for_each(|odds| *odds /= total);
    total.ln() + highest - of_made
}
