//! A match's results so far, and their report.

use std::io::Write;
use std::time::Duration;

use wuziqi_rules::Color;

use crate::arena::PlayedGame;
use crate::statistics::{Pentanomial, SPRT_BOUND};

#[derive(Default)]
pub struct MatchStats {
    names: [String; 2],
    sprt: Option<[f64; 2]>,
    pub pairs: Pentanomial,
    /// The first player's losses, draws and wins.
    results: [u32; 3],
    forfeits: [Vec<String>; 2],
    times: [Vec<(Duration, bool)>; 2],
}

impl MatchStats {
    pub fn new(names: [String; 2], sprt: Option<[f64; 2]>) -> MatchStats {
        MatchStats { names, sprt, ..MatchStats::default() }
    }

    pub fn add(&mut self, pair: &[PlayedGame; 2]) {
        self.pairs.add(pair.iter().map(PlayedGame::points).sum());
        for played in pair {
            self.results[(2.0 * played.points()) as usize] += 1;
            self.times.iter_mut().zip(&played.times).for_each(|(all, new)| all.extend(new));
            if let Some(forfeit) = &played.forfeit {
                self.forfeits[played.points() as usize]
                    .push(format!("{forfeit} after {}", played.game.position()));
            }
        }
    }

    pub fn log_likelihood_ratio(&self) -> Option<f64> {
        self.sprt.map(|bounds| self.pairs.log_likelihood_ratio(bounds))
    }

    pub fn headline(&self) -> String {
        let ([losses, draws, wins], pairs) = (self.results, self.pairs);
        format!("+{wins} -{losses} ={draws}  {}  {}", pairs.percentages(), pairs.elo_text())
    }

    pub fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        writeln!(
            out,
            "{} against {}, with 95% intervals\n{}",
            self.names[0],
            self.names[1],
            self.headline()
        )?;
        if let Some(ratio) = self.log_likelihood_ratio() {
            let verdict = match ratio {
                SPRT_BOUND.. => "HIGH accepted",
                _ if ratio <= -SPRT_BOUND => "LOW accepted",
                _ => "undecided",
            };
            writeln!(out, "SPRT: {verdict}, log-likelihood ratio {ratio:.2} of ±{SPRT_BOUND:.2}")?;
        }
        for ((name, forfeits), times) in self.names.iter().zip(&self.forfeits).zip(&self.times) {
            let mean = times.iter().map(|it| it.0).sum::<Duration>().as_millis()
                / times.len().max(1) as u128;
            let slowest = times.iter().max().map_or(0, |it| it.0.as_millis());
            let (moves, late) = (times.len(), times.iter().filter(|it| it.1).count());
            writeln!(
                out,
                "{name}: {} forfeits; {moves} moves, {late} late, {mean} ms on average, {slowest} ms at most",
                forfeits.len()
            )?;
            forfeits.iter().try_for_each(|forfeit| writeln!(out, "  {forfeit}"))?;
        }
        Ok(())
    }

    pub fn describe(&self, played: &PlayedGame) -> serde_json::Value {
        let (rules, name) =
            (played.game.rules(), |color| &self.names[usize::from(color != played.first_color)]);
        serde_json::json!({
            "black": name(Color::Black),
            "white": name(Color::White),
            "size": rules.size().to_string(),
            "rule": rules.rule().to_string(),
            "connect": rules.connect().to_string(),
            "moves": played.game.position().to_string(),
            "result": played.winner.map_or("draw".to_owned(), |winner| winner.to_string()),
            "forfeit": played.forfeit.as_ref().map(ToString::to_string),
        })
    }
}
