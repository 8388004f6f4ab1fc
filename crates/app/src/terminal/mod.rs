//! The two terminal views: the full screen, and plain text.

mod diagram;
pub mod lines;
mod plain;
mod screen;

use anyhow::Context;

use crate::api::{Seat, Settings};
use crate::host::Host;
use crate::text::Text;
pub use diagram::Diagram;

/// How to start.
#[derive(Clone, Copy)]
pub struct Options {
    pub settings: Settings,
    /// Whether to begin with the menu, which starts out at the settings.
    pub menu: bool,
    pub plain: bool,
    pub seed: Option<u64>,
    pub text: Text,
}

/// Plays until the player leaves.
pub fn play(options: Options) -> anyhow::Result<()> {
    let host = Host::new(1).context("cannot start the engine's thread")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    if options.plain {
        runtime.block_on(plain::run(&host, options))
    } else {
        runtime.block_on(screen::run(host, options))
    }
}

/// A seat's clock as `2:41` or `1:02:41`. Time left is rounded up, so that `0:00` means lost.
fn clock_face(seat: &Seat) -> String {
    let seconds = seat.left_ms.map_or(seat.used_ms / 1000, |left| left.div_ceil(1000));
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The letter of a column counted from 0.
fn column_letter(column: u8) -> char {
    char::from(b'a' + column)
}
