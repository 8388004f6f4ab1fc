//! Text encodings, and how to tell which one a file is in.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::Notice;
use super::guess::guess;

pub(super) type Charset = &'static encoding_rs::Encoding;

/// A text encoding, parsed from a name such as `gbk`, `big5`, `shift-jis` or `utf-16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) Charset);

impl Encoding {
    pub(crate) fn guess(bytes: &[u8]) -> Encoding {
        Encoding(guess(bytes, None))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(text: &str) -> Result<Encoding, ParseEncodingError> {
        let label = match text.trim().to_ascii_lowercase().replace(['-', '_'], "").as_str() {
            "cp936" => "gbk",
            "cp950" => "big5",
            "cp932" | "shiftjis" => "shift_jis",
            "cp949" => "euc-kr",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            _ => text,
        };
        let charset = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        charset.map(Encoding).ok_or_else(|| ParseEncodingError { text: text.to_owned() })
    }
}

/// Text that names no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not an encoding: try utf-8, utf-16, gbk, big5, shift-jis or windows-1251")]
pub struct ParseEncodingError {
    text: String,
}

/// Decodes a text file. A byte-order mark outranks even the encoding that was asked for.
pub(super) fn decode(bytes: &[u8], asked: Option<Encoding>) -> (Cow<'_, str>, Vec<Notice>) {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(charset, _)| charset);
    // Editors put UTF-8's mark in front of text in any encoding.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let known = marked.filter(|&charset| charset != UTF_8).or(asked.map(|asked| asked.0));
    let mut notices = Vec::new();
    let charset = known.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| {
        let declared = declared(bytes);
        let guessed = guess(bytes, declared);
        if guessed != UTF_8 && Some(guessed) != declared {
            notices.push(Notice::Encoding(Encoding(guessed)));
        }
        guessed
    });
    let (text, has_errors) = charset.decode_with_bom_removal(bytes);
    notices.extend(has_errors.then_some(Notice::BadText(Encoding(charset))));
    (text, notices)
}

/// Records are mostly ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<Charset> {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |more: usize, fewer: usize| more > 8 * fewer + 1 && more > start.len() / 8;
    let (even, odd) = (zeros(0), zeros(1));
    mostly(odd, even).then_some(UTF_16LE).or(mostly(even, odd).then_some(UTF_16BE))
}

/// What SGF's `CA` or an XML declaration claims.
fn declared(bytes: &[u8]) -> Option<Charset> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    let (_, rest) = start.split_once("CA[").or_else(|| start.split_once("encoding=\""))?;
    let charset = rest.split([']', '"']).next()?.parse::<Encoding>().ok()?.0;
    charset.is_ascii_compatible().then_some(charset)
}
