//! RenLib's `.lib`: a tree of moves on 15×15, as two-byte records in depth-first order.

mod code_page;
mod read;
mod write;

pub(crate) use code_page::unfit_characters;
pub(super) use read::{is_library, read};
pub(crate) use write::Library;

/// The tag in which a record remembers the code page of its library.
pub(crate) const CODE_PAGE_TAG: &str = "LIBCA";

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const SIDE: u8 = 15;
/// The byte of h8. A point is `16y + x + 1`, and 0 is the root or a pass.
const CENTER: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_ONLY_A_LABEL: u8 = 0x02;
const IS_EXTENDED: u8 = 0x01;
/// In the second of the two bytes that extend a record.
const HAS_LABEL: u8 = 0x01;
