//! One module for each file format, and how to tell them apart.

mod lab_match;
mod lines;
pub(crate) mod moves;
mod offsets;
mod playok;
mod pos;
pub(crate) mod psq;
mod puzzle_json;
pub(crate) mod renlib;
mod rif;
mod sav;
pub(crate) mod sgf;

use serde::de::IgnoredAny;

use crate::read::{Cause, Draft, Fault, Input, Parser, ReadOptions};

/// How many lines of other text may stand above the first game.
const MOST_TITLE_LINES: usize = 100;
/// How many lines of other text a list may have for each game after that.
const MOST_LINES_TO_A_GAME: usize = 8;

pub(crate) type BinaryParser = fn(&[u8], &ReadOptions) -> Result<Draft, Fault>;

/// The parser for a binary file. Only a library says what it is, so the others must not be a
/// record in text as well.
pub(crate) fn detect_binary(bytes: &[u8], options: &ReadOptions) -> Option<BinaryParser> {
    let is_text = || {
        let is_typed = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let is_record = |text| detect_text(Input { text, at: 0, options }).is_ok();
        bytes.iter().all(is_typed) && str::from_utf8(bytes).is_ok_and(is_record)
    };
    if renlib::is_library(bytes) {
        Some(renlib::read)
    } else if pos::fits(bytes) && !is_text() {
        Some(pos::read)
    } else {
        None
    }
}

/// The parser for some text. The first line that belongs to a format decides, since a comment
/// further down may quote any other.
pub(crate) fn detect_text(input: Input<'_>) -> Result<Parser, Cause> {
    if input.lines().take(MOST_TITLE_LINES).any(|line| lab_match::begins(line.text)) {
        return Ok(Box::new(lab_match::next_game));
    }
    if let Some(parser) = puzzle_json::parser(input) {
        return Ok(parser);
    }
    if is_json(input.text) {
        return Err(Cause::UnknownFormat);
    }
    let tree = sgf::find_tree(input.text, 0);
    let (mut ahead, mut titles, mut end) = (input, 0, 0);
    while let Some(line) = ahead.line() {
        let start = std::mem::replace(&mut end, line.offset + line.text.len());
        let parser: Parser = match line.text {
            text if text.starts_with('<')
                && let Some(root) = rif::root(input.text) =>
            {
                rif::parser(input.text, root)
            }
            _ if tree.is_some_and(|tree| tree < ahead.at && is_title(&input.text[..tree])) => {
                sgf::parser()
            }
            _ if !is_title(&input.text[start..end]) || titles == MOST_TITLE_LINES => break,
            text if psq::is_header(text) => Box::new(psq::next_game),
            text if playok::begins(text) => Box::new(playok::next_game),
            // A title such as `I7` looks like a move.
            _ if ahead.lines().take(5).any(|line| has_signature(line.text)) => continue,
            text if sav::begins(text, ahead) => Box::new(sav::next_game),
            text if titles >= 2 && psq::is_rec_move(text) && is_list(input, psq::is_rec_move) => {
                Box::new(psq::next_rec)
            }
            text if moves::begins(text) && is_list(input, moves::begins) => moves::parser(input),
            text if offsets::begins(text) && is_list(input, offsets::begins) => {
                offsets::parser(input)?
            }
            _ => {
                titles += 1;
                continue;
            }
        };
        return Ok(parser);
    }
    match tree {
        Some(tree) if is_title(&input.text[..tree]) => Ok(sgf::parser()),
        _ if input.text.trim().is_empty() => Err(Cause::Empty),
        _ => Err(Cause::UnknownFormat),
    }
}

/// Whether the text is JSON objects or arrays, whole or cut off. Those may quote any format.
fn is_json(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    text.trim_start().starts_with(['{', '['])
        && values.find_map(Result::err).is_none_or(|error| error.is_eof())
}

/// Whether games are what the text is about, and not a few examples in its prose.
fn is_list(input: Input<'_>, is_game: fn(&str) -> bool) -> bool {
    let lines = input.lines().map(|line| line.text).skip_while(|line| !is_game(line));
    let lines = lines.take(MOST_TITLE_LINES).filter(|line| !line.starts_with('#'));
    let (games, others) = lines.fold((0, 0), |(games, others), line| match is_game(line) {
        true => (games + 1, others),
        false => (games, others + 1),
    });
    others <= MOST_LINES_TO_A_GAME * games
}

fn has_signature(line: &str) -> bool {
    line.starts_with("(;") || psq::is_header(line) || playok::begins(line)
}

/// Whether this could be text, rather than the start of a picture or an archive.
fn is_title(text: &str) -> bool {
    !text.contains(|character| matches!(character, '\0'..='\u{6}' | '\u{e}'..='\u{1a}'))
}
