//! The choices of an opening's step, on the full screen.

use ratatui::crossterm::event::KeyCode;
use wuziqi_core::play::{Command, OpeningTask};
use wuziqi_core::text::Text;

use super::canvas::Button;
use super::game::GameScreen;

impl GameScreen {
    /// Whether keys go to the choices rather than to the board.
    pub fn is_picking(&self) -> bool {
        self.snapshot.actions.choose && self.confirming.is_none()
    }

    /// A click on a button arrives as a function key, since there may be more choices than digits.
    pub fn pick_buttons(&self, text: Text) -> Vec<Button> {
        let (opening, style) = (&self.snapshot.opening, self.snapshot.grid.style);
        let is_count = opening.step.as_ref().is_some_and(|step| step.task == OpeningTask::Count);
        let button = |(&choice, number): (_, u8)| {
            let label = if is_count { String::new() } else { text.choice(choice, style) };
            let button = Button::named(Some(KeyCode::F(number)), number.to_string(), label);
            if self.pick == Some(usize::from(number) - 1) { button.main() } else { button }
        };
        opening.choices().iter().zip(1..).map(button).collect()
    }

    /// The choice that a key makes, if it makes one.
    pub fn picked(&self, key: KeyCode) -> Option<Command> {
        let index = match key {
            KeyCode::Char(digit @ '1'..='9') => digit as usize - '1' as usize,
            KeyCode::F(number) => usize::from(number).checked_sub(1)?,
            KeyCode::Char(' ') | KeyCode::Enter => self.pick?,
            _ => return None,
        };
        let choice = *self.snapshot.opening.choices().get(index).filter(|_| self.is_picking())?;
        Some(Command::Choose { choice })
    }

    /// Nothing is selected at first, so that a key pressed twice for a stone chooses nothing.
    pub fn move_pick(&mut self, key: KeyCode) {
        let count = self.snapshot.opening.choices().len();
        self.pick = match key {
            KeyCode::Right | KeyCode::Down => Some(self.pick.map_or(0, |at| (at + 1) % count)),
            KeyCode::Left | KeyCode::Up => Some((self.pick.unwrap_or(0) + count - 1) % count),
            _ => self.pick,
        };
    }
}
