//! Fuzzes the detection of formats and encodings.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"", data));
