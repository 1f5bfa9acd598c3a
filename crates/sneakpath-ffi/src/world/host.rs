//! The game's own geometry: rays and light as callbacks, or rays in batches.

use std::ffi::c_void;

use sneakpath::{Host, Ray, RayId, TargetId};

use super::*;

/// A question for the game: is the line between two points clear?
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathRay {
    /// For a SneakpathRayAnswer.
    pub id: u64,
    /// Who is looking. Its own body should not block the ray.
    pub observer: SneakpathObserverId,
    /// At whom, or none for another observer or a place. Its body should not block the ray either.
    pub target: SneakpathTargetId,
    /// The eye.
    pub from: SneakpathVec3,
    /// The point looked at.
    pub to: SneakpathVec3,
    /// Zeros.
    pub reserved: [u32; 2],
}

/// The game's answer to a pending ray.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathRayAnswer {
    /// The ray's.
    pub id: u64,
    /// Whether nothing blocks sight along it.
    pub is_clear: u32,
    /// Zero.
    pub reserved: [u32; 1],
}

/// A game that answers for its own geometry during a step. Any call on that world from here gives
/// SNEAKPATH_STATUS_BUSY.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathHost {
    /// Passed to both callbacks.
    pub user: *mut c_void,
    /// Whether nothing blocks sight along `ray`. It is needed.
    pub is_clear: Option<unsafe extern "C" fn(user: *mut c_void, ray: *const SneakpathRay) -> u32>,
    /// The light at a target's feet, from 0 to 1. NULL, a negative answer or NaN leaves it to the level.
    pub light: Option<
        unsafe extern "C" fn(user: *mut c_void, target: SneakpathTargetId, feet: *const SneakpathVec3) -> f64,
    >,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// A host that was given under the crate's contract, so its callbacks may be called.
pub(super) struct Callbacks(SneakpathHost);

impl SneakpathHost {
    pub(super) unsafe fn checked(self) -> Result<Callbacks> {
        unused(&self.reserved)?;
        self.is_clear.map(|_| Callbacks(self)).ok_or_else(|| raw::null("is_clear"))
    }
}

impl Host for Callbacks {
    fn is_clear(&mut self, ray: &Ray) -> bool {
        // SAFETY: by the contract the callback takes these arguments and returns. The ray outlives the call.
        self.0
            .is_clear
            .is_some_and(|is_clear| unsafe { is_clear(self.0.user, &SneakpathRay::from(*ray)) } != 0)
    }

    fn light(&mut self, target: TargetId, feet: [f64; 3]) -> Option<f64> {
        // SAFETY: as for `is_clear`.
        let light = unsafe { self.0.light?(self.0.user, target.into(), &SneakpathVec3::from(feet)) };
        (light >= 0.0).then_some(light)
    }
}

impl From<Ray> for SneakpathRay {
    fn from(ray: Ray) -> Self {
        Self {
            id: ray.id.to_bits(),
            observer: ray.observer.into(),
            target: ray.target.map(Into::into).unwrap_or_default(),
            from: ray.from.into(),
            to: ray.to.into(),
            reserved: [0; 2],
        }
    }
}

/// With the setting `batch_rays`, the rays that wait for an answer, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_pending_rays(
    world: SneakpathWorld,
    rays: *mut SneakpathRay,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        world.read(|world| {
            List::new(rays, capacity, count, "rays")?.fill(world.pending_rays().map(Into::into))
        })
    })
}

/// Answers pending rays, in this step or a later one. Each good answer is taken, and the status is the first
/// bad one's. A ray goes stale when its target leaves the view, so a game that answers late may ignore
/// SNEAKPATH_STATUS_STALE_ID.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_answer_rays(
    world: SneakpathWorld,
    answers: *const SneakpathRayAnswer,
    count: u32,
) -> SneakpathStatus {
    call(|| {
        let answers = raw::slice(answers, count, "answers")?;
        world.change(|world| {
            each(answers, |answer| {
                unused(&answer.reserved)?;
                world
                    .answer_ray(RayId::from_bits(answer.id), answer.is_clear != 0)
                    .map_err(|_| Fault::stale("ray"))
            })
        })
    })
}
