//! The guards' views for `web/viewer/sight/views.js`: a footprint, which turns with the guard, inside an outlook,
//! which depends only on where it stands.
//!
//! A walk is cut into short keys. Each corner of a key's outlook has a velocity, so shadows swing smoothly.

use std::collections::HashMap;

use rayon::prelude::*;
use serde_json::{Value, json};
use sneakpath::Guard;
use sneakpath::bulk::{Motion, Probe, Rect, Span, V};
use sneakpath_analysis::Error;

use super::doors::Doors;
use super::footprint::{Footprint, centimetres};
use super::site::{Site, box_of, posed};
use super::station::Station;
use crate::plan::storey::HEADROOM;
use crate::scene::{cast, rounded};

/// The metres that a guard walks in one key. They grow to keep to the usual count of corners, but much longer keys
/// would put shadows in the wrong place, so past the most corners the time is cut short instead.
const STRIDE: f64 = 0.2;
const LONGEST_STRIDE: f64 = 1.5;
const USUAL_CORNERS: f64 = 130_000.0;
const MOST_CORNERS: f64 = 800_000.0;
/// On stairs, footprints are traced at heights this many metres apart.
const RUNG: f64 = 0.25;

/// What a footprint depends on: [`Probe::kind`], and the centimetres from the guard's feet up to the floor.
type Tracing = ((usize, u8, [i32; 2]), i32);

/// The footprints and stations that keys refer to.
struct Stock<'a> {
    site: &'a Site<'a>,
    /// Each height that has a floor, and the box round those floors.
    floors: Vec<(f64, Rect)>,
    footprints: Vec<(Footprint, Rect)>,
    traced: HashMap<Tracing, usize>,
    stations: Vec<Station<'a>>,
}

/// Over the time that `doors` covers, or less of it on a very large level.
pub(super) fn on_patrol(site: &Site, doors: &Doors) -> Result<Value, Error> {
    let (mut stock, mut span) = (Stock::new(site), doors.span);
    let lap = |guard: Guard, probe: Probe, span: Span| {
        let is_steady = doors.moving_in(guard.timeline().rect().grown(probe.reach())).next().is_none();
        cast::lap(guard, span.high).filter(|_| is_steady && span.low == 0.0)
    };
    let motions = |guard: Guard<'_>, lap: Option<[f64; 2]>, span: Span| {
        let end = lap.map_or(span.high, |lap| lap[0] + lap[1]);
        let part = move |motion: Motion| (motion, Span::new(motion.start.max(span.low), motion.end.min(end)));
        let parts = guard.timeline().during(span.low, end).map(part);
        parts.filter(|part| part.1.low < part.1.high).take(USUAL_CORNERS as usize).collect::<Vec<_>>()
    };
    let mut stride = STRIDE;
    if span.high - span.low > 1.0 {
        let mut weights = Vec::new();
        for (guard, probe) in site.guards() {
            site.carry_on()?;
            let station = stock.station(guard, probe, [0.0; 3], 0.0, Some(probe.forward()), &doors.states[0]);
            weights
                .push(10.0 + station.regions(site, 0.0).iter().flatten().flatten().flatten().count() as f64);
        }
        let corners = |span: Span, count: &dyn Fn(&Motion, Span) -> f64| {
            let each = site.guards().zip(&weights).map(|((guard, probe), weight)| {
                site.carry_on()?;
                let all = motions(guard, lap(guard, probe, span), span);
                Ok(weight * all.iter().map(|(motion, part)| count(motion, *part)).sum::<f64>())
            });
            each.sum::<Result<f64, Error>>()
        };
        let fewest = |motion: &Motion, part: Span| (metres(motion, part) / LONGEST_STRIDE).max(1.0);
        while span.high - span.low > 10.0 && corners(span, &fewest)? > MOST_CORNERS {
            span.high = 0.5 * (span.low + span.high);
        }
        let at_each_metre = corners(span, &metres)?;
        stride =
            (at_each_metre / USUAL_CORNERS).clamp(STRIDE, LONGEST_STRIDE).max(at_each_metre / MOST_CORNERS);
    }
    let mut guards = Vec::new();
    for (guard, probe) in site.guards() {
        site.carry_on()?;
        let lap = lap(guard, probe, span);
        let keys = stock.keys(guard, probe, &motions(guard, lap, span), stride, doors);
        guards.push(json!({ "lap": lap, "keys": keys }));
    }
    let outlook = |station: &Station| site.carry_on().map(|()| station.to_json(site));
    let outlooks = stock.stations.par_iter().map(outlook).collect::<Result<_, Error>>()?;
    Ok(stock.part(guards, outlooks, doors, span, stride))
}

/// Wherever they are in the site's world.
pub(super) fn as_they_stand(site: &Site, doors: &Doors) -> Value {
    let (mut stock, mut outlooks, time) = (Stock::new(site), Vec::new(), doors.span.low);
    let view = |(guard, probe): (Guard, &Option<Probe>)| {
        let keys = probe.map(|probe| {
            let station = stock.station(guard, probe, [0.0; 3], 0.0, Some(probe.forward()), &doors.states[0]);
            outlooks.push(station.to_json(site));
            key([time; 2], &probe, V::ZERO, 0.0, outlooks.len() - 1)
        });
        json!({ "lap": null, "keys": keys.into_iter().collect::<Value>() })
    };
    let guards = site.level.guards().zip(&site.probes).map(view).collect();
    stock.part(guards, outlooks, doors, doors.span, STRIDE)
}

fn metres(motion: &Motion, part: Span) -> f64 {
    motion.velocity.extend(motion.climb).length() * (part.high - part.low)
}

/// `times` are when it begins, and when the guard is as `probe` has it. Angles are in radians.
fn key(times: [f64; 2], probe: &Probe, velocity: V, spin: f64, outlook: usize) -> Value {
    let [x, y, _] = probe.feet();
    let numbers = [times[0], times[1], x, y, probe.forward().to_angle(), velocity.x, velocity.y, spin];
    numbers.into_iter().map(|number| json!(rounded(number))).chain([json!(outlook)]).collect()
}

impl<'a> Stock<'a> {
    fn new(site: &'a Site) -> Self {
        let mut floors = vec![(0.0, site.bounds())];
        for floor in &site.level.def().floors {
            let area = floor.shape.as_ref().map_or(site.bounds(), box_of);
            match floors.iter_mut().find(|known| known.0 == floor.elevation) {
                Some(known) => known.1 = known.1.with(area.min).with(area.max),
                None => floors.push((floor.elevation, area)),
            }
        }
        Self { site, floors, footprints: Vec::new(), traced: HashMap::new(), stations: Vec::new() }
    }

    fn keys(
        &mut self,
        guard: Guard,
        probe: Probe<'a>,
        motions: &[(Motion, Span)],
        stride: f64,
        doors: &'a Doors,
    ) -> Value {
        let (mut keys, mut known) = (Vec::new(), HashMap::new());
        for (motion, whole) in motions {
            let pieces = (metres(motion, *whole) / stride).ceil().max(1.0);
            let (seconds, velocity) =
                ((whole.high - whole.low) / pieces, motion.velocity.extend(motion.climb).to_array());
            // One who stands may turn, so its outlook goes all round.
            let (facing, kept_up) =
                if velocity == [0.0; 3] { (None, 0.0) } else { (Some(motion.facing), 0.5 * seconds) };
            for begins in (0..pieces as usize).map(|piece| whole.low + seconds * piece as f64) {
                let middle = begins + 0.5 * seconds;
                let probe = posed(probe, motion, middle);
                let area = Rect::around([motion.position(middle)]).grown(probe.reach() + stride);
                let place = [probe.feet(), velocity, [kept_up; 3]]
                    .map(|three| three.map(|part| (part * 1e4).round() as i64));
                let mut last = None;
                for &(time, state) in
                    doors.from(begins).iter().take_while(|change| change.0 < begins + seconds)
                {
                    let open = &doors.states[state];
                    let opened: Vec<usize> = doors.moving_in(area).filter(|&door| open[door]).collect();
                    let outlook = *known.entry((place, opened)).or_insert_with(|| {
                        let station = self.station(guard, probe, velocity, kept_up, facing, open);
                        self.stations.push(station);
                        self.stations.len() - 1
                    });
                    if last.replace(outlook) != Some(outlook) {
                        keys.push(key(
                            [time.max(begins), middle],
                            &probe,
                            motion.velocity,
                            motion.spin,
                            outlook,
                        ));
                    }
                }
            }
        }
        Value::Array(keys)
    }

    fn station<'b>(
        &mut self,
        guard: Guard,
        probe: Probe<'b>,
        velocity: [f64; 3],
        seconds: f64,
        facing: Option<V>,
        open: &'b [bool],
    ) -> Station<'b> {
        let (at, mut floors) = (V::from_slice(&probe.feet()), Vec::new());
        let (round, margin) =
            (Rect::around([at]).grown(probe.reach()), V::from_slice(&velocity).length() * seconds + 0.1);
        for &(height, floor) in self.floors.iter().filter(|floor| floor.1.overlaps(&round)) {
            let rise = height - probe.feet()[2];
            let rise = if self.floors.iter().any(|floor| floor.0 == probe.feet()[2]) {
                rise
            } else {
                (rise / RUNG).round() * RUNG
            };
            let index = *self.traced.entry((probe.kind(), centimetres(rise))).or_insert_with(|| {
                let bumps = rise.abs() < HEADROOM;
                let footprint = match guard.def().view {
                    Some(view) => Footprint::of_view(view, if bumps { probe.contact() } else { 0.0 }),
                    None => Footprint::of_senses(probe, self.site.walk, rise),
                };
                let extent = Rect::around(footprint.corners());
                self.footprints.push((footprint, extent));
                self.footprints.len() - 1
            });
            let (footprint, extent) = &self.footprints[index];
            if footprint.corners().next().is_some() {
                let wide = facing.map_or(round, |way| {
                    Rect::around(extent.corners().map(|corner| at + way.rotate(corner)))
                });
                let area = Rect { min: wide.min.max(floor.min), max: wide.max.min(floor.max) };
                floors.extend(wide.overlaps(&floor).then(|| (height, index, area.with(at).grown(margin))));
            }
        }
        Station { probe, velocity, seconds, open, floors }
    }

    fn part(
        &self,
        guards: Vec<Value>,
        outlooks: Vec<Value>,
        doors: &Doors,
        span: Span,
        stride: f64,
    ) -> Value {
        let footprints: Value = self.footprints.iter().map(|footprint| footprint.0.to_json()).collect();
        let mut part = json!({
            "span": [span.low, span.high],
            "coarse": (stride > 2.5 * STRIDE).then_some(stride),
            "doors": doors.to_json(self.site.level),
        });
        (part["guards"], part["outlooks"], part["footprints"]) = (guards.into(), outlooks.into(), footprints);
        part
    }
}
