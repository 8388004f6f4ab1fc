//! Move strings such as `h8i9j10`, one game a line.

use std::io::{self, Write};

use crate::Record;

pub(crate) fn write(record: &Record, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", record.main_line())
}
