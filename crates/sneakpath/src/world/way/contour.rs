//! The edge of the space that a body's centre has, as chains of points, and the corners in sight of a point.

use std::f64::consts::FRAC_PI_6;

use super::bends::bend;
use super::outlook::Outlook;
use super::room::{Rim, Room};
use super::search::Arc;
use crate::world::geometry::layer::Corner;
use crate::world::geometry::plane::{Rect, Segment, V, angle_between, direction};

/// The most that a chain turns at one point, in radians.
const SHARPEST: f64 = FRAC_PI_6;
/// A wall within this many body widths of a corner would touch a chain that was not laid with it in mind.
const PINCH: f64 = 1.04;
/// Rims that only touch seem to cross at two points, up to this many radii apart.
const BLUR: f64 = 1e-3;
/// Once this many corners are in sight, only views wider than `WIDE` radians are followed further.
const PLENTY: usize = 64;
const WIDE: f64 = 0.15;

impl Room<'_> {
    /// The lines that the centre would follow along each face and each limit, if nothing else were in the way.
    pub(crate) fn each_rail(&self, mut visit: impl FnMut(Segment)) {
        self.walls.faces.each(Rect { min: V::NEG_INFINITY, max: V::INFINITY }, |face| {
            let out = -face.line.along().perp().normalize() * self.radius;
            visit(Segment::new(face.line.a + out, face.line.b + out));
        });
        let corners = self.limits.corners();
        (0..4).for_each(|i| visit(Segment::new(corners[i], corners[(i + 1) % 4])));
    }

    /// Calls `visit` with each part of a rail on which the body fits.
    pub(crate) fn free_parts(&self, rail: Segment, mut visit: impl FnMut(Segment)) {
        let (length, mut crossings) = (rail.along().length(), Vec::new());
        if self.fits(rail.a) && self.passes(&rail) {
            return visit(rail);
        }
        self.rims(rail.rect()).iter().for_each(|rim| Rim::Straight(rail).crossings(rim, &mut crossings));
        let mut cuts = vec![0.0, length];
        add_cuts(&mut cuts, crossings.iter().map(|at| at.distance(rail.a)), 1e-6);
        for pair in cuts.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|cut| rail.a.lerp(rail.b, cut / length));
            if self.fits(a.midpoint(b)) {
                visit(Segment::new(a, b));
            }
        }
    }

    /// Calls `visit` with a chain for each part of the swing round a corner on which the body fits. A chain
    /// begins and ends on the arc, and bends just outside it. Where it can, it keeps clear of `others` too.
    pub(crate) fn swings_round(&self, corner: &Corner, others: &[Segment], mut visit: impl FnMut(&[V])) {
        let (centre, from) = (corner.at, corner.faces[1].perp());
        let whole = angle_between(from, -corner.faces[0].perp()).abs();
        let (spot, width) = (Segment::new(centre, centre), 2.0 * self.radius * PINCH);
        let mut pinches: Vec<V> = others.iter().map(|side| side.nearest(centre)).collect();
        self.walls.faces.each_along(&spot, width, |face| pinches.push(face.line.nearest(centre)));
        let outer = self.limits.grown(self.radius);
        pinches.extend([outer.min, outer.max].map(|end| V::new(end.x, centre.y)));
        pinches.extend([outer.min, outer.max].map(|end| V::new(centre.x, end.y)));
        pinches.retain(|at| (1e-8..width).contains(&at.distance(centre)));

        let (mut cuts, mut crossings) = (vec![0.0, whole], Vec::new());
        if !pinches.is_empty() {
            let mut rims = self.rims(spot.rect().grown(self.radius));
            for side in others {
                let out = -side.along().perp().normalize() * self.radius;
                rims.push(Rim::Straight(Segment::new(side.a + out, side.b + out)));
                rims.push(Rim::Round(side.a, self.radius));
            }
            rims.iter().for_each(|rim| Rim::Round(centre, self.radius).crossings(rim, &mut crossings));
        }
        let turn_to = |at: &V| angle_between(from, *at - centre);
        add_cuts(&mut cuts, pinches.iter().map(turn_to), 1e-7);
        add_cuts(&mut cuts, crossings.iter().map(turn_to), BLUR);

        let (out, mut chain) = (|turn: f64| direction(turn).rotate(from), Vec::new());
        for pair in cuts.windows(2) {
            if self.fits(centre + out(pair[0].midpoint(pair[1])) * self.radius) {
                let parts = ((pair[1] - pair[0]) / SHARPEST - 1e-6).ceil().max(1.0);
                let turn = (pair[1] - pair[0]) / parts;
                chain.clear();
                chain.push(centre + out(pair[0]) * self.radius);
                for part in 0..parts as usize {
                    bend(self, Arc { centre, from: out(pair[0] + turn * part as f64), turn }, 4, &mut chain);
                }
                chain.push(centre + out(pair[1]) * self.radius);
                visit(&chain);
            }
        }
    }

    /// Something that lists, by index, the corners in sight of a point. Among very many it gives the nearer.
    pub(crate) fn corner_finder(&self) -> impl FnMut(V) -> Vec<usize> {
        let mut outlook = Outlook::new(self.walls);
        move |eye| {
            let mut sight = outlook.around(eye);
            let mut next = 0;
            while let Some(&open) = sight.open.get(next) {
                next += 1;
                if sight.corners.len() < PLENTY || angle_between(open.rays[0], open.rays[1]).abs() > WIDE {
                    let further = outlook.beyond(&open);
                    sight.corners.extend(further.corners);
                    sight.open.extend(further.open);
                }
            }
            let mut found: Vec<usize> = sight.corners.iter().map(|corner| corner.index).collect();
            found.sort_unstable();
            found.dedup();
            found
        }
    }
}

/// Adds to sorted `cuts` those of `more` that lie between two of them, more than `gap` from both.
fn add_cuts(cuts: &mut Vec<f64>, more: impl Iterator<Item = f64>, gap: f64) {
    for cut in more {
        let next = cuts.partition_point(|&other| other < cut);
        if (1..cuts.len()).contains(&next) && cut - cuts[next - 1] > gap && cuts[next] - cut > gap {
            cuts.insert(next, cut);
        }
    }
}
