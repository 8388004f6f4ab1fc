//! Text and numbers as every format treats them.

use std::borrow::Cow;
use std::time::Duration;

/// RenLib puts this between a comment's title and its body, and converters pass it on.
pub(crate) const TITLE_END: char = '\u{8}';

/// Text with LF line ends and no other control character but the tab, so that no record can carry
/// an escape sequence to a terminal.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let is_kept = |character: char| !character.is_control() || matches!(character, '\n' | '\t');
    if text.chars().all(is_kept) {
        return Cow::Borrowed(text);
    }
    let text = text.trim_matches(TITLE_END).replace("\r\n", "\n").replace(['\r', TITLE_END], "\n");
    Cow::Owned(text.chars().filter(|&character| is_kept(character)).collect())
}

/// The same on one line, with no space at either end.
pub(crate) fn one_line(text: &str) -> String {
    clean(text).trim().replace(['\n', '\t'], " ")
}

/// The start of some input, to quote it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    match text.char_indices().nth(LENGTH) {
        Some((end, _)) => one_line(&text[..end]) + "…",
        None => one_line(text),
    }
}

/// Reads `12` or `0.812` exactly, which a float would not.
pub(crate) fn parse_seconds(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = fraction.bytes().chain(std::iter::repeat(b'0')).take(9);
    let nanos = digits.fold(0, |nanos, digit| nanos * 10 + u32::from(digit - b'0'));
    Some(Duration::new(whole.parse().ok()?, nanos))
}

pub(crate) fn seconds(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
