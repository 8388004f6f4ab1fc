//! RenLib's `.pos`: a byte for the number of moves, then `15y + x` for each.

use wuziqi_rules::{Move, Rule, Size};

use crate::read::{Draft, Fault, ReadOptions, RuleClaim};

const SIDE: u8 = 15;
const PASS: u8 = 0xf0;

/// The format has no signature, so a file must fit it exactly, down to playing no point twice.
pub(super) fn fits(bytes: &[u8]) -> bool {
    bytes.len() > 1
        && usize::from(bytes[0]) == bytes.len() - 1
        && read(bytes, &ReadOptions::default()).is_ok()
}

pub(super) fn read(bytes: &[u8], _: &ReadOptions) -> Result<Draft, Fault> {
    let mut draft = Draft::new(0, Size::default(), RuleClaim::Usual(Rule::Renju));
    for (offset, &byte) in bytes.iter().enumerate().skip(1) {
        let played = match byte {
            PASS => Ok(Move::Pass),
            _ => draft.point((byte % SIDE).into(), (byte / SIDE).into(), "").map(Move::Place),
        };
        played.and_then(|played| draft.play(played)).map_err(|cause| cause.at(offset))?;
    }
    Ok(draft)
}
