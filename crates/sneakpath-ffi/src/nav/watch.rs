//! Who is watching, for covert paths and hiding places.

use std::cell::Cell;
use std::ffi::{c_char, c_void};

use sneakpath::nav::Watch;

use super::*;

/// The light and the observers that someone wants to keep away from, as a world has them now. With all but
/// `world` 0, it is every observer, watching for a body that walks. The world is only read meanwhile.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathWatch {
    /// Whose senses are asked.
    pub world: SneakpathWorld,
    /// The observers who are known, or NULL for all. The flashlights of the others still shed light.
    pub observers: *const SneakpathObserverId,
    /// The name of the body's stance, or NULL for "walk".
    pub stance: *const c_char,
    /// Passed to both callbacks.
    pub user: *mut c_void,
    /// Whether the line from an eye to a point is clear. NULL leaves it to the level.
    pub is_clear: Option<
        unsafe extern "C" fn(user: *mut c_void, from: *const SneakpathVec3, to: *const SneakpathVec3) -> u32,
    >,
    /// The light at a place, from 0 to 1. An answer of NaN fails the call. NULL leaves it to the level.
    pub light: Option<unsafe extern "C" fn(user: *mut c_void, at: *const SneakpathVec3) -> f64>,
    /// How many `observers` there are.
    pub observer_count: u32,
    /// Whether each may turn on the spot, so that only cover, distance and darkness hide.
    pub turning: u32,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// Lends `work` the runtime's watch for a caller's.
pub(super) unsafe fn with_watch<R>(
    watch: *const SneakpathWatch,
    work: impl FnOnce(Watch) -> Result<R>,
) -> Result<R> {
    let given = raw::read(watch, "watch")?;
    unused(&given.reserved)?;
    let has_nan = Cell::new(false);
    let rays = given.is_clear.map(|is_clear| {
        // SAFETY: by the contract the callback takes these arguments and returns. The points outlive the
        // call.
        move |from, to| unsafe {
            is_clear(given.user, &SneakpathVec3::from(from), &SneakpathVec3::from(to)) != 0
        }
    });
    let lamps = given.light.map(|light| {
        let has_nan = &has_nan;
        move |at| {
            // SAFETY: as for `rays`.
            let light = unsafe { light(given.user, &SneakpathVec3::from(at)) };
            has_nan.set(has_nan.get() || light.is_nan());
            if light.is_nan() { 0.0 } else { light }
        }
    });
    let result = given.world.read(|world| {
        let known =
            convert(raw::slice(given.observers, given.observer_count, "observers")?, |id| id.within(world))?;
        let mut watch = Watch::new(world);
        if !given.observers.is_null() {
            watch = watch.by(&known)?;
        }
        if let Some(stance) = raw::optional_string(given.stance, "stance")? {
            watch = watch.in_stance(stance)?;
        }
        if given.turning != 0 {
            watch = watch.turning();
        }
        if let Some(rays) = &rays {
            watch = watch.with_rays(rays);
        }
        if let Some(lamps) = &lamps {
            watch = watch.with_light(lamps);
        }
        work(watch)
    })?;
    match has_nan.get() {
        true => Err(Fault::invalid("the watch's `light` answered NaN", "answer 0 to 1")),
        false => Ok(result),
    }
}

/// Whether a known observer would see a body with its feet `at` a place, and the light there from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_watch_sees(
    watch: *const SneakpathWatch,
    at: SneakpathVec3,
    sees: *mut u32,
    light: *mut f64,
) -> SneakpathStatus {
    call(|| {
        let (sees, light, at) = (Out::new(sees, "sees")?, Out::new(light, "light")?, <[f64; 3]>::from(at));
        finite(&at, "a coordinate")?;
        let found = with_watch(watch, |watch| Ok((watch.sees(at), watch.light(at))))?;
        sees.set(found.0.into()).and(light.set(found.1))
    })
}
