#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| pqtool::lab::probes::fuzz::revoked_list(data));
