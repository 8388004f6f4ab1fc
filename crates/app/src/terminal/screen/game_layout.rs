//! Shares the window between the board, the panel and the help line.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin, Rect, Size};

use super::board::Board;
use super::canvas::{Button, Canvas, button_rows};
use super::game::GameScreen;
use super::geometry::Scale;
use super::panel::Panel;
use crate::api::Refusal;
use crate::text::Text;

const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 34;
const GAP: u16 = 2;
/// The panel's height beside a smaller board, and under the board in a narrow window.
const PANEL_HEIGHT: u16 = 19;
const STRIP_HEIGHT: u16 = 7;
const HELP_ROWS: usize = 2;

impl GameScreen {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, mut area: Rect) {
        self.draw_help(canvas, &mut area);
        let grid = &self.snapshot.grid;
        let whole = Scale::SMALLEST.size(grid.width, grid.height);
        let is_wide = area.width >= whole.width + GAP + NARROWEST_PANEL
            || area.width >= 4 * area.height.max(NARROWEST_PANEL * 3 / 4);
        if is_wide {
            let panel = self.place_beside(area);
            Panel::of(self).draw(canvas, panel);
        } else {
            let strip = self.place_above(area);
            Panel::of(self).draw_strip(canvas, strip);
        }
        let foul = match &self.refusal {
            Some(Refusal::Forbidden(forbidden)) => forbidden.lines.concat(),
            _ => Vec::new(),
        };
        Board { snapshot: &self.snapshot, geometry: self.geometry, cursor: self.cursor, foul }
            .draw(canvas);
    }

    fn fit_board(&mut self, room: Size) -> Size {
        let grid = &self.snapshot.grid;
        self.geometry = self.geometry.refit(grid, room, self.cursor, self.scroll_margin);
        self.geometry.area.as_size()
    }

    /// Centres the board with the panel to its right, and returns the panel's area.
    fn place_beside(&mut self, area: Rect) -> Rect {
        let board = self.fit_board(Size::new(area.width - GAP - NARROWEST_PANEL, area.height));
        let room = area.width - GAP - board.width;
        let width = room.saturating_sub(2).clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let height = board.height.max(PANEL_HEIGHT).min(area.height);
        let both = area
            .centered(Constraint::Length(board.width + GAP + width), Constraint::Length(height));
        self.geometry.area = (both.as_position(), board).into();
        Rect { x: both.x + board.width + GAP, width, ..both }
    }

    /// Puts the board at the top, and returns the area under it.
    fn place_above(&mut self, area: Rect) -> Rect {
        let height = area.height - STRIP_HEIGHT.min(area.height / 2);
        let board = self.fit_board(Size::new(area.width, height));
        let left = area.x + area.width.saturating_sub(board.width) / 2;
        self.geometry.area = Rect::new(left, area.y, board.width, board.height);
        let gap = u16::from(board.height + STRIP_HEIGHT < area.height);
        let used = (board.height + gap).min(area.height);
        let below = Rect { y: area.y + used, height: area.height - used, ..area };
        below.inner(Margin::new(1, 0))
    }

    /// Shows the keys that fit in a row or two; `?` shows the rest.
    fn draw_help(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let mut keys = self.keys(canvas.text);
        let allowed = if area.height >= 20 { HELP_ROWS } else { 1 };
        if button_rows(&keys, area.width - 2).len() > allowed {
            keys.insert(0, Button::new('?', canvas.text.get("help-keys")));
        }
        let mut rows = button_rows(&keys, area.width - 2);
        if self.shows_all_keys {
            rows.truncate(usize::from(area.height) * 2 / 3);
        } else {
            // The same height whatever is listed, so that the board never jumps.
            rows.resize(allowed, &[]);
        }
        canvas.help(area, &rows);
    }

    fn keys(&self, text: Text) -> Vec<Button> {
        let actions = self.snapshot.actions;
        let named = |key, name, label| Button::named(Some(key), text.get(name), text.get(label));
        let letter = |key, label, is_enabled| Button::new(key, text.get(label)).enabled(is_enabled);
        let has_computer = self.snapshot.seats.iter().any(|seat| !seat.player.is_human());
        let mut keys = vec![
            Button::named(None, "←↑↓→".into(), text.get("help-move")),
            named(KeyCode::Char(' '), "key-space", "help-place").enabled(actions.place),
            letter('c', "help-center", true),
            named(KeyCode::Backspace, "key-backspace", "action-undo").enabled(actions.undo),
            letter('r', "action-redo", actions.redo),
            letter('h', "action-hint", actions.hint),
        ];
        keys.extend(has_computer.then(|| letter('m', "action-move-now", actions.move_now)));
        keys.extend([
            letter('d', "help-draw", actions.offer_draw),
            letter('x', "action-resign", actions.resign),
            letter('a', "help-restart", actions.play_again),
            Button::new('l', text.language().next().name().into()),
            Button::named(Some(KeyCode::Esc), "Esc".into(), text.get("help-menu")),
            letter('q', "help-quit", true),
        ]);
        self.adapt_keys(&mut keys, text);
        keys
    }
}
