//! Text encodings, and how to tell which one a file is in.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::{Notice, ReadOptions};

type Charset = &'static encoding_rs::Encoding;

/// A text encoding, parsed from a name such as `gbk`, `big5`, `shift-jis` or `utf-16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) Charset);

impl Encoding {
    /// The encoding of some text that declares none. `region` is that of the reader, such as `cn`.
    pub(crate) fn guess(bytes: &[u8], region: Option<&str>) -> Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Encoding(detector.guess(region.map(str::as_bytes), Utf8Detection::Allow))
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

/// Decodes a text file, and says so if its encoding is not certain.
pub(crate) fn decode<'a>(bytes: &'a [u8], options: &ReadOptions) -> (Cow<'a, str>, Vec<Notice>) {
    let (marked, mark_length) = encoding_rs::Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark_length.unwrap_or_default()..];
    let unicode = || marked.or(str::from_utf8(bytes).is_ok().then_some(UTF_8)).map(Encoding);
    let certain = options.encoding.or_else(unicode);
    let encoding = certain
        .or_else(|| declared(bytes))
        .unwrap_or_else(|| Encoding::guess(bytes, options.region));
    let (text, has_errors) = encoding.0.decode_without_bom_handling(bytes);
    let taken = certain.is_none().then_some(Notice::Encoding(encoding));
    (text, taken.into_iter().chain(has_errors.then_some(Notice::BadText(encoding))).collect())
}

/// What SGF's `CA` or an XML declaration claims, unless that is Unicode, which the bytes are not.
fn declared(bytes: &[u8]) -> Option<Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    let (_, rest) = start.split_once("CA[").or_else(|| start.split_once("encoding=\""))?;
    let encoding: Encoding = rest.split([']', '"']).next()?.parse().ok()?;
    (encoding.0.output_encoding() != UTF_8).then_some(encoding)
}
