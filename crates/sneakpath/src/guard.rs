//! A guard of a level, undisturbed: its patrol and its view put together.

use crate::senses::coverage::Coverage;
use crate::senses::view::{Cone, Sighting};
use crate::walk::{Stride, place};
use crate::world::geometry::plane::{Segment, Span, V};
use crate::world::geometry::sightline::Open;
use crate::world::level::Built;
use crate::world::level::floors::HEADROOM;
use crate::world::patrol::{Pose, Timeline};
use crate::{DoorUse, GuardDef, Level, View};

/// Metres from the feet to an upright player's head, and to a guard's eyes unless it says otherwise.
pub(crate) const UPRIGHT: f64 = 1.65;

/// A line of sight that rises or falls, on a link, is followed in steps of this many metres of height.
const RUNG: f64 = 0.01;
const MAX_RUNGS: f64 = 2000.0;

/// One guard of a [`Level`], on its patrol.
#[derive(Clone, Copy, Debug)]
pub struct Guard<'a> {
    level: &'a Built,
    index: usize,
}

impl Level {
    /// The guards, in the order of the definition.
    pub fn guards(&self) -> impl ExactSizeIterator<Item = Guard<'_>> + Clone {
        (0..self.0.patrols.len()).map(|index| Guard { level: &self.0, index })
    }

    /// The guard of this name.
    pub fn guard(&self, name: &str) -> Option<Guard<'_>> {
        self.guards().find(|guard| guard.def().name == name)
    }
}

impl<'a> Guard<'a> {
    pub(crate) fn new(level: &'a Level, index: usize) -> Self {
        Self { level: &level.0, index }
    }

    /// Its place among the level's guards.
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it was made from.
    pub fn def(&self) -> &'a GuardDef {
        &self.level.def.guards[self.index]
    }

    /// Where it is and which way it faces. Times before 0, and those that are not numbers, count as 0.
    pub fn pose(&self, time: f64) -> Pose {
        self.timeline().pose(clock(time))
    }

    /// Whether at `time` its patrol has it neither on a link nor holding a door.
    pub(crate) fn is_on_plain_floor(&self, time: f64) -> bool {
        let patrol = self.timeline();
        let motion = patrol.at(time);
        !motion.is_on_link && patrol.held_in(&motion).is_empty()
    }

    /// The end of the link that its patrol has it on at `time`, and the seconds until it is there.
    pub(crate) fn crossing(&self, time: f64) -> Option<([f64; 3], f64)> {
        let motion = Some(self.timeline().at(time)).filter(|motion| motion.is_on_link)?;
        // The next motion has the height of the floor with no rounding.
        let next = self.timeline().from(time).nth(1)?;
        Some((next.from.extend(next.elevation).into(), motion.end - time))
    }

    /// The corners of the line that it walks in one lap, ways round walls included.
    pub fn path(&self) -> Vec<[f64; 2]> {
        self.timeline().path()
    }

    /// Whether its `view` would catch an upright player at `point` on the start's floor at `time`, and why or
    /// why not. Doors are as the patrols leave them.
    pub fn sight(&self, point: [f64; 2], time: f64) -> Sighting {
        self.sight_at([point[0], point[1], self.start_height(point.into())], time)
    }

    /// As [`sight`](Self::sight), for a player whose feet are at `[x, y, z]`.
    pub fn sight_at(&self, feet: [f64; 3], time: f64) -> Sighting {
        if self.def().view.is_none() {
            return Sighting::NoView;
        }
        let time = clock(time);
        self.sight_of(feet, UPRIGHT, time, &|door| self.level.is_open(door, time))
    }

    /// As `sight_at`, for a body of any `stature` and with each door as given.
    pub(crate) fn sight_of(&self, feet: [f64; 3], stature: f64, time: f64, open: Open) -> Sighting {
        let motion = self.timeline().at(time);
        let cone = self.cone_at(motion.elevation_at(time), feet[2], stature, open);
        cone.sight(&motion, time, V::new(feet[0], feet[1]))
    }

    /// The outline of its `view` at `time`, for drawing. It is cut short by whatever would hide an upright
    /// player at the far end of the cone, on the guard's own level. Empty for a guard with `senses`.
    pub fn view_outline(&self, time: f64) -> Vec<[f64; 2]> {
        if self.def().view.is_none() {
            return Vec::new();
        }
        let time = clock(time);
        let (motion, open) = (self.timeline().at(time), |door| self.level.is_open(door, time));
        let feet = motion.elevation_at(time);
        Coverage::default().outline(&self.cone_at(feet, feet, UPRIGHT, &open), &motion, time)
    }

    /// The first time at which it catches a player who goes straight from one `[x, y, t]` to another, at the
    /// height that the start's floor has at the first.
    #[doc(hidden)]
    pub fn catches(&self, from: [f64; 3], to: [f64; 3]) -> Option<f64> {
        self.catches_on(&Stride { from, to, feet: [self.start_height(place(from)); 2] }, UPRIGHT, &[])
    }

    /// As `catches`, with the heights in the level of the player's feet and head, and with each door as given.
    pub(crate) fn catches_at_height(
        &self,
        from: [f64; 3],
        to: [f64; 3],
        feet: f64,
        head: f64,
        open: &[bool],
    ) -> Option<f64> {
        let stride = Stride { from, to, feet: [feet; 2] };
        self.first_catch(&stride, head - feet, &|door| open.get(door) == Some(&true))
    }

    /// The first time at which it catches a player `stature` tall, with doors as the patrols and `used` leave them.
    pub(crate) fn catches_on(&self, stride: &Stride, stature: f64, used: &[DoorUse]) -> Option<f64> {
        let (start, end) = (stride.from[2], stride.to[2]);
        if self.level.def.doors.is_empty() {
            return self.first_catch(stride, stature, &|_| false);
        }
        // Whoever is not caught with every door open is not caught at all.
        self.first_catch(stride, stature, &|_| true)?;
        let changes = self
            .level
            .door_changes(Span::new(start, end))
            .chain(used.iter().flat_map(|u| [u.opens, u.shuts]));
        let mut times: Vec<f64> =
            changes.filter(|&time| start < time && time < end).chain([start, end]).collect();
        times.sort_by(f64::total_cmp);
        times.windows(2).find_map(|pair| {
            let time = 0.5 * (pair[0] + pair[1]);
            let by_player = |door| used.iter().any(|u| u.door == door && (u.opens..=u.shuts).contains(&time));
            let open = |door| by_player(door) || self.level.is_open(door, time);
            self.first_catch(&stride.part(pair[0], pair[1]), stature, &open)
        })
    }

    /// `stature` is from the player's feet to their head.
    fn first_catch(&self, stride: &Stride, stature: f64, open: Open) -> Option<f64> {
        let (Stride { from, to, feet }, path) = (*stride, Segment::new(place(stride.from), place(stride.to)));
        self.def().view?;
        if !self.timeline().rect().grown(self.reach()).overlaps(&path.rect()) {
            return None;
        }
        let seconds = to[2] - from[2];
        let (velocity, climb) = if seconds > 0.0 {
            (path.along() / seconds, (feet[1] - feet[0]) / seconds)
        } else {
            (V::ZERO, 0.0)
        };
        self.timeline().during(from[2], to[2]).find_map(|motion| {
            let start = motion.start.max(from[2]);
            let end = motion.end.min(to[2]).max(start);
            let rungs =
                (climb.abs().max(motion.climb.abs()) * (end - start) / RUNG).ceil().clamp(1.0, MAX_RUNGS);
            let time = |rung: usize| {
                if (rung as f64) < rungs { start + (end - start) * rung as f64 / rungs } else { end }
            };
            (0..rungs as usize).find_map(|rung| {
                let span = Span::new(time(rung), time(rung + 1));
                let middle = 0.5 * (span.low + span.high);
                let feet = feet[0] + climb * (middle - from[2]);
                let cone = self.cone_at(motion.elevation_at(middle), feet, stature, open);
                cone.first_catch(&motion, span, path.a + velocity * (span.low - from[2]), velocity)
            })
        })
    }

    fn start_height(&self, point: V) -> f64 {
        let (floors, deck) = (&self.level.floors, self.level.start_deck);
        if floors.len() == 1 { 0.0 } else { floors.top(deck, point).unwrap_or(floors[deck].elevation) }
    }

    /// Its patrol.
    #[doc(hidden)]
    pub fn timeline(&self) -> &'a Timeline {
        &self.level.patrols[self.index]
    }

    /// The furthest off that it can catch the player.
    #[doc(hidden)]
    pub fn reach(&self) -> f64 {
        self.cone().reach()
    }

    /// Its view with everyone on the ground and every door shut.
    pub(crate) fn cone(&self) -> Cone<'a> {
        self.cone_at(0.0, 0.0, UPRIGHT, &|_| false)
    }

    /// Its view with its own feet at the height `own`, of a player whose head is `stature` above their `feet`.
    fn cone_at<'b>(&self, own: f64, feet: f64, stature: f64, open: Open<'b>) -> Cone<'b>
    where
        'a: 'b,
    {
        let def = self.def();
        let view = def.view.unwrap_or(View::new(0.0, 0.0));
        let bumps = def.radius > 0.0 && (own - feet).abs() < HEADROOM;
        Cone {
            half_angle: view.angle.to_radians() / 2.0,
            range: view.range,
            contact: if bumps { def.radius + self.level.def.player.radius } else { 0.0 },
            heights: [own + def.eye_height.unwrap_or(UPRIGHT), feet + stature],
            occluders: &self.level.walls.occluders,
            open,
        }
    }
}

fn clock(time: f64) -> f64 {
    if time.is_finite() { time.max(0.0) } else { 0.0 }
}
