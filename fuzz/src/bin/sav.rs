//! Fuzzes the `.sav` parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"15\n15\n", data));
