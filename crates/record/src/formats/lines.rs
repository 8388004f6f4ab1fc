//! Goes through the lines of a text format.

use wuziqi_rules::notation::fold;

use crate::read::{Cause, Fault, Input};
use crate::text::excerpt;

/// A line without the space, quotes and empty spreadsheet cells around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl Line<'_> {
    /// Where a slice of this line is in the file.
    pub fn offset_of(&self, part: &str) -> usize {
        self.offset + (part.as_ptr() as usize - self.text.as_ptr() as usize)
    }
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\0' | '\u{1a}' | '\u{feff}')
}

impl<'a> Input<'a> {
    /// The next line that is not blank, or the fence of a code block copied from a chat.
    pub fn line(&mut self) -> Option<Line<'a>> {
        std::iter::from_fn(|| self.any_line()).find(|line| !line.text.starts_with("```"))
    }

    fn any_line(&mut self) -> Option<Line<'a>> {
        let rest = self.text[self.at..].trim_start_matches(is_padding);
        let offset = self.text.len() - rest.len();
        let length = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.at = offset + length.unwrap_or(rest.len());
        let text = self.text[offset..self.at].trim_end_matches(is_padding);
        (!text.is_empty()).then_some(Line { text, offset })
    }

    /// The same, only if it is what `wanted` looks for.
    pub fn line_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<Line<'a>> {
        let mut ahead = *self;
        let line = ahead.line().filter(|line| wanted(line.text))?;
        *self = ahead;
        Some(line)
    }

    pub fn lines(mut self) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || self.line())
    }
}

/// The fields of a line, whichever separator it was saved with.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '，');
    line.split(separates).filter(|field| !field.is_empty())
}

/// A whole number, also as a spreadsheet or a Chinese input method writes it.
pub(crate) fn integer(field: &str) -> Option<i64> {
    let whole = field.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|b| b == b'0'));
    let field = whole.filter(|(_, zeros)| !zeros.is_empty()).map_or(field, |(whole, _)| whole);
    if field.is_ascii() {
        return field.parse().ok();
    }
    field.chars().take(30).map(fold).collect::<String>().replace(['−', '–'], "-").parse().ok()
}

/// The line's fields, if they are just so many whole numbers.
pub(crate) fn integers<const N: usize>(line: &str) -> Option<[i64; N]> {
    let (mut fields, mut numbers) = (fields(line), [0; N]);
    for number in &mut numbers {
        *number = integer(fields.next()?)?;
    }
    fields.next().is_none().then_some(numbers)
}

/// Tells titles from broken games in a list of one game a line. Words are a title above the first
/// game, after a `#` or a blank line, or if the last game had one. Otherwise they are an error.
#[derive(Default)]
pub(crate) struct Titles {
    last_had_none: bool,
}

impl Titles {
    /// The next line that `is_game`, with the text above it.
    pub fn next<'a>(
        &mut self,
        input: &mut Input<'a>,
        is_game: fn(&str) -> bool,
    ) -> Option<Result<(&'a str, Line<'a>), Fault>> {
        let (start, mut end, mut title) = (input.at, 0, None::<Line<'a>>);
        while let Some(line) = input.line() {
            let from = title.map_or(line.offset, |title| title.offset);
            if is_game(line.text) {
                self.last_had_none = title.is_none();
                return Some(Ok((&input.text[from..end.max(from)], line)));
            }
            let follows_blank = || input.text[start..from].matches('\n').nth(1).is_some();
            let is_comment = line.text.starts_with('#') || line.text.starts_with("//");
            if self.last_had_none && title.is_none() && !is_comment && !follows_blank() {
                return Some(Err(unexpected(line)));
            }
            title.get_or_insert(line);
            end = input.at;
        }
        title.filter(|title| !title.text.starts_with('#')).map(|title| Err(unexpected(title)))
    }
}

pub(crate) fn unexpected(line: Line<'_>) -> Fault {
    Cause::Unexpected(excerpt(line.text)).at(line.offset)
}

impl<'a> Input<'a> {
    /// Moves up to the first line that `begins` a game, and returns the text above it.
    pub fn title(&mut self, begins: impl Fn(&str) -> bool) -> &'a str {
        let start = self.at;
        while self.line_if(|line| !begins(line)).is_some() {}
        &self.text[start..self.at]
    }
}
