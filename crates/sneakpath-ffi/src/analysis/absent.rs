//! Takes the place of `work` in a library that is built without the analyser.

use super::maps::{SneakpathGrid, SneakpathMapOptions};
use super::*;

/// There can be none, so every analysis handle is stale.
pub(super) enum Report {}

fn unsupported() -> Fault {
    let fix = "build sneakpath-ffi with its feature `analysis`";
    Fault::new(SneakpathStatus::Unsupported, "this library cannot analyse levels", fix)
}

pub(super) fn usual() -> Result<SneakpathAnalysisOptions> {
    Err(unsupported())
}

impl Report {
    pub(super) fn new(
        _: sneakpath::Level,
        _: Option<SneakpathAnalysisOptions>,
        _: Option<SneakpathWork>,
    ) -> Result<Self> {
        Err(unsupported())
    }

    pub(super) fn summary(&self) -> SneakpathSummary {
        match *self {}
    }

    pub(super) fn obstacle(&self) -> &str {
        match *self {}
    }

    pub(super) fn route(&self, _: u32) -> Result<Vec<SneakpathRoutePoint>> {
        match *self {}
    }

    pub(super) fn json(&self) -> &str {
        match *self {}
    }

    pub(super) fn map(
        &self,
        _: SneakpathMapOptions,
        _: Option<SneakpathWork>,
    ) -> Result<(SneakpathGrid, Vec<f32>)> {
        match *self {}
    }
}
