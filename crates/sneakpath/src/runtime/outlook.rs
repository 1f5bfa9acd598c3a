//! What the tools that play and draw a scenario need of a world. None of it is part of the public API.

use super::*;
use crate::Form;
use crate::senses::sight::Lobe;
use crate::world::geometry::plane::{V, direction};

/// The rays round an observer, and how often one that is blocked is halved.
const RAYS: usize = 144;
const HALVINGS: usize = 8;

/// How far a shape reaches along a level line, given as a unit vector with x ahead.
fn reach(lobe: &Lobe, way: V) -> f64 {
    let (ahead, aside) = (way.dot(lobe.facing), way.perp_dot(lobe.facing).abs());
    match lobe.form {
        Form::Cone { angle, .. } if ahead >= direction((angle / 2.0).to_radians()).x - 1e-9 => lobe.range,
        Form::Coffin { widths, widest_at, .. } if ahead > 0.0 => {
            let sides =
                [[0.0, widest_at, widths[0], widths[1]], [widest_at, lobe.range, widths[1], widths[2]]];
            let leaves = |[from, to, near, far]: [f64; 4]| {
                let slope = 0.5 * (far - near) / (to - from);
                let metres = (0.5 * near - slope * from) / (aside - slope * ahead);
                (from..=to).contains(&(metres * ahead)).then_some(metres)
            };
            sides.into_iter().find_map(leaves).unwrap_or(lobe.range / ahead)
        }
        _ => 0.0,
    }
}

impl World {
    /// Whether nothing in the level blocks sight between two points, with the doors as at the last step.
    #[doc(hidden)]
    pub fn is_clear(&self, from: [f64; 3], to: [f64; 3]) -> bool {
        self.level.as_ref().is_none_or(|level| level.obstruction(from, to, &self.scratch.open).is_none())
    }

    /// For how many ticks a target has moved since its last footstep, and how far one would carry there, in metres.
    #[doc(hidden)]
    pub fn gait(&self, id: TargetId) -> Option<(u32, f64)> {
        let target = self.state.targets.get(id.0)?;
        Some((
            target.strides,
            target.footstep(&self.profiles.def().stances, self.level.as_ref(), target.feet),
        ))
    }

    /// The outline of an observer's shapes in force, cut short by what stands at the height of its eyes.
    #[doc(hidden)]
    pub fn view_outline(&self, observer: ObserverId) -> Vec<[f32; 2]> {
        let Some(watcher) = self.state.observers.get(observer.0) else { return Vec::new() };
        let (senses, eye) = (&self.senses[watcher.senses], self.eye_now(watcher));
        let stance = self.profiles.stance_index("walk").ok();
        let corner = |ray: usize| {
            let way = direction(std::f64::consts::TAU * ray as f64 / RAYS as f64);
            let lobes = senses.lobes.iter().filter(|lobe| lobe.applies(watcher.mind.alertness, stance));
            let (mut near, mut far) = (0.0, lobes.map(|lobe| reach(lobe, way)).fold(0.0, f64::max));
            let at = |metres: f64| V::from_slice(&eye.at) + way.rotate(eye.forward.into()) * metres;
            let is_clear = |metres: f64| self.is_clear(eye.at, at(metres).extend(eye.at[2]).into());
            for _ in 0..if far == 0.0 || is_clear(far) { 0 } else { HALVINGS } {
                let middle = 0.5 * (near + far);
                if is_clear(middle) { near = middle } else { far = middle }
            }
            at(far).to_array().map(|part| part as f32)
        };
        (0..RAYS).map(corner).collect()
    }
}
