//! Pictures of a record's main line with numbered moves: SVG, and PNG and GIF rendered from it.

mod animation;
mod drawing;
mod glyphs;

use std::io::{self, Write};

use quick_xml::escape::escape;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use wuziqi_rules::{Color, Outcome, Point};

use animation::write_gif;
use drawing::{Drawing, Lettering};

use crate::text::one_line;
use crate::{Format, Record};

/// A PNG has twice the pixels of the SVG each way, to stay sharp on dense screens and paper.
const PNG_SCALE: f32 = 2.0;

pub(crate) fn write_svg(record: &Record, out: &mut impl Write) -> io::Result<()> {
    let drawing = Drawing::new(record.rules, Lettering::Font);
    let info = &record.info;
    let names = Color::ALL.map(|color| info.players[color].name.as_str());
    let names = if names == [""; 2] { String::new() } else { names.join(" – ") };
    let title = one_line(&format!("{} {names}", info.title)).replace(['\u{fffe}', '\u{ffff}'], "");
    let title =
        if title.is_empty() { title } else { format!("<title>{}</title>\n", escape(title)) };
    out.write_all(
        drawing.document(&(title + &drawing.wood()), &diagram(record, &drawing)).as_bytes(),
    )
}

impl Record {
    /// The main line as a GIF if that is the format, and otherwise as a PNG.
    pub fn render(&self, format: Format) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        if format == Format::Gif {
            write_gif(self, &mut file)
        } else {
            write_png(self, &mut file)
        }?;
        Ok(file)
    }
}

fn write_png(record: &Record, out: &mut impl Write) -> io::Result<()> {
    let drawing = Drawing::new(record.rules, Lettering::Strokes);
    let mut canvas = blank(&drawing, PNG_SCALE);
    paint(&mut canvas, &drawing.document(&drawing.wood(), &diagram(record, &drawing)))?;
    out.write_all(&canvas.encode_png().map_err(io::Error::other)?)
}

/// The stones that the main line plays, each with its colour and number.
fn moves(record: &Record) -> impl Iterator<Item = (Point, Color, usize)> {
    let colors = [record.first_turn, !record.first_turn].into_iter().cycle();
    let numbered = record.tree.main_line().zip(colors).zip(1..);
    numbered.filter_map(|((node, color), number)| {
        Some((record.tree.played(node)?.point()?, color, number))
    })
}

fn setup(record: &Record, drawing: &Drawing) -> String {
    record.setup.iter().map(|&(point, color)| drawing.piece(point, color, None)).collect()
}

/// The final position, all but the wood.
fn diagram(record: &Record, drawing: &Drawing) -> String {
    let mut shapes = drawing.grid();
    if let Some(Outcome::Line { points, .. }) = record.game().outcome() {
        shapes.extend(points.iter().map(|&point| drawing.glow(point)));
    }
    shapes += &setup(record, drawing);
    shapes.extend(moves(record).map(|(at, color, number)| drawing.piece(at, color, Some(number))));
    shapes.extend(moves(record).last().map(|(point, ..)| drawing.last(point)));
    shapes
}

fn blank(drawing: &Drawing, scale: f32) -> Pixmap {
    let [width, height] = drawing.pixels().map(|pixels| (pixels * scale) as u32);
    Pixmap::new(width, height).expect("a board has an area")
}

/// Draws a document over the canvas, scaled to fill it.
fn paint(canvas: &mut Pixmap, svg: &str) -> io::Result<()> {
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default())
        .map_err(io::Error::other)?;
    let scale = canvas.width() as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(())
}
