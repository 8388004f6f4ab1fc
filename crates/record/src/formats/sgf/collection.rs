//! Reads a collection of problems, in which each variation of an empty root sets up its own
//! stones, as so many games.

use super::lexer::{Lexer, Token};
use super::read::{find_tree, next_game, opens_game, read_tree};
use crate::read::Parser;

/// The root is read again for each problem, so it must not be long.
const LONGEST_ROOT: usize = 4096;

/// A tree of problems, by where its brackets are.
struct Collection {
    start: usize,
    problems: std::vec::IntoIter<usize>,
    end: usize,
}

/// Gives each game of some SGF, and each problem of a collection.
pub(crate) fn parser() -> Parser {
    let mut open: Option<Collection> = None;
    Box::new(move |input| {
        if open.as_ref().is_none_or(|collection| collection.problems.len() == 0) {
            open = find_tree(input.text, input.at).and_then(|start| collection(input.text, start));
        }
        let Some(collection) = &mut open else { return next_game(input) };
        let problem = read_tree(input, collection.start, collection.problems.next());
        input.at = collection.problems.as_slice().first().copied().unwrap_or(collection.end);
        Some(problem)
    })
}

fn collection(text: &str, start: usize) -> Option<Collection> {
    let mut lexer = Lexer::new(text, start + 1);
    let (mut problems, mut depth, mut has_moved, mut has_setup) = (Vec::new(), 1, false, false);
    while depth > 0 {
        match lexer.token() {
            Token::Open if opens_game(lexer) => return None,
            Token::Open if depth == 1 => {
                problems.push(lexer.start);
                (depth, has_moved) = (2, false);
            }
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Value(property) => match &*property.name() {
                "B" | "W" if depth == 1 => return None,
                "B" | "W" => has_moved = true,
                "AB" | "AW" | "AE" => has_setup |= depth > 1 && !has_moved,
                _ => {}
            },
            Token::Node => {}
            Token::Junk(_) | Token::End => return None,
        }
    }
    let is_collection = has_setup && problems.len() > 1 && problems[0] - start <= LONGEST_ROOT;
    is_collection.then(|| Collection { start, problems: problems.into_iter(), end: lexer.at })
}
