//! Keeps one member for each of the world's observers, whoever adds or removes them.

use super::playbook::Archetype;
use super::*;

impl Guards {
    pub(super) fn take_roll(&mut self) {
        let ids = self.crew.members.iter().map(|member| member.id);
        if !ids.eq(self.world.observers()) {
            let mut old = std::mem::take(&mut self.crew.members);
            old.retain(|member| self.world.alertness(member.id).is_some());
            let mut old = old.into_iter().peekable();
            let member = |id| {
                let (team, posture) = (self.world.team(id)?, self.world.posture(id)?);
                let new = || Member::new(id, team, posture, self.archetype(id), self.now());
                Some(old.next_if(|member| member.id == id).unwrap_or_else(new))
            };
            self.crew.members = self.world.observers().filter_map(member).collect();
        }
        for member in &mut self.crew.members {
            member.posture = self.world.posture(member.id).unwrap_or(member.posture);
        }
    }

    /// The playbook's word on its profile, and the level's on its body.
    pub(super) fn archetype(&self, id: ObserverId) -> Archetype {
        let archetype = self.playbook.archetype(self.world.profile_name(id).unwrap_or("guard"));
        self.world.level_guard(id).map_or(archetype, |guard| {
            let def = guard.def();
            // With no body it is a camera, whatever its senses.
            let [moves, talks] = [archetype.moves, archetype.talks].map(|does| does && def.radius > 0.0);
            Archetype { moves, talks, speed: def.speed, turn_speed: def.turn_speed, ..archetype }
        })
    }
}
