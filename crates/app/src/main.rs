//! The `wuziqi` program: five-in-a-row in the browser and the terminal.

mod cli;
mod client;
mod language;
mod priority;
mod signals;
mod terminal;
mod web;

fn main() -> std::process::ExitCode {
    cli::run()
}
