#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| sneakpath_fuzz::tiled(input));
