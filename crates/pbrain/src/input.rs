//! Reading commands while the engine thinks, so that a search can be stopped and none is lost.

use std::collections::VecDeque;
use std::io::{BufRead, Read};
use std::sync::mpsc::TryRecvError::Disconnected;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;

use anyhow::{Result, anyhow};
use wuziqi_engine::Stop;

use crate::command::{Command, is_body_line, is_yixin_command};

const LONGEST_LINE: usize = 8192;
/// How long each search may go on after `END`. Managers wait half a second or more.
const AFTER_END: Duration = Duration::from_millis(300);
/// The same after the input closes, as it does at once when a transcript is piped in.
const AFTER_CLOSE: Duration = Duration::from_secs(60);

pub struct Request {
    pub command: Result<Command>,
    /// Stops the search that the command starts.
    pub stop: Stop,
    /// To be dropped when work on the command begins.
    pub waiting: Sender<()>,
    /// To be dropped when that work ends.
    pub unanswered: Sender<()>,
}

/// The other ends of the [`Request`] for a search.
struct Search {
    stop: Stop,
    begun: Receiver<()>,
    answered: Receiver<()>,
}

/// Passes on every command in order, until `END` or the end of the input.
pub fn listen(input: impl BufRead, requests: SyncSender<Request>) {
    let mut lines = lines(input);
    let mut searches: VecDeque<Search> = VecDeque::new();
    let (mut grace, mut follows_yixin_command) = (AFTER_CLOSE, false);
    while let Some(line) = lines.next() {
        // Only some of Yixin-Board's commands have a body, so it cannot be waited for.
        if follows_yixin_command && line.as_deref().is_ok_and(is_body_line) {
            continue;
        }
        follows_yixin_command = line.as_deref().is_ok_and(is_yixin_command);
        let command = line.and_then(|line| Command::parse(&line, &mut lines));
        let (stop, (waiting, begun)) = (Stop::new(), mpsc::channel());
        let (unanswered, answered) = mpsc::channel();
        let is_over = |search: &Search| search.answered.try_recv() == Err(Disconnected);
        while searches.front().is_some_and(is_over) {
            searches.pop_front();
        }
        match &command {
            Ok(Command::Stop) => searches.drain(..).for_each(|search| search.stop.stop()),
            Ok(Command::End) => grace = AFTER_END,
            Ok(command) if command.asks_for_a_move() => {
                searches.push_back(Search { stop: stop.clone(), begun, answered });
            }
            _ => {}
        }
        let request = Request { command, stop, waiting, unanswered };
        if requests.send(request).is_err() || grace == AFTER_END {
            break;
        }
    }
    drop(requests);
    for search in searches {
        let _ = search.begun.recv();
        let _ = search.answered.recv_timeout(grace);
        search.stop.stop();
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
