//! The cursor, and where the board and its panel are in the window.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use wuziqi_core::board::Grid;
use wuziqi_rules::Point;

use super::geometry::{Geometry, Scale};

/// How many lines the keys keep in sight beyond the cursor on a board that scrolls.
const SCROLL_MARGIN: u8 = 2;
const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 34;
const GAP: u16 = 2;
/// The panel's height beside a smaller board, and under the board in a narrow window.
const PANEL_HEIGHT: u16 = 19;
const STRIP_HEIGHT: u16 = 7;

pub struct Viewport {
    pub cursor: Point,
    /// The board as last drawn.
    pub geometry: Geometry,
    center: Point,
    /// Zero while the mouse moves the cursor, so that the board stays still under the pointer.
    scroll_margin: u8,
}

/// The room that the board leaves for words.
pub enum Space {
    Beside(Rect),
    Below(Rect),
}

impl Viewport {
    pub fn new(center: Point) -> Viewport {
        let geometry = Geometry::unplaced();
        Viewport { cursor: center, geometry, center, scroll_margin: SCROLL_MARGIN }
    }

    pub fn go_to(&mut self, point: Point) {
        (self.cursor, self.scroll_margin) = (point, SCROLL_MARGIN);
    }

    /// Moves the cursor to the point under the mouse, if there is one.
    pub fn point_at(&mut self, cell: Position) -> Option<Point> {
        let point = self.geometry.point_at(cell)?;
        (self.cursor, self.scroll_margin) = (point, 0);
        Some(point)
    }

    /// Obeys an arrow key or `c`.
    pub fn steer(&mut self, key: KeyCode, &Grid { width, height, .. }: &Grid) {
        let (column, row) = (self.cursor.column(), self.cursor.row());
        let moved = match key {
            KeyCode::Left => Point::new((column + width - 1) % width, row),
            KeyCode::Right => Point::new((column + 1) % width, row),
            KeyCode::Up => Point::new(column, (row + 1) % height),
            KeyCode::Down => Point::new(column, (row + height - 1) % height),
            KeyCode::Char('c') => Some(self.center),
            _ => None,
        };
        if let Some(point) = moved {
            self.go_to(point);
        }
    }

    /// Moves the visible part of the board, and takes the cursor along if it would be left behind.
    pub fn scroll(&mut self, right: i16, up: i16, grid: &Grid) {
        let column = self.geometry.columns.scroll(right, grid.width, self.cursor.column());
        let row = self.geometry.rows.scroll(up, grid.height, self.cursor.row());
        (self.cursor, self.scroll_margin) = (Point::new(column, row).unwrap_or(self.cursor), 0);
    }

    /// Places the board in an area.
    pub fn lay_out(&mut self, grid: &Grid, area: Rect) -> Space {
        let whole = Scale::SMALLEST.size(grid.width, grid.height);
        let is_wide = area.width >= whole.width + GAP + NARROWEST_PANEL
            || area.width >= 4 * area.height.max(NARROWEST_PANEL * 3 / 4);
        if is_wide {
            Space::Beside(self.place_beside(grid, area))
        } else {
            Space::Below(self.place_above(grid, area))
        }
    }

    fn fit_board(&mut self, grid: &Grid, room: Size) -> Size {
        self.geometry = self.geometry.refit(grid, room, self.cursor, self.scroll_margin);
        self.geometry.area.as_size()
    }

    /// Centres the board with the panel to its right, and returns the panel's area.
    fn place_beside(&mut self, grid: &Grid, area: Rect) -> Rect {
        let board =
            self.fit_board(grid, Size::new(area.width - GAP - NARROWEST_PANEL, area.height));
        let room = area.width - GAP - board.width;
        let width = room.saturating_sub(2).clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let height = board.height.max(PANEL_HEIGHT).min(area.height);
        let both = area
            .centered(Constraint::Length(board.width + GAP + width), Constraint::Length(height));
        self.geometry.area = (both.as_position(), board).into();
        Rect { x: both.x + board.width + GAP, width, ..both }
    }

    /// Puts the board at the top, and returns the area under it.
    fn place_above(&mut self, grid: &Grid, area: Rect) -> Rect {
        let height = area.height - STRIP_HEIGHT.min(area.height / 2);
        let board = self.fit_board(grid, Size::new(area.width, height));
        let left = area.x + area.width.saturating_sub(board.width) / 2;
        self.geometry.area = Rect::new(left, area.y, board.width, board.height);
        let gap = u16::from(board.height + STRIP_HEIGHT < area.height);
        let used = (board.height + gap).min(area.height);
        let below = Rect { y: area.y + used, height: area.height - used, ..area };
        below.inner(Margin::new(1, 0))
    }
}
