//! Reading a text file that holds one item a line.

use std::path::Path;

use anyhow::{Context, Result};

/// Parses every line that is not blank. An error names the file and the line.
pub fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    text.trim_start_matches('\u{feff}')
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty())
        .map(|(line, number)| parse(line).with_context(|| format!("{name}, line {number}")))
        .collect()
}
