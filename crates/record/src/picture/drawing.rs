//! The SVG shapes of a board, in the browser's colours. Units are cells, with the top left point at
//! 0, 0.

use wuziqi_rules::{Color, Point, RuleSet, Size};

use super::glyphs;

/// The pixels around the outermost cells, which hold the coordinates.
const RIM: f32 = 24.0;
const SMALLEST_CELL: f32 = 40.0;
/// Small boards get larger cells, up to about this many pixels across.
const SMALLEST_BOARD: f32 = 360.0;

const GRADIENTS: &str = include_str!("gradients.xml");
const GRID: &str = "#5d4320";
const LAST: &str = "#d9452b";

/// How text is drawn: by the viewer's font, or as strokes where there may be none.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lettering {
    Font,
    Strokes,
}

pub(super) struct Drawing {
    size: Size,
    squares: bool,
    cell: f32,
    lettering: Lettering,
}

impl Drawing {
    pub fn new(rules: RuleSet, lettering: Lettering) -> Drawing {
        let size = rules.size();
        let cell = (SMALLEST_BOARD / f32::from(size.width().max(size.height()))).floor();
        Drawing {
            size,
            squares: rules.is_played_in_squares(),
            cell: cell.max(SMALLEST_CELL),
            lettering,
        }
    }

    /// The width and height in pixels.
    pub fn pixels(&self) -> [f32; 2] {
        self.sides().map(|cells| cells * self.cell + 2.0 * RIM)
    }

    /// A whole SVG file, with `ground` in pixels under `shapes` in cells.
    pub fn document(&self, ground: &str, shapes: &str) -> String {
        let ([width, height], cell) = (self.pixels(), self.cell);
        let origin = RIM + cell / 2.0;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
{ground}{GRADIENTS}<g transform="translate({origin} {origin}) scale({cell})" font-family="system-ui, sans-serif" text-anchor="middle">
{shapes}</g>
</svg>
"#
        )
    }

    pub fn wood(&self) -> String {
        let [width, height] = self.pixels();
        let layer = |id| format!(r#"<rect width="{width}" height="{height}" fill="url(#{id})"/>"#);
        ["wood", "figure", "grain", "pores"].map(layer).join("\n") + "\n"
    }

    /// The lines, star points and coordinates.
    pub fn grid(&self) -> String {
        // Squares have their lines between the points, so there is one more each way.
        let (start, more) = if self.squares { (-0.5, 0) } else { (0.0, 1) };
        let (across, up) = (self.size.width() - more, self.size.height() - more);
        let columns = (1..across).map(|x| format!("M{} {start}v{up}", start + f32::from(x)));
        let rows = (1..up).map(|y| format!("M{start} {}h{across}", start + f32::from(y)));
        let lines: String = columns.chain(rows).collect();
        let thin = if self.cell > 1.5 * SMALLEST_CELL { 2.0 } else { 1.0 } / self.cell;
        let (thick, paper) = if self.squares { (thin, 0.45) } else { (2.0 * thin, 0.0) };
        let mut shapes = format!(
            r##"<g stroke="{GRID}" shape-rendering="crispEdges"><rect x="{start}" y="{start}" width="{across}" height="{up}" fill="#fffaeb" fill-opacity="{paper}" stroke-width="{thick}"/>
<path d="{lines}" stroke-width="{thin}" stroke-opacity=".72"/></g>
"##
        );
        for star in self.size.star_points().filter(|_| !self.squares) {
            shapes += &self.at(star, &format!(r#"<circle r=".09" fill="{GRID}"/>"#));
        }
        shapes + &self.coordinates()
    }

    fn coordinates(&self) -> String {
        let (out, [_, height]) = (0.5 + (RIM - 13.0) / self.cell, self.sides());
        let label =
            |x, y, text: String| self.text([x, y], &text, 13.0 / self.cell, "#563d1b", false);
        let columns = (0..self.size.width())
            .map(|x| label(x.into(), height - 1.0 + out, char::from(b'a' + x).into()));
        let rows = (1..=self.size.height())
            .map(|row| label(-out, height - f32::from(row), row.to_string()));
        columns.chain(rows).collect()
    }

    /// A stone, or the X or O that stands for it, with its move number.
    pub fn piece(&self, point: Point, color: Color, number: Option<usize>) -> String {
        let pen = r#"fill="none" stroke-width=".1" stroke-linecap="round""#;
        let mut shapes = match (self.squares, color) {
            (true, Color::Black) => {
                format!(r##"<path d="M-.21-.21l.42 .42m0-.42l-.42 .42" stroke="#22262b" {pen}/>"##)
            }
            (true, Color::White) => format!(r##"<circle r=".24" stroke="#b93a22" {pen}/>"##),
            (false, _) => format!(
                r#"<circle cx=".035" cy=".06" r=".53" fill="url(#shadow)"/><circle r=".465" fill="url(#{color})"/>"#
            ),
        };
        if let Some(text) = number.map(|number| number.to_string()) {
            let ink = if color == Color::Black && !self.squares { "#fff" } else { "#1d1b17" };
            // An X or O is too thin to carry a number, so there it sits in the square's corner.
            let (place, size) = if self.squares {
                let size = if self.cell > 1.5 * SMALLEST_CELL { 0.16 } else { 0.25 };
                ([-0.45 + 0.29 * size * text.len() as f32, -0.45 + 0.38 * size], size)
            } else {
                ([0.0, 0.0], if text.len() < 3 { 0.44 } else { 0.36 })
            };
            shapes += &self.text(place, &text, size, ink, true);
        }
        self.at(point, &shapes)
    }

    /// The mark on the last move, which goes over its piece.
    pub fn last(&self, point: Point) -> String {
        let pen = format!(r#"fill="none" stroke="{LAST}""#);
        if self.squares {
            let width = 1.5 / self.cell;
            self.at(point, &format!(r#"<path d="M-.5-.5h1v1h-1z" {pen} stroke-width="{width}"/>"#))
        } else {
            self.at(point, &format!(r#"<circle r=".4" {pen} stroke-width=".07"/>"#))
        }
    }

    /// The light under a piece of the winning line.
    pub fn glow(&self, point: Point) -> String {
        let glow = if self.squares {
            r##"<rect x="-.47" y="-.47" width=".94" height=".94" rx=".06" fill="#bfdcc4"/>"##
        } else {
            r##"<circle r=".51" fill="#fff8e8" stroke="#12805a" stroke-width=".1"/>"##
        };
        self.at(point, glow)
    }

    fn sides(&self) -> [f32; 2] {
        [self.size.width(), self.size.height()].map(f32::from)
    }

    fn at(&self, point: Point, shapes: &str) -> String {
        let (x, y) = (point.column(), i16::from(self.size.height()) - 1 - i16::from(point.row()));
        format!("<g transform=\"translate({x} {y})\">{shapes}</g>\n")
    }

    /// Digits or small letters, centred on a place.
    fn text(&self, [x, y]: [f32; 2], text: &str, size: f32, ink: &str, is_bold: bool) -> String {
        if self.lettering == Lettering::Font {
            // Viewers round tiny font sizes, so the text is scaled down instead.
            let (scale, weight) = (size / 20.0, if is_bold { 600 } else { 400 });
            return format!(
                r#"<text transform="translate({x} {y}) scale({scale})" y="7" font-size="20" font-weight="{weight}" fill="{ink}">{text}</text>"#
            );
        }
        let (scale, pen) = if is_bold { (0.064 * size, 1.75) } else { (0.067 * size, 1.3) };
        let left = -(glyphs::WIDTH + glyphs::ADVANCE * (text.len() as f32 - 1.0)) / 2.0;
        let glyphs = text.chars().zip(0_u8..).map(|(character, index)| {
            let (x, y) = (left + glyphs::ADVANCE * f32::from(index), -glyphs::HEIGHT / 2.0);
            let strokes = glyphs::strokes(character).concat();
            format!(r#"<path transform="translate({x} {y})" d="{strokes}"/>"#)
        });
        format!(
            r#"<g transform="translate({x} {y}) scale({scale})" fill="none" stroke="{ink}" stroke-width="{pen}" stroke-linecap="round" stroke-linejoin="round">{}</g>"#,
            glyphs.collect::<String>()
        )
    }
}
