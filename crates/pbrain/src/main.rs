//! `pbrain-wuziqi`: the engine behind the Gomocup protocol, on standard input and output.
//!
//! Nothing is ever written to standard error, which one manager joins to standard output.

mod blocked;
mod board;
mod brain;
mod command;
mod input;
mod pauses;
mod report;
mod settings;
mod swap2;
mod yixin;

use std::sync::mpsc;

use brain::Brain;
use command::Command;

/// Commands that may wait while the engine thinks; past that, the manager's pipe holds them.
const QUEUE: usize = 4096;

fn main() {
    let (sender, requests) = mpsc::sync_channel(QUEUE);
    std::thread::spawn(move || input::listen(std::io::stdin().lock(), sender));
    let mut brain = Brain::new(std::io::stdout());
    for request in requests {
        // A failed write means that the manager has gone.
        if matches!(request.command, Ok(Command::End)) || brain.handle(request).is_err() {
            break;
        }
    }
}
