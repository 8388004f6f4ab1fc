//! What the game screen adds for a room: its keys, and the chat.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use wuziqi_core::play::{MAX_CHAT_CHARS, PlainText, RoomView};
use wuziqi_core::room::RoomCommand;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};

use super::app::Intent;
use super::canvas::{Button, Canvas, take_row, wrap};
use super::game::GameScreen;

#[derive(Default)]
pub struct Chat {
    /// The message being written, which takes all the keys.
    pub draft: Option<String>,
    is_muted: bool,
}

impl Chat {
    /// Takes a key into the draft, and returns the message when it is finished.
    pub fn type_key(&mut self, key: KeyCode) -> Option<RoomCommand> {
        let draft = self.draft.as_mut()?;
        match key {
            KeyCode::Char(letter) if draft.chars().count() < MAX_CHAT_CHARS => draft.push(letter),
            KeyCode::Backspace => drop(draft.pop()),
            KeyCode::Enter if !draft.trim().is_empty() => {
                return Some(RoomCommand::Say { text: PlainText::new(draft) });
            }
            KeyCode::Enter | KeyCode::Esc => self.draft = None,
            _ => {}
        }
        None
    }

    /// The score, the latest lines and the draft, in the rows that they need at the bottom.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: &mut Rect, room: &RoomView) {
        let (text, dim) = (canvas.text, Style::new().dim());
        if let Some(summary) = text.room_summary(room).filter(|_| area.height > 1) {
            canvas.paragraph(area, &summary, dim);
        }
        let mut rows = Vec::new();
        let mut add = |line: String, style| {
            rows.extend(wrap(&line, area.width).into_iter().map(|row| (row, style)))
        };
        for line in room.chat.iter().filter(|line| line.is_yours || !self.is_muted) {
            add(
                format!("<{}> {}", line.name, line.text),
                if line.is_yours { dim } else { Style::new() },
            );
        }
        if self.is_muted {
            add(tr!(text, "room-muted"), dim);
        }
        if let Some(draft) = &self.draft {
            add(format!("> {draft}_"), canvas.theme.accent());
        }
        let height = (rows.len() as u16).min(area.height.div_ceil(2).max(area.height.min(3)));
        area.height -= height;
        let mut below = Rect { y: area.bottom(), height, ..*area };
        for (row, style) in &rows[rows.len() - usize::from(height)..] {
            canvas.write(&mut take_row(&mut below), row, *style);
        }
    }
}

impl GameScreen {
    /// What a key does in a room, if that differs from a table: perhaps nothing to pass on.
    pub fn press_in_room(&mut self, key: KeyCode) -> Option<Option<Intent>> {
        let room = self.snapshot.room.as_ref()?;
        let actions = room.actions;
        match key {
            KeyCode::Char('n') if let Some(is_own) = room.is_own_rematch_offer() => {
                return Some(Some(if is_own {
                    Intent::WithdrawRematch
                } else {
                    Intent::DeclineRematch
                }));
            }
            KeyCode::Char(answer @ ('y' | 'n')) if actions.answer_undo => {
                return Some(Some(Intent::AnswerUndo(answer == 'y')));
            }
            KeyCode::Char('w') => return Some(Some(Intent::Claim)),
            KeyCode::Char('t') if actions.say => self.chat.draft = Some(String::new()),
            KeyCode::Char('m') => self.chat.is_muted ^= true,
            KeyCode::Esc if !self.snapshot.actions.answer_draw => {}
            _ => return None,
        }
        Some(None)
    }

    /// The buttons under the status, if the room has any of its own to put there.
    pub fn room_choices(&self, text: Text) -> Option<Vec<Button>> {
        let room = self.snapshot.room.as_ref()?;
        let button = |key, label| Button::new(key, text.get(label));
        if let Some(is_own) = room.is_own_rematch_offer() {
            Some(match is_own {
                true => vec![button('n', key!("room-withdraw"))],
                false => vec![
                    button('y', key!("action-accept")).main(),
                    button('n', key!("action-decline")),
                ],
            })
        } else if self.snapshot.result.is_some() && !self.snapshot.actions.play_again {
            Some(vec![button('n', key!("action-close"))])
        } else if room.actions.claim {
            Some(vec![button('w', key!("room-claim")).main()])
        } else if room.actions.answer_undo {
            Some(vec![
                button('y', key!("action-accept")).main(),
                button('n', key!("action-decline")),
            ])
        } else {
            None
        }
    }

    /// Turns a table's list of keys into a room's.
    pub fn adapt_keys(&self, keys: &mut Vec<Button>, text: Text) {
        let Some(room) = &self.snapshot.room else { return };
        let unused = [KeyCode::Char('r'), KeyCode::Char('h'), KeyCode::Char('a'), KeyCode::Esc];
        keys.retain(|button| !button.key.is_some_and(|key| unused.contains(&key)));
        let mute =
            text.get(if self.chat.is_muted { key!("room-unmute") } else { key!("room-mute") });
        let chat = Button::new('t', tr!(text, "room-chat")).enabled(room.actions.say);
        let at = keys.len() - 2;
        keys.splice(at..at, [chat, Button::new('m', mute)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_takes_every_letter_until_it_is_sent_or_dropped() {
        let mut chat = Chat { draft: Some(String::new()), is_muted: false };
        let keys = "Hi q朋x".chars().map(KeyCode::Char).chain([KeyCode::Backspace]);
        assert_eq!(keys.filter_map(|key| chat.type_key(key)).count(), 0);
        let sent = chat.type_key(KeyCode::Enter);
        assert_eq!(sent, Some(RoomCommand::Say { text: PlainText::new("Hi q朋") }));
        assert_eq!((chat.type_key(KeyCode::Esc), chat.draft), (None, None));
    }
}
