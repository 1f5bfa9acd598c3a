//! Keeping clear of other guards: stepping aside where there is room, and queueing where there is none.

use super::*;
use crate::world::geometry::plane::{Segment, direction};

/// The metres that guards keep between their centres, and how far ahead they make way for each other.
const SPACING: f64 = 0.65;
const AHEAD: f64 = 2.0;
/// The speed of a sidestep as a share of a guard's own, and its least and most in m/s.
const SIDESTEP: [f64; 3] = [0.6, 0.9, 2.0];
/// After this many seconds behind another guard, it squeezes past.
const QUEUES: f64 = 2.5;
/// It is back on its rail this many metres before a link, a shut door, or its place in a routine.
const LINES_UP: f64 = 0.8;

impl Guards {
    /// Moves a guard along its rail and aside of it, and says where it now stands.
    pub(super) fn step_among_others(
        &self,
        who: usize,
        stride: &mut Stride,
        speed: f64,
        seconds: f64,
    ) -> [f64; 3] {
        let (at, aside) = (self.crew.members[who].at(), V::from(stride.aside));
        let next = stride.way().map(|to| flat(to) - flat(stride.rail)).find(|leg| leg.length() > 1e-6);
        let forward = next.map(V::normalize);
        let (mut wanted, mut share) = (V::ZERO, 1.0_f64);
        for (index, other) in self.crew.members.iter().enumerate() {
            let is_near = flat(other.at()).distance_squared(flat(at)) < AHEAD * AHEAD;
            if is_near && index != who && other.archetype.moves && (other.at()[2] - at[2]).abs() < 1.2 {
                let room = self.room_for(who, stride, forward, index);
                wanted = if room.length_squared() > wanted.length_squared() { room } else { wanted };
                share = share.min(forward.map_or(1.0, |forward| self.share_behind(who, forward, index)));
            }
        }
        if self.waits_for_door(who, stride) {
            share = 0.0;
        }
        stride.queued = if share < 0.2 { stride.queued + seconds } else { 0.0 };
        let metres = speed * seconds * if stride.queued > QUEUES { 1.0 } else { share };
        let (rail, left) = self.glide(stride, metres);
        if wanted != V::ZERO && self.must_line_up(who, stride) {
            wanted = V::ZERO;
        }
        let most = (SIDESTEP[0] * speed).clamp(SIDESTEP[1], SIDESTEP[2]) * seconds;
        let towards = |end: V| if aside.distance(end) <= most { end } else { aside.move_towards(end, most) };
        let fits = |aside: V| {
            let to = self.stand_aside(rail, aside)?;
            self.is_free(at, flat(to)).then_some((aside, to))
        };
        let found = match [aside, wanted] == [V::ZERO; 2] {
            true => None,
            false => [towards(wanted), aside, towards(V::ZERO)].into_iter().find_map(fits),
        };
        if found.is_none() && aside != V::ZERO {
            // A wall is in the way, so it comes back to the rail before it goes on.
            stride.aside = towards(V::ZERO).into();
            let to = flat(stride.rail) + V::from(stride.aside);
            return self.stand_aside(stride.rail, stride.aside.into()).unwrap_or(to.extend(at[2]).into());
        }
        let (aside, to) = found.unwrap_or((V::ZERO, rail));
        (stride.rail, stride.aside) = (rail, aside.into());
        stride.legs.truncate(left);
        to
    }

    fn must_line_up(&self, who: usize, stride: &Stride) -> bool {
        let left = self.glide(stride, LINES_UP).1;
        stride.legs[..left]
            .last()
            .map_or(self.crew.members[who].task == Task::Return, |leg| self.is_gate(leg))
    }

    /// How far aside of its rail a guard should be to clear another: across the way that either is going, or
    /// else straight away from them.
    fn room_for(&self, who: usize, stride: &Stride, forward: Option<V>, other: usize) -> V {
        let (them, rail) = (&self.crew.members[other], flat(stride.rail));
        let (off, now) = (rail - flat(them.at()), flat(self.crew.members[who].at()) - flat(them.at()));
        let theirs = them.stride.is_moving.then(|| -direction(them.posture.heading.to_radians()));
        let Some(axis) = forward.or(theirs) else {
            let away = now.try_normalize().unwrap_or_else(|| direction(who as f64));
            return if off.length() < SPACING { away * (SPACING - off.dot(away)) } else { V::ZERO };
        };
        let (right, ahead) = (-axis.perp(), -off.dot(axis));
        let is_short = stride.legs.first().is_some_and(|last| flat(last.to).distance(rail) < ahead - SPACING);
        if off.dot(right).abs() >= SPACING || ahead < -SPACING || is_short {
            return V::ZERO;
        }
        // Face to face, each keeps to its right. Side by side with nothing to choose between them, they part.
        let lean = if ahead.abs() < 1e-3 && who > other { -1e-3 } else { 1e-3 };
        let side = right * (now.dot(right) + lean).signum();
        let [near, far] = [side, -side].map(|side| side * (SPACING - off.dot(side)));
        let fits = |aside: &V| self.stand_aside(stride.rail, *aside).is_some();
        [near, 0.5 * near].into_iter().chain((ahead > SPACING).then_some(far)).find(fits).unwrap_or(near)
    }

    /// The share of its speed at which a guard stays behind another who is going its way, or crossing it first.
    fn share_behind(&self, who: usize, forward: V, other: usize) -> f64 {
        let them = &self.crew.members[other];
        let (off, theirs) = (
            flat(them.at()) - flat(self.crew.members[who].at()),
            direction(them.posture.heading.to_radians()),
        );
        let is_going = them.stride.is_moving || matches!(them.act, Act::Go { .. });
        let lead = off.dot(forward) + off.dot(theirs);
        let is_behind = if lead.abs() < 1e-6 { other < who } else { lead > 0.0 && off.dot(forward) > 0.0 };
        if is_going && is_behind && forward.dot(theirs) > -0.5 && off.perp_dot(forward).abs() < 0.9 * SPACING
        {
            ((off.length() - 0.9 * SPACING) / 0.2).clamp(0.0, 1.0)
        } else {
            1.0
        }
    }

    /// Where the feet are at a point aside of a rail, if a body can step there. Only a level can say so.
    fn stand_aside(&self, rail: [f64; 3], aside: V) -> Option<[f64; 3]> {
        if aside == V::ZERO {
            return Some(rail);
        }
        let (ground, to) = (self.map.graph.ground.as_ref()?, flat(rail) + aside);
        ground
            .top(ground.deck_at(rail), to)
            .filter(|_| self.is_free(rail, to))
            .map(|top| to.extend(top).into())
    }

    /// Whether a body can walk straight to a point with no door to open.
    fn is_free(&self, from: [f64; 3], to: V) -> bool {
        self.map.graph.ground.as_ref().is_some_and(|ground| {
            let (deck, line) = (ground.deck_at(from), Segment::new(flat(from), to));
            let mut is_free = ground.room(deck).passes(&line);
            ground.doors_on(deck, &line, |door, _| is_free &= !self.is_shut(door as usize));
            is_free
        })
    }
}
