//! Standard input and output as questions and answers.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::thread;

use tokio::sync::mpsc;

use crate::terminal::lines::{Line, Lines};

/// Ends the questions from any depth.
#[derive(Debug)]
pub enum Hangup {
    /// The player quit, or the input ended.
    Left,
    Failed(io::Error),
}

impl From<io::Error> for Hangup {
    fn from(error: io::Error) -> Hangup {
        Hangup::Failed(error)
    }
}

/// Reads on a thread of its own, so that clocks and searches go on while nobody types.
pub struct Console {
    lines: mpsc::Receiver<io::Result<Line>>,
    put_back: Option<Line>,
    /// Whether a person is typing, as opposed to a file or a program.
    pub is_interactive: bool,
    is_mid_line: bool,
}

impl Console {
    pub fn open() -> io::Result<Console> {
        let (sender, lines) = mpsc::channel(1);
        thread::Builder::new().name("input".into()).spawn(move || match Lines::of_stdin() {
            Ok(mut lines) => lines.try_for_each(|line| sender.blocking_send(line)),
            Err(error) => sender.blocking_send(Err(error)),
        })?;
        let is_interactive = io::stdin().is_terminal();
        Ok(Console { lines, put_back: None, is_interactive, is_mid_line: false })
    }

    pub fn say(&mut self, message: impl Display) -> io::Result<()> {
        self.end_line()?;
        writeln!(io::stdout(), "{message}")
    }

    /// Asks a question. Only a terminal echoes the answer, so otherwise the line ends here.
    pub fn prompt(&mut self, question: impl Display) -> io::Result<()> {
        if !self.is_interactive {
            return self.say(question);
        }
        self.end_line()?;
        self.is_mid_line = true;
        write!(io::stdout(), "{question} ")?;
        io::stdout().flush()
    }

    /// The next line. Safe to cancel in `select!`.
    pub async fn read(&mut self) -> Result<Line, Hangup> {
        if let Some(line) = self.put_back.take() {
            return Ok(line);
        }
        let line = self.lines.recv().await.ok_or(Hangup::Left)??;
        self.is_mid_line = false;
        Ok(line)
    }

    /// Makes a line the next to be read.
    pub fn put_back(&mut self, line: Line) {
        self.put_back = Some(line);
    }

    /// Leaves a prompt that got no answer.
    pub fn end_line(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_mid_line) { writeln!(io::stdout()) } else { Ok(()) }
    }
}
