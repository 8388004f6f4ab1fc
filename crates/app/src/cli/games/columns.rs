//! Prints rows in columns that line up, wide characters included.

use std::io::{self, Write};

use comfy_table::{ColumnConstraint, Row, Table, Width, presets};
use wuziqi_core::text::{Key, Text};

/// Wider cells are cut short, so that one long name does not push every row off the screen.
const WIDEST_CELL: u16 = 32;
const GAP: u16 = 2;

pub fn print<const N: usize>(
    text: Text,
    heading: [Key; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_truncation_indicator("…");
    for cells in [heading.map(|key| text.get(key))].into_iter().chain(rows) {
        let mut row = Row::from(cells);
        row.max_height(1);
        table.add_row(row);
    }
    for column in table.column_iter_mut() {
        // With no place to break a line, a cell is cut at its width and not at a space.
        column.set_padding((0, GAP)).set_delimiter('\0');
        column.set_constraint(ColumnConstraint::UpperBoundary(Width::Fixed(WIDEST_CELL + GAP)));
    }
    writeln!(io::stdout(), "{}", table.trim_fmt())
}
