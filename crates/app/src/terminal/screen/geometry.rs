//! Where a board's points are on the screen: its scale, the part that shows, and hit testing.

use ratatui::layout::{Position, Rect, Size};
use wuziqi_core::board::{BoardStyle, Grid};
use wuziqi_rules::Point;

/// Cells for the row numbers on the left, and for the edge on the right.
const LEFT_MARGIN: u16 = 5;
const RIGHT_MARGIN: u16 = 3;
/// One row for the edge above, and one for the letters below.
const TOP_MARGIN: u16 = 1;
const BOTTOM_MARGIN: u16 = 1;

/// The distance between points, in cells. A cell is about twice as tall as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub across: u16,
    pub down: u16,
    /// Whether points are squares with a border round each, rather than crossings.
    pub is_boxed: bool,
}

impl Scale {
    pub const SMALLEST: Scale = Scale { across: 2, down: 1, is_boxed: false };

    /// The largest scale at which the whole board fits, or else the smallest.
    pub fn fitting(grid: &Grid, room: Size) -> Scale {
        let is_boxed = grid.style == BoardStyle::Marks;
        let steps: &[u16] = if is_boxed { &[4, 2] } else { &[2] };
        let mut scales = steps.iter().map(|&down| Scale { across: 2 * down, down, is_boxed });
        let fits = |scale: &Scale| {
            let size = scale.size(grid.width, grid.height);
            size.width <= room.width && size.height <= room.height
        };
        scales.find(fits).unwrap_or(Scale::SMALLEST)
    }

    /// The cells that this many columns and rows take, margins included.
    pub fn size(self, columns: u8, rows: u8) -> Size {
        let span = |count: u8, step: u16| (u16::from(count) - u16::from(!self.is_boxed)) * step + 1;
        Size::new(
            LEFT_MARGIN + span(columns, self.across) + RIGHT_MARGIN,
            TOP_MARGIN + span(rows, self.down) + BOTTOM_MARGIN + self.padding(),
        )
    }

    /// Larger boards get an empty row under their letters.
    fn padding(self) -> u16 {
        u16::from(self.down > 1 && !self.is_boxed)
    }
}

/// The lines of one direction that are on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub first: u8,
    pub count: u8,
}

impl Window {
    pub fn lines(self) -> std::ops::Range<u8> {
        self.first..self.first + self.count
    }

    /// Scrolls by some lines, and returns the visible line that is nearest to `line`.
    pub fn scroll(&mut self, by: i16, total: u8, line: u8) -> u8 {
        if self.count == 0 {
            return line;
        }
        self.first = (i16::from(self.first) + by).clamp(0, (total - self.count).into()) as u8;
        line.clamp(self.first, self.lines().end - 1)
    }

    /// Scrolls as little as it can to show `line` with `margin` lines to either side of it.
    fn follow(self, line: u8, margin: u8, count: u8, total: u8) -> Window {
        let margin = margin.min((count - 1) / 2);
        let start = if self.count == 0 { line.saturating_sub(count / 2) } else { self.first };
        let first = start.min(line.saturating_sub(margin));
        let first = first.max((line + margin + 1).saturating_sub(count));
        Window { first: first.min(total - count), count }
    }
}

/// A board as it is laid out.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    pub scale: Scale,
    pub columns: Window,
    pub rows: Window,
}

impl Geometry {
    /// A board that has not been on the screen yet.
    pub fn unplaced() -> Geometry {
        let (columns, rows) = Default::default();
        Geometry { area: Rect::ZERO, scale: Scale::SMALLEST, columns, rows }
    }

    /// Sizes the board for the room, scrolled so that the cursor shows. The area is at the origin.
    pub fn refit(self, grid: &Grid, room: Size, cursor: Point, margin: u8) -> Geometry {
        let scale = Scale::fitting(grid, room);
        let columns = (1..=grid.width).rfind(|&count| scale.size(count, 1).width <= room.width);
        let rows = (1..=grid.height).rfind(|&count| scale.size(1, count).height <= room.height);
        let (columns, rows) = (columns.unwrap_or(1), rows.unwrap_or(1));
        Geometry {
            area: (Position::ORIGIN, scale.size(columns, rows)).into(),
            scale,
            columns: self.columns.follow(cursor.column(), margin, columns, grid.width),
            rows: self.rows.follow(cursor.row(), margin, rows, grid.height),
        }
    }

    /// The cells of the grid itself, without the margins.
    pub fn inner(self) -> Rect {
        Rect::new(
            self.area.x + LEFT_MARGIN,
            self.area.y + TOP_MARGIN,
            self.area.width.saturating_sub(LEFT_MARGIN + RIGHT_MARGIN),
            self.area.height.saturating_sub(TOP_MARGIN + BOTTOM_MARGIN + self.scale.padding()),
        )
    }

    pub fn x(self, column: u8) -> u16 {
        let Scale { across, is_boxed, .. } = self.scale;
        self.inner().x
            + u16::from(column - self.columns.first) * across
            + u16::from(is_boxed) * across / 2
    }

    pub fn y(self, row: u8) -> u16 {
        let Scale { down, is_boxed, .. } = self.scale;
        let from_top = self.rows.lines().end - 1 - row;
        self.inner().y + u16::from(from_top) * down + u16::from(is_boxed) * down / 2
    }

    /// The middle cell of a point, unless it is scrolled out of sight.
    pub fn position(self, point: Point) -> Option<Position> {
        let shows = self.columns.lines().contains(&point.column())
            && self.rows.lines().contains(&point.row());
        shows.then(|| Position::new(self.x(point.column()), self.y(point.row())))
    }

    /// The point nearest to a cell, unless that is outside the grid.
    pub fn point_at(self, cell: Position) -> Option<Point> {
        let (column, across) = nearest(self.columns, |column| self.x(column).abs_diff(cell.x))?;
        let (row, down) = nearest(self.rows, |row| self.y(row).abs_diff(cell.y))?;
        let is_inside = across <= self.scale.across / 2
            && down <= self.scale.down / 2
            && (self.inner().top()..self.inner().bottom()).contains(&cell.y);
        Point::new(column, row).filter(|_| is_inside)
    }
}

fn nearest(window: Window, distance: impl Fn(u8) -> u16) -> Option<(u8, u16)> {
    window.lines().map(|line| (line, distance(line))).min_by_key(|&(_, distance)| distance)
}
