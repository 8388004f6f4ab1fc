//! Chooses a library's encoding. RenLib knows only Windows code pages, and a file does not say which.

use std::collections::BTreeSet;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::CODE_PAGE_TAG;
use crate::read::Encoding;
use crate::{Record, Tree};

/// The page that the record came in, or else the one that lacks the fewest of its characters, and
/// of equals one that a reader would guess. `None` if any will do.
pub(super) fn choose(record: &Record) -> Option<Encoding> {
    let tree = &record.tree;
    texts(tree).next()?;
    let came_in =
        record.info.tags().find(|tag| tag.0 == CODE_PAGE_TAG).and_then(|tag| tag.1.parse().ok());
    came_in.filter(|page: &Encoding| page.0.is_ascii_compatible()).or_else(|| {
        let all: String = texts(tree).flat_map(|text| [text, " "]).collect();
        let pages = [WINDOWS_1252, WINDOWS_1251, GBK, BIG5, SHIFT_JIS, EUC_KR].map(Encoding);
        pages.into_iter().min_by_key(|&page| {
            (
                unfit_characters(tree, page).len(),
                Encoding::guess(&page.0.encode(&all).0, None) != page,
            )
        })
    })
}

/// The characters of the comments and labels that a page lacks.
pub(crate) fn unfit_characters(tree: &Tree, page: Encoding) -> BTreeSet<char> {
    let mut characters: BTreeSet<_> = texts(tree).flat_map(str::chars).collect();
    characters.retain(|&character| !fits(character, page));
    characters
}

/// Whether a page has the character itself, and not only one that looks like it.
pub(super) fn fits(character: char, page: Encoding) -> bool {
    let text = &*character.encode_utf8(&mut [0; 4]).to_owned();
    character.is_ascii() || page.0.decode_without_bom_handling(&page.0.encode(text).0).0 == text
}

fn texts(tree: &Tree) -> impl Iterator<Item = &str> {
    let notes = |node| tree.labels(node).map(|label| label.1).chain([tree.comment(node)]);
    tree.nodes().flat_map(notes).filter(|text| !text.is_ascii())
}
