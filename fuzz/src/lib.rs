//! What each fuzz target does with an input. Any error is a fine answer, so long as it can be printed.

mod files;
mod maps;
mod mutate;
mod play;
mod snapshots;

use std::fmt::Display;
use std::hint::black_box;

pub use self::files::{native, playbook, profiles, route, scenario};
pub use self::maps::{gltf, ldtk, mapping, moving_ai, tiled};
pub use self::mutate::{swap_float, swap_number};
pub use self::snapshots::{guards, seeker, sow, world};

/// Stands between the files of one input.
const SEPARATOR: &[u8] = b"\n=====\n";

/// The last part takes all that is left, and missing parts are empty.
fn split<const N: usize>(mut rest: &[u8]) -> [&[u8]; N] {
    std::array::from_fn(|i| {
        let end = rest.windows(SEPARATOR.len()).position(|window| i + 1 < N && window == SEPARATOR);
        let part = &rest[..end.unwrap_or(rest.len())];
        rest = end.map_or(&[], |end| &rest[end + SEPARATOR.len()..]);
        part
    })
}

fn text(input: &[u8]) -> Result<String, sneakpath::Error> {
    sneakpath::bulk::decode_text(input.to_vec())
}

fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| black_box(error.to_string())).ok()
}

fn finish<T>(result: Result<T, impl Display>) {
    black_box(accepted(result));
}
