//! Draws the board in layers: surface, grid, labels, stones, then marks.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use wuziqi_core::board::{BoardStyle, Stone};
use wuziqi_rules::{Color, Point};

use super::canvas::{Canvas, width};
use super::geometry::Geometry;
use super::picture::Picture;
use super::theme::Theme;
use crate::terminal::column_letter;

const LARGE_X: [&str; 3] = ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"];
const LARGE_O: [&str; 3] = ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"];
/// Crossings by row (top, middle, bottom) and column (left, middle, right).
const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];

pub struct Board<'a> {
    pub picture: Picture<'a>,
    pub geometry: Geometry,
    pub cursor: Point,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let (theme, style) = (canvas.theme, self.picture.grid.style);
        canvas.buffer.set_style(self.geometry.area, theme.surface(style));
        self.draw_grid(canvas);
        self.draw_labels(canvas);
        for &star in &self.picture.grid.stars {
            self.put(canvas, star, "╋", theme.label());
        }
        self.draw_opening(canvas);
        for forbidden in self.picture.forbidden {
            self.put(canvas, forbidden.point, "×", theme.mark());
        }
        for &hint in &self.picture.hints {
            self.put(canvas, hint, "?", theme.cursor());
        }
        for &stone in self.picture.stones {
            self.draw_stone(canvas, stone);
        }
        self.draw_marks(canvas);
        for &Stone { point, color, number } in self.picture.unplayed {
            let number = number.unwrap_or_default().to_string();
            self.put(canvas, point, &number, theme.stone(color, style));
        }
    }

    /// Shades the points that an opening's step rules out, and shows its offers.
    fn draw_opening(&self, canvas: &mut Canvas<'_>) {
        let (picture, theme) = (&self.picture, canvas.theme);
        for &point in &picture.excluded {
            let Some(Position { x, y }) = self.geometry.position(point) else { continue };
            let (across, down) = (self.geometry.scale.across, self.geometry.scale.down);
            let cell = Rect::new(x - across / 2, y.saturating_sub(down / 2), across | 1, down | 1);
            canvas.buffer.set_style(cell, theme.shade(picture.grid.style));
            if theme == Theme::Monochrome {
                self.put(canvas, point, "░", Style::new().dim());
            }
        }
        for &offer in picture.offers {
            self.put(canvas, offer, "◆", theme.cursor());
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas<'_>) {
        let (geometry, grid) = (self.geometry, self.picture.grid);
        let (inner, scale) = (geometry.inner(), geometry.scale);
        // An edge that is scrolled out of sight must not look like one.
        let side = |at: u16, length: u16, starts: bool, ends: bool| match at {
            0 if starts => 0,
            _ if at + 1 == length && ends => 2,
            _ => 1,
        };
        let (columns, rows) = (geometry.columns.lines(), geometry.rows.lines());
        for cell in inner.positions() {
            let (x, y) = (cell.x - inner.x, cell.y - inner.y);
            let glyph = match (x % scale.across == 0, y % scale.down == 0) {
                (on_point, _) if grid.style == BoardStyle::Marks && !scale.is_boxed => {
                    if on_point {
                        "·"
                    } else {
                        " "
                    }
                }
                (true, true) => {
                    let row = side(y, inner.height, rows.end == grid.height, rows.start == 0);
                    CROSSINGS[row]
                        [side(x, inner.width, columns.start == 0, columns.end == grid.width)]
                }
                (true, false) => "│",
                (false, true) => "─",
                (false, false) => " ",
            };
            canvas.put(cell.x, cell.y, glyph, canvas.theme.grid(grid.style));
        }
    }

    /// Letters, numbers, and arrows towards what is scrolled out of sight.
    fn draw_labels(&self, canvas: &mut Canvas<'_>) {
        let (geometry, grid, theme) = (self.geometry, self.picture.grid, canvas.theme);
        let (area, inner) = (geometry.area, geometry.inner());
        let (columns, rows) = (geometry.columns.lines(), geometry.rows.lines());
        let style = |is_cursor: bool| if is_cursor { theme.cursor() } else { theme.label() };
        for column in columns.clone() {
            let (letter, style) = (column_letter(column), style(column == self.cursor.column()));
            canvas.put(geometry.x(column), inner.bottom(), &letter.to_string(), style);
        }
        for row in rows.clone() {
            let number = format!("{:>2}", row + 1);
            canvas.put(area.x + 1, geometry.y(row), &number, style(row == self.cursor.row()));
        }
        let arrows = [
            (rows.end < grid.height, area.x + 2, area.y, "▲"),
            (rows.start > 0, area.x + 2, inner.bottom(), "▼"),
            (columns.start > 0, inner.x - 1, inner.bottom(), "◂"),
            (columns.end < grid.width, inner.right() + 1, inner.bottom(), "▸"),
        ];
        for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
            canvas.put(x, y, arrow, theme.cursor());
        }
    }

    fn draw_stone(&self, canvas: &mut Canvas<'_>, Stone { point, color, .. }: Stone) {
        let (theme, board_style) = (canvas.theme, self.picture.grid.style);
        let (glyph, style) =
            (theme.stone_glyph(color, board_style), theme.stone(color, board_style));
        let Some(Position { x, y }) = self.geometry.position(point) else { return };
        match self.geometry.scale.down {
            2 if self.geometry.scale.is_boxed => self.put(canvas, point, glyph, style),
            1 | 2 => self.put(canvas, point, &format!(" {glyph} "), style),
            _ => {
                let art = if color == Color::Black { LARGE_X } else { LARGE_O };
                for (line, y) in art.into_iter().zip(y - 1..) {
                    canvas.put(x - width(line) / 2, y, line, style);
                }
            }
        }
    }

    /// Each mark has brackets of its own, so that none depends on colour. Later ones cover earlier.
    fn draw_marks(&self, canvas: &mut Canvas<'_>) {
        let (picture, theme) = (&self.picture, canvas.theme);
        let highlight = theme.highlight(picture.grid.style);
        let warning = theme.warning_highlight(picture.grid.style);
        let in_line = (theme == Theme::Monochrome).then_some(["*", "*"]);
        for &(point, is_own) in &picture.threats {
            let (sign, ink, fill) = if is_own {
                ("+", theme.cursor(), highlight)
            } else {
                ("!", theme.mark(), warning)
            };
            self.mark(canvas, point, Some([sign; 2]), ink, fill);
        }
        if let Some(last) = picture.last {
            self.mark(canvas, last, Some(["(", ")"]), theme.mark(), Style::new());
        }
        for &point in &picture.warnings {
            self.mark(canvas, point, in_line, theme.mark(), warning);
        }
        for &point in picture.result.iter().flat_map(|result| &result.line) {
            self.mark(canvas, point, in_line, theme.cursor(), highlight);
        }
        if picture.result.is_none() {
            self.mark(canvas, self.cursor, Some(["[", "]"]), theme.cursor(), highlight);
        }
    }

    fn mark(
        &self,
        canvas: &mut Canvas<'_>,
        point: Point,
        brackets: Option<[&str; 2]>,
        ink: Style,
        fill: Style,
    ) {
        let Some(Position { x, y }) = self.geometry.position(point) else { return };
        let scale = self.geometry.scale;
        let (across, down) = match scale.is_boxed {
            true => (scale.across / 2 - 1, scale.down / 2 - 1),
            false => (scale.across / 2, 0),
        };
        canvas
            .buffer
            .set_style(Rect::new(x - across, y - down, 2 * across + 1, 2 * down + 1), fill);
        if let Some([left, right]) = brackets {
            canvas.put(x - across, y, left, ink);
            canvas.put(x + across, y, right, ink);
        }
    }

    /// Writes centred on a point.
    fn put(&self, canvas: &mut Canvas<'_>, point: Point, text: &str, style: Style) {
        if let Some(Position { x, y }) = self.geometry.position(point) {
            canvas.put(x - width(text) / 2, y, text, style);
        }
    }
}
