//! Fuzzes the `.lib` parser.
#![no_main]

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

libfuzzer_sys::fuzz_target!(|data: &[u8]| wuziqi_fuzz::check(HEADER, data));
