#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| pqtool::probes::fuzz::key_file(data));
