//! Guards who are following up the same thing work one case, and share its plan.
//!
//! A guard joins a case only through a lead of its own, and leaves when the case has moved on without its
//! knowing. Roles live on the members, so a guard who is removed takes its role with it.

use serde::{Deserialize, Serialize};

use super::fight::Fight;
use super::inquiry::Inquiry;
use super::leads::Lead;
use super::search::Search;
use super::step::Sight;
use super::*;

/// What a case is about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Facts {
    pub number: u64,
    pub team: u8,
    /// The latest of its members' leads, with the cause and the stage of the first.
    pub lead: Lead,
    pub began: f64,
    /// How many of its members have been taken down.
    pub losses: u32,
    /// The last shout and the last radio call by any of them.
    pub called: [Option<calls::Called>; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Case {
    pub facts: Facts,
    pub work: Work,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Work {
    Inquiry(Inquiry),
    Search(Box<Search>),
    Fight(Box<Fight>),
}

impl Facts {
    /// Whether a guard with this lead belongs here.
    fn takes(&self, team: u8, lead: &Lead) -> bool {
        let reach = if lead.stage == Stage::Suspicious { 4.0 } else { 8.0 };
        team == self.team
            && lead.stage == self.lead.stage
            && (lead.stage != Stage::Combat || lead.subject == self.lead.subject)
            && apart(lead.at, self.lead.at) <= reach
    }
}

impl Guards {
    pub(super) fn regroup(&mut self) {
        let now = self.now();
        let Crew { members, cases, serial, .. } = &mut self.crew;
        for member in members.iter_mut() {
            let Some(lead) = &mut member.lead else { continue };
            let own = cases.binary_search_by_key(&member.case, |case| Some(case.facts.number)).ok();
            let own = own.filter(|&own| cases[own].facts.takes(member.team, lead));
            if own.is_none() && lead.stage == Stage::Combat && !lead.is_new {
                // The fight has gone elsewhere, and nobody has said where.
                lead.stage = Stage::Hunting;
            }
            let index = own.or_else(|| cases.iter().position(|case| case.facts.takes(member.team, lead)));
            let index = index.unwrap_or_else(|| {
                *serial += 1;
                let facts = Facts {
                    number: *serial,
                    team: member.team,
                    lead: *lead,
                    began: now,
                    losses: 0,
                    called: [None; 2],
                };
                let work = match lead.stage {
                    Stage::Combat => Work::Fight(Box::default()),
                    Stage::Sure | Stage::Hunting => Work::Search(Box::default()),
                    _ => Work::Inquiry(Inquiry::default()),
                };
                cases.push(Case { facts, work });
                cases.len() - 1
            });
            let facts = &mut cases[index].facts;
            if lead.time > facts.lead.time {
                facts.lead = Lead { cause: facts.lead.cause, ..*lead };
            }
            if member.case.replace(facts.number) != Some(facts.number) {
                (member.goal, member.beat) = Default::default();
            }
            lead.is_new = false;
        }
    }

    pub(super) fn work_cases(&mut self, seconds: f64, sight: Sight) {
        let (mut cases, mut team) = (std::mem::take(&mut self.crew.cases), std::mem::take(&mut self.team));
        // Costly planning is done for a few guards in each step. The rest carry on as they were.
        let mut plans = 2 + (seconds * 120.0) as u32;
        cases.retain_mut(|Case { facts, work }| {
            team.clear();
            team.extend(
                (0..self.crew.members.len()).filter(|&who| self.crew.members[who].case == Some(facts.number)),
            );
            let goes_on = match work {
                Work::Fight(fight) => self.fight(facts, fight, &team),
                _ if team.is_empty() => false,
                Work::Inquiry(inquiry) => self.inquire(facts, inquiry, &team),
                Work::Search(search) => self.search(facts, search, &team, seconds, sight, &mut plans),
            };
            if let (Work::Search(search), false) = (work, goes_on) {
                self.leave_doorstep(&mut search.doorstep);
            }
            for &who in team.iter().filter(|_| !goes_on) {
                match &mut self.crew.members[who].lead {
                    Some(lead) if facts.lead.stage == Stage::Combat => {
                        *lead =
                            Lead { stage: Stage::Hunting, at: facts.lead.at, time: facts.lead.time, ..*lead };
                    }
                    // The case's own work turned up something graver, which the next step takes up.
                    Some(lead) if lead.is_new => {}
                    _ => self.stand_down(who),
                }
            }
            goes_on
        });
        (self.crew.cases, self.team) = (cases, team);
    }
}
