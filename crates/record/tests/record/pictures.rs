//! The diagrams and the animation.

use resvg::tiny_skia::Pixmap;
use wuziqi_record::{Format, Loss, Record};

use crate::write;

/// Seven lines by six, so that a cell is 51 pixels and a6 is at 49.5, 49.5.
fn record(nodes: &str) -> Record {
    Record::from_sgf(&format!("(;SZ[7:6]{nodes})")).unwrap()
}

#[test]
fn an_svg_numbers_the_moves_and_keeps_names_as_text() {
    let game = record("PB[<script>&\"]AB[cc];B[aa];W[];B[bb]");
    let (svg, losses) = write(Format::Svg, &[&game, &game]);
    let svg = String::from_utf8(svg).unwrap();
    assert_eq!(losses, [Loss::LaterGame]);
    assert!(svg.contains("<title>&lt;script&gt;&amp;&quot; –</title>"));
    let numbers: Vec<_> = svg.split("fill=\"#fff\">").skip(1).map(|rest| &rest[..2]).collect();
    assert_eq!((numbers, svg.matches("url(#black)").count()), (vec!["1<", "3<"], 3));
}

#[test]
fn a_png_shows_numbers_without_any_font() {
    let png = Pixmap::decode_png(&write(Format::Png, &[&record("AB[ba];B[aa];W[ff]")]).0).unwrap();
    assert_eq!((png.width(), png.height()), (810, 708));
    let white_pixels = |centre: u32| {
        let around = (centre - 25..centre + 25).flat_map(|x| (74..124).map(move |y| (x, y)));
        around.filter(|&(x, y)| png.pixel(x, y).unwrap().blue() > 240).count()
    };
    assert_eq!((white_pixels(99) > 50, white_pixels(201)), (true, 0));
}

#[test]
fn a_gif_adds_one_stone_with_each_frame() {
    let file = write(Format::Gif, &[&record(";B[aa];W[ba];B[ca]")]).0;
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let (mut seen, mut films) = (['?'; 3], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        // A pixel of each of the three points, clear of lines, numbers and rings.
        for (seen, x) in seen.iter_mut().zip([62_u16, 113, 164]) {
            let (x, y) = (x.wrapping_sub(frame.left), 55_u16.wrapping_sub(frame.top));
            let at = 4 * (usize::from(y) * usize::from(frame.width) + usize::from(x));
            *seen = match frame.buffer.get(at..at + 4).filter(|_| x < frame.width) {
                Some([_, _, ..70, 255]) => 'X',
                Some([_, _, (180..), 255]) => 'O',
                Some([.., 255]) => '.',
                _ => *seen,
            };
        }
        films.push(String::from_iter(seen));
    }
    assert_eq!(films, ["...", "X..", "XO.", "XOX"]);
}
