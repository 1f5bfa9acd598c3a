//! Guards, from their things and their routes.

use std::collections::{HashMap, HashSet};

use sneakpath::Error;

use super::Draft;
use super::routes::{Form, Route};
use super::shapes::{distance, rounded};
use crate::mapping::{Node, Role};
use crate::scene::Point;

/// The level file's limit on guards, and the most stops of all their routes.
const MAX_GUARDS: usize = 2000;
const MAX_STOPS: usize = 200_000;
/// Points this close were meant as one, in metres.
const SAME: f64 = 0.5;

/// Stops by the square of side [`SAME`] that they are in.
type Marks = HashMap<[i64; 2], usize>;

fn square(at: Point) -> [i64; 2] {
    at.map(|value| (value / SAME).floor() as i64)
}

impl Draft<'_> {
    pub(super) fn guards(&mut self) -> Result<Vec<Node>, Error> {
        let check = |count: usize, most: usize, what: &str| {
            let message = format!("the map has more than the limit of {most} {what}");
            if count > most {
                Err(Error::new(message, "ignore some in a mapping, or split the map"))
            } else {
                Ok(())
            }
        };
        let guards = self.all(Role::Guard);
        check(guards.len(), MAX_GUARDS, "guards")?;
        let mut directory = self.directory()?;
        let mut found: Vec<_> =
            guards.into_iter().map(|guard| (guard, self.tied_route(guard, &mut directory))).collect();
        let tied = directory.taken.clone();
        for (guard, route) in found.iter_mut().filter(|found| found.1.is_none()) {
            *route =
                self.reach(*guard).and_then(|reach| self.nearest_line(*guard, reach, &tied, &mut directory));
            let remark = if route.is_some() {
                "a guard was given the nearest line as its route"
            } else {
                "a guard with no route stands still"
            };
            self.remark(remark, *guard);
        }
        for line in self.all(Role::Patrol) {
            if self.pieces[line].may_be_guard && directory.taken.insert(line) {
                self.remark("a line among the guards that is no guard's route was taken for a guard", line);
                found.push((line, self.tied_route(line, &mut directory)));
                check(found.len(), MAX_GUARDS, "guards")?;
            }
        }
        check(
            found.iter().flat_map(|found| &found.1).map(|route| route.stops.len()).sum(),
            MAX_STOPS,
            "stops",
        )?;

        let loose = self.all(Role::Stop).into_iter().filter(|stop| !directory.taken.contains(stop));
        let marks: Marks = loose.map(|stop| (square(self.place(self.pieces[stop].thing.at)), stop)).collect();
        let tables = found
            .into_iter()
            .map(|(guard, route)| self.guard(guard, route, &marks, &mut directory.taken))
            .collect();
        for role in [Role::Patrol, Role::Stop] {
            for piece in self.all(role).into_iter().filter(|piece| !directory.taken.contains(piece)) {
                self.leave_out(&format!("a {} that belongs to no guard", role.word()), piece);
            }
        }
        Ok(tables)
    }

    /// The stop that is drawn on a corner of a route.
    fn mark_at(&self, at: Point, marks: &Marks) -> Option<usize> {
        let [column, row] = square(at);
        let squares =
            (-1..=1).flat_map(|x| (-1..=1).map(move |y| [column.saturating_add(x), row.saturating_add(y)]));
        let gap = |stop: &usize| distance(self.place(self.pieces[*stop].thing.at), at);
        let near = squares.filter_map(|square| marks.get(&square).copied()).filter(|stop| gap(stop) <= SAME);
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    fn guard(
        &mut self,
        guard: usize,
        route: Option<Route>,
        marks: &Marks,
        taken: &mut HashSet<usize>,
    ) -> Node {
        let pieces = self.pieces;
        let (at, heading) = (self.place(pieces[guard].thing.at), pieces[guard].thing.heading);
        let Route { mut stops, mut form, line } =
            route.unwrap_or(Route { stops: vec![(at, None)], form: Form::Stops, line: None });
        if form == Form::Onward && stops.iter().all(|stop| distance(stop.0, at) > SAME) {
            stops.insert(0, (at, None));
        }
        if form == Form::Open && stops.len() > 3 && distance(stops[0].0, stops[stops.len() - 1].0) <= SAME {
            stops.pop();
            form = Form::Closed;
        }

        let mut table = self.table(guard);
        if let Some(line) = line.filter(|&line| line != guard) {
            table.overlay(self.values(line, Role::Patrol), false);
        }
        table.overlay(self.values(guard, Role::Guard), false);
        self.fill_name(&mut table, guard, Role::Guard);
        if !table.has("senses") {
            let mut view = table.take("view").unwrap_or_default();
            if view.entries().is_empty() {
                self.remark("a guard with no `senses` or `view` sees 90 degrees wide and 8 m far", guard);
            }
            view.fill("angle", 90.0);
            view.fill("range", 8.0);
            table.fill("view", view);
        }
        if form == Form::Open {
            table.fill("patrol", "back-and-forth");
        }
        heading.into_iter().for_each(|heading| table.fill("facing", rounded(heading)));
        if distance(stops[0].0, at) > SAME && line != Some(guard) {
            let mut start = Node::default();
            start.fill("at", at);
            self.fill_floor(&mut start, guard);
            table.fill("start", start);
            self.remark("a guard that is not at its first stop walks there first", guard);
        }

        let shared = ["wait", "look", "floor"].map(|key| (key, table.take(key)));
        let route = stops.into_iter().map(|(at, own)| {
            let own = own.or_else(|| self.mark_at(at, marks));
            taken.extend(own);
            let mut stop = match own {
                Some(own) => self.values(own, Role::Stop),
                None => self.table(line.unwrap_or(guard)),
            };
            stop.fill("at", at);
            shared
                .iter()
                .filter_map(|(key, value)| Some((key, value.clone()?)))
                .for_each(|(key, value)| stop.fill(key, value));
            self.fill_floor(&mut stop, own.or(line).unwrap_or(guard));
            stop
        });
        table.fill("route", route.collect::<Node>());
        table
    }
}
