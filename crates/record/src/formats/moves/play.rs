//! Plays written moves into a draft, with their variations, marks and result.

use wuziqi_rules::notation::{Word, Words};
use wuziqi_rules::{Color, Move};

use crate::read::{Cause, Draft, Fault};
use crate::text::{clean, excerpt};
use crate::{Ending, GameResult, Mark, NodeId};

/// The moves of one game, which may come in several lines.
#[derive(Default)]
pub(crate) struct MoveText<'a> {
    words: Words<'a>,
    /// For each open variation: where it begins in the file, the node that it leaves, and the move
    /// that it takes the place of.
    forks: Vec<(usize, NodeId, Move)>,
}

impl<'a> MoveText<'a> {
    /// `offset` is where the text is in the file.
    pub fn play(&mut self, text: &'a str, offset: usize, draft: &mut Draft) -> Result<(), Fault> {
        self.words.continue_with(text);
        for (word, written) in self.words.by_ref() {
            let offset = offset + (written.as_ptr() as usize - text.as_ptr() as usize);
            let node = draft.current();
            let done = match (word, draft.tree.parent(node).zip(draft.tree.played(node))) {
                (Word::Open, Some((parent, played))) => {
                    self.forks.push((offset, parent, played));
                    draft.back_to(parent);
                    Ok(())
                }
                (Word::Close, _) if let Some((_, parent, played)) = self.forks.pop() => {
                    draft.back_to(parent);
                    draft.play(played).map(drop)
                }
                (Word::Result(_) | Word::Resign, _) if !self.forks.is_empty() => {
                    draft.tree.extend_comment(node, written);
                    Ok(())
                }
                _ => play_word(word, written, draft),
            };
            done.map_err(|cause| cause.at(offset))?;
        }
        Ok(())
    }

    /// Refuses a variation that was never closed.
    pub fn finish(self) -> Result<(), Fault> {
        self.forks.last().map_or(Ok(()), |fork| Err(Cause::Unexpected("(".into()).at(fork.0)))
    }
}

/// Takes in a word that is no bracket, and refuses it if it is not understood.
pub(crate) fn play_word(word: Word, written: &str, draft: &mut Draft) -> Result<(), Cause> {
    let node = draft.current();
    match word {
        Word::Move(played) => return draft.play(played).map(drop),
        Word::OffBoard => return Err(Cause::OffBoard(excerpt(written), draft.size)),
        Word::Number(_) => {}
        Word::Color(color) if !draft.has_moves() => draft.set_first_turn(color),
        Word::Color(color) if color == draft.turn() => {}
        Word::Color(_) | Word::Open | Word::Close => {
            return Err(Cause::Unexpected(excerpt(written)));
        }
        Word::Mark => draft.tree.set_mark(node, Mark::of_signs(written)),
        Word::Comment => {
            let mut inside = written.chars();
            let _brackets = (inside.next(), inside.next_back());
            draft.tree.extend_comment(node, clean(inside.as_str()).trim());
        }
        Word::Result(winner) => draft.info.result = Some(result_of(winner, written)),
        Word::Resign => draft.resign(draft.turn()),
        _ => return Err(Cause::NotAPoint(excerpt(written))),
    }
    Ok(())
}

/// The result that a text begins with, such as `1-0` or `黑中盘胜`.
pub(crate) fn read_result(text: &str) -> Option<GameResult> {
    match Words::new(text).next()? {
        (Word::Result(winner), written) => Some(result_of(winner, written)),
        _ => None,
    }
}

pub(crate) fn result_of(winner: Option<Color>, written: &str) -> GameResult {
    const ENDINGS: [(Ending, &[&str]); 3] = [
        (Ending::Resignation, &["resign", "+r", "中盘", "中盤", "认输", "認輸", "投了"]),
        (Ending::Timeout, &["time", "+t", "超时", "超時"]),
        (Ending::Forfeit, &["forfeit", "+f"]),
    ];
    let written = written.to_lowercase();
    let named = ENDINGS.iter().find(|(_, words)| words.iter().any(|word| written.contains(word)));
    GameResult::new(winner, named.map(|(ending, _)| *ending))
}
