//! Fuzzes the parser of move strings.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"h8i9 ", data));
