//! The outlook from one place: on each floor in reach, where nothing hides a body, and how that is changing.

use serde_json::{Value, json};
use sneakpath::bulk::{Probe, Rect, Scenery, V};

use super::footprint::centimetres;
use super::shadows::{self, Region};
use super::site::Site;

/// Velocities are measured over this many seconds.
const INSTANT: f64 = 1e-4;
/// The furthest that a corner moves from the middle of a key, in metres.
const SWING: f64 = 1.5;

/// One place that a guard looks from.
pub(super) struct Station<'a> {
    pub probe: Probe<'a>,
    /// In metres a second, and the seconds either side for which it is kept up.
    pub velocity: [f64; 3],
    pub seconds: f64,
    pub open: &'a [bool],
    /// The height of each floor in reach, with the index of the footprint on it and the area that matters.
    pub floors: Vec<(f64, usize, Rect)>,
}

impl Station<'_> {
    /// For each floor, where a walking player shows and where a crouching one does, `later` by so many seconds.
    pub fn regions(&self, site: &Site, later: f64) -> Vec<[Region; 2]> {
        let eye = [0, 1, 2].map(|axis| self.probe.eye()[axis] + self.velocity[axis] * later);
        let regions = |&(height, _, area): &(f64, usize, Rect)| {
            let region = |stance: usize| {
                let heights = self.probe.telling_heights(stance).map(|up| height + up);
                shadows::clear(Scenery(site.level), eye, heights, area, self.open)
            };
            let walking = region(site.walk);
            let crouching = if site.has_heights { region(site.crouch) } else { walking.clone() };
            [walking, crouching]
        };
        self.floors.iter().map(regions).collect()
    }

    pub fn to_json(&self, site: &Site) -> Value {
        let now = self.regions(site, 0.0);
        let soon = if self.seconds > 0.0 { self.regions(site, INSTANT) } else { now.clone() };
        let floor = |index: usize| {
            let (floor, now, soon) = (self.floors[index], &now[index], &soon[index]);
            let mut view = json!({ "height": floor.0, "footprint": floor.1 });
            view["walking"] = self.moving(&now[0], &soon[0]);
            if now[1] != now[0] {
                view["crouching"] = self.moving(&now[1], &soon[1]);
            }
            (!now[0].is_empty()).then_some(view)
        };
        (0..self.floors.len()).filter_map(floor).collect()
    }

    /// Four numbers for each corner: where it is and its velocity, in centimetres.
    fn moving(&self, now: &Region, soon: &Region) -> Value {
        let ring = |(index, ring): (usize, &Vec<V>)| {
            // A ring that gains or loses a corner in this very instant is kept still.
            let next = soon.get(index).filter(|next| next.len() == ring.len() && soon.len() == now.len());
            let corner = |(at, next): (&V, &V)| {
                let velocity = ((*next - *at) / INSTANT).clamp_length_max(SWING / self.seconds.max(INSTANT));
                [at.x, at.y, velocity.x, velocity.y].map(centimetres)
            };
            ring.iter().zip(next.unwrap_or(ring)).flat_map(corner).collect::<Value>()
        };
        now.iter().enumerate().map(ring).collect()
    }
}
