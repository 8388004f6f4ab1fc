//! A search's opinion of several moves, as shares of a fixed number of votes.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use wuziqi_engine::internals::network::Cell;
use wuziqi_rules::Point;

use crate::logits::softmax;

pub const VOTES: u8 = 20;

/// A move, and how many of the [`VOTES`] it has.
pub type Vote = (Cell, u8);

/// Shares out the votes by a softmax of the moves' logits, of which one must be finite. Systematic
/// sampling rounds without bias, so an unlikely move has its share on average.
pub fn share(logits: &[(Cell, f32)], random: &mut Rng) -> Vec<Vote> {
    let mut shares: Vec<_> = logits.iter().map(|it| it.1).collect();
    softmax(&mut shares, 0, 0.0);
    // Dividing by the rounded total makes the last sum exactly 1, so that no vote is lost.
    let total: f64 = shares.iter().copied().map(f64::from).sum();
    let offset = f64::from(random.f32());
    let (mut votes, mut sum, mut given) = (Vec::new(), 0.0, 0);
    for (&(cell, _), share) in logits.iter().zip(shares) {
        sum += f64::from(share);
        let due = (sum / total * f64::from(VOTES) + offset) as u8;
        if due > given {
            votes.push((cell, due - given));
            given = due;
        }
    }
    votes
}

/// As in `h8=15 i9=5`.
pub fn write(votes: &[Vote]) -> String {
    let each = votes.iter().map(|(cell, count)| format!("{}={count}", cell.point()));
    each.collect::<Vec<_>>().join(" ")
}

pub fn read(text: &str) -> Result<Vec<Vote>> {
    let vote = |vote: &str| {
        let (point, count) = vote.split_once('=')?;
        Some((point.parse::<Point>().ok()?.into(), count.parse().ok()?))
    };
    let votes: Vec<Vote> = (text.split_ascii_whitespace().map(vote).collect::<Option<_>>())
        .with_context(|| format!("{text:?} is not a list of votes such as h8=15 i9=5"))?;
    let total: usize = votes.iter().map(|vote| usize::from(vote.1)).sum();
    ensure!(votes.is_empty() || total == usize::from(VOTES), "{text:?} is not {VOTES} votes");
    Ok(votes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_gets_its_share_on_average_and_is_read_back() {
        let shares = [0.9_f32, 0.09, 0.01, 0.0];
        let logits: Vec<_> = (0..4).map(|at| (Cell::from_index(at), shares[at].ln())).collect();
        let (mut random, mut totals) = (Rng::with_seed(1), [0.0; 4]);
        for _ in 0..2_000 {
            let votes = share(&logits, &mut random);
            assert_eq!(read(&write(&votes)).unwrap(), votes);
            votes.iter().for_each(|vote| totals[vote.0.index()] += f32::from(vote.1) / 40_000.0);
        }
        assert!(totals.iter().zip(shares).all(|(got, due)| (got - due).abs() <= due / 10.0));
    }

    #[test]
    fn votes_that_are_malformed_or_too_few_are_refused() {
        for text in ["h8", "h8=x", "8=20", "h8=19", "h8=200 i9=76"] {
            assert!(read(text).unwrap_err().to_string().contains(text));
        }
    }
}
