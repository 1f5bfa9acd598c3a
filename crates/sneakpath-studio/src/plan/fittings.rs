//! Floors, doors, links and lamps, on the plan's own storey.

use sneakpath::{LinkKind, Users};

use super::labels::{self, Label, MOST_NAMED, Rank};
use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::area::{between, distance};
use crate::paint::canvas::Figure;
use crate::paint::ink;
use crate::paint::text::number;

impl Plan<'_> {
    /// Raised floors, and on an upper storey the drop beyond its floors. This goes first.
    pub fn floors(&mut self) {
        let def = self.level.def();
        let mut floors: Vec<_> =
            def.floors.iter().filter(|floor| self.storey.holds(floor.elevation)).collect();
        floors.sort_by(|a, b| a.elevation.total_cmp(&b.elevation));
        if self.storey.low > 0.0 && floors.iter().all(|floor| floor.shape.is_some()) {
            symbols::no_floor(&mut self.canvas, &Figure::polygon(&self.view.area.corners()));
            self.keys.insert(Key::NoFloor);
        }
        for floor in &floors {
            let whole = || self.view.area.corners().to_vec();
            let corners =
                floor.shape.as_ref().map_or_else(whole, |shape| self.view.polygon(&shape.corners()));
            let rise = floor.elevation - self.storey.low;
            symbols::floor(&mut self.canvas, &Figure::polygon(&corners), rise > 0.0);
            if rise > 0.0 && !corners.is_empty() {
                self.keys.insert(Key::RaisedFloor);
                if floors.len() <= MOST_NAMED {
                    let text = format!("{} +{} m", labels::short(&floor.name), number(rise, 2));
                    let label = Label::new(Rank::Fitting, text, ink::QUIET, corners[0], 0.0);
                    let middles = corners.windows(2).map(|side| between(side[0], side[1], 0.5));
                    self.labels.add(Label { anchors: middles.chain([corners[0]]).collect(), ..label });
                }
            }
        }
    }

    /// The edges of this storey's floors again, over a map that has covered them.
    pub fn floor_edges(&mut self) {
        let floors = self.level.def().floors.iter().filter(|floor| self.storey.holds(floor.elevation));
        for shape in floors.filter_map(|floor| floor.shape.as_ref()).collect::<Vec<_>>() {
            self.canvas.stroke(&Figure::polygon(&self.view.polygon(&shape.corners())), ink::QUIET, 1.2);
        }
    }

    /// This storey's floors, over a plan of what is below them.
    pub fn roofs(&mut self) {
        let floors = self.level.def().floors.iter().filter(|floor| self.storey.holds(floor.elevation));
        for shape in floors.filter_map(|floor| floor.shape.as_ref()).collect::<Vec<_>>() {
            let outline = Figure::polygon(&self.view.polygon(&shape.corners()));
            self.canvas.fill(&outline, ink::RAISED_FLOOR.faded(0.9));
            self.canvas.stroke(&outline, ink::WALL, 2.0);
        }
    }

    /// Doors, each drawn as `is_open` says for its index. One that the player cannot open is marked.
    pub fn doors(&mut self, is_open: impl Fn(usize) -> bool) {
        for (index, door) in self.level.def().doors.iter().enumerate() {
            let corners = self.view.polygon(&door.shape.corners());
            if self.shows(&door.floor) && !corners.is_empty() {
                let key = match door.opened_by {
                    _ if is_open(index) => Key::OpenDoor,
                    Users { player: true, .. } => Key::ShutDoor,
                    _ => Key::LockedDoor,
                };
                symbols::door(&mut self.canvas, &Figure::polygon(&corners), key);
                self.keys.insert(key);
            }
        }
    }

    /// Keeps labels off this storey's doors.
    pub fn keep_off_doors(&mut self) {
        for door in &self.level.def().doors {
            if self.shows(&door.floor) {
                let corners = self.view.polygon(&door.shape.corners());
                corners.into_iter().for_each(|corner| self.labels.keep_off(corner, 2.0));
            }
        }
    }

    /// Stairs, ladders, vents and drops that have an end on this storey. A hollow end is on another.
    pub fn links(&mut self) {
        let links = &self.level.def().links;
        for link in links {
            let spots = [&link.from, &link.to];
            let (ends, here) =
                (spots.map(|spot| self.view.point(spot.at)), spots.map(|spot| self.shows(&spot.floor)));
            let Some(near) = here.iter().position(|&here| here) else { continue };
            symbols::link(&mut self.canvas, ends, here, link.one_way);
            self.keys.insert(Key::Link);
            self.labels.keep_off(ends[near], 6.0);
            if links.len() <= MOST_NAMED {
                let kind = match link.kind {
                    LinkKind::Stairs => "stairs",
                    LinkKind::Ladder => "ladder",
                    LinkKind::Vent => "vent",
                    LinkKind::Drop => "drop",
                    _ => "link",
                };
                let way = if link.one_way && near == 1 { "from" } else { "to" };
                let text = match spots[1 - near].floor.as_deref().unwrap_or("ground") {
                    _ if here[1 - near] => kind.to_owned(),
                    floor => format!("{kind} {way} {}", labels::short(floor)),
                };
                let anchor = if distance(ends[0], ends[1]) < 90.0 {
                    between(ends[0], ends[1], 0.5)
                } else {
                    ends[near]
                };
                self.labels.add(Label::new(Rank::Fitting, text, ink::LINK, anchor, 6.0));
            }
        }
    }

    /// Floors that are louder or quieter than usual, and places with background noise.
    pub fn surfaces(&mut self) {
        let def = self.level.def();
        let floors = def.surfaces.iter().filter(|surface| surface.loudness != 1.0).map(|surface| {
            let kind = if surface.loudness > 1.0 { Key::LoudFloor } else { Key::QuietFloor };
            (&surface.shape, &surface.floor, kind)
        });
        for (shape, floor, kind) in
            floors.chain(def.noises.iter().map(|n| (&n.shape, &n.floor, Key::Masking)))
        {
            let corners = self.view.polygon(&shape.corners());
            if self.shows(floor) && !corners.is_empty() {
                symbols::surface(&mut self.canvas, &Figure::polygon(&corners), kind);
                self.keys.insert(kind);
            }
        }
    }

    /// Lamps, each drawn as `is_on` says for its index.
    pub fn lamps(&mut self, is_on: impl Fn(usize) -> bool) {
        for (index, lamp) in self.level.def().lights.iter().enumerate() {
            let at = self.view.point(lamp.at);
            if self.shows(&lamp.floor) && self.view.area.grown(1.0).contains(at) {
                symbols::lamp(&mut self.canvas, at, is_on(index));
                self.labels.keep_off(at, 10.0);
                self.keys.insert(if is_on(index) { Key::Lamp } else { Key::UnlitLamp });
            }
        }
    }
}
