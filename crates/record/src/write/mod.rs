//! Writes games one at a time in any format, and says what it cannot hold.

mod format;
mod loss;

use std::io::{self, Write};

use wuziqi_rules::{Color, Move};

pub use format::{Format, ParseFormatError};
pub use loss::Loss;

use crate::formats::renlib::{Library, unfit_characters};
use crate::formats::{moves, psq, sgf};
use crate::{Notice, ReadOptions, Reader, Record, picture};

/// Writes any number of games as one file. It does not buffer.
#[derive(Debug)]
#[must_use = "some formats are only written by `finish`"]
pub struct Writer<W> {
    format: Format,
    out: W,
    games: usize,
    library: Library,
    /// The start of a file of move strings: as much as could pass for one game.
    first_lines: Vec<u8>,
    /// Writes PNG and GIF. It is a field so that a program can do without the renderer.
    render: fn(&Record, Format) -> io::Result<Vec<u8>>,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(format: Format, out: W) -> Writer<W> {
        Writer { render: Record::render, ..Writer::without_renderer(format, out) }
    }

    /// A writer that gives SGF in place of PNG or GIF, for [`Record::render`] to take elsewhere. A program that
    /// makes no other kind is spared the renderer's code.
    pub fn without_renderer(format: Format, out: W) -> Writer<W> {
        let render = |record: &Record, _| Ok(sgf::to_file(record).into_bytes());
        let (library, first_lines) = Default::default();
        Writer { format, out, games: 0, library, first_lines, render }
    }

    /// Adds a game, and returns the parts of it that do not come back when it is read. If it is left
    /// out altogether, the only loss is [`Loss::LaterGame`] or [`Loss::UnfitGame`].
    pub fn write(&mut self, record: &Record) -> io::Result<Vec<Loss>> {
        let (format, opening, mut file) = (self.format, setup_as_moves(record), Vec::new());
        match format {
            Format::Sgf => file = sgf::to_file(record).into_bytes(),
            Format::Moves => moves::write(record, &mut file)?,
            Format::Psq if opening.contains(&Move::Pass) => return Ok(vec![Loss::UnfitGame]),
            Format::Psq => psq::write(record, &opening, &mut file)?,
            Format::Lib if self.library.add(&opening, record) => {
                let mut alone = Library::like(&self.library);
                alone.add(&opening, record);
                alone.write(&mut file)?;
            }
            Format::Lib => return Ok(vec![Loss::UnfitGame]),
            _ if self.games > 0 => return Ok(vec![Loss::LaterGame]),
            Format::Svg => picture::write_svg(record, &mut file)?,
            Format::Png | Format::Gif => file = (self.render)(record, format)?,
        }
        if format != Format::Lib {
            self.out.write_all(&file)?;
        }
        if format == Format::Moves && self.games <= moves::LONGEST_COLUMN {
            self.first_lines.extend(&file);
        }
        let mut losses = self.read_back(record, &file);
        if self.games > 0 && matches!(format, Format::Psq | Format::Lib) {
            losses.push(Loss::Separation);
        }
        self.games += 1;
        Ok(losses)
    }

    /// The output, so that what has been written so far can be taken out of a buffer.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// What the games that have been written lose by standing in one file, and did not say yet.
    pub fn joint_loss(&self) -> Option<Loss> {
        let mut games = Reader::new(&self.first_lines, &ReadOptions::default()).ok()?;
        let notices = games.next()?.ok()?.notices;
        notices.contains(&Notice::OneGame).then_some(Loss::Separation)
    }

    fn read_back(&self, record: &Record, file: &[u8]) -> Vec<Loss> {
        let encoding = self.library.encoding;
        let read = match self.format {
            Format::Svg | Format::Png | Format::Gif => return loss::of_picture(record),
            Format::Sgf => Record::from_sgf(&String::from_utf8_lossy(file)).ok(),
            _ => {
                let games = Reader::new(file, &ReadOptions::default().encoding(encoding));
                games.ok().and_then(|mut games| games.next()?.ok()).map(|entry| entry.record)
            }
        };
        // A game with no moves is an empty line, in which a reader finds nothing.
        let mut losses =
            loss::between(record, &read.unwrap_or_else(|| Record::new(Default::default())));
        let unfit = encoding.map(|page| unfit_characters(&record.tree, page)).unwrap_or_default();
        if !unfit.is_empty() {
            losses.retain(|loss| !matches!(loss, Loss::Comments | Loss::Labels));
            losses.extend(unfit.into_iter().map(Loss::Character));
        }
        losses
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
