//! `lab course`: finds and simplifies a proven position for each example and exercise of the course.

mod prover;
mod simplify;
mod sources;

use std::collections::HashSet;
use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use wuziqi_core::learn::{CHAPTERS, Exercise, Idea, Task};
use wuziqi_core::puzzles::Kind;
use wuziqi_rules::{Color, Rule};

use crate::puzzles::fingerprint;
use prover::Prover;

/// The fewest stones in the exercise of an idea's first stage, its second, and so on.
const STONES: [usize; 4] = [0, 14, 20, 24];

#[derive(clap::Args)]
pub struct Args {
    /// Only these ideas
    ideas: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let [freestyle, renju] = [Rule::Freestyle, Rule::Renju].map(sources::along_puzzles);
    let (mut prover, mut used, mut lacking) = (Prover::new(), HashSet::new(), Vec::new());
    for (chapter, idea) in
        CHAPTERS.iter().flat_map(|it| it.ideas.iter().map(move |idea| (it.name, idea)))
    {
        if !args.ideas.is_empty() && !args.ideas.iter().any(|name| name == idea.name) {
            continue;
        }
        let is_whole = matches!(chapter, "openings" | "swap2");
        let sources: Box<dyn Iterator<Item = Exercise>> = match chapter {
            "openings" => {
                Box::new(sources::third_stones().into_iter().chain(sources::opening_wins()))
            }
            "swap2" => Box::new(sources::lopsided_starts()),
            "renju" | "traps" => Box::new(renju.iter().cloned()),
            // A beginner's first stones are black.
            "five" | "fours" => {
                Box::new(freestyle.iter().filter(|it| it.game.turn() == Color::Black).cloned())
            }
            _ => Box::new(freestyle.iter().cloned()),
        };
        let mut found = 0;
        for source in sources.filter(idea.claim) {
            let is_turned = source.game.moves().len() == 2;
            let shown =
                if is_whole { Some(source) } else { polish(&mut prover, idea, source, found) };
            // The first stones of an opening can only differ by being turned.
            let is_new = |it: &Exercise| {
                used.insert((fingerprint(&it.game), is_turned.then(|| it.to_string())))
            };
            if let Some(shown) = shown.filter(is_new) {
                writeln!(stdout(), "{} {shown}", idea.name)?;
                found += 1;
            }
            if found == 2 * idea.stages {
                break;
            }
        }
        lacking.extend((found < 2 * idea.stages).then_some(idea.name));
    }
    ensure!(lacking.is_empty(), "too few positions show {}", lacking.join(", "));
    Ok(())
}

/// An example has as few stones as can be, and each exercise more than the last.
fn polish(prover: &mut Prover, idea: &Idea, source: Exercise, place: usize) -> Option<Exercise> {
    let fewest = if place.is_multiple_of(2) { 0 } else { STONES[place / 2] };
    let proven = match prover.exercise(source.game.clone(), source.task).filter(idea.claim) {
        None if source.task == Task::Solve(Kind::Defence) => simplify::weaken(prover, idea, source),
        proven => proven,
    };
    let proven = proven.filter(|it| prover.is_sharp(it))?;
    simplify::simplify(prover, idea, &proven, fewest)
}
