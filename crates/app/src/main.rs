//! The `wuziqi` program: five-in-a-row in the browser and the terminal.

mod cli;
mod client;
mod language;
mod priority;
mod server;
mod signals;
mod terminal;

fn main() -> std::process::ExitCode {
    cli::run()
}
