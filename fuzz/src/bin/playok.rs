//! Fuzzes the PlayOK parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(b"[Site \"PlayOK\"]\n", data));
