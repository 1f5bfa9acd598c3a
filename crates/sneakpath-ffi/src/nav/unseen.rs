//! Routes on which no guard notices a target, as a companion needs.

use std::ffi::c_char;

use sneakpath::nav::{UnseenOptions, UnseenRoute};

use super::paths::{FINDERS, SneakpathPathfinder};
use super::*;

static ROUTES: Table<(UnseenRoute, SneakpathTargetId)> = Table::new(Kind::UnseenRoute, "unseen route");

/// A handle to a timed route for one target. It holds only if it is followed on time.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathUnseenRoute {
    /// 0 for none.
    pub bits: u64,
}

/// What an unseen route has to do. Begin with sneakpath_unseen_options_default.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathUnseenOptions {
    /// Metres from the goal that count as there. 0.5 by default.
    pub near_goal: f64,
    /// The seconds in which to arrive, up to 600. 20 by default.
    pub within: f64,
    /// The seconds for which the body must then be able to stay unnoticed, up to 600. 3 by default.
    pub stay: f64,
    /// Whether to allow no glimpse at all.
    pub strict: u32,
    /// The most hops from place to place that are put before the senses. 3,000 by default.
    pub budget: u32,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// The end of one straight leg of an unseen route. A leg that ends where it began is a wait.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathMove {
    /// Where the feet are then.
    pub at: SneakpathVec3,
    /// The world's time then.
    pub time: f64,
    /// The index of the link that the leg takes, or SNEAKPATH_NONE.
    pub link: u32,
    /// That of the door to open then, or SNEAKPATH_NONE.
    pub opens: u32,
    /// That of the door to shut then, or SNEAKPATH_NONE.
    pub shuts: u32,
    /// Zeros.
    pub reserved: [u32; 3],
}

/// An unseen route at one time.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathUnseenState {
    /// Where the feet are. Before the route and after it, they are at its ends.
    pub feet: SneakpathVec3,
    /// Whether the body is on a link or at a door. Do not ask for a new route while it is.
    pub is_busy: u32,
    /// Whether the route ends at the goal, and not at somewhere to wait meanwhile.
    pub arrives: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

/// A short trip.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_unseen_options_default(
    options: *mut SneakpathUnseenOptions,
) -> SneakpathStatus {
    call(|| {
        let UnseenOptions { near_goal, within, stay, strict, budget, .. } = UnseenOptions::default();
        let (strict, budget) = (strict.into(), budget as u32);
        let usual = SneakpathUnseenOptions { near_goal, within, stay, strict, budget, reserved: [0; 8] };
        Out::new(options, "options")?.set(usual)
    })
}

/// Finds a way for a target, from where it is now, on which no observer notices it, or else to somewhere safe
/// to wait. `route` is none if not even that was found. `map` must be of the world's level. `options` may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_pathfinder_unseen(
    finder: SneakpathPathfinder,
    map: SneakpathNavMap,
    world: SneakpathWorld,
    target: SneakpathTargetId,
    to: SneakpathVec3,
    options: *const SneakpathUnseenOptions,
    route: *mut SneakpathUnseenRoute,
) -> SneakpathStatus {
    call(|| {
        let (out, mut trip) = (Out::new(route, "route")?, UnseenOptions::default());
        if let Some(given) = raw::optional(options, "options")? {
            unused(&given.reserved)?;
            (trip.near_goal, trip.within, trip.stay) = (given.near_goal, given.within, given.stay);
            (trip.strict, trip.budget) = (given.strict != 0, given.budget as usize);
        }
        let found = FINDERS.change(finder.bits, |held| {
            NAV_MAPS.read(map.bits, |map| {
                world.read(|world| {
                    Ok(held.finder.unseen(map, world, target.within(world)?, to.into(), trip)?)
                })
            })
        })?;
        out.set(SneakpathUnseenRoute { bits: found.map_or(Ok(0), |route| ROUTES.add((route, target)))? })
    })
}

/// Frees a route.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_unseen_route_free(route: SneakpathUnseenRoute) -> SneakpathStatus {
    call(|| ROUTES.free(route.bits))
}

/// Gives the target its place and stance for the world's next step, of `seconds`, and moves the doors that
/// are due.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_unseen_route_follow(
    route: SneakpathUnseenRoute,
    world: SneakpathWorld,
    seconds: f64,
) -> SneakpathStatus {
    call(|| {
        ROUTES.read(route.bits, |(route, target)| {
            world.change(|world| target.within(world).and_then(|_| Ok(route.follow(world, seconds)?)))
        })
    })
}

/// How a route stands at a time of the world's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_unseen_route_state(
    route: SneakpathUnseenRoute,
    time: f64,
    state: *mut SneakpathUnseenState,
) -> SneakpathStatus {
    call(|| {
        finite(&[time], "a time")?;
        ROUTES.read(route.bits, |(route, _)| {
            let (is_busy, arrives) = (route.is_busy(time).into(), route.arrives().into());
            let feet = route.feet(time).into();
            Out::new(state, "state")?.set(SneakpathUnseenState { feet, is_busy, arrives, reserved: [0; 4] })
        })
    })
}

/// A route's legs, for a game that moves the body itself. The last is the stay at the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_unseen_route_moves(
    route: SneakpathUnseenRoute,
    moves: *mut SneakpathMove,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(moves, capacity, count, "moves")?;
        ROUTES.read(route.bits, |(route, _)| {
            list.fill(route.moves().iter().map(|leg| SneakpathMove {
                at: leg.at.into(),
                time: leg.time,
                link: index(leg.link),
                opens: index(leg.opens),
                shuts: index(leg.shuts),
                reserved: [0; 3],
            }))
        })
    })
}

/// The name of the stance on the leg at this index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_unseen_route_stance(
    route: SneakpathUnseenRoute,
    index: u32,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(text, capacity, count, "text")?;
        ROUTES.read(route.bits, |(route, _)| {
            list.write(&route.moves().get(index as usize).ok_or_else(|| no_such("move", index))?.stance)
        })
    })
}
