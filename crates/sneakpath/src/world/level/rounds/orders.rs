//! Turns a way into orders for a rehearsal: where the floor changes height, and where doors open and shut.

use super::Stand;
use super::ways::Stretch;
use crate::world::geometry::plane::{Segment, Span, V};
use crate::world::level::Built;
use crate::world::patrol::Rehearsal;
use crate::{GuardDef, Obstruction};

/// Marks along a walk that are closer than this, in metres, are one.
const SAME: f64 = 1e-6;

pub(super) enum Order {
    /// Face `towards`, and stand for as long as a door takes to open.
    Open {
        towards: V,
        seconds: f64,
    },
    /// Hold just these doors open from now on.
    Hold(Vec<usize>),
    Walk {
        to: V,
        elevation: Option<f64>,
    },
    Cross {
        to: Stand,
        seconds: f64,
    },
}

impl Order {
    pub(super) fn act(&self, guard: &mut Rehearsal) {
        match *self {
            Self::Open { towards, seconds } => {
                guard.face(towards);
                guard.wait(seconds);
            }
            Self::Hold(ref doors) => guard.hold(doors),
            Self::Walk { to, elevation } => guard.walk_to(to, elevation),
            Self::Cross { to, seconds } => guard.cross_to(to.at, to.elevation, seconds),
        }
    }
}

pub(super) fn orders(level: &Built, guard: &GuardDef, way: Vec<Stretch>) -> Vec<Order> {
    let mut orders = Vec::new();
    for stretch in way {
        match stretch {
            Stretch::Link(link) => orders.push(Order::Cross { to: link.to, seconds: link.duration }),
            Stretch::Walk(from, points) => {
                let starts = [from.at].into_iter().chain(points.iter().copied());
                let legs = starts.zip(&points).map(|(a, &b)| Segment::new(a, b));
                let legs: Vec<Segment> = legs.filter(|leg| leg.a != leg.b).collect();
                walk(level, from.deck, &legs, &doorways(level, from.deck, guard.radius, &legs), &mut orders);
            }
        }
    }
    orders
}

/// The shut doors across `legs`, each with the metres of the walk for which it must be open.
fn doorways(level: &Built, deck: usize, radius: f64, legs: &[Segment]) -> Vec<(usize, Span)> {
    let (mut doorways, mut walked) = (Vec::<(usize, Span)>::new(), 0.0);
    // Even a guard with no body stops short, or its eye would be in the door.
    let clear = radius.max(0.001);
    for leg in legs {
        let length = leg.along().length();
        level.walls.decks[deck].guards.doors.each_along(leg, 0.0, |prism| {
            let (Obstruction::Door(door), true) =
                (Obstruction::from_id(prism.id), prism.outline.touches(leg))
            else {
                return;
            };
            let part = prism.outline.passed(leg, SAME / 1000.0);
            let span = Span::new(walked + part.low * length - clear, walked + part.high * length + clear);
            match doorways.iter_mut().find(|(other, earlier)| *other == door && earlier.high >= span.low) {
                Some((_, earlier)) => *earlier = earlier.hull(span),
                None => doorways.push((door, span)),
            }
        });
        walked += length;
    }
    doorways
}

fn walk(level: &Built, deck: usize, legs: &[Segment], doorways: &[(usize, Span)], orders: &mut Vec<Order>) {
    let (mut held, mut walked) = (Vec::new(), 0.0);
    for leg in legs {
        let length = leg.along().length();
        let marks = doorways.iter().flat_map(|(_, span)| [span.low - walked, span.high - walked]);
        let mut cuts = level.floors.cuts(deck, leg);
        cuts.extend(marks.filter(|mark| (SAME..length - SAME).contains(mark)).map(|mark| mark / length));
        cuts.sort_by(f64::total_cmp);
        cuts.dedup_by(|later, earlier| *later < 1.0 && (*later - *earlier) * length < SAME);
        for pair in cuts.windows(2) {
            let middle = 0.5 * (pair[0] + pair[1]);
            let here = doorways
                .iter()
                .filter(|(_, span)| (span.low..=span.high).contains(&(walked + middle * length)));
            let wanted: Vec<usize> = here.map(|(door, _)| *door).collect();
            if held.iter().any(|door| !wanted.contains(door)) {
                held.retain(|door| wanted.contains(door));
                orders.push(Order::Hold(held.clone()));
            }
            for door in wanted {
                if !held.contains(&door) {
                    held.push(door);
                    orders.push(Order::Open { towards: leg.b, seconds: level.def.doors[door].time });
                    orders.push(Order::Hold(held.clone()));
                }
            }
            let to = if pair[1] < 1.0 { leg.a.lerp(leg.b, pair[1]) } else { leg.b };
            orders.push(Order::Walk { to, elevation: level.floors.top(deck, leg.a.lerp(leg.b, middle)) });
        }
        walked += length;
    }
    if !held.is_empty() {
        orders.push(Order::Hold(Vec::new()));
    }
}
