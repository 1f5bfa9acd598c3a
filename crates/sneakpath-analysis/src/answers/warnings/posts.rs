//! Warnings about guards who stand and stare at a wall.

use sneakpath::bulk::{Motion, V, direction};
use sneakpath::{Alertness, Form, Guard, Level, Profiles, World};

use super::{Warning, WarningKind};
use crate::Error;
use crate::answers::Asking;
use crate::explain::place;
use crate::task::report;

/// A shorter stand, in seconds, is a pause before turning back.
const A_WHILE: f64 = 3.0;
/// A wall is close up within this many metres, and within this share of the guard's range.
const CLOSE: f64 = 1.5;
const CLOSE_SHARE: f64 = 0.25;
/// The rays across a view, and how many of them may get further in one that counts as blocked.
const RAYS: usize = 20;
const STRAYS: usize = 2;
/// Of each patrol, the most motions that are followed and the most poses that are tried, the longest held first.
const MOST_MOTIONS: usize = 2000;
const MOST_POSES: usize = 32;
/// Metres from an upright player's feet to their head.
const HEAD: f64 = 1.65;

/// One warning at most for each guard.
pub(super) fn find(Asking { level, analysis, watcher, .. }: Asking) -> Result<Vec<Warning>, Error> {
    let posts = level.guards().map(|guard| (guard, stands(guard, analysis.horizon)));
    let posts: Vec<_> = posts.filter(|(_, stands)| !stands.is_empty()).collect();
    if posts.is_empty() {
        return Ok(Vec::new());
    }
    let (world, profiles, mut warnings) = (with_doors_open(level)?, level.profiles(), Vec::new());
    for (index, (guard, stands)) in posts.iter().enumerate() {
        report(watcher, "Looking for mistakes", index as f64 / posts.len() as f64)?;
        let Some(eyes) = Eyes::of(*guard, &profiles, &world) else { continue };
        let close = CLOSE.min(CLOSE_SHARE * eyes.range);
        if let Some(stand) = stands.iter().find(|stand| eyes.clear(stand, stand.heading, close) <= STRAYS) {
            warnings.push(warning(&guard.def().name, stand, &eyes));
        }
    }
    Ok(warnings)
}

/// To watch a shut door is no mistake.
fn with_doors_open(level: &Level) -> Result<World, Error> {
    let mut world = World::new(level)?;
    for door in 0..level.def().doors.len() {
        world.set_door(door, true, None)?;
    }
    world.step(0.02)?;
    Ok(world)
}

/// Each pose that the guard holds for a while on one of its stops, the longest first.
fn stands(guard: Guard, horizon: f64) -> Vec<Motion> {
    let is_same = |a: &Motion, b: &Motion| {
        a.from.distance(b.from) < 1e-6 && a.facing.distance(b.facing) < 1e-6 && a.elevation == b.elevation
    };
    let motions: Vec<Motion> = guard.timeline().during(0.0, horizon).take(MOST_MOTIONS).collect();
    let runs = motions.chunk_by(|a, b| a.is_still() && b.is_still());
    let still = runs.filter(|run| run[0].is_still()).map(|run| {
        let mut whole = run[0];
        whole.end = run[run.len() - 1].end;
        whole
    });
    // Microseconds, so that rounding neither drops a wait of just that long nor favours a later lap.
    let length = |stand: &Motion| ((stand.end - stand.start) * 1e6).round() / 1e6;
    let mut long: Vec<Motion> = still.filter(|stand| length(stand) >= A_WHILE).collect();
    long.sort_by(|a, b| length(b).total_cmp(&length(a)));
    let mut poses: Vec<Motion> = Vec::new();
    for stand in long {
        // Elsewhere it is waiting for a door.
        let is_on_stop = || guard.def().route.iter().any(|stop| stand.from.distance(stop.at.into()) < 0.05);
        if poses.len() < MOST_POSES && !poses.iter().any(|pose| is_same(pose, &stand)) && is_on_stop() {
            poses.push(stand);
        }
    }
    poses
}

/// A guard's view as one cone: with `senses`, the shape that reaches furthest while it is at ease.
struct Eyes<'a> {
    world: &'a World,
    /// Radians from side to side, and from the heading to the middle.
    angle: f64,
    offset: f64,
    range: f64,
    height: f64,
}

impl<'a> Eyes<'a> {
    fn of(guard: Guard, profiles: &Profiles, world: &'a World) -> Option<Self> {
        let def = guard.def();
        let (angle, offset, range, height) = match def.view {
            Some(view) => (view.angle.to_radians(), 0.0, view.range, HEAD),
            None => {
                let profile = profiles.profile(def.senses.as_deref()?).ok()?;
                let idle = profile.shapes.iter().filter(|shape| shape.alertness.contains(&Alertness::Idle));
                let shape = idle.max_by(|a, b| a.range.total_cmp(&b.range))?;
                let angle = match shape.form {
                    Form::Cone { angle, .. } => angle.to_radians(),
                    Form::Coffin { widths, widest_at, .. } => 2.0 * libm::atan2(widths[1] / 2.0, widest_at),
                    _ => return None,
                };
                (angle, shape.facing.to_radians(), shape.range, profile.eye_height)
            }
        };
        Some(Self { world, angle, offset, range, height: def.eye_height.unwrap_or(height) })
    }

    /// How many of the rays get `metres` far. Low eyes look up to a player's head.
    fn clear(&self, stand: &Motion, heading: f64, metres: f64) -> usize {
        let eye = stand.from.extend(stand.elevation + self.height);
        let end = |ray: usize| -> V {
            let aside = self.angle * ((ray as f64 + 0.5) / RAYS as f64 - 0.5);
            stand.from + direction(heading + self.offset + aside) * metres
        };
        let top = stand.elevation + self.height.max(HEAD);
        (0..RAYS).filter(|&ray| self.world.is_clear(eye.into(), end(ray).extend(top).into())).count()
    }
}

fn warning(name: &str, stand: &Motion, eyes: &Eyes) -> Warning {
    let open = |degrees: u16| -> usize {
        let clear = |share: f64| eyes.clear(stand, f64::from(degrees).to_radians(), share * eyes.range);
        [CLOSE_SHARE, 0.5, 1.0].map(clear).iter().sum()
    };
    // The last of equals wins, so the main points of the compass come last.
    let best = [315, 225, 135, 45, 270, 180, 90, 0].into_iter().max_by_key(|&degrees| open(degrees));
    let fix = match best.filter(|&degrees| open(degrees) > RAYS / 2) {
        Some(degrees) => format!("turn it with `look = [{degrees}]` on that stop"),
        None => "move that stop into the open".to_owned(),
    };
    let seconds = stand.end - stand.start;
    let how_long = if seconds.is_finite() { format!("for {seconds:.1} s") } else { "for good".to_owned() };
    let text = format!("Guard \"{name}\" faces a wall at {} {how_long}: {fix}.", place(stand.from));
    Warning::new(WarningKind::FacesWall, text, stand.from, stand.start).about(name)
}
