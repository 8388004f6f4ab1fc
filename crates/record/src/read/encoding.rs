//! Text encodings, and how to tell which one a file is in.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use super::Notice;

type Charset = &'static encoding_rs::Encoding;

/// How many bytes of text that is not ASCII a guess looks at.
const SAMPLE: usize = 1 << 16;

/// A text encoding, parsed from a name such as `gbk`, `big5`, `shift-jis` or `utf-16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) Charset);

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

/// The likeliest encoding. A declared one only breaks ties, since it is so often wrong.
pub(crate) fn guess(bytes: &[u8], declared: Option<Charset>) -> Charset {
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    // The detector needs a sentence or two, and many records have only two names.
    let preferred = [declared, Some(detected), Some(GBK), Some(BIG5), Some(SHIFT_JIS)];
    let scored = preferred
        .into_iter()
        .flatten()
        .filter_map(|charset| Some((charset, everyday_share(&sample, charset)?)));
    let best = scored.rev().max_by_key(|&(_, share)| share);
    let has_words = detected.is_single_byte() && has_odd_runs(&sample);
    let is_long = sample.iter().filter(|byte| !byte.is_ascii()).count() > 200;
    match best {
        Some((charset, share)) if share >= 50 && !has_words && !is_long => charset,
        Some((charset, share)) if share >= 90 && !has_words && detected.is_single_byte() => charset,
        _ => declared
            .filter(|&charset| charset.is_single_byte() && detected.is_single_byte())
            .unwrap_or(detected),
    }
}

/// Whether the text is UTF-8 but for a few damaged bytes. Other encodings seldom look like it.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= 2 * bad
}

/// The words that are not all ASCII, each followed by a space.
fn sample(bytes: &[u8]) -> Vec<u8> {
    // No double-byte encoding has a second byte below the digits.
    let words = bytes.split(|&byte| byte < b'0' || byte == b';').filter(|word| !word.is_ascii());
    words.flat_map(|word| word.iter().copied().chain([b' '])).take(SAMPLE).collect()
}

/// Whether the high bytes look like accents in Latin words: alone, after an ASCII letter.
fn has_odd_runs(sample: &[u8]) -> bool {
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let is_accent = |around: &&[u8]| {
        around[0].is_ascii_lowercase() && !around[1].is_ascii() && around[2].is_ascii()
    };
    2 * sample.windows(3).filter(is_accent).count() > high
}

/// The percentage of characters that a Chinese or Japanese encoding has in its block of everyday
/// ones. Text in another encoding lands mostly among the rare ones, or on no character.
fn everyday_share(sample: &[u8], charset: Charset) -> Option<usize> {
    let is_everyday: fn(u8, u8) -> bool = match charset.name() {
        "GBK" | "gb18030" => {
            |lead, trail| matches!(lead, 0xa1..=0xa3 | 0xb0..=0xd7) && trail > 0xa0
        }
        "Big5" => |lead, trail| matches!((lead, trail), (0xa1..=0xc5, _) | (0xc6, ..=0x7e)),
        "Shift_JIS" => |lead, _| matches!(lead, 0x81..=0x83 | 0x88..=0x98),
        _ => return None,
    };
    let (mut everyday, mut all, mut bytes) = (0, 0, sample.iter().copied());
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let pair = [lead, bytes.next().unwrap_or_default()];
        let is_valid = charset.decode_without_bom_handling_and_without_replacement(&pair).is_some();
        everyday += usize::from(is_valid && is_everyday(pair[0], pair[1]));
        all += if is_valid { 1 } else { 4 };
    }
    (100 * everyday).checked_div(all)
}
