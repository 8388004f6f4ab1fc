//! Fuzzes the `.pos` parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(&[data.len() as u8], data));
