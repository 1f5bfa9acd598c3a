//! Changes that keep an input readable and put one of its numbers at an edge. Flipping bytes seldom does that.

const NUMBERS: [&str; 26] = [
    "0",
    "-0.0",
    "1",
    "-1",
    "2",
    "0.5",
    "0.001",
    "0.0009",
    "1e-9",
    "1e-300",
    "5e-324",
    "90",
    "180",
    "360",
    "255",
    "100",
    "1000",
    "10000",
    "100000",
    "-100000",
    "1000000",
    "4294967296",
    "9223372036854775807",
    "1e308",
    "inf",
    "nan",
];

const FLOATS: [f64; 13] =
    [0.0, -1.0, 0.5, 5e-324, 1e-9, 1e3, -1e6, 1e9, -1e11, 9e11, 1e300, f64::INFINITY, f64::NAN];

/// One of `count` choices. Each `turn` gives another, for the same seed.
fn choose(seed: u32, turn: u8, count: usize) -> usize {
    let mixed = (u64::from(seed) << 8 | u64::from(turn)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as usize % count.max(1)
}

/// For every other seed, replaces a number in the text with an edge or with another of its numbers. Gives the new size.
pub fn swap_number(data: &mut [u8], size: usize, most: usize, seed: u32) -> Option<usize> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".-".contains(byte);
    let starts = (1..size).filter(|&at| data[at].is_ascii_digit() && b" [,:=".contains(&data[at - 1]));
    let spans: Vec<_> =
        starts.map(|at| at..at + data[at..size].iter().take_while(|byte| is_numeric(byte)).count()).collect();
    let old = spans.get(choose(seed, 0, 2 * spans.len()))?.clone();
    let other = &data[spans[choose(seed, 1, spans.len())].clone()];
    let new = NUMBERS.get(choose(seed, 2, 2 * NUMBERS.len())).map_or(other, |edge| edge.as_bytes());
    let text = [&data[..old.start], new, &data[old.end..size]].concat();
    data.get_mut(..most)?.get_mut(..text.len())?.copy_from_slice(&text);
    Some(text.len())
}

/// For every other seed, replaces eight bytes that look like an everyday `f64`. Gives the size.
pub fn swap_float(data: &mut [u8], seed: u32) -> Option<usize> {
    let is_float = |bytes: &[u8; 8]| (1e-3..1e4).contains(&f64::from_le_bytes(*bytes).abs());
    let places: Vec<_> =
        (0..data.len()).filter(|&at| data[at..].first_chunk().is_some_and(is_float)).collect();
    let at = *places.get(choose(seed, 0, 2 * places.len()))?;
    data[at..at + 8].copy_from_slice(&FLOATS[choose(seed, 1, FLOATS.len())].to_le_bytes());
    Some(data.len())
}
