//! Finds the moves in a line that also has a title, a link or a remark.

use super::{Word, Words, after};

/// How many words of a line tell what it is.
const ENOUGH_WORDS: usize = 100;

/// The parts of `Round 1: h8 i9 # replayed`. Each is a slice of the line, and may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveLine<'a> {
    /// What stands before a colon, a tab or a link.
    pub title: &'a str,
    /// The moves, or a set-up position. Of a link, this is the part that holds them.
    pub moves: &'a str,
    /// What follows a `#`.
    pub remark: &'a str,
}

impl<'a> MoveLine<'a> {
    /// Parts a line. Nothing is checked yet, and no link is followed.
    pub fn new(line: &'a str) -> MoveLine<'a> {
        let nothing = &line[line.len()..];
        if line.starts_with("//") {
            return MoveLine { title: nothing, moves: nothing, remark: line };
        }
        if let Some((title, moves)) = linked(line).filter(|(title, _)| !title.starts_with('#')) {
            return MoveLine { title, moves, remark: nothing };
        }
        let (title, rest) = titled(line).unwrap_or((nothing, line));
        let (moves, remark) = rest.split_once('#').unwrap_or((rest, nothing));
        MoveLine { title, moves, remark }
    }

    /// Whether the moves begin like `black:h8/white:i9`, and not like `Black: Ann`.
    pub fn is_setup(&self) -> bool {
        is_setup(self.moves)
    }

    /// Whether the line is moves, broken or not, rather than words.
    pub fn is_moves(&self) -> bool {
        let (mut good, mut bad, mut is_near_miss) = (0, 0, false);
        for (word, written) in Words::new(self.moves).take(ENOUGH_WORDS) {
            match word {
                // Two numbers and no move between them begin a row of a table.
                Word::Other if good == 0 && written.parse::<u64>().is_ok() => return false,
                // The row of a mistyped move, such as `j 10`, is no second fault.
                Word::Other if bad > 0 && written.parse::<u8>().is_ok() => {}
                Word::Other => {
                    (bad, is_near_miss) = (bad + 1, written.is_ascii() && written.len() <= 4)
                }
                _ => good += usize::from(word.is_move()),
            }
        }
        self.is_setup()
            || good > bad
            || (good, bad, is_near_miss) == (1, 1, true) && !self.moves.contains(' ')
    }
}

fn is_setup(text: &str) -> bool {
    let text = text.trim_start_matches(|next: char| next.is_whitespace() || next == '\u{feff}');
    let value = |labels| after(after(text, labels)?.trim_start(), &[":"]);
    let has_stones = |rest: &str| {
        let first = Words::new(rest).next();
        first.is_none_or(|(word, written)| word.is_move() || after(written, &["/"]).is_some())
    };
    value(&["black", "white"]).is_some_and(has_stones)
        || value(&["turn"]).is_some_and(|rest| super::result::color(rest.trim_start()).is_some())
}

fn count_moves(text: &str) -> usize {
    Words::new(text).take(ENOUGH_WORDS).filter(|(word, _)| word.is_move()).count()
}

/// The title before the first colon or tab, and the rest.
fn titled(line: &str) -> Option<(&str, &str)> {
    const COLONS: [char; 2] = [':', '：'];
    let (title, rest) =
        line.split_once([':', '：', '\t']).filter(|_| !is_setup(line) && !line.starts_with('#'))?;
    let has_colon = line[title.len()..].starts_with(COLONS);
    let mut words = Words::new(title).take(ENOUGH_WORDS).map(|(word, _)| word);
    let is_title = match words.next()? {
        Word::Other => true,
        // A date, such as 2021-11-07.
        Word::Number(_) => words.next() == Some(Word::Other),
        // `R1:` is written like a point, but no colon parts the other moves.
        _ => {
            let is_apart = rest.starts_with(char::is_whitespace) || count_moves(rest) > 1;
            let moves = rest.split('#').next().unwrap_or_default();
            let colons_part_moves =
                || moves.split(COLONS).skip(1).any(|part| count_moves(part) > 0);
            has_colon
                && count_moves(title) == 1
                && is_apart
                && count_moves(rest) > 0
                && !colons_part_moves()
        }
    };
    is_title.then_some((title, rest))
}

/// The text before a link, and the longest part of the link that is nothing but moves.
fn linked(line: &str) -> Option<(&str, &str)> {
    let (before, address) = line.split_once("://")?;
    let title = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let path = &address[address.find(['/', '?', '#'])?..];
    let parts = path.split_whitespace().next()?.split(['?', '#', '&']).flat_map(|part| {
        let (least, value) = part.split_once('=').map_or((2, part), |(_, value)| (1, value));
        // One move alone in a path is likelier a name, such as `v2`.
        let is_moves = move |segment: &&str| {
            Words::new(segment).all(|(word, _)| matches!(word, Word::Move(_)))
                && count_moves(segment) >= least
        };
        Some(value)
            .filter(|value| is_setup(value))
            .into_iter()
            .chain(value.split('/').filter(is_moves))
    });
    Some((title.trim_end_matches([' ', '\t', ':', '：']), parts.max_by_key(|part| part.len())?))
}
