//! The `wuziqi` program: five-in-a-row in the browser and the terminal.

mod api;
mod cli;
mod client;
mod coach;
mod host;
mod room;
mod signals;
mod store;
mod study;
mod table;
mod terminal;
mod text;
mod web;

fn main() -> std::process::ExitCode {
    cli::run()
}
