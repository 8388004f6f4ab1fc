//! Fuzzes the parser of opening lists.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"0,0,", data));
