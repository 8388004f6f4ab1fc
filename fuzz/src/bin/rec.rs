//! Fuzzes the `.rec` parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"A\nB\n9,9,0\n", data));
