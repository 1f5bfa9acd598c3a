//! Heat maps: where routes go and what guards see, as grids.

use super::*;

static MAPS: Table<(SneakpathGrid, Vec<f32>)> = Table::new(Kind::Map, "map");

/// A handle to a value from 0 to 1 for each cell of a level's bounds.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathMap {
    /// 0 for none.
    pub bits: u64,
}

/// What a map shows.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum SneakpathMapKind {
    /// The share of the routes drawn that cover each cell at some time.
    Heat = 0,
    /// The share that cover it at the time `start`.
    HeatAt = 1,
    /// 1 for each cell that may be seen at any instant from `start` to `end`, and otherwise 0.
    SeenDuring = 2,
    /// The share of the time up to the horizon for which each cell's centre is seen. 0 is a safe spot.
    Watched = 3,
}

/// Which map to make.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathMapOptions {
    /// The side of a cell, in metres. A map may have 16,000,000 cells.
    pub cell: f64,
    /// In seconds, for the kinds that name it.
    pub start: f64,
    /// Likewise.
    pub end: f64,
    /// A SneakpathMapKind.
    pub kind: u32,
    /// Zeros.
    pub reserved: [u32; 7],
}

/// Where a map's cells lie.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathGrid {
    /// The south-west corner of the first cell.
    pub origin: SneakpathVec2,
    /// The side of a cell, in metres.
    pub cell: f64,
    /// Cells from west to east.
    pub width: u32,
    /// Cells from south to north.
    pub height: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

/// Makes a map of the level as it was analysed. `work` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_map_new(
    analysis: SneakpathAnalysis,
    options: *const SneakpathMapOptions,
    work: *const SneakpathWork,
    map: *mut SneakpathMap,
) -> SneakpathStatus {
    call(|| {
        let (out, report) = (Out::new(map, "map")?, ANALYSES.get(analysis.bits)?);
        let drawn = report.map(raw::read(options, "options")?, raw::optional(work, "work")?)?;
        out.set(SneakpathMap { bits: MAPS.add(drawn)? })
    })
}

/// Frees a map.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_map_free(map: SneakpathMap) -> SneakpathStatus {
    call(|| MAPS.free(map.bits))
}

/// Where a map's cells lie.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_map_grid(map: SneakpathMap, grid: *mut SneakpathGrid) -> SneakpathStatus {
    call(|| MAPS.read(map.bits, |(found, _)| Out::new(grid, "grid")?.set(*found)))
}

/// A map's `width` times `height` values, row by row from the south.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_map_values(
    map: SneakpathMap,
    values: *mut f32,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(values, capacity, count, "values")?;
        MAPS.read(map.bits, |(_, values)| list.fill(values.iter().copied()))
    })
}
