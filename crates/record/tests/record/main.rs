//! Tests of the public API.

mod arbitrary;
mod as_typed;
mod binary;
mod broken;
mod encodings;
mod openings;
mod pictures;
mod reference;
mod round_trips;
mod sgf;
mod text_formats;
mod writing;

use wuziqi_record::{Entry, Format, Loss, ReadError, ReadOptions, Reader, Record, Writer};

fn read_with(file: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Result<Entry, ReadError>> {
    Reader::new(file.as_ref(), options).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

/// The only game of a file.
#[track_caller]
fn entry_with(file: impl AsRef<[u8]>, options: &ReadOptions) -> Entry {
    let [only] = &read_with(file, options)[..] else { panic!("not one game") };
    only.clone().unwrap()
}

#[track_caller]
fn entry(file: impl AsRef<[u8]>) -> Entry {
    entry_with(file, &ReadOptions::default())
}

/// Each game's main line, or its error.
fn outline(file: impl AsRef<[u8]>) -> Vec<String> {
    let line = |item: Result<Entry, ReadError>| match item {
        Ok(entry) => entry.record.main_line().to_string(),
        Err(error) => error.to_string(),
    };
    read_with(file, &ReadOptions::default()).into_iter().map(line).collect()
}

/// The file, and what was lost of the last game.
fn write(format: Format, records: &[&Record]) -> (Vec<u8>, Vec<Loss>) {
    let mut writer = Writer::new(format, Vec::new());
    let mut losses: Vec<_> = records.iter().map(|record| writer.write(record).unwrap()).collect();
    (writer.finish().unwrap(), losses.pop().unwrap())
}

/// A RenLib library of these records.
fn library(records: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], records].concat()
}
