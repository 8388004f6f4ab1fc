//! Reading and adding to a text file that holds one item a line.

use std::fs::File;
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

/// Opens or creates a file to add lines to, and keeps other runs out of it.
pub fn append_to(path: &Path) -> Result<File> {
    let name = path.display();
    let file = File::options().append(true).create(true).open(path);
    let file = file.with_context(|| format!("cannot write {name}"))?;
    file.try_lock().with_context(|| format!("another run is writing {name}"))?;
    Ok(file)
}
