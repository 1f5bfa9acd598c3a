//! A route as the player's body takes it: on which floors, over which links and through which doors.

use crate::world::geometry::plane::{Segment, Span, V};
use crate::world::level::Built;
use crate::{Deed, DeedKind, Fault, Level, Obstruction, Route, Spot};

/// Metres forgiven at the start, the goal, walls, bounds and the ends of links, for a route written to four
/// decimals. Sight forgives nothing.
pub(crate) const ROUNDING: f64 = 1e-4;
/// Seconds forgiven on the time that a link or a door takes, for the same reason.
const HASTE: f64 = 2e-4;
/// How far from the body a door can be opened, in metres.
const ARM: f64 = 1.0;

/// A part of a leg over which the feet keep their height, or change it steadily.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    /// `[x, y, t]`.
    pub from: [f64; 3],
    pub to: [f64; 3],
    /// The height of the feet at each end.
    pub feet: [f64; 2],
}

impl Stride {
    /// The feet at `time`.
    pub(crate) fn at(&self, time: f64) -> [f64; 3] {
        let Self { from, to, feet } = self;
        let part = if to[2] > from[2] { (time - from[2]) / (to[2] - from[2]) } else { 0.0 };
        // Not `lerp`, whose rounding would make a waiting player tremble.
        let at = if part == 1.0 { place(*to) } else { place(*from) + (place(*to) - place(*from)) * part };
        at.extend(feet[0] + (feet[1] - feet[0]) * part).into()
    }

    /// The part of it from `start` to `end`.
    pub(crate) fn part(&self, start: f64, end: f64) -> Self {
        let ([x0, y0, z0], [x1, y1, z1]) = (self.at(start), self.at(end));
        Self { from: [x0, y0, start], to: [x1, y1, end], feet: [z0, z1] }
    }
}

/// A time for which the player holds open a door that is otherwise shut.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DoorUse {
    /// The door's index in the level's definition.
    pub door: usize,
    /// When it has opened.
    pub opens: f64,
    /// When the player's body is clear of it.
    pub shuts: f64,
}

/// A route that the player's body can follow. [`Level::walk`] makes one.
#[derive(Clone, Debug, Default)]
pub struct Walk {
    pub(crate) strides: Vec<Stride>,
    doors: Vec<DoorUse>,
    deeds: Vec<Deed>,
    /// A bit for each objective.
    collected: u8,
    ends_in_goal: bool,
    /// The deck on which it ends.
    pub(crate) deck: usize,
}

impl Walk {
    /// Where the player's feet are at `time`, as `[x, y, z]`. `None` before the route begins and after it ends.
    pub fn feet(&self, time: f64) -> Option<[f64; 3]> {
        let stride = self.strides.get(self.strides.partition_point(|stride| stride.to[2] < time))?;
        (time >= stride.from[2]).then(|| stride.at(time))
    }

    /// The doors that the player opens on the way.
    pub fn doors(&self) -> &[DoorUse] {
        &self.doors
    }

    /// The doors opened, links taken and objectives collected, in order of time.
    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// Whether it ends in the goal, whatever has been collected.
    pub fn ends_in_goal(&self) -> bool {
        self.ends_in_goal
    }

    /// The index of the first of `level`'s objectives that it does not collect.
    pub fn missed(&self, level: &Level) -> Option<usize> {
        (0..level.def().objectives.len()).find(|&objective| !self.has(objective))
    }

    fn has(&self, objective: usize) -> bool {
        self.collected >> objective & 1 == 1
    }

    fn note(&mut self, kind: DeedKind, index: usize, name: &str, time: f64) {
        let after = self.deeds.partition_point(|deed| deed.time <= time);
        self.deeds.insert(after, Deed { kind, index, name: name.to_owned(), time });
    }

    /// Notes what is collected along a straight line on its deck.
    fn collect(&mut self, level: &Built, mut from: [f64; 3], to: [f64; 3]) {
        let mission = &level.mission;
        for (objective, region) in mission.objectives.iter().enumerate() {
            if self.has(objective) {
                continue;
            }
            match region.entered(self.deck, &Segment::new(place(from), place(to))) {
                Some(part) => {
                    let at = [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * part);
                    self.collected |= 1 << objective;
                    self.note(DeedKind::Objective, objective, &level.def.objectives[objective].name, at[2]);
                    from = if mission.in_order { at } else { from };
                }
                None if mission.in_order => return,
                None => {}
            }
        }
    }
}

pub(crate) fn place([x, y, _]: [f64; 3]) -> V {
    V::new(x, y)
}

impl Level {
    /// Checks that the player's body can follow `route` from the start. Guards and the goal play no part.
    pub fn check_route(&self, route: &Route) -> Result<(), Fault> {
        self.walk(route).map(drop)
    }

    /// As [`check_route`](Self::check_route), giving the heights, doors, links and objectives on the way.
    pub fn walk(&self, route: &Route) -> Result<Walk, Fault> {
        let mut walk = Walk::default();
        self.begun(&route.outset).map_err(|_| Fault::WrongOutset)?.0.follow(route, &mut walk).map(|()| walk)
    }

    /// Checks one leg on the start's floor against speed, bounds and walls.
    #[doc(hidden)]
    pub fn check_move(&self, from: [f64; 3], to: [f64; 3]) -> Result<(), Fault> {
        self.0.check_move(self.0.start_deck, from, to)
    }
}

impl Built {
    /// Fills `walk` with the legs of `route`, up to the first that has a fault.
    pub(crate) fn follow(&self, route: &Route, walk: &mut Walk) -> Result<(), Fault> {
        let points = &route.points;
        let first = *points.first().ok_or(Fault::WrongStart)?;
        if !(first[2] == 0.0 && place(first).distance(self.def.player.start.into()) <= ROUNDING) {
            return Err(Fault::WrongStart);
        }
        let sound = |pair: &[[f64; 3]]| {
            place(pair[1]).is_finite() && pair[1][2] > pair[0][2] && pair[1][2] <= 86_400.0
        };
        if let Some(index) = points.windows(2).position(|pair| !sound(pair)) {
            return Err(Fault::BadPoint { index: index + 1 });
        }
        let legs = points.len() - 1;
        if [&route.floors, &route.stances].iter().any(|names| !names.is_empty() && names.len() != legs) {
            return Err(Fault::NotOnePerLeg { legs });
        }
        walk.deck = self.start_deck;
        walk.collect(self, first, first);
        for (leg, [from, to]) in route.legs().enumerate() {
            let floor = route
                .floors
                .get(leg)
                .map(|name| self.floors.find(Some(name)).ok_or(Fault::UnknownFloor { leg }));
            let deck = floor.transpose()?.map_or(walk.deck, |floor| self.floors[floor].deck);
            let on_foot = if deck == walk.deck {
                self.check_move(deck, from, to).and_then(|()| self.pass_doors(walk, from, to))
            } else {
                Err(Fault::NoLink { time: from[2] })
            };
            let height =
                |deck: usize, at: V| self.floors.top(deck, at).unwrap_or(self.floors[deck].elevation);
            if let Err(fault) = on_foot {
                let link = self.check_link([walk.deck, deck], from, to, fault)?;
                walk.note(DeedKind::Link, link, &self.def.links[link].name, from[2]);
                walk.strides.push(Stride {
                    from,
                    to,
                    feet: [height(walk.deck, place(from)), height(deck, place(to))],
                });
                walk.deck = deck;
                walk.collect(self, to, to);
                continue;
            }
            walk.collect(self, from, to);
            let path = Segment::new(place(from), place(to));
            let point = |part: f64| {
                if part < 1.0 { [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * part) } else { to }
            };
            for pair in self.floors.cuts(deck, &path).windows(2) {
                let feet = height(deck, path.a.lerp(path.b, 0.5 * (pair[0] + pair[1])));
                walk.strides.push(Stride { from: point(pair[0]), to: point(pair[1]), feet: [feet; 2] });
            }
        }
        let end = place(points[legs]);
        walk.ends_in_goal = self.mission.goal.entered(walk.deck, &Segment::new(end, end)).is_some();
        Ok(())
    }

    fn check_move(&self, deck: usize, from: [f64; 3], to: [f64; 3]) -> Result<(), Fault> {
        let (room, path, time) = (self.player_room(deck), Segment::new(place(from), place(to)), from[2]);
        if path.along().length() > self.def.player.speed * (to[2] - time) * (1.0 + 1e-9) + 1e-9 {
            return Err(Fault::TooFast { time });
        }
        if !room.limits().grown(ROUNDING).contains(path.b) {
            return Err(Fault::LeavesBounds { time });
        }
        match room.walls().near(&path, room.radius() - ROUNDING).map(Obstruction::from_id) {
            None => Ok(()),
            Some(Obstruction::Wall(wall)) => Err(Fault::HitsWall { wall, time }),
            Some(by) => Err(Fault::Obstructed { by, time }),
        }
    }

    /// The link that takes the player along a leg between two decks. With none it is `otherwise`.
    fn check_link(
        &self,
        decks: [usize; 2],
        from: [f64; 3],
        to: [f64; 3],
        otherwise: Fault,
    ) -> Result<usize, Fault> {
        let is = |end: &Spot, point: [f64; 3], deck: usize| {
            place(point).distance(end.at.into()) <= ROUNDING && self.floors.named(&end.floor).deck == deck
        };
        let joins = |a: &Spot, b: &Spot| is(a, from, decks[0]) && is(b, to, decks[1]);
        let links = self.def.links.iter().enumerate().filter(|(_, link)| {
            link.used_by.player
                && (joins(&link.from, &link.to) || !link.one_way && joins(&link.to, &link.from))
        });
        match links.min_by(|a, b| a.1.duration.total_cmp(&b.1.duration)) {
            None => Err(otherwise),
            Some((_, link)) if to[2] - from[2] < link.duration - HASTE => {
                Err(Fault::TooFast { time: from[2] })
            }
            Some((index, _)) => Ok(index),
        }
    }

    /// Notes the shut doors that a leg passes, if the player has stood by each for long enough to open it.
    fn pass_doors(&self, walk: &mut Walk, from: [f64; 3], to: [f64; 3]) -> Result<(), Fault> {
        let (path, radius) = (Segment::new(place(from), place(to)), self.player_room(walk.deck).radius());
        let mut passed: Vec<(usize, Span)> = Vec::new();
        self.walls.decks[walk.deck].player.doors.each_along(&path, radius, |prism| {
            let part = prism.outline.passed(&path, radius - ROUNDING);
            if let (Obstruction::Door(door), false) = (Obstruction::from_id(prism.id), part.is_empty()) {
                let time = |part: f64| if part < 1.0 { from[2] + (to[2] - from[2]) * part } else { to[2] };
                passed.push((door, Span::new(time(part.low), time(part.high))));
            }
        });
        for (door, span) in passed {
            let last = walk.doors.iter_mut().rfind(|used| used.door == door);
            let shut_since = match last {
                Some(last) if last.shuts >= span.low - 1e-9 => {
                    last.shuts = span.high;
                    continue;
                }
                last => last.map_or(0.0, |last| last.shuts),
            };
            let (outline, needed) = (&self.walls.doors[door].outline, self.def.doors[door].time);
            let in_reach = |stride: &&Stride| {
                stride.to[2] > shut_since && outline.is_within(place(stride.to), radius + ARM + ROUNDING)
            };
            let waits = walk.strides.iter().rev().take_while(in_reach);
            let mut waits =
                waits.filter(|s| place(s.from) == place(s.to) && s.feet[0] == s.feet[1]).peekable();
            let opens = waits.peek().filter(|_| needed > 0.0).map_or(span.low, |wait| wait.to[2]);
            if waits.map(|wait| wait.to[2] - wait.from[2]).sum::<f64>() < needed - HASTE {
                return Err(Fault::DoorShut { door, time: span.low });
            }
            walk.doors.push(DoorUse { door, opens, shuts: span.high });
            walk.note(DeedKind::Door, door, &self.def.doors[door].name, opens);
        }
        Ok(())
    }
}
