//! Planning a guard's way, and going along it.

use super::*;
use crate::nav::{DoorState, Waypoint};

/// How many ways are planned in a step: this many, and this many more for each second of it.
const PLANS: (usize, f64) = (1, 120.0);

impl Guards {
    /// Plans for those who have waited longest. The rest carry on as they were.
    pub(super) fn plan_ways(&mut self, seconds: f64) {
        let (now, mut waiting) = (self.now(), 0);
        for Member { act, stride, .. } in &mut self.crew.members {
            let is_locked =
                |leg: &Leg| leg.door.and_then(|door| self.map.door(door)) == Some(DoorState::Locked);
            if stride.legs.iter().any(is_locked) {
                stride.forget_way();
            }
            let needs_plan =
                matches!(*act, Act::Go { to, .. } if stride.goal != Some(to)) && !stride.is_climbing;
            stride.asked = needs_plan.then(|| stride.asked.unwrap_or(now));
            waiting += usize::from(needs_plan);
        }
        for _ in 0..waiting.min(PLANS.0 + (PLANS.1 * seconds).round() as usize) {
            let asked =
                (0..).zip(&self.crew.members).filter_map(|(who, member)| Some((member.stride.asked?, who)));
            asked.min_by(|a, b| a.0.total_cmp(&b.0)).into_iter().for_each(|(_, who)| self.plan_way(who));
        }
    }

    /// Where a guard's next way begins: off the link that it is on, or out of the wall that it has been put in.
    pub(in crate::guards) fn setting_out(&self, who: usize) -> [f64; 3] {
        let (member, ground) = (&self.crew.members[who], self.map.graph.ground.as_ref());
        let at = member.stride.landing().unwrap_or(member.at());
        let wall = ground.and_then(|ground| ground.room(ground.deck_at(at)).walls().holding(flat(at)));
        wall.and_then(|_| self.footing(at)).unwrap_or(at)
    }

    fn plan_way(&mut self, who: usize) {
        let Member { act: Act::Go { to, .. }, task, posture: Posture { at, .. }, .. } =
            self.crew.members[who]
        else {
            return;
        };
        let ground = self.map.graph.ground.as_ref();
        let from = self.setting_out(who);
        let is_walled = from != at;
        let stride = &mut self.crew.members[who].stride;
        let door_in_hand = stride.legs.last().and_then(|leg| leg.door);
        (stride.goal, stride.asked, stride.rail, stride.aside) = (Some(to), None, at, [0.0; 2]);
        stride.legs.clear();
        if let Ok(Some(path)) = self.finder.shortest(&self.map, from, to) {
            let (points, links) = (path.points(), ground.map(|ground| &ground.level.def().links));
            let leg = |&Waypoint { at, link, door }: &Waypoint| Leg {
                to: at,
                link: link.and_then(|link| Some(links?.get(link)?.duration)),
                door,
            };
            // A patrol may stand closer to a wall than paths go.
            if task == Task::Return && flat(points[points.len() - 1].at) != flat(to) {
                stride.legs.push(Leg { to, link: None, door: None });
            }
            stride.legs.extend(points[usize::from(!is_walled)..].iter().rev().map(leg));
            if let Some(ground) = ground {
                stride.rail[2] = if is_walled { at[2] } else { points[0].at[2] };
                doors::name_every_leaf(ground, stride);
                doors::spare_those_beside_the_ends(ground, stride);
            }
        }
        if stride.legs.last().and_then(|leg| leg.door) != door_in_hand {
            stride.worked = 0.0;
        }
    }

    /// Moves a guard on at `speed`, or over a link at the link's own, and says where it now stands.
    pub(super) fn advance(&mut self, who: usize, stride: &mut Stride, speed: f64, seconds: f64) -> [f64; 3] {
        // While it waits for a new plan it keeps to the old one, but starts nothing that takes time.
        let is_set = speed > 0.0 && stride.asked.is_none();
        match stride.legs.last_mut() {
            Some(Leg { to, link: Some(left), .. })
                if stride.is_climbing || is_set && stride.aside == [0.0; 2] =>
            {
                stride.is_climbing = *left > seconds;
                if stride.is_climbing {
                    stride.rail = DVec3::from(stride.rail).lerp((*to).into(), seconds / *left).into();
                    *left -= seconds;
                } else {
                    stride.rail = *to;
                    stride.legs.pop();
                }
                return stride.rail;
            }
            Some(&mut Leg { door: Some(door), .. }) if is_set => self.work_door(stride, door, seconds),
            _ => {}
        }
        self.step_among_others(who, stride, speed, seconds)
    }

    /// Where the rail would be after `metres`, and how many legs would be left. It stops at a link or a shut door.
    pub(super) fn glide(&self, stride: &Stride, mut metres: f64) -> ([f64; 3], usize) {
        let (mut at, mut left) = (DVec3::from(stride.rail), stride.legs.len());
        for leg in stride.legs.iter().rev().take_while(|leg| !self.is_gate(leg)) {
            // On a level the height changes at a waypoint, and on a game's own graph all the way.
            let to = DVec3::from(leg.to);
            let end = if self.map.graph.ground.is_some() { to.with_z(at.z) } else { to };
            if at.distance(end) > metres {
                return ((at + (end - at) * (metres / at.distance(end))).into(), left);
            }
            (metres, at, left) = (metres - at.distance(end), to, left - 1);
        }
        (at.into(), left)
    }

    pub(super) fn is_gate(&self, leg: &Leg) -> bool {
        leg.link.is_some() || leg.door.is_some_and(|door| self.is_shut(door))
    }
}
