//! What plain text adds for a room: chat, and news of the people in it.

use unicode_normalization::UnicodeNormalization;
use wuziqi_core::key;
use wuziqi_core::play::{PlainText, Snapshot};
use wuziqi_core::room::RoomCommand;
use wuziqi_core::text::{Language, Text};

/// The message in a line such as `say good luck`. Chinese needs no space after the word.
pub fn message(line: &str) -> Option<RoomCommand> {
    let lists = Language::ALL.map(|language| Text::new(language).get(key!("words-say")));
    let line = line.trim_start();
    let said = lists.iter().flat_map(|list| list.split(' ')).find_map(|word| {
        let (first, rest) = line.split_at_checked(word.len())?;
        let is_apart = !word.is_ascii() || rest.nfkc().next().is_none_or(char::is_whitespace);
        (first.eq_ignore_ascii_case(word) && is_apart).then_some(rest)
    });
    said.map(|text| RoomCommand::Say { text: PlainText::new(text) })
}

/// Whether the room is waiting for this person, rather than they for the room.
pub fn is_due(snapshot: &Snapshot) -> bool {
    let actions = snapshot.actions;
    let has_request = actions.answer_draw || has_undo_request(snapshot);
    actions.place || actions.choose || actions.play_again || has_request
}

pub fn has_undo_request(snapshot: &Snapshot) -> bool {
    snapshot.room.as_ref().is_some_and(|room| room.actions.answer_undo)
}

/// The chat and the score that are new. With nothing before, all of them.
pub fn news(before: Option<&Snapshot>, now: &Snapshot, is_muted: bool, text: Text) -> Vec<String> {
    let (old, Some(room)) = (before.and_then(|it| it.room.as_deref()), now.room.as_deref()) else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    if old.is_some_and(|old| old.has_free_seat() && !room.has_free_seat()) {
        lines.push(text.pairing(now));
    }
    let old_summary = old.and_then(|old| text.room_summary(old));
    lines.extend(text.room_summary(room).filter(|summary| Some(summary) != old_summary.as_ref()));
    let heard = old.and_then(|old| old.chat.last()).map_or(0, |line| line.number);
    let chat = room.chat.iter().filter(|line| line.number > heard && (line.is_yours || !is_muted));
    // The brackets keep a name from passing for the program's own words.
    lines.extend(chat.map(|line| format!("<{}> {}", line.name, line.text)));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_keeps_its_case_and_needs_its_word() {
        let said = |text| Some(RoomCommand::Say { text: PlainText::new(text) });
        assert_eq!(message(" SAY  Good Luck "), said("Good Luck"));
        assert_eq!(message("说你好"), said("你好"));
        assert_eq!([message("saying"), message("h8"), message("好")], [None, None, None]);
    }
}
