//! The cheap tests of sight at one tick, which decide who gets rays.

use super::rays::{Aim, Gaze};
use super::slots::Key;
use super::state::{State, Watched, Watcher};
use super::step::Instant;
use super::*;
use crate::senses::sight::{Figure, Look, Senses};
use crate::world::geometry::plane::V;
use crate::{Alertness, Awareness, StanceDef, Visibility};

/// Ticks between the looks of a guard far from every player.
const RELAXED: u64 = 6;
/// Ticks between glances at allies.
const GLANCE: u64 = 2 * RELAXED;

/// The most allies that one glance tries its shapes on, and casts rays to.
const CONSIDERED: usize = 6;
const GLANCED: usize = 2;

/// Why fairness keeps a guard from seeing a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mercy {
    /// [`Fairness::seen_first`].
    NotSeenYet,
    /// [`Fairness::walk_past_cover`].
    WalkingPast,
}

impl Watcher {
    /// Looks at a few of the alarmed allies nearby, so that a crowd costs no more for each guard in it.
    /// `alarmed` runs from west to east.
    fn glance(
        &mut self,
        own: Key,
        alarmed: &[(Key, u8, Figure)],
        senses: &Senses,
        tick: u64,
        serial: &mut u64,
    ) {
        let (x, team, eye) = (self.eye.at[0], self.team, self.eye);
        let alarmed = &alarmed[alarmed.partition_point(|ally| ally.2.feet[0] < x - senses.reach)..];
        let alarmed = &alarmed[..alarmed.partition_point(|ally| ally.2.feet[0] <= x + senses.reach)];
        // Each glance begins somewhere else, so that everyone's turn comes.
        let begin = (tick / GLANCE).wrapping_mul(2_654_435_761) % alarmed.len().max(1) as u64;
        let (later, first) = alarmed.split_at(begin as usize);
        let near = first.iter().chain(later).filter(|(ally, its_team, figure)| {
            *ally != own
                && *its_team == team
                && eye.offset(figure.feet).length_squared() <= senses.reach * senses.reach
        });
        let (plain, alertness) = (Visibility { light: 1.0, motion: 1.0, exposure: 1.0 }, self.mind.alertness);
        let shrink = if self.is_dulled { 2.0 } else { 1.0 };
        let shows = |(.., figure): &&(Key, u8, Figure)| {
            matches!(senses.look(&eye, alertness, figure, &plain, shrink), Look::Shows { .. })
        };
        for (ally, ..) in near.take(CONSIDERED).filter(shows).take(GLANCED) {
            self.gaze(Aim::Ally(*ally), tick, tick as f64 * TICK, serial);
        }
    }

    pub(super) fn is_lit(&self, senses: &Senses) -> bool {
        senses
            .def
            .flashlight
            .is_some_and(|lamp| self.flashlight.unwrap_or(self.mind.alertness >= lamp.lit_from))
    }

    /// Everything about seeing `target` that needs no ray.
    pub(super) fn assess(
        &self,
        senses: &Senses,
        target: &Watched,
        figure: &Figure,
        stances: &[StanceDef],
        fairness: &Fairness,
    ) -> Result<Look, Mercy> {
        let is_player = target.def.kind == TargetKind::Player;
        let shrink = if self.is_dulled && !is_player { 2.0 } else { 1.0 };
        let look = senses.look(&self.eye, self.mind.alertness, figure, &target.visibility, shrink);
        match look {
            Look::Shows { .. } => self.mercy(target, stances, fairness).map_or(Ok(look), Err),
            _ => Ok(look),
        }
    }

    /// What keeps it from seeing `target`, however plainly that shows.
    pub(super) fn mercy(
        &self,
        target: &Watched,
        stances: &[StanceDef],
        fairness: &Fairness,
    ) -> Option<Mercy> {
        if target.def.kind != TargetKind::Player {
            return None;
        }
        if fairness.seen_first && !self.has_been_on_screen {
            return Some(Mercy::NotSeenYet);
        }
        let passing =
            fairness.walk_past_cover && self.is_walking && self.mind.alertness < Alertness::Searching;
        (passing && stances[target.stance].in_cover && !target.is_flashlit).then_some(Mercy::WalkingPast)
    }

    /// Keeps or begins the gaze at `aim`.
    fn gaze(&mut self, aim: Aim, tick: u64, since: f64, serial: &mut u64) -> &mut Gaze {
        let index = self.gazes.iter().position(|gaze| gaze.aim == aim).unwrap_or_else(|| {
            *serial += 1;
            self.gazes.push(Gaze::new(aim, *serial, since));
            self.gazes.len() - 1
        });
        self.gazes[index].tick = tick;
        &mut self.gazes[index]
    }
}

impl World {
    /// Turns each observer to where it faces now, and lists the gazes that want a ray.
    pub(super) fn look_about(&mut self, now: Instant) {
        let Self { state, scratch, level, profiles, senses, .. } = self;
        let level = level.as_ref();
        let State { observers, targets, relations, settings, serial, ticks, .. } = state;
        let (stances, tick, fairness) = (&profiles.def().stances, *ticks, settings.fairness);
        scratch.wanted.clear();
        scratch.busy.clear();
        scratch.alarmed.clear();
        scratch.alarmed.extend(observers.iter().take_while(|_| scratch.has_graded).filter_map(
            |(key, watcher)| {
                watcher.mind.foremost().filter(|memory| memory.meter.level >= Awareness::Convinced)?;
                Some((
                    key,
                    watcher.team,
                    Figure {
                        feet: watcher.feet,
                        height: (watcher.eye.at[2] - watcher.feet[2]).max(0.0),
                        stance: None,
                    },
                ))
            },
        ));
        scratch.alarmed.sort_unstable_by(|a, b| a.2.feet[0].total_cmp(&b.2.feet[0]).then(a.0.cmp(&b.0)));
        for (key, watcher) in observers.iter_mut() {
            let placed = watcher.placed.take();
            if watcher.has_exact_cone(scratch.cones_are_exact) {
                watcher.gazes.clear();
                watcher.has_looked = false;
                // Its eye matters only to allies who might see it alarmed.
                if !watcher.mind.memories.is_empty() && scratch.has_graded {
                    watcher.turn_to(now, &senses[watcher.senses], level);
                }
                continue;
            }
            let (senses, turn) = (&senses[watcher.senses], tick + u64::from(key.index));
            let here = V::new(watcher.feet[0], watcher.feet[1]);
            let players = scratch.targets.iter().filter(|(.., is_player)| *is_player);
            let nearest = players
                .map(|(_, figure, _)| here.distance_squared(V::new(figure.feet[0], figure.feet[1])))
                .fold(f64::INFINITY, f64::min)
                .sqrt();
            watcher.is_dulled =
                !watcher.on_screen && fairness.off_screen_beyond.is_some_and(|beyond| nearest > beyond);
            // The margin is for the ground that the guard and a player cover between two looks.
            let relaxed = nearest > settings.relax_beyond.max(senses.reach + 3.0) && watcher.has_looked;
            if !relaxed || turn.is_multiple_of(RELAXED) {
                watcher.turn_to(now, senses, level);
                for (target_key, figure, is_player) in &scratch.targets {
                    let apart = watcher.eye.offset(figure.feet).length_squared();
                    if apart > senses.reach * senses.reach {
                        continue;
                    }
                    let Some(target) = targets.get(*target_key) else { continue };
                    // Something put there since the last tick has been in view from then, not from this tick.
                    let since = placed
                        .into_iter()
                        .chain(target.placed)
                        .reduce(f64::max)
                        .map_or(now.time, |time| time.min(now.time));
                    if watcher.is_lit(senses)
                        && let Some(light) = senses.beam_on(&watcher.eye, figure)
                    {
                        watcher.gaze(Aim::Beam(*target_key), tick, since, serial).rate = light;
                    }
                    if State::heeds(relations, watcher.team, target.def.team)
                        && let Ok(Look::Shows { stimulus, rate, .. }) =
                            watcher.assess(senses, target, figure, stances, &fairness)
                    {
                        let (stance, by_points) =
                            (&stances[target.stance], *is_player && watcher.profile.is_some());
                        let gaze = watcher.gaze(Aim::Target(*target_key), tick, since, serial);
                        (gaze.points, gaze.needed) =
                            if by_points { (stance.points.len() as u8, stance.needed as u8) } else { (1, 1) };
                        (gaze.stimulus, gaze.rate) = (stimulus, rate);
                    }
                }
                if turn.is_multiple_of(GLANCE) && senses.def.cascade > 0 {
                    watcher.glance(key, &scratch.alarmed, senses, tick, serial);
                }
                // A glance at an ally lasts until its answer has been taken in.
                watcher.gazes.retain(|gaze| {
                    gaze.tick == tick || matches!(gaze.aim, Aim::Ally(_)) && gaze.fresh_since.is_some()
                });
            }
            let wanted =
                watcher.gazes.iter().enumerate().filter(|(_, gaze)| {
                    gaze.tick == tick || !gaze.is_settled() || settings.ray_budget.is_some()
                });
            scratch.wanted.extend(wanted.map(|(index, gaze)| (key, index, gaze.serial)));
            if !watcher.gazes.is_empty() || !watcher.mind.memories.is_empty() {
                scratch.busy.push(key);
            }
        }
    }
}
