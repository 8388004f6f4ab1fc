//! What must hold for any input. Each target puts a format's signature in front of the fuzzer's
//! bytes, so that they reach that parser.

use wuziqi_record::{Format, ReadOptions, Reader, Record, Writer};

/// Reading ends without a panic, and every game that it gives can be stored and written.
pub fn check(start: &[u8], rest: &[u8]) {
    let file = [start, rest].concat();
    let Ok(reader) = Reader::new(&file, &ReadOptions::default()) else { return };
    for (item, count) in reader.zip(0..) {
        assert!(count <= file.len(), "the reader does not move on");
        match item {
            Ok(entry) => check_record(&entry.record),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

fn check_record(record: &Record) {
    let sgf = record.to_sgf();
    assert!(!sgf.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')));
    assert_eq!(Record::from_sgf(&sgf).as_ref(), Ok(record), "{sgf}");
    for format in [Format::Psq, Format::Lib, Format::Moves] {
        let mut writer = Writer::new(format, Vec::new());
        let is_whole = writer.write(record).unwrap().is_empty();
        let file = writer.finish().unwrap();
        if is_whole && !record.main_line().moves().is_empty() {
            let read = Reader::new(&file, &ReadOptions::default()).unwrap().next().unwrap();
            assert_eq!(read.unwrap().record.main_line(), record.main_line(), "{format}: {sgf}");
        }
    }
}
