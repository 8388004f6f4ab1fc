//! Tools for engine developers: matches, benchmarks, self-play, training and tuning.

mod arena;
mod bench;
mod contests;
mod course;
mod crowd;
mod defences;
mod fit;
mod flags;
mod habits;
mod kills;
mod lines;
mod load;
mod logits;
mod matches;
mod openings;
mod player;
mod pool;
mod program;
mod proofs;
mod puzzles;
mod ranks;
mod readers;
mod record;
mod selfplay;
mod server;
mod statistics;
mod swiss;
mod train;
mod tune;
mod votes;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

/// Measures and trains wuziqi's engine.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Play two players against each other on paired openings
    Match(Box<matches::Args>),
    /// Play games under an opening rule, and report the opener's score
    Contests(contests::Args),
    /// Measure each level's rating, and the worth of the first move
    Anchors(ranks::anchors::Args),
    /// Play newcomers of known strength through their rated games
    Ranks(ranks::careers::Args),
    /// Print the games of a bot that never blocks a broken three, and of one that does
    Habits(habits::Args),
    /// Print a proven position for each example and exercise of the course
    Course(course::Args),
    /// Search fixed positions, and compare the speed of protocol engines
    Bench(bench::Args),
    /// Time the reader of each record format on a large file and a tenth of it
    Readers(readers::Args),
    /// Run the solver on labelled positions, and count the proofs
    Proofs(proofs::Args),
    /// Time defence maps against threats to win by fours
    Defences(defences::Args),
    /// Kill games at random moments, and count the moves that were shown and lost
    Kills(kills::Args),
    /// Play many games at once on a server, and time their moves
    Load(load::Args),
    /// Have bots play a Swiss on a server that is killed in every round
    Swiss(swiss::Args),
    /// Time one visitor of a server while others use all that they can
    Crowd(crowd::Args),
    /// Print balanced openings, one a line
    Openings(openings::Args),
    /// Append games of the engine against itself to a file of training data
    Selfplay(selfplay::Args),
    /// Append proven puzzles from games between the levels to a file
    Puzzles(puzzles::Args),
    /// Fit the evaluation and move-ordering tables to self-play games
    Fit(fit::Args),
    /// Train the network on self-play games
    Train(train::Args),
    /// Turn a trained network into the integers that the engine reads
    Quantise(train::quantise::Args),
    /// Tune the search's parameters by playing them against each other
    Tune(tune::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Match(args) => matches::run(&args),
        Command::Contests(args) => contests::run(&args),
        Command::Anchors(args) => ranks::anchors::run(&args),
        Command::Ranks(args) => ranks::careers::run(&args),
        Command::Habits(args) => habits::run(&args),
        Command::Course(args) => course::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Readers(args) => readers::run(&args),
        Command::Proofs(args) => proofs::run(&args),
        Command::Defences(args) => defences::run(&args),
        Command::Kills(args) => kills::run(&args),
        Command::Load(args) => load::run(&args),
        Command::Swiss(args) => swiss::run(&args),
        Command::Crowd(args) => crowd::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Quantise(args) => train::quantise::run(&args),
        Command::Tune(args) => tune::run(&args),
    };
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
