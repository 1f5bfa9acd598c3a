//! A level's own areas, made when they are first asked for.

use super::Areas;
use super::generate::generate;
use crate::{Error, Level};

impl Level {
    /// The level's areas and chokes. The first call works them out, which takes seconds on the largest levels.
    pub fn areas(&self) -> &Areas {
        self.0.areas.get_or_init(|| generate(self.def()).0)
    }

    /// A correction can only be checked against the chokes, so a level that has any gets its areas at once.
    pub(crate) fn with_chokes_checked(self) -> Result<Self, Error> {
        if !self.def().chokes.is_empty() {
            let (areas, fault) = generate(self.def());
            fault.map_or(Ok(()), Err)?;
            self.0.areas.get_or_init(|| areas);
        }
        Ok(self)
    }
}
