//! Where each of a guard's shapes decides, on a floor with no walls. The guard stands at the origin and looks east.
//!
//! Graded shapes are traced by asking the senses along rays, so pitch, height and their order all count.

use std::f64::consts::PI;

use serde_json::{Value, json};
use sneakpath::bulk::{Probe, Segment, Span, V, direction};
use sneakpath::{Reason, View};

use super::shadows::Region;
use crate::scene::rounded;

/// How closely an edge is followed, in metres and in radians.
const CLOSE: f64 = 0.02;
const NARROW: f64 = 0.002;
/// The first rays, and the first questions along each.
const RAYS: usize = 36;
const STEPS: usize = 28;

#[derive(Default)]
pub(super) struct Footprint {
    pub zones: Vec<Zone>,
    /// Round all the zones.
    pub rim: Region,
    pub beam: Region,
}

pub(super) struct Zone {
    /// They do not overlap.
    pub rings: Region,
    /// The mean time to detect a walking player in full light.
    pub seconds: f64,
    /// The least light in which they are seen.
    pub least_light: f64,
}

impl Footprint {
    /// That of a `view`, with the disc in which the guard bumps into a player.
    pub fn of_view(view: View, contact: f64) -> Self {
        let arc = |from: f64, to: f64, radius: f64| {
            let steps = ((to - from) * (radius / (8.0 * CLOSE)).sqrt()).ceil().clamp(6.0, 200.0);
            (0..=steps as usize).map(move |step| direction(from + (to - from) * step as f64 / steps) * radius)
        };
        let half = (0.5 * view.angle).to_radians();
        let behind = arc(half, 2.0 * PI - half, contact).filter(|_| half < PI);
        let mut ring: Vec<V> = arc(-half, half, view.range.max(contact)).chain(behind).collect();
        ring.dedup();
        let zone = Zone { rings: vec![ring.clone()], seconds: 0.0, least_light: 0.0 };
        Self { zones: vec![zone], rim: vec![ring], beam: Vec::new() }
    }

    /// That of graded senses, on a floor `rise` metres above the guard's feet.
    pub fn of_senses(probe: Probe, stance: usize, rise: f64) -> Self {
        let probe = probe.centred();
        let look = |at: V, light: f64| match probe.look([at.x, at.y, rise], stance, light) {
            (Reason::Seen { rate }, Some(shape)) => Some((shape, rate)),
            _ => None,
        };
        let axes =
            || probe.shapes().iter().map(|shape| (shape.facing + 180.0).rem_euclid(360.0).to_radians() - PI);
        let rays = Tracer { reach: probe.reach(), label: &|at| Some(look(at, 1.0)?.0) }.all_round(axes());
        let zone = |shape: usize| {
            let middles = rays.iter().flat_map(|ray| {
                let spans = ray.spans(|label| label == shape).into_iter();
                spans.map(|span| direction(ray.angle) * 0.5 * (span.low + span.high))
            });
            let seen: Vec<(V, f64)> = middles.filter_map(|at| Some((at, 1.0 / look(at, 1.0)?.1))).collect();
            let inside = seen.get(seen.len() / 2)?.0;
            let lights = (0..=255).map(|step| f64::from(step) / 255.0).collect::<Vec<_>>();
            Some(Zone {
                rings: rings(&rays, |label| label == shape),
                seconds: seen.iter().map(|place| place.1).sum::<f64>() / seen.len() as f64,
                least_light: lights[lights.partition_point(|&light| look(inside, light).is_none())],
            })
        };
        let lit =
            Tracer { reach: probe.reach(), label: &|at| probe.beam([at.x, at.y, rise], stance).map(|_| 0) };
        Self {
            zones: (0..probe.shapes().len()).filter_map(zone).collect(),
            rim: rings(&rays, |_| true),
            beam: if probe.is_lit() {
                rings(&lit.all_round([0.0].into_iter()), |_| true)
            } else {
                Vec::new()
            },
        }
    }

    pub fn corners(&self) -> impl Iterator<Item = V> {
        self.rim.iter().chain(&self.beam).flatten().copied()
    }

    pub fn to_json(&self) -> Value {
        let ring =
            |ring: &Vec<V>| ring.iter().flat_map(|at| at.to_array().map(centimetres)).collect::<Value>();
        let region = |region: &Region| region.iter().map(ring).collect::<Value>();
        let zone = |zone: &Zone| {
            let (seconds, least) = (rounded(zone.seconds), rounded(zone.least_light));
            json!({ "rings": region(&zone.rings), "seconds": seconds, "least_light": least })
        };
        let zones: Value = self.zones.iter().map(zone).collect();
        json!({ "zones": zones, "rim": region(&self.rim), "beam": region(&self.beam) })
    }
}

pub(super) fn centimetres(metres: f64) -> i32 {
    (100.0 * metres).round() as i32
}

struct Ray {
    angle: f64,
    /// Outwards: where each stretch begins, and its label. The last has none.
    stretches: Vec<(f64, Option<usize>)>,
}

impl Ray {
    fn spans(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        for pair in self.stretches.windows(2).filter(|pair| pair[0].1.is_some_and(&is_wanted)) {
            match spans.last_mut() {
                Some(last) if last.high == pair[0].0 => last.high = pair[1].0,
                _ => spans.push(Span::new(pair[0].0, pair[1].0)),
            }
        }
        spans
    }

    fn is_like(&self, other: &Self) -> bool {
        self.stretches.iter().map(|stretch| stretch.1).eq(other.stretches.iter().map(|stretch| stretch.1))
    }

    fn edge(&self, index: usize) -> V {
        direction(self.angle) * self.stretches[index].0
    }
}

struct Tracer<'a> {
    reach: f64,
    label: &'a dyn Fn(V) -> Option<usize>,
}

impl Tracer<'_> {
    /// Rays from west round to west, closer together wherever something changes. `axes` are among them.
    fn all_round(&self, axes: impl Iterator<Item = f64>) -> Vec<Ray> {
        let even = (0..=RAYS).map(|ray| PI * (2.0 * ray as f64 / RAYS as f64 - 1.0));
        let mut angles: Vec<f64> = even.chain(axes).collect();
        angles.sort_by(f64::total_cmp);
        angles.dedup_by(|a, b| *a - *b < 1e-6);
        let mut rays = vec![self.ray(angles[0])];
        angles[1..].iter().for_each(|&angle| self.fill_up_to(self.ray(angle), &mut rays));
        rays
    }

    fn fill_up_to(&self, next: Ray, rays: &mut Vec<Ray>) {
        let last = &rays[rays.len() - 1];
        if next.angle - last.angle > NARROW {
            let middle = self.ray(0.5 * (last.angle + next.angle));
            let is_straight = |edge: usize| {
                Segment::new(last.edge(edge), next.edge(edge)).distance_squared(middle.edge(edge))
                    < 4.0 * CLOSE * CLOSE
            };
            if !(middle.is_like(last)
                && middle.is_like(&next)
                && (0..middle.stretches.len()).all(is_straight))
            {
                self.fill_up_to(middle, rays);
                return self.fill_up_to(next, rays);
            }
            rays.push(middle);
        }
        rays.push(next);
    }

    fn ray(&self, angle: f64) -> Ray {
        let way = direction(angle);
        let mut near = (CLOSE, (self.label)(way * CLOSE));
        let mut stretches = vec![(0.0, near.1)];
        for step in 1..=STEPS {
            // Small shapes are near the guard, so the steps begin short.
            let metres = CLOSE + (self.reach + CLOSE) * (step as f64 / STEPS as f64).powf(1.5);
            let far = (metres, (self.label)(way * metres));
            self.find_edges(way, near, far, &mut stretches);
            near = far;
        }
        Ray { angle, stretches }
    }

    fn find_edges(
        &self,
        way: V,
        near: (f64, Option<usize>),
        far: (f64, Option<usize>),
        edges: &mut Vec<(f64, Option<usize>)>,
    ) {
        let metres = 0.5 * (near.0 + far.0);
        if near.1 != far.1 && far.0 - near.0 < CLOSE {
            edges.push((metres, far.1));
        } else if near.1 != far.1 {
            let middle = (metres, (self.label)(way * metres));
            self.find_edges(way, near, middle, edges);
            self.find_edges(way, middle, far, edges);
        }
    }
}

/// Joins the stretches of neighbouring rays into outlines.
fn rings(rays: &[Ray], is_wanted: impl Fn(usize) -> bool) -> Region {
    let spans: Vec<(V, Vec<Span>)> =
        rays.iter().map(|ray| (direction(ray.angle), ray.spans(&is_wanted))).collect();
    let mut rings = Vec::new();
    for strip in spans.chunk_by(|a, b| a.1.len() == b.1.len()) {
        for span in 0..strip[0].1.len() {
            let outer = strip.iter().map(|(way, spans)| *way * spans[span].high);
            let inner = strip.iter().rev().map(|(way, spans)| *way * spans[span].low);
            let is_whole = strip.len() == rays.len() && inner.clone().all(|at| at == V::ZERO);
            let line: Vec<V> = outer.chain(inner.filter(|_| !is_whole)).collect();
            let mut ring = vec![line[0]];
            thin(&line, &mut ring);
            rings.extend((ring.len() > 2).then_some(ring));
        }
    }
    rings
}

/// Adds the points after the first that keep `line` in shape, by Douglas and Peucker's method.
fn thin(line: &[V], kept: &mut Vec<V>) {
    let chord = Segment::new(line[0], line[line.len() - 1]);
    let strays = (1..line.len() - 1).map(|at| (at, chord.distance_squared(line[at])));
    match strays.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|furthest| furthest.1 > CLOSE * CLOSE) {
        Some((at, _)) => [&line[..=at], &line[at..]].into_iter().for_each(|half| thin(half, kept)),
        None => kept.push(chord.b),
    }
}
