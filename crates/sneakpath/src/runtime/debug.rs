//! Lines that show what the senses are doing. Each says what it means, and the game picks the colours.

use super::rays::{Aim, aim_point};
use super::*;
use crate::senses::sight::{Eye, Lobe};
use crate::world::geometry::plane::{V, direction};
use crate::{Awareness, Form};

/// What a [`DebugLine`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DebugKind {
    /// An edge of the shape at this index in the observer's profile.
    Shape(usize),
    /// An edge of the flashlight's beam.
    Flashlight,
    /// A line to a body point that was last found clear.
    ClearRay,
    /// One that was not.
    BlockedRay,
    /// From the eye to where the observer believes a subject is.
    Link(Awareness),
}

/// One straight line in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DebugLine {
    /// What it shows.
    pub kind: DebugKind,
    /// Whose it is.
    pub observer: ObserverId,
    /// One end.
    pub from: [f64; 3],
    /// The other.
    pub to: [f64; 3],
}

/// Calls `line` with the edges of `lobe`, each end as metres ahead, to the left and up.
fn edges(lobe: &Lobe, mut line: impl FnMut([f64; 3], [f64; 3])) {
    const PARTS: usize = 24;
    match lobe.form {
        Form::Cone { angle, vertical } => {
            let rim = |across: f64, up: f64| {
                let (across, up) = (
                    direction((across * angle / 2.0).to_radians()),
                    direction((up * vertical / 2.0).to_radians()),
                );
                [across.x * up.x, across.y * up.x, up.y].map(|part| part * lobe.range)
            };
            for part in 0..PARTS {
                let [a, b] = [part, part + 1].map(|part| 2.0 * part as f64 / PARTS as f64 - 1.0);
                line(rim(a, 0.0), rim(b, 0.0));
                line(rim(0.0, a), rim(0.0, b));
            }
            for end in [-1.0, 1.0] {
                line([0.0; 3], rim(end, 0.0));
                line([0.0; 3], rim(0.0, end));
            }
        }
        Form::Coffin { widths, widest_at, above, below } => {
            let corner = |index: usize, up: f64| {
                let (station, side) =
                    [(0, 0.5), (1, 0.5), (2, 0.5), (2, -0.5), (1, -0.5), (0, -0.5)][index % 6];
                [[0.0, widest_at, lobe.range][station], side * widths[station], up]
            };
            for index in 0..6 {
                line(corner(index, above), corner(index + 1, above));
                line(corner(index, -below), corner(index + 1, -below));
                line(corner(index, above), corner(index, -below));
            }
        }
    }
}

fn placed(eye: &Eye, lobe: &Lobe, [ahead, left, up]: [f64; 3]) -> [f64; 3] {
    let tilted = lobe.tilt(eye).rotate(V::new(ahead, up));
    let flat = lobe.facing.rotate(eye.forward.into()).rotate(V::new(tilted.x, left));
    [eye.at[0] + flat.x, eye.at[1] + flat.y, eye.at[2] + tilted.y]
}

impl World {
    /// Calls `draw` with lines for every observer's shapes in force, flashlight, rays and links.
    pub fn debug_lines(&self, mut draw: impl FnMut(DebugLine)) {
        let stances = &self.profiles.def().stances;
        for (key, watcher) in self.state.observers.iter() {
            let (senses, eye) = (&self.senses[watcher.senses], self.eye_now(watcher));
            let mut line = |kind, from, to| draw(DebugLine { kind, observer: ObserverId(key), from, to });
            let in_force = |lobe: &&Lobe| {
                (0..stances.len()).any(|stance| lobe.applies(watcher.mind.alertness, Some(stance)))
            };
            let shapes =
                senses.lobes.iter().filter(in_force).map(|lobe| (DebugKind::Shape(lobe.index), lobe));
            let beam = senses
                .beam
                .iter()
                .filter(|_| watcher.is_lit(senses))
                .map(|lobe| (DebugKind::Flashlight, lobe));
            for (kind, lobe) in shapes.chain(beam) {
                edges(lobe, |from, to| line(kind, placed(&eye, lobe, from), placed(&eye, lobe, to)));
            }
            for gaze in watcher.gazes.iter().filter(|gaze| matches!(gaze.aim, Aim::Target(_))) {
                for point in 0..gaze.points {
                    let kind = if gaze.clear >> point & 1 != 0 {
                        DebugKind::ClearRay
                    } else {
                        DebugKind::BlockedRay
                    };
                    aim_point(&self.state, stances, eye.at, gaze.aim, point)
                        .into_iter()
                        .for_each(|to| line(kind, eye.at, to));
                }
            }
            watcher
                .mind
                .memories
                .iter()
                .for_each(|memory| line(DebugKind::Link(memory.meter.level), eye.at, memory.at));
        }
    }
}
