//! The formats that can be written.

use std::fmt;
use std::str::FromStr;

/// A format that a [`Writer`](super::Writer) writes, parsed from its name or extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// SGF, which holds everything.
    #[default]
    Sgf,
    /// Each game's main line as a move string, one a line.
    Moves,
    /// Piskvork's `.psq`: the main line, with times and names.
    Psq,
    /// A RenLib library, in which all games make one tree on 15×15.
    Lib,
    /// A diagram of the first game, with move numbers.
    Svg,
    /// The same as a bitmap, which needs no font.
    Png,
    /// The same move by move, as an animation.
    Gif,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Format] = &[
        Format::Sgf,
        Format::Psq,
        Format::Moves,
        Format::Lib,
        Format::Svg,
        Format::Png,
        Format::Gif,
    ];

    /// The name by which the format is asked for.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Moves => "moves",
            _ => self.extension(),
        }
    }

    /// How its files' names end, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Moves => "txt",
            Format::Psq => "psq",
            Format::Lib => "lib",
            Format::Svg => "svg",
            Format::Png => "png",
            Format::Gif => "gif",
        }
    }

    /// Whether it is text rather than binary.
    pub const fn is_text(self) -> bool {
        !matches!(self, Format::Lib | Format::Png | Format::Gif)
    }

    /// Whether it shows a game, and cannot be read back.
    pub const fn is_picture(self) -> bool {
        matches!(self, Format::Svg | Format::Png | Format::Gif)
    }

    /// Its `Content-Type`.
    pub const fn media_type(self) -> &'static str {
        match self {
            Format::Sgf => "application/x-go-sgf",
            Format::Moves | Format::Psq => "text/plain; charset=utf-8",
            Format::Lib => "application/octet-stream",
            Format::Svg => "image/svg+xml",
            Format::Png => "image/png",
            Format::Gif => "image/gif",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Format, ParseFormatError> {
        let is_named = |format: &&Format| {
            [format.name(), format.extension()].iter().any(|name| name.eq_ignore_ascii_case(text))
        };
        let found = Format::ALL.iter().find(is_named);
        found.copied().ok_or_else(|| ParseFormatError { text: text.to_owned() })
    }
}

/// Text that names no format that can be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a format that can be written: choose {}", names())]
pub struct ParseFormatError {
    text: String,
}

fn names() -> String {
    Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
}
