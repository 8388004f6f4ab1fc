//! Writes games one at a time in any format, and says what it cannot hold.

mod format;
mod loss;

use std::io::{self, Write};

use wuziqi_rules::{Color, Move};

pub use format::{Format, ParseFormatError};
pub use loss::Loss;

use crate::formats::renlib::Library;
use crate::formats::{moves, psq};
use crate::{Record, picture};

/// Writes any number of games as one file. It does not buffer.
#[derive(Debug)]
#[must_use = "some formats are only written by `finish`"]
pub struct Writer<W> {
    format: Format,
    out: W,
    has_game: bool,
    library: Library,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(format: Format, out: W) -> Writer<W> {
        Writer { format, out, has_game: false, library: Library::default() }
    }

    /// Adds a game, and returns the parts of it that the format cannot hold. If it is left out
    /// altogether, the only loss is [`Loss::LaterGame`] or [`Loss::UnfitGame`].
    pub fn write(&mut self, record: &Record) -> io::Result<Vec<Loss>> {
        let (format, out) = (self.format, &mut self.out);
        match format {
            Format::Sgf => out.write_all(record.to_sgf().as_bytes())?,
            Format::Moves => moves::write(record, out)?,
            Format::Psq => match setup_as_moves(record) {
                opening if opening.contains(&Move::Pass) => return Ok(vec![Loss::UnfitGame]),
                opening => psq::write(record, &opening, out)?,
            },
            Format::Lib if self.library.add(&setup_as_moves(record), &record.tree) => {}
            Format::Lib => return Ok(vec![Loss::UnfitGame]),
            _ if self.has_game => return Ok(vec![Loss::LaterGame]),
            Format::Svg => picture::write_svg(record, out)?,
            Format::Png => picture::write_png(record, out)?,
            Format::Gif => picture::write_gif(record, out)?,
        }
        let mut losses = loss::losses(record, format);
        let is_later = std::mem::replace(&mut self.has_game, true);
        if is_later && matches!(format, Format::Psq | Format::Lib) {
            losses.push(Loss::Separation);
        }
        Ok(losses)
    }

    /// Ends the file, flushes it and hands back the output.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == Format::Lib {
            self.library.write(&mut self.out)?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}

/// Moves from Black on that lead to the set-up position, with a pass wherever a colour has run out.
fn setup_as_moves(record: &Record) -> Vec<Move> {
    let mut stones =
        Color::ALL.map(|color| record.setup.iter().filter(move |stone| stone.1 == color));
    let (mut moves, mut left) = (Vec::new(), record.setup.len());
    while left > 0 || Color::ALL[moves.len() % 2] != record.first_turn {
        let stone = stones[moves.len() % 2].next();
        left -= usize::from(stone.is_some());
        moves.push(stone.map_or(Move::Pass, |stone| stone.0.into()));
    }
    moves
}
