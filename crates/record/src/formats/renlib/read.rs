//! Reads a RenLib library with a stack of its own.

use std::borrow::Cow;

use wuziqi_rules::{Move, Point, Rule, Size};

use super::*;
use crate::read::{Cause, Draft, Encoding, Fault, Notice, ReadOptions, RuleClaim};
use crate::text::{TITLE_END, clean};
use crate::{Mark, NodeId};

const NEWEST_VERSION: [u8; 2] = [3, 4];
/// Comments and labels go into the guess of their encoding in so many samples of so many bytes.
const SAMPLES: usize = 63;
const SAMPLE_BYTES: usize = 512;

/// The oldest files have no header, and count only if every record in them makes sense.
pub(crate) fn is_library(bytes: &[u8]) -> bool {
    let is_sound = |draft: Draft| draft.bad_variations.is_none() && draft.notices.is_empty();
    let options = ReadOptions::default().encoding(Some(Encoding(encoding_rs::WINDOWS_1252)));
    bytes.starts_with(SIGNATURE)
        || bytes.starts_with(&[CENTER])
            && bytes.contains(&0)
            && read(bytes, &options).is_ok_and(is_sound)
}

#[derive(Default)]
struct Entry<'a> {
    offset: usize,
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

#[derive(Clone, Copy)]
struct Entries<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Entries<'a> {
    fn pair(&mut self) -> Option<[u8; 2]> {
        let pair = *self.bytes[self.at..].first_chunk()?;
        self.at += 2;
        Some(pair)
    }

    /// The bytes up to and including the first that `ends` the text, which is padded to pairs.
    fn text(&mut self, ends: fn(u8) -> bool) -> Option<&'a [u8]> {
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(|&byte| ends(byte))? + 1;
        self.at += length.next_multiple_of(2).min(rest.len());
        Some(rest[..length].strip_suffix(&[0]).unwrap_or(&rest[..length]))
    }

    /// `None` at the end, and also where the file stops inside a record.
    fn next(&mut self) -> Option<Entry<'a>> {
        let (mut ahead, offset) = (*self, self.at);
        let [point, flags] = ahead.pair()?;
        let mut entry = Entry { offset, point, flags, ..Entry::default() };
        let [_, more] = if flags & IS_EXTENDED != 0 { ahead.pair()? } else { [0, 0] };
        if flags & HAS_COMMENT != 0 {
            entry.comment = ahead.text(|byte| byte == 0)?;
        } else if flags & HAS_OLD_COMMENT != 0 {
            entry.comment = ahead.text(|byte| !byte.is_ascii())?;
        }
        if more & HAS_LABEL != 0 {
            entry.label = ahead.text(|byte| byte == 0)?;
        }
        *self = ahead;
        Some(entry)
    }

    /// The comments and labels that are not ASCII, or enough of them.
    fn samples(mut self) -> Vec<Vec<u8>> {
        let mut samples: Vec<Vec<u8>> = Vec::new();
        while let Some(entry) = self.next().filter(|_| samples.len() < SAMPLES) {
            let comment = if entry.flags & HAS_COMMENT != 0 { entry.comment } else { &[] };
            for text in [comment, entry.label].into_iter().filter(|text| !text.is_ascii()) {
                match samples.last_mut().filter(|last| last.len() < SAMPLE_BYTES) {
                    Some(last) => last.extend([text, b" "].concat()),
                    None => samples.push([text, b" "].concat()),
                }
            }
        }
        samples
    }
}

/// The guess for most samples. Books are merged from many hands, and one comment in another code
/// page would rule out the right one for all.
fn guess(samples: &[Vec<u8>], region: Option<&str>) -> Encoding {
    let guesses: Vec<_> = samples.iter().map(|sample| Encoding::guess(sample, region)).collect();
    let votes = |guess: &&Encoding| guesses.iter().filter(|other| other == guess).count();
    guesses.iter().rev().max_by_key(votes).copied().unwrap_or(Encoding(encoding_rs::UTF_8))
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Draft, Fault> {
    let mut entries = Entries { bytes, at: header_length(bytes)? };
    let samples = entries.samples();
    let encoding = options.encoding.unwrap_or_else(|| guess(&samples, options.region));
    let mut draft = Draft::new(0, Size::default(), RuleClaim::Usual(Rule::Renju));
    draft.board_decides = false;
    if !samples.is_empty() {
        draft.info.add_tag(CODE_PAGE_TAG, &encoding.to_string());
        if options.encoding.is_none() && encoding.0 != encoding_rs::UTF_8 {
            draft.notice(Notice::Encoding(encoding));
        }
    }
    let (start, mut on_main_line) = (entries.at, true);
    let mut branch_points = Vec::new();
    // The height of the stack in a broken variation, while that is being passed over.
    let mut skipped = None;
    while let Some(entry) = entries.next() {
        if entry.flags & HAS_SIBLING != 0 {
            branch_points.push(draft.current());
        }
        if skipped.is_none()
            && let Err(cause) = add(&mut draft, &entry, entry.offset == start, encoding)
        {
            if on_main_line || cause == Cause::TooManyNodes {
                return Err(cause.at(entry.offset));
            }
            draft.skip_variation(cause.at(entry.offset));
            skipped = Some(branch_points.len());
        }
        if let Some(branch_point) = branch_points.pop_if(|_| entry.flags & HAS_NO_CHILD != 0) {
            draft.back_to(branch_point);
            skipped = skipped.filter(|&height| height <= branch_points.len());
            on_main_line = false;
        }
    }
    // A single saved line may promise siblings that never come, but a tree does so when cut off.
    let cut_off = Cause::Truncated.at(entries.at);
    match bytes[entries.at..] {
        [_, _, ..] if on_main_line => return Err(cut_off),
        [_, _, ..] => draft.skip_variation(cut_off),
        _ if !on_main_line && !branch_points.is_empty() => draft.skip_variation(cut_off),
        [stray] => draft.ignore(&format!("{stray:#04x}")),
        [] => {}
    }
    Ok(draft)
}

fn header_length(bytes: &[u8]) -> Result<usize, Fault> {
    match bytes.strip_prefix(SIGNATURE) {
        None => Ok(0),
        Some(&[major, minor, ..]) if [major, minor] > NEWEST_VERSION => {
            Err(Cause::Version(format!("{major}.{minor}")).at(SIGNATURE.len()))
        }
        Some(_) if bytes.len() < HEADER_LENGTH => Err(Cause::Truncated.at(bytes.len())),
        Some(_) => Ok(HEADER_LENGTH),
    }
}

fn point(byte: u8) -> Option<Point> {
    Point::new((byte & 0x0f).checked_sub(1)?, (SIDE - 1).checked_sub(byte >> 4)?)
}

/// RenLib shows a move's label on its point one move earlier, so the label goes on the parent.
fn add(
    draft: &mut Draft,
    entry: &Entry<'_>,
    is_first: bool,
    encoding: Encoding,
) -> Result<(), Cause> {
    let (parent, point) = (draft.current(), point(entry.point));
    let node = match point {
        None if entry.point != 0 => return Err(Cause::NotAPoint(format!("{:#04x}", entry.point))),
        None if is_first => NodeId::ROOT,
        _ if entry.flags & IS_ONLY_A_LABEL != 0 => parent,
        _ => draft.play(point.map_or(Move::Pass, Move::Place))?,
    };
    if entry.flags & IS_MARKED != 0 {
        draft.tree.set_mark(node, Some(Mark::Highlighted));
    }
    if !entry.comment.is_empty() {
        let comment = match entry.flags & HAS_COMMENT {
            0 => entry.comment.iter().map(|&byte| old_character(byte)).collect(),
            _ => decode(draft, entry.comment, encoding),
        };
        draft.tree.extend_comment(node, &clean(&comment));
        if comment.starts_with(TITLE_END) {
            draft.tree.set_untitled(node);
        }
    }
    if let Some(point) = point.filter(|_| !entry.label.is_empty()) {
        let label = decode(draft, entry.label, encoding);
        draft.tree.set_label(parent, point, &clean(&label));
    }
    Ok(())
}

fn decode<'a>(draft: &mut Draft, bytes: &'a [u8], encoding: Encoding) -> Cow<'a, str> {
    let (text, has_errors) = encoding.0.decode_without_bom_handling(bytes);
    if has_errors {
        draft.notice(Notice::BadText(encoding));
    }
    text
}

/// Old comments are in seven-bit Swedish, with the top bit set on the last character.
fn old_character(byte: u8) -> char {
    match byte & 0x7f {
        b'{' => 'ä',
        b'|' => 'ö',
        b'}' => 'å',
        b'[' => 'Ä',
        b'\\' => 'Ö',
        b']' => 'Å',
        other => other.into(),
    }
}
