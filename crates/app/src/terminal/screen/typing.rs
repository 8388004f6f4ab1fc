//! A point that is being typed on the full screen, where letters are otherwise commands.

use ratatui::crossterm::event::KeyCode;
use wuziqi_core::play::{Command, Refusal};
use wuziqi_rules::{Point, Position};

use super::app::Intent;
use super::game::GameScreen;

pub const KEY: char = '/';
const LONGEST: usize = 3;

impl GameScreen {
    /// Takes a key while a point is being typed. The cursor follows, and Enter plays there.
    pub fn type_point(&mut self, key: KeyCode) -> Option<Intent> {
        let mut typed = self.typed.take()?;
        match key {
            KeyCode::Char(' ') | KeyCode::Enter if !typed.is_empty() => {
                let point = self.point_named(&typed);
                self.refusal = point.is_none().then_some(Refusal::OffBoard);
                return point.map(|point| Intent::Send(Command::Place { point }));
            }
            KeyCode::Char(letter)
                if letter.is_alphanumeric() && typed.chars().count() < LONGEST =>
            {
                typed.push(letter)
            }
            KeyCode::Backspace if typed.pop().is_none() => return None,
            KeyCode::Esc | KeyCode::Enter => return None,
            _ => {}
        }
        if let Some(point) = self.point_named(&typed) {
            self.view.go_to(point);
        }
        self.typed = Some(typed);
        None
    }

    fn point_named(&self, typed: &str) -> Option<Point> {
        let point = typed.parse::<Position>().ok()?.moves().first()?.point();
        point.filter(|&point| self.snapshot.settings.rules.size().contains(point))
    }
}
