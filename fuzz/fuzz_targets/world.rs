#![no_main]

libfuzzer_sys::fuzz_target!(init: sneakpath_fuzz::sow("world"), |input: &[u8]| sneakpath_fuzz::world(input));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sneakpath_fuzz::swap_float(&mut data[..size], seed)
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(data, size, most))
});
