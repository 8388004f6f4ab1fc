//! The progress lines that analysis boards show.

use std::io::{self, Write};

use wuziqi_engine::{Analysis, Line, Score};

use crate::board::ManagerBoard;

/// The bits of `INFO show_detail`.
const REALTIME: i64 = 1;
const INFO: i64 = 2;

/// Which lines are written. Under a tournament manager, none.
#[derive(Clone, Copy)]
pub struct Reporter<'a> {
    pub board: &'a ManagerBoard,
    pub detail: i64,
    pub messages: bool,
}

impl Reporter<'_> {
    pub fn write(&self, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
        for (rank, line) in analysis.lines().iter().enumerate() {
            if self.messages {
                let (depth, score, nodes) = (analysis.depth(), score(line), analysis.nodes());
                writeln!(
                    out,
                    "MESSAGE ({}) depth {depth} | eval {score} | nodes {nodes} | {}",
                    rank + 1,
                    letters(line)
                )?;
            }
            if self.detail & INFO != 0 {
                self.write_info(out, analysis, rank)?;
            }
        }
        if self.detail & REALTIME != 0
            && let Some(best) = analysis.best().point()
        {
            let line = &analysis.lines()[0];
            writeln!(out, "MESSAGE REALTIME BEST {}", self.board.name(best))?;
            writeln!(out, "MESSAGE REALTIME VAL {}", whole_number(line.score()))?;
            writeln!(out, "MESSAGE REALTIME PV {}", letters(line))?;
        }
        Ok(())
    }

    fn write_info(&self, out: &mut impl Write, analysis: &Analysis, rank: usize) -> io::Result<()> {
        let (line, nodes) = (&analysis.lines()[rank], analysis.nodes());
        let points: Vec<_> = line
            .moves()
            .iter()
            .filter_map(|played| Some(self.board.name(played.point()?)))
            .collect();
        writeln!(
            out,
            "INFO PV {rank}\nINFO NUMPV {}\nINFO DEPTH {}",
            analysis.lines().len(),
            analysis.depth()
        )?;
        writeln!(
            out,
            "INFO TOTALNODES {nodes}\nINFO TOTALTIME {}",
            analysis.elapsed().as_millis()
        )?;
        writeln!(
            out,
            "INFO SPEED {}",
            u128::from(nodes) * 1_000_000 / analysis.elapsed().as_micros().max(1)
        )?;
        writeln!(out, "INFO EVAL {}\nINFO WINRATE {:.4}", score(line), line.score().chance())?;
        writeln!(out, "INFO BESTLINE {}\nINFO PV DONE", points.join(" "))
    }
}

fn letters(line: &Line) -> String {
    line.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn score(line: &Line) -> String {
    match line.score() {
        Score::WinIn(moves) => format!("+M{moves}"),
        Score::LossIn(moves) => format!("-M{moves}"),
        other => whole_number(other).to_string(),
    }
}

/// `REALTIME VAL` has no form for a forced result, so a win is a number above any estimate.
fn whole_number(score: Score) -> i32 {
    const WIN: i32 = 10_000;
    match score {
        Score::Estimate(estimate) => estimate,
        Score::WinIn(_) => WIN,
        Score::LossIn(_) => -WIN,
        _ => 0,
    }
}
