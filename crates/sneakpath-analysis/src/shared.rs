//! Work that is done once for all the copies of a plain level that differ only in which guards they have.

use std::sync::{Arc, OnceLock};

use crate::decide::Unguarded;
use crate::sweep::stamps::Album;

/// All who share one must have the same bounds, walls, player and goal, and mean the same guard by a name.
#[derive(Clone, Default)]
pub(crate) struct Shared {
    pub album: Album,
    pub unguarded: Arc<OnceLock<Option<Unguarded>>>,
}

impl std::fmt::Debug for Shared {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Shared")
    }
}

/// It changes no result.
impl PartialEq for Shared {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use sneakpath::Level;

    use super::*;
    use crate::{Options, Timings, analyze};

    #[test]
    fn sharing_changes_no_result() {
        for seed in [1, 3, 4] {
            let (mut def, shared) = (sneakpath_levelgen::usual(seed), Shared::default());
            for _ in 0..3 {
                let [alone, sharing] = [None, Some(shared.clone())].map(|shared| {
                    let options = Options { shared, routes: 5, ..Options::default() };
                    let analysis = analyze(&Level::new(def.clone()).unwrap(), &options).unwrap();
                    crate::Analysis { timings: Timings::default(), ..analysis }
                });
                assert_eq!(alone, sharing, "seed {seed}");
                def.guards.remove(0);
            }
            assert!(shared.album.bytes() > 0 && shared.unguarded.get().is_some());
        }
    }
}
