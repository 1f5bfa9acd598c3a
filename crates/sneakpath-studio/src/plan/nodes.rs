//! Areas, chokes, and the nodes that guards watch them from.

use sneakpath::guards::{Access, Node};
use sneakpath::{AreaDef, NodeKind};
use sneakpath_analysis::tactics::Tactics;

use super::Plan;
use super::labels::{self, Label, MOST_NAMED, Rank};
use crate::page::legend::Key;
use crate::paint::area::{Area, Point, distance, signed_area};
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;

/// Something that this layer draws, in the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    DeadEnd,
    Unreachable,
    Way,
    NoWay,
    Position,
    Cover,
    OtherCover,
    Edited,
}

impl Mark {
    pub fn words(self) -> &'static str {
        match self {
            Self::DeadEnd => "Dead end",
            Self::Unreachable => "Out of the guards' reach",
            Self::Way => "Choke",
            Self::NoWay => "Choke that guards cannot pass",
            Self::Position => "Position, and its choke",
            Self::Cover => "Cover, and the chokes that it watches",
            Self::OtherCover => "Other cover",
            Self::Edited => "Moved or added",
        }
    }

    fn ink(self) -> ink::Ink {
        match self {
            Self::DeadEnd => ink::CONE.faded(0.2),
            Self::Unreachable => ink::CROWD.faded(0.25),
            Self::Way => ink::GOAL,
            Self::NoWay => ink::CURTAIN,
            Self::Position => ink::PLAYER,
            Self::Cover => ink::SEEN,
            Self::OtherCover => ink::SEEN.faded(0.5),
            Self::Edited => ink::TEXT,
        }
    }

    pub fn sample(self, canvas: &mut Canvas, [x, y]: Point) {
        match self {
            Self::DeadEnd | Self::Unreachable => {
                canvas.fill_area(Area::centred([x, y], [24.0, 14.0]), self.ink())
            }
            Self::Position | Self::Cover => {
                self.join(canvas, &Figure::line(&[[x - 7.0, y], [x + 12.0, y]]));
                self.draw(canvas, [x - 7.0, y], 5.0);
            }
            _ => self.draw(canvas, [x, y], 5.0),
        }
    }

    fn draw(self, canvas: &mut Canvas, [x, y]: Point, size: f64) {
        let far = 1.5 * size;
        let figure = match self {
            Self::Way | Self::NoWay => {
                Figure::polygon(&[[x - far, y], [x, y - far], [x + far, y], [x, y + far]])
            }
            Self::Cover => Figure::polygon(&Area::centred([x, y], [1.7 * size; 2]).corners()),
            Self::OtherCover => return canvas.fill_area(Area::centred([x, y], [size; 2]), self.ink()),
            Self::Edited => return canvas.stroke(&Figure::circles([[x, y]], 2.0 * size), self.ink(), 1.5),
            _ => Figure::circles([[x, y]], size),
        };
        canvas.stroke(&figure, ink::PAPER, 2.0);
        canvas.fill(&figure, if self == Self::NoWay { ink::PAPER } else { self.ink() });
        if self == Self::NoWay {
            canvas.stroke(&figure, self.ink(), 0.4 * size);
        }
    }

    fn join(self, canvas: &mut Canvas, line: &Figure) {
        match self {
            Self::Cover => canvas.dash(line, self.ink().faded(0.55), 1.0, [5.0, 3.0]),
            _ => canvas.stroke(line, self.ink().faded(0.7), 1.3),
        }
    }
}

impl Plan<'_> {
    /// Tints the dead ends and what is out of reach, and names the areas. This goes under the walls.
    pub fn areas(&mut self, tactics: &Tactics) {
        let (all, storey) = (self.level.areas().areas(), self.storey);
        let here: Vec<_> = all.iter().enumerate().filter(|(_, area)| storey.holds(area.heights[0])).collect();
        for &(index, area) in &here {
            let mark = match tactics.access[index] {
                Access::DeadEnd => Some(Mark::DeadEnd),
                Access::Unreachable => Some(Mark::Unreachable),
                _ => None,
            };
            if let Some(mark) = mark {
                let mut figure = Figure::polygon(&[]);
                for (ring, shape) in [&area.outline].into_iter().chain(&area.holes).enumerate() {
                    let mut corners = self.view.polygon(&shape.corners());
                    if (signed_area(&corners) > 0.0) != (ring == 0) {
                        corners.reverse();
                    }
                    figure.add_polygon(&corners);
                }
                self.canvas.fill(&figure, mark.ink());
                self.keys.insert(Key::Tactical(mark));
            }
            let anchors = if here.len() <= MOST_NAMED { self.inner_points(index, area) } else { Vec::new() };
            if let Some(&first) = anchors.first() {
                let tag = area.tag.as_ref().map_or(String::new(), |tag| format!(" ({})", labels::short(tag)));
                let label = Label::new(Rank::Zone, labels::short(&area.name) + &tag, ink::TEXT, first, -12.0);
                self.labels.add(Label { anchors, ..label });
            }
        }
    }

    /// A few points of the plan that are well inside an area, nearest its middle first.
    fn inner_points(&self, index: usize, area: &AreaDef) -> Vec<Point> {
        let corners = self.view.polygon(&area.outline.corners());
        let ends = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|i| corners.iter().map(|c| c[i]).reduce(pick).unwrap_or(0.0))
        };
        let (min, max) = (ends(f64::min), ends(f64::max));
        let holds = |point: Point| {
            let [x, y] = self.view.place(point);
            self.level.areas().area_at([x, y, area.heights[0] + 0.1]) == Some(index)
        };
        let point =
            |n: u32| [0, 1].map(|i| min[i] + (max[i] - min[i]) * f64::from(1 + [n % 9, n / 9][i]) / 10.0);
        let is_roomy = |&point: &Point| Area::centred(point, [90.0, 50.0]).corners().into_iter().all(holds);
        let mut points: Vec<_> = (0..81).map(point).filter(|&point| holds(point)).collect();
        points.sort_by_key(|at| (!is_roomy(at), distance(*at, point(40)) as u32));
        points.truncate(6);
        points
    }

    /// The chokes, the nodes, and a line from each post to what it watches.
    pub fn nodes(&mut self, tactics: &Tactics) {
        let (areas, view, storey) = (self.level.areas(), self.view, self.storey);
        let place = |node: &Node| view.point([node.at[0], node.at[1]]);
        let size = (0.25 * distance(view.point([0.0; 2]), view.point([1.0, 0.0]))).clamp(1.5, 5.0);
        let of_choke = |walkable: bool| if walkable { Mark::Way } else { Mark::NoWay };
        let is_here = |area: usize| storey.holds(areas.areas()[area].heights[0]);
        for choke in
            areas.chokes().iter().filter(|choke| choke.door.is_none() && choke.areas.into_iter().any(is_here))
        {
            self.canvas.dash(&view.line(choke.ends), of_choke(choke.walkable).ink(), 1.5, [3.0, 3.0]);
        }
        let mut marks = Vec::new();
        for (_, nodes) in tactics.nodes.iter().enumerate().filter(|(area, _)| is_here(*area)) {
            for node in nodes {
                let mark = match node.kind {
                    NodeKind::Choke => {
                        of_choke(node.choke.is_some_and(|choke| areas.chokes()[choke].walkable))
                    }
                    NodeKind::Position => Mark::Position,
                    _ if node.watches.is_empty() => Mark::OtherCover,
                    _ => Mark::Cover,
                };
                for &watched in &node.watches {
                    mark.join(&mut self.canvas, &Figure::line(&[place(node), place(&nodes[watched])]));
                }
                marks.extend(
                    [mark]
                        .into_iter()
                        .chain(node.edited.then_some(Mark::Edited))
                        .map(|mark| (mark, place(node))),
                );
            }
        }
        marks.sort_by_key(|&(mark, _)| std::cmp::Reverse(mark));
        for (mark, at) in marks {
            mark.draw(&mut self.canvas, at, size);
            self.keys.insert(Key::Tactical(mark));
            if mark != Mark::OtherCover {
                self.labels.keep_off(at, size);
            }
        }
    }
}
