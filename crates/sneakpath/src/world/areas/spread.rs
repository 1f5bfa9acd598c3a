//! One sound's spread through the areas: Dijkstra's search over corners and openings, in which each one that is
//! reached casts beams from cell to cell to find the next. The beams are kept, so a listener is a look-up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Areas;
use super::beam::{Beam, Emitter, Trail};
use super::graph::{Fixture, Graph, Node};
use crate::world::geometry::plane::{Segment, Span, V};
use crate::world::level::limits::MAX_COORDINATE;

/// Bounds the time and memory of one sound. The nearest places are served first.
const MAX_BEAMS: usize = 1 << 20;
const ANYWHERE: f64 = 4.0 * MAX_COORDINATE;

/// How a sound reaches a listener.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    /// Apparent metres, never less than the straight line.
    pub distance: f64,
    /// The last opening that bent or muffled it, or the source.
    pub from: [f64; 3],
}

/// The best way to a node so far.
#[derive(Clone, Copy, Debug)]
struct Visit {
    node: u32,
    trail: Trail,
    /// The direction in which it came.
    heading: V,
    /// How far along its choke it is.
    share: f64,
    is_settled: bool,
}

/// Where one sound has got to. Keep it between sounds: it then allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spread {
    source: [f64; 3],
    most: f64,
    emitters: Vec<Emitter>,
    beams: Vec<Beam>,
    /// For each cell, its last beam.
    last_beam: Vec<Option<u32>>,
    visits: Vec<Visit>,
    /// For each node, its visit.
    visit_of: Vec<Option<u32>>,
    /// Visits by the bits of their length, which sort as the lengths do.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Spread {
    /// Spreads a sound for `most` apparent metres. A door that `open` does not list is shut.
    pub(crate) fn run(&mut self, areas: &Areas, source: [f64; 3], most: f64, open: &[bool]) {
        let graph = &areas.0.graph;
        self.clear(graph);
        (self.source, self.most) = (source, most);
        let Some(spot) = graph.mesh.nearest(source, most.min(ANYWHERE)).filter(|_| most >= 0.0) else {
            return;
        };
        let run = spot.at.distance(V::new(source[0], source[1]));
        let trail = Trail { before: 0.0, z: source[2], run, from: source };
        self.cast(graph, Emitter { spot, trail, is_corner: false, mouth: None }, [V::ZERO; 2], open);
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let Visit { node, trail, heading, share, is_settled } = self.visits[index as usize];
            if is_settled {
                continue;
            }
            self.visits[index as usize].is_settled = true;
            match graph.nodes[node as usize] {
                // Only its shadow: the rest is reached by a shorter way.
                Node::Corner { spot, wall } => {
                    let window = if heading.perp_dot(wall) > 0.0 { [heading, wall] } else { [wall, heading] };
                    self.cast(graph, Emitter { spot, trail, is_corner: true, mouth: None }, window, open);
                }
                Node::Opening { choke, side } => {
                    let passage = graph.passage(choke);
                    let is_fixed = passage.nearest != Some(node & !1);
                    let back = self.visit_of[node as usize ^ 1].map(|visit| &self.visits[visit as usize]);
                    // Sound that got here sooner from the far side has covered that side already.
                    if !(is_fixed && back.is_some_and(|back| back.trail.least() + 1e-3 < trail.least())) {
                        let spot = passage.mouths[1 - side].spot(&graph.mesh, share);
                        let emitter =
                            Emitter { spot, trail, is_corner: false, mouth: Some((choke, 1 - side)) };
                        self.cast(graph, emitter, [V::ZERO; 2], open);
                    }
                }
            }
        }
    }

    /// How the last sound run over `areas` reaches `listener`. `None` if that is further than its `most`.
    pub(crate) fn arrival(&self, areas: &Areas, listener: [f64; 3]) -> Option<Arrival> {
        let straight = glam::DVec3::from(listener).distance(self.source.into());
        if straight > self.most {
            return None;
        }
        let graph = &areas.0.graph;
        let spot = graph.mesh.nearest(listener, self.most.min(ANYWHERE))?;
        let outside = spot.at.distance(V::new(listener[0], listener[1]));
        let (mut best, mut next) = (None::<Arrival>, *self.last_beam.get(spot.cell as usize)?);
        while let Some(index) = next {
            let beam = &self.beams[index as usize];
            let emitter = &self.emitters[beam.emitter as usize];
            next = beam.previous;
            if beam.holds(spot.eye - emitter.spot.eye) {
                let trail = beam.trail(graph, emitter, spot.at, Some(listener[2]));
                let distance = Trail { run: trail.run + outside, ..trail }.length(listener[2]).max(straight);
                // Later beams come first, so a tie goes to the one with fewer turns.
                if distance <= best.map_or(self.most, |best| self.most.min(best.distance + 1e-9)) {
                    best = Some(Arrival { distance, from: trail.from });
                }
            }
        }
        best
    }

    /// Undoes only what the last sound touched, so that the cost does not grow with the level.
    fn clear(&mut self, graph: &Graph) {
        self.beams.drain(..).for_each(|beam| self.last_beam[beam.cell as usize] = None);
        self.visits.drain(..).for_each(|visit| self.visit_of[visit.node as usize] = None);
        self.emitters.clear();
        self.last_beam.resize(graph.mesh.cells.len(), None);
        self.visit_of.resize(graph.nodes.len(), None);
    }

    fn cast(&mut self, graph: &Graph, emitter: Emitter, window: [V; 2], open: &[bool]) {
        let (eye, mut index) = (emitter.spot.eye, self.beams.len());
        let first = Beam {
            emitter: self.emitters.len() as u32,
            cell: emitter.spot.cell,
            window,
            is_first: true,
            through: None,
            sills: [None, emitter.mouth.filter(|&(choke, _)| graph.passage(choke).has_sill)],
            previous: None,
        };
        self.emitters.push(emitter);
        self.keep(first);
        while let Some(&beam) = self.beams.get(index) {
            index += 1;
            let cell = graph.mesh.cell(beam.cell);
            for (side, next) in cell.sides().iter().zip(cell.next) {
                if let Some(cell) = next
                    && let Some(beam) = beam.narrowed(side.a - eye, side.b - eye)
                {
                    self.keep(Beam { cell, ..beam });
                }
            }
            let is_behind = |choke| [beam.through, emitter.mouth.map(|mouth| mouth.0)].contains(&Some(choke));
            for &fixture in graph.fixtures(beam.cell) {
                match fixture {
                    Fixture::Node { node, at, eye: seen, share } if beam.holds(seen - eye) => {
                        // Elsewhere on the emitter's own choke it may turn back, round a corner that touches it.
                        let is_passed = |choke| {
                            beam.through == Some(choke) || (is_behind(choke) && at == emitter.spot.at)
                        };
                        if !matches!(graph.nodes[node as usize], Node::Opening { choke, .. } if is_passed(choke))
                        {
                            let trail = beam.trail(graph, &emitter, at, None);
                            let visit = Visit { node, trail, heading: seen - eye, share, is_settled: false };
                            self.offer(graph, visit, at, open);
                        }
                    }
                    Fixture::Gate { choke, side, part } if !is_behind(choke) => {
                        self.go_through(graph, &beam, (choke, side, part));
                        self.offer_nearest(graph, &beam, (choke, side, part), open);
                    }
                    _ => {}
                }
            }
        }
    }

    fn keep(&mut self, beam: Beam) {
        let left = self.most - self.emitters[beam.emitter as usize].trail.least() + 1e-4;
        let window = Segment::new(beam.window[0], beam.window[1]);
        if self.beams.len() < MAX_BEAMS && (beam.is_first || window.distance_squared(V::ZERO) <= left * left)
        {
            let previous = self.last_beam[beam.cell as usize].replace(self.beams.len() as u32);
            self.beams.push(Beam { previous, ..beam });
        }
    }

    /// Carries a beam straight on through a clear choke.
    fn go_through(&mut self, graph: &Graph, beam: &Beam, (choke, side, part): (u32, usize, Span)) {
        let (passage, eye) = (graph.passage(choke), self.emitters[beam.emitter as usize].spot.eye);
        let (gate, far) = (passage.mouths[side].part(part), &passage.mouths[1 - side]);
        // Two chokes on one line would hand a beam back and forth for ever.
        let on_last = |last| {
            let line = graph.passage(last).mouths[0].line;
            [gate.a, gate.b].iter().all(|&end| line.side(end).abs() <= 1e-6 * line.along().length())
        };
        if !passage.is_clear || beam.through.is_some_and(on_last) {
            return;
        }
        let Some(inside) = beam.narrowed_either_way(gate, eye) else { return };
        let sills = if passage.has_sill { [beam.sills[1], Some((choke, 1 - side))] } else { beam.sills };
        for &(cell, part) in &far.pieces {
            if let Some(beam) = inside.narrowed_either_way(far.part(part), eye) {
                self.keep(Beam { cell, through: Some(choke), sills, ..beam });
            }
        }
    }

    /// Offers the point of a choke that a beam reaches first.
    fn offer_nearest(&mut self, graph: &Graph, beam: &Beam, gate: (u32, usize, Span), open: &[bool]) {
        let ((choke, side, part), emitter) = (gate, self.emitters[beam.emitter as usize]);
        let Some(first) = graph.passage(choke).nearest else { return };
        let mouth = &graph.passage(choke).mouths[side];
        let (gate, whole) = (mouth.part(part), mouth.line);
        let lit = beam.lit(gate.a - emitter.spot.eye, gate.b - emitter.spot.eye);
        if !lit.is_empty() {
            let lit = Segment::new(gate.a.lerp(gate.b, lit.low), gate.a.lerp(gate.b, lit.high));
            let at = lit.nearest(emitter.spot.at);
            let share = at.distance(whole.a) / whole.along().length().max(f64::MIN_POSITIVE);
            let (node, trail) = (first + side as u32, beam.trail(graph, &emitter, at, None));
            self.offer(graph, Visit { node, trail, heading: V::ZERO, share, is_settled: false }, at, open);
        }
    }

    /// Records a way to the node at `at`, and on through it if it is an opening, unless a better is known.
    fn offer(&mut self, graph: &Graph, mut visit: Visit, at: V, open: &[bool]) {
        let known = self.visit_of[visit.node as usize];
        let best = known.map_or(f64::INFINITY, |index| self.visits[index as usize].trail.least());
        if visit.trail.least() >= best || known.is_some_and(|index| self.visits[index as usize].is_settled) {
            return;
        }
        if let Node::Opening { choke, side } = graph.nodes[visit.node as usize] {
            let passage = graph.passage(choke);
            let (near, far) = (passage.mouths[side].heights, &passage.mouths[1 - side]);
            let mut trail = visit.trail.pinned(visit.trail.z.clamp(near.low, near.high));
            let is_open = passage.door.is_some_and(|door| open.get(door) == Some(&true));
            if !passage.is_clear {
                trail = Trail {
                    before: (trail.least() + 1.0) * passage.factors[usize::from(is_open)] - 1.0,
                    run: 0.0,
                    ..trail
                };
            }
            let out = far.spot(&graph.mesh, visit.share).at;
            trail.run += at.distance(out);
            trail = trail.pinned(trail.z.clamp(far.heights.low, far.heights.high));
            visit.trail = Trail { from: [out.x, out.y, trail.z], ..trail };
        }
        let length = visit.trail.least();
        if length < best && length <= self.most {
            let index = known.unwrap_or(self.visits.len() as u32);
            match known {
                Some(index) => self.visits[index as usize] = visit,
                None => self.visits.push(visit),
            }
            self.visit_of[visit.node as usize] = Some(index);
            self.queue.push(Reverse((length.to_bits(), index)));
        }
    }
}
