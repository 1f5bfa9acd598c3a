#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| sneakpath_fuzz::profiles(input));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sneakpath_fuzz::swap_number(data, size, most, seed)
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(data, size, most))
});
