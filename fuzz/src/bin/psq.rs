//! Fuzzes the `.psq` parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"Piskvorky 15", data));
