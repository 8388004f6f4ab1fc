//! Reads lines as people and their editors write them, in bounded memory.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs_io::DecodeReaderBytes;

/// Several times the text of the longest game.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// A line without its ending, or why it was refused.
pub type Line = Result<String, BadLine>;

/// A line that cannot be read. The lines after it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("the text is not UTF-8")]
    NotText,
}

/// Lines that end in LF, CR LF or CR, in UTF-8 or, after a byte-order mark, UTF-16.
pub struct Lines {
    bytes: Bytes<BufReader<Box<dyn Read>>>,
    after_carriage_return: bool,
    /// Whether the rest of a refused line is still to be passed over.
    skipping: bool,
}

impl Lines {
    /// Waits for the first input, to see how it is encoded.
    pub fn of_stdin() -> io::Result<Lines> {
        let mut stdin = io::stdin().lock();
        // The decoder waits for three bytes, which a person's first line may not have.
        let source: Box<dyn Read> = match stdin.fill_buf()? {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Box::new(DecodeReaderBytes::new(stdin)),
            [] => Box::new(io::empty()),
            _ => Box::new(stdin),
        };
        let bytes = BufReader::new(source).bytes();
        Ok(Lines { bytes, after_carriage_return: false, skipping: false })
    }
}

impl Iterator for Lines {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<io::Result<Line>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = match byte {
                Ok(byte) => byte,
                Err(error) => return Some(Err(error)),
            };
            let completes_ending = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if completes_ending => {}
                b'\n' | b'\r' if self.skipping => self.skipping = false,
                b'\n' | b'\r' => return Some(Ok(decode(line))),
                _ if self.skipping => {}
                _ if line.len() == MAX_LINE_BYTES => {
                    self.skipping = true;
                    return Some(Ok(Err(BadLine::TooLong)));
                }
                _ => line.push(byte),
            }
        }
        (!line.is_empty()).then(|| Ok(decode(line)))
    }
}

fn decode(line: Vec<u8>) -> Line {
    let text = String::from_utf8(line).map_err(|_| BadLine::NotText)?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
