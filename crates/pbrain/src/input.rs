//! Reading commands while the engine thinks, so that a search can be stopped and none is lost.

use std::io::{BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;

use anyhow::{Result, anyhow};
use wuziqi_engine::Stop;

use crate::command::Command;

const LONGEST_LINE: usize = 8192;
/// How long the last search may go on after `END`. Managers wait half a second or more.
const AFTER_END: Duration = Duration::from_millis(300);
/// The same after the input closes, as it does at once when a transcript is piped in.
const AFTER_CLOSE: Duration = Duration::from_secs(60);

pub struct Request {
    pub command: Result<Command>,
    /// Stops the search that the command starts.
    pub stop: Stop,
    /// To be dropped when work on the command begins.
    pub waiting: Sender<()>,
}

/// Passes on every command in order, until `END` or the end of the input.
pub fn listen(input: impl BufRead, requests: SyncSender<Request>) {
    let mut lines = lines(input);
    let mut last_search: Option<(Stop, Receiver<()>)> = None;
    let mut patience = AFTER_CLOSE;
    while let Some(line) = lines.next() {
        let command = line.and_then(|line| Command::parse(&line, &mut lines));
        let (stop, (waiting, begun)) = (Stop::new(), mpsc::channel());
        match &command {
            Ok(Command::Stop) => last_search.iter().for_each(|(stop, _)| stop.stop()),
            Ok(Command::End) => patience = AFTER_END,
            Ok(command) if command.asks_for_a_move() => last_search = Some((stop.clone(), begun)),
            _ => {}
        }
        if requests.send(Request { command, stop, waiting }).is_err() || patience == AFTER_END {
            break;
        }
    }
    drop(requests);
    if let Some((stop, begun)) = last_search {
        let _ = begun.recv();
        std::thread::sleep(patience);
        stop.stop();
    }
}

/// The lines that are not blank, trimmed. One that is too long is an error and is never held whole.
fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String>> {
    let next = move || {
        let mut bytes = Vec::new();
        input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&length| length > 0)?;
        if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err(anyhow!("a line is longer than {LONGEST_LINE} bytes")));
        }
        Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
    };
    std::iter::from_fn(next).filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}
