//! An animated GIF of the main line, in which each frame holds only what a move changed.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::drawing::{Drawing, Lettering};
use super::{blank, diagram, moves, paint, setup};
use crate::Record;

/// In hundredths of a second.
const MOVE_DELAY: u16 = 80;
const END_DELAY: u16 = 400;

/// The palette, as runs of so many steps between two colours that meet in the picture. A palette
/// fitted to one frame would miss the small red and green marks, or those of a later frame.
const RAMPS: [(u32, u32, u32); 14] = [
    (0xeecf95, 0xcb9e58, 44), // wood
    (0xe4c183, 0xd2a863, 12), // its grain
    (0xf6e2b8, 0xe2c695, 16), // paper
    (0xdfb875, 0x4a3416, 28), // shadows, lines and coordinates
    (0xecd5a8, 0x22262b, 16), // X on paper
    (0xecd5a8, 0xb93a22, 12), // O on paper
    (0x08090b, 0x666b71, 32), // black stones
    (0x666b71, 0xffffff, 14), // numbers on them
    (0xffffff, 0xc6c2b7, 28), // white stones
    (0xc6c2b7, 0x1d1b17, 14), // numbers on them
    (0xd9452b, 0x15171a, 8),  // the last move on black
    (0xd9452b, 0xe8e5dd, 8),  // and on white
    (0x12805a, 0xdfb875, 10), // the winning line
    (0xbfdcc4, 0x0c4a34, 12),
];
/// The index after the ramps, for a pixel that stays as it is.
const UNCHANGED: u8 = 254;

pub(super) fn write_gif(record: &Record, out: &mut impl Write) -> io::Result<()> {
    let drawing = Drawing::new(record.rules, Lettering::Strokes);
    let mut wood = blank(&drawing, 1.0);
    paint(&mut wood, &drawing.document(&drawing.wood(), ""))?;
    let over = |canvas: &Pixmap, shapes: &str| {
        let mut canvas = canvas.clone();
        paint(&mut canvas, &drawing.document("", shapes)).map(|()| canvas)
    };
    let mut animation = Animation::new(out, &wood)?;
    let mut board = over(&wood, &(drawing.grid() + &setup(record, &drawing)))?;
    let mut shown = board.clone();
    for (point, color, number) in moves(record) {
        animation.add(&shown, MOVE_DELAY)?;
        board = over(&board, &drawing.piece(point, color, Some(number)))?;
        shown = over(&board, &drawing.last(point))?;
    }
    animation.add(&over(&wood, &diagram(record, &drawing))?, END_DELAY)?;
    animation.encoder.into_inner().map(drop).map_err(as_io_error)
}

struct Animation<W: Write> {
    encoder: Encoder<W>,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 4], u8>,
    /// The last frame's pixels, which start out as none that a frame can have.
    shown: Vec<[u8; 4]>,
}

fn palette() -> Vec<[u8; 3]> {
    let ramp = |(from, to, steps): (u32, u32, u32)| {
        let channel = move |shift: u32, step| {
            ((from >> shift & 0xff) * (steps - 1 - step) + (to >> shift & 0xff) * step)
                / (steps - 1)
        };
        (0..steps).map(move |step| [16, 8, 0].map(|shift| channel(shift, step) as u8))
    };
    RAMPS.into_iter().flat_map(ramp).collect()
}

impl<W: Write> Animation<W> {
    fn new(out: W, canvas: &Pixmap) -> io::Result<Animation<W>> {
        let (width, height, palette) = (canvas.width() as u16, canvas.height() as u16, palette());
        let mut encoder =
            Encoder::new(out, width, height, palette.as_flattened()).map_err(as_io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(as_io_error)?;
        let shown = vec![[0; 4]; canvas.pixels().len()];
        Ok(Animation { encoder, palette, nearest: HashMap::new(), shown })
    }

    fn add(&mut self, canvas: &Pixmap, delay: u16) -> io::Result<()> {
        let (pixels, width) = (canvas.data().as_chunks::<4>().0, canvas.width() as usize);
        let (mut left, mut right, mut rows) = (width - 1, 0, None);
        for (y, (new, old)) in pixels.chunks(width).zip(self.shown.chunks(width)).enumerate() {
            if new != old {
                let differs = |&x: &usize| new[x] != old[x];
                left = (0..left).find(differs).unwrap_or(left);
                right = (right..width).rfind(differs).unwrap_or(right);
                rows.get_or_insert([y, y])[1] = y;
            }
        }
        let ([top, bottom], left) = (rows.unwrap_or_default(), left.min(right));
        let changed = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let buffer = changed.map(|at| self.index(at, pixels[at])).collect();
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            buffer,
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(as_io_error)
    }

    fn index(&mut self, at: usize, pixel: [u8; 4]) -> u8 {
        if std::mem::replace(&mut self.shown[at], pixel) == pixel {
            return UNCHANGED;
        }
        let distance = |color: &[u8; 3]| -> u32 {
            color.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let nearest = || (0..).zip(&self.palette).min_by_key(|(_, color)| distance(color));
        *self.nearest.entry(pixel).or_insert_with(|| nearest().map_or(0, |(index, _)| index))
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn as_io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
