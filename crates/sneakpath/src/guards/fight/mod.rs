//! A fight: guards who know where an enemy is.

use serde::{Deserialize, Serialize};

use super::cases::Facts;
use super::member::Pace;
use super::step::Sight;
use super::talk::Moment;
use super::*;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fight {}

/// What is remembered from one fight to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Director {}

impl Guards {
    /// Says whether the fight goes on. When it does not, its members hunt. `team` is empty if they have all gone.
    pub(super) fn fight(
        &mut self,
        facts: &Facts,
        _fight: &mut Fight,
        team: &[usize],
        _seconds: f64,
        _sight: Sight,
    ) -> bool {
        if team.is_empty() || self.now() - facts.lead.time > self.playbook.tuning().lose_after {
            team.first().into_iter().for_each(|&who| self.cue(who, Moment::Lost, facts.lead.cause));
            return false;
        }
        for &who in team {
            match (self.crew.members[who].lead, self.footing(facts.lead.at)) {
                (Some(lead), _) if lead.in_sight => self.order(who, Task::Engage, Act::Look { at: lead.at }),
                (_, Some(spot)) => drop(self.send(who, Task::Engage, spot, Pace::Run, None)),
                _ => self.order(who, Task::Engage, Act::Look { at: facts.lead.at }),
            }
        }
        true
    }
}
