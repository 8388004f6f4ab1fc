//! Prints rows in columns that line up, wide characters included.

use std::io::{self, BufWriter, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
use wuziqi_core::text::Text;

/// Wider cells are cut short, so that one long name does not push every row off the screen.
const WIDEST_CELL: usize = 32;

/// Prints a heading of the messages `games-column-…`, and then the rows.
pub fn print<const N: usize>(
    text: Text,
    columns: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let heading = columns.map(|column| text.get(&format!("games-column-{column}")));
    let rows: Vec<_> = [heading].into_iter().chain(rows).map(|row| row.map(shortened)).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(widest);
    let mut out = BufWriter::new(io::stdout().lock());
    for row in &rows {
        let padded = |(cell, width): (&String, usize)| {
            format!("{cell}{:gap$}", "", gap = width - cell.width() + 2)
        };
        writeln!(out, "{}", row.iter().zip(widths).map(padded).collect::<String>().trim_end())?;
    }
    out.flush()
}

fn shortened(cell: String) -> String {
    if cell.width() <= WIDEST_CELL {
        return cell;
    }
    let mut width = 0;
    let fits = |character: &char| {
        width += character.width().unwrap_or(0);
        width < WIDEST_CELL
    };
    cell.chars().take_while(fits).chain(['…']).collect()
}
