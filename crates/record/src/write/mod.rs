//! Writes games one at a time in any format, and says what it cannot hold.

mod format;
mod loss;

use std::io::{self, Write};

pub use format::{Format, ParseFormatError};
pub use loss::Loss;

use crate::{Record, formats};

/// Writes any number of games as one file. It does not buffer.
#[derive(Debug)]
#[must_use = "some formats are only written by `finish`"]
pub struct Writer<W> {
    format: Format,
    out: W,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(format: Format, out: W) -> Writer<W> {
        Writer { format, out }
    }

    /// Adds a game, and returns the parts of it that the format cannot hold.
    pub fn write(&mut self, record: &Record) -> io::Result<Vec<Loss>> {
        use Loss::*;
        let unheld: &[Loss] = match self.format {
            Format::Sgf => {
                self.out.write_all(record.to_sgf().as_bytes())?;
                &[]
            }
            Format::Moves => {
                formats::moves::write(record, &mut self.out)?;
                &[Variations, Comments, Labels, Marks, Times, Size, Rule, Players, Result, Details]
            }
        };
        Ok(loss::present(record, unheld))
    }

    /// Ends the file, flushes it and hands back the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush()?;
        Ok(self.out)
    }
}
