//! Turns a way's arcs into straight legs with turns on the spot.

use super::room::Room;
use super::search::{Arc, Way};
use crate::world::geometry::plane::{Segment, V, direction};

impl Way {
    /// The way as points joined by straight legs, turning by at most `sharpest` radians at each.
    ///
    /// The legs lie just outside the arcs. Where another wall leaves no room for that, they bend more often.
    pub fn points(&self, room: &Room, sharpest: f64) -> Vec<V> {
        let mut points = vec![self.start];
        for arc in self.arcs.iter().filter(|arc| arc.turn.abs() > 1e-7) {
            let parts = (arc.turn.abs() / sharpest - 1e-9).ceil().max(1.0);
            for part in 0..parts as usize {
                let from = direction(arc.turn * part as f64 / parts).rotate(arc.from);
                bend(room, Arc { centre: arc.centre, from, turn: arc.turn / parts }, 10, &mut points);
            }
        }
        points.push(self.end);
        points.dedup_by(|a, b| a.distance(*b) < 1e-7);
        points
    }
}

pub(super) fn bend(room: &Room, arc: Arc, halvings: u32, points: &mut Vec<V>) {
    let half = direction(arc.turn / 2.0);
    let middle = half.rotate(arc.from);
    let point = arc.centre + middle * (room.radius / half.x);
    let clear = |out: V| room.passes(&Segment::new(arc.centre + out * room.radius, point));
    if halvings == 0 || clear(arc.from) && clear(half.rotate(middle)) {
        points.push(point);
    } else {
        for from in [arc.from, middle] {
            bend(room, Arc { from, turn: arc.turn / 2.0, ..arc }, halvings - 1, points);
        }
    }
}
