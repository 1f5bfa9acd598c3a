//! Finding and measuring paths.

use sneakpath::nav::{Measures, Path, Pathfinder, Style, Waypoint};

use super::watch::{SneakpathWatch, with_watch};
use super::*;

pub(super) static FINDERS: Table<Finder> = Table::new(Kind::Pathfinder, "pathfinder");

/// A handle to the memory for finding paths, which also holds the last one. Use one for each thread.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathPathfinder {
    /// 0 for none.
    pub bits: u64,
}

/// What a path cares about besides its length.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum SneakpathStyleKind {
    /// Nothing: the shortest path.
    Standard = 0,
    /// Long straight legs, well clear of walls.
    Aesthetic = 1,
    /// Along walls or away from them, by `gamma`.
    Stealthy = 2,
    /// In the dark and out of the sight of `watch`.
    Covert = 3,
}

/// The character of a path.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathStyle {
    /// For the stealthy style, from -0.9 to 0.9. Above 0 it hugs walls, and below 0 it shuns them.
    pub gamma: f64,
    /// For the covert style, who is watching. It may be NULL for the others.
    pub watch: *const SneakpathWatch,
    /// A SneakpathStyleKind.
    pub kind: u32,
    /// Zeros.
    pub reserved: [u32; 5],
}

/// What a search found. sneakpath_pathfinder_points has its corners.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathPath {
    /// Metres walked.
    pub length: f64,
    /// The metres that the body could walk in the same time, with doors and links.
    pub cost: f64,
    /// Whether there is a way. If not, the rest is 0.
    pub found: u32,
    /// How many corners it has, with both ends.
    pub point_count: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

/// A corner of a path.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathWaypoint {
    /// Where the feet are.
    pub at: SneakpathVec3,
    /// The index of the level's link that leads here from the corner before, or SNEAKPATH_NONE.
    pub link: u32,
    /// That of the door on the way here, open or shut, or SNEAKPATH_NONE. Open it at the start of its first
    /// leg.
    pub door: u32,
}

/// What a path is like.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathMeasures {
    /// In metres.
    pub length: f64,
    /// The share of it within half a metre of a wall, from 0 to 1.
    pub along_walls: f64,
    /// The share that a known observer sees.
    pub exposure: f64,
    /// The mean light on it.
    pub light: f64,
    /// Zeros.
    pub reserved: [u32; 4],
}

/// The runtime lends a path only until the finder's next use, so its corners are kept beside it.
#[derive(Default)]
pub(super) struct Finder {
    pub(super) finder: Pathfinder,
    points: Vec<SneakpathWaypoint>,
}

/// Runs a search, and keeps what it finds.
unsafe fn search(
    finder: SneakpathPathfinder,
    map: SneakpathNavMap,
    path: *mut SneakpathPath,
    work: impl for<'a> FnOnce(&'a mut Pathfinder, &NavMap) -> Result<Option<&'a Path>>,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(path, "path")?;
        FINDERS.change(finder.bits, |Finder { finder, points }| {
            let found = NAV_MAPS.read(map.bits, |map| work(finder, map))?;
            points.clear();
            let Some(path) = found else { return out.set(SneakpathPath::default()) };
            points.extend(path.points().iter().map(|point| SneakpathWaypoint {
                at: point.at.into(),
                link: index(point.link),
                door: index(point.door),
            }));
            let (length, cost, point_count) = (path.length(), path.cost(), points.len() as u32);
            out.set(SneakpathPath { length, cost, found: 1, point_count, reserved: [0; 4] })
        })
    })
}

/// Makes a pathfinder. It takes its memory on its first search, and reuses it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_pathfinder_new(finder: *mut SneakpathPathfinder) -> SneakpathStatus {
    call(|| Out::new(finder, "finder")?.set(SneakpathPathfinder { bits: FINDERS.add(Finder::default())? }))
}

/// Frees a pathfinder.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_pathfinder_free(finder: SneakpathPathfinder) -> SneakpathStatus {
    call(|| FINDERS.free(finder.bits))
}

/// Finds the quickest way between two points. It is refused if either is in a wall or off the map. That there
/// is no way is not a failure: see `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_pathfinder_shortest(
    finder: SneakpathPathfinder,
    map: SneakpathNavMap,
    from: SneakpathVec3,
    to: SneakpathVec3,
    path: *mut SneakpathPath,
) -> SneakpathStatus {
    search(finder, map, path, |finder, map| Ok(finder.shortest(map, from.into(), to.into())?))
}

/// The same in a style. A style never closes a way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_pathfinder_styled(
    finder: SneakpathPathfinder,
    map: SneakpathNavMap,
    from: SneakpathVec3,
    to: SneakpathVec3,
    style: *const SneakpathStyle,
    path: *mut SneakpathPath,
) -> SneakpathStatus {
    search(finder, map, path, |finder, map| {
        use SneakpathStyleKind::*;
        let (given, from, to) = (raw::read(style, "style")?, from.into(), to.into());
        unused(&given.reserved)?;
        let style = match choose(&[Standard, Aesthetic, Stealthy, Covert], given.kind, "SneakpathStyleKind")?
        {
            Standard => Style::Standard,
            Aesthetic => Style::Aesthetic,
            Stealthy => Style::Stealthy(given.gamma),
            Covert => {
                return with_watch(given.watch, |watch| {
                    Ok(finder.styled(map, from, to, Style::Covert(watch))?)
                });
            }
        };
        Ok(finder.styled(map, from, to, style)?)
    })
}

/// Finds the shortest path to the nearest place that `watch` does not see, within `reach` metres of cost. A
/// path of one point means that `from` is unseen already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_pathfinder_hiding_place(
    finder: SneakpathPathfinder,
    map: SneakpathNavMap,
    from: SneakpathVec3,
    watch: *const SneakpathWatch,
    reach: f64,
    path: *mut SneakpathPath,
) -> SneakpathStatus {
    search(finder, map, path, |finder, map| {
        with_watch(watch, |watch| Ok(finder.hiding_place(map, from.into(), &watch, reach)?))
    })
}

/// The corners of the path from a pathfinder's last search, from the start to the goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_pathfinder_points(
    finder: SneakpathPathfinder,
    points: *mut SneakpathWaypoint,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(points, capacity, count, "points")?;
        FINDERS.read(finder.bits, |finder| list.fill(finder.points.iter().copied()))
    })
}

/// Measures the path through `points`, whoever made it. With a NULL `watch`, exposure and light are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_nav_map_measure(
    map: SneakpathNavMap,
    points: *const SneakpathWaypoint,
    count: u32,
    watch: *const SneakpathWatch,
    measures: *mut SneakpathMeasures,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(measures, "measures")?;
        let points = convert(raw::slice(points, count, "points")?, |given| {
            let mut point = Waypoint::from(<[f64; 3]>::from(given.at));
            (point.link, point.door) = (optional_index(given.link), optional_index(given.door));
            Ok(point)
        })?;
        let Measures { length, along_walls, exposure, light, .. } =
            NAV_MAPS.read(map.bits, |map| match watch.is_null() {
                true => Ok(map.measure(&points, None)?),
                false => with_watch(watch, |watch| Ok(map.measure(&points, Some(&watch))?)),
            })?;
        out.set(SneakpathMeasures { length, along_walls, exposure, light, reserved: [0; 4] })
    })
}
