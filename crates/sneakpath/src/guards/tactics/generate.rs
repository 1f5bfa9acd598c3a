//! Makes the choke nodes and positions of one area.

use super::survey::{Footing, line_of};
use super::ways::beyond;
use super::*;
use crate::ChokeDef;
use crate::world::geometry::plane::{Segment, direction};

/// A long choke has a node for about this many metres, up to a number.
const STRETCH: f64 = 10.0;
const MOST_STRETCHES: f64 = 8.0;
/// A choke that is narrower than this and holds no door or window is a crack, in metres.
const CRACK: f64 = 0.4;
/// Floors that differ by more than this have a drop between them, in metres.
const DROP: f64 = 0.5;
/// No position is this near an opening, and no two of one choke are this near each other, in metres.
const DOORWAY: f64 = 1.0;
const APART: f64 = 1.2;

impl Survey {
    /// How far above an area's floor the other side of a choke is, if that is a drop with nothing to climb by.
    pub(super) fn rise(&self, choke: &ChokeDef, area: usize) -> f64 {
        let rise = self.floor_of(beyond(choke, area)) - self.floor_of(area);
        if choke.walkable || choke.exit.is_some() || rise.abs() <= DROP { 0.0 } else { rise }
    }

    /// The areas from which a choke is watched, each with the choke's line there and the height of feet in it.
    /// Nobody comes up over an edge, so that is watched from below only.
    pub(super) fn mouths(&self, choke: &ChokeDef) -> impl Iterator<Item = (usize, Segment, f64)> {
        let far = choke.exit.map_or(line_of(choke), |exit| Segment::new(flat(exit), flat(exit)));
        choke.areas.into_iter().zip([line_of(choke), far]).filter_map(|(area, line)| {
            let rise = self.rise(choke, area);
            (rise >= 0.0).then(|| (area, line, self.floor_of(area) + rise))
        })
    }

    pub(super) fn choke_nodes(&self, area: usize) -> Vec<Node> {
        let mut nodes = Vec::new();
        for &index in self.areas.chokes_of(area).iter().filter(|_| !self.is_threshold(area)) {
            let choke = &self.areas.chokes()[index];
            for (_, line, height) in self.mouths(choke).filter(|mouth| mouth.0 == area) {
                let length = line.along().length();
                if length == 0.0 || length >= CRACK || choke.door.is_some() {
                    let count = (length / STRETCH).round().clamp(1.0, MOST_STRETCHES);
                    let points = (0..count as u32).map(|i| line.a.lerp(line.b, (f64::from(i) + 0.5) / count));
                    nodes.extend(
                        points.map(|at| Node::new(NodeKind::Choke, [at.x, at.y, height], Some(index))),
                    );
                }
            }
        }
        nodes
    }

    /// Adds the positions and cover points to an area's choke nodes.
    pub(super) fn furnish(&self, area: usize, mut nodes: Vec<Node>) -> Vec<Node> {
        for index in 0..nodes.len() {
            for at in self.positions(area, &nodes[index]) {
                let position = Node::new(NodeKind::Position, at, nodes[index].choke);
                nodes.push(Node { watches: vec![index], ..position });
            }
        }
        self.add_cover(area, &mut nodes);
        nodes
    }

    /// Whether someone standing at a point of an area is in the way of those who come and go.
    pub(super) fn is_in_doorway(&self, area: usize, at: [f64; 3]) -> bool {
        self.is_by_way(area, at, DOORWAY)
    }

    pub(super) fn is_by_way(&self, area: usize, at: [f64; 3], gap: f64) -> bool {
        self.areas.chokes_of(area).iter().map(|&choke| &self.areas.chokes()[choke]).any(|choke| {
            let line = line_of(choke);
            // Stairs run from one mouth to the other.
            let way = choke.exit.map_or(line, |exit| Segment::new(line.a.midpoint(line.b), flat(exit)));
            let is_way = choke.walkable || choke.door.is_some() || choke.exit.is_some();
            is_way && way.distance_squared(flat(at)) < gap * gap
        })
    }

    /// One to the left of a choke node and one to the right, if there is room. They stand further back from a height.
    fn positions(&self, area: usize, node: &Node) -> Vec<[f64; 3]> {
        let choke = node.choke.map(|choke| &self.areas.chokes()[choke]).filter(|choke| choke.exit.is_none());
        let across = choke.and_then(|choke| line_of(choke).along().perp().try_normalize());
        let angles: &[f64] = match across {
            Some(_) => &[40.0, 25.0, 55.0, 12.0, 0.0],
            None => &[45.0, 20.0, 70.0, 0.0, 90.0],
        };
        let (across, rise) = (across.unwrap_or(V::X), (node.at[2] - self.floor_of(area)).clamp(0.0, 10.0));
        let slack = match &self.footing {
            Footing::Places(graph) => graph.cell.max(1.0),
            Footing::Floors(..) => 0.0,
        };
        // An area may wrap round its neighbour, and the far side of that is no place to watch from.
        let faces = |way: V| {
            let step = flat(node.at) + across * way.dot(across).signum() * 0.3;
            choke.is_none_or(|choke| choke.ends[0] == choke.ends[1])
                || self.area_of([step.x, step.y, self.floor_of(area)])
                    != choke.map(|choke| beyond(choke, area))
        };
        let mut found: Vec<[f64; 3]> = Vec::new();
        for hand in [1.0, -1.0] {
            let ways = angles.iter().map(|angle| direction((hand * angle).to_radians()).rotate(across));
            let ways =
                ways.flat_map(|way| [way, way - 2.0 * way.dot(across) * across]).filter(|&way| faces(way));
            let backs = [3.0 + rise, 2.2 + rise / 2.0, 4.5 + rise, 1.5];
            let points = backs.into_iter().flat_map(|back| ways.clone().map(move |way| way * back));
            let spot = points.filter_map(|way| self.stand(area, flat(node.at) + way, slack)).find(|&at| {
                found.iter().all(|&other| apart(other, at) >= APART)
                    && !self.is_in_doorway(area, at)
                    && self.sees_node(at, node)
            });
            found.extend(spot);
        }
        found
    }
}
