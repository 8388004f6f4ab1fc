//! Shares the window between the board, the panel and the help line.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};

use super::board::Board;
use super::canvas::{Button, Canvas, button_rows};
use super::game::GameScreen;
use super::panel::Panel;
use super::picture::Picture;
use super::viewport::Space;

const HELP_ROWS: usize = 2;

impl GameScreen {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, mut area: Rect) {
        draw_help(canvas, &mut area, self.keys(canvas.text), self.shows_all_keys);
        match self.view.lay_out(&self.snapshot.grid, area) {
            Space::Beside(panel) => Panel::of(self).draw(canvas, panel),
            Space::Below(strip) => Panel::of(self).draw_strip(canvas, strip),
        }
        let picture = Picture::of_game(&self.snapshot, self.refusal.as_ref());
        let picture =
            if self.shows_threats { picture.with_threats(&self.snapshot) } else { picture };
        Board { picture, geometry: self.view.geometry, cursor: self.view.cursor }.draw(canvas);
    }

    fn keys(&self, text: Text) -> Vec<Button> {
        let actions = self.snapshot.actions;
        let named = |key, name, label| Button::named(Some(key), text.get(name), text.get(label));
        let letter = |key, label, is_enabled| Button::new(key, text.get(label)).enabled(is_enabled);
        let has_computer = self.snapshot.seats.iter().any(|seat| !seat.player.is_human());
        let mut keys = vec![
            Button::named(None, "←↑↓→".into(), tr!(text, "help-move")),
            named(KeyCode::Char(' '), key!("key-space"), key!("help-place")).enabled(actions.place),
            letter('c', key!("help-center"), true),
            named(KeyCode::Backspace, key!("key-backspace"), key!("action-undo"))
                .enabled(actions.undo),
            letter('r', key!("action-redo"), actions.redo),
            letter('h', key!("action-hint"), actions.hint),
        ];
        keys.extend(
            self.snapshot.threats.as_ref().map(|_| letter('o', key!("aid-threats-help"), true)),
        );
        keys.extend(has_computer.then(|| letter('m', key!("action-move-now"), actions.move_now)));
        keys.extend([
            letter('d', key!("help-draw"), actions.offer_draw),
            letter('x', key!("action-resign"), actions.resign),
            letter('a', key!("help-restart"), actions.play_again),
            letter(super::typing::KEY, key!("help-type"), actions.place),
            Button::new('l', text.language().next().name().into()),
            Button::named(Some(KeyCode::Esc), "Esc".into(), tr!(text, "help-menu")),
            letter('q', key!("help-quit"), true),
        ]);
        self.adapt_keys(&mut keys, text);
        if self.snapshot.result.is_some() {
            keys.retain(|key| key.is_enabled);
        }
        keys
    }
}

/// Shows the keys that fit in a row or two; `?` shows the rest.
pub fn draw_help(canvas: &mut Canvas<'_>, area: &mut Rect, mut keys: Vec<Button>, shows_all: bool) {
    let allowed = if area.height >= 20 { HELP_ROWS } else { 1 };
    if button_rows(&keys, area.width - 2).len() > allowed {
        keys.insert(0, Button::new('?', tr!(canvas.text, "help-keys")));
    }
    let mut rows = button_rows(&keys, area.width - 2);
    if shows_all {
        rows.truncate(usize::from(area.height) * 2 / 3);
    } else {
        // The same height whatever is listed, so that the board never jumps.
        rows.resize(allowed, &[]);
    }
    canvas.help(area, &rows);
}
