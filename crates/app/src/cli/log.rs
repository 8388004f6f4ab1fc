//! The server's log, on standard error.

use std::io;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Log {
    Off,
    Text,
    /// One object a line
    Json,
}

impl Log {
    pub fn start(self) {
        let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
        // A log that cannot be written must not stop the games.
        let log = log.log_internal_errors(false);
        match self {
            Log::Off => {}
            Log::Text => log.init(),
            Log::Json => log.json().flatten_event(true).init(),
        }
    }
}
