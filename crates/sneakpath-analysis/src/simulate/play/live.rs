//! A run that someone plays as it goes. Their wishes are written down as a scenario's steps, and those are what is
//! played, so the scenario gives the same run again.

use sneakpath::bulk::{Action, LONGEST_PLAY, MOST_STEPS, Order, Rect, Script, THROWN_RANGE, V};
use sneakpath::bulk::{deck_under, landing};
use sneakpath::{Level, ObserverId, TargetId, World};

use super::actor::Actor;
use super::reach::{ARM, MUZZLE, THROW};
use super::stage::Stage;
use super::{Frame, Play, PlayEvent, raised};
use crate::Error;
use crate::simulate::Playback;

/// What the player wants for one step.
#[derive(Clone, Copy, Debug)]
pub struct Wish<'a> {
    /// Which way to move, in degrees.
    pub heading: Option<f64>,
    /// One of the level's stances.
    pub stance: &'a str,
    /// Passed over if it cannot be done, or the player's hands are full.
    pub urge: Option<Urge>,
}

/// Something to do once.
#[derive(Clone, Copy, Debug)]
pub enum Urge {
    /// Whatever [`Live::usable`] gives.
    Use,
    /// Of [`Live::victim`].
    TakeDown,
    /// To this point, or as near to it as a throw goes.
    Throw([f64; 2]),
}

/// A run in progress, at the usual rate.
pub struct Live<'a> {
    stage: Stage<'a>,
    actor: Actor,
    steps: u64,
    /// For how many steps the last order has been kept to.
    held: u64,
    /// A bit for each objective.
    collected: u8,
    has_won: bool,
}

impl<'a> Live<'a> {
    /// At time 0, on the level's start.
    pub fn new(level: &'a Level) -> Result<Self, Error> {
        let script = Script::new(level.clone());
        let stage = Stage::new(level, script.playbook.clone(), script.start, &Playback::default(), false)?;
        Ok(Self { stage, actor: Actor::new(script), steps: 0, held: 0, collected: 0, has_won: false })
    }

    /// Plays one step, and gives its events. It fails where a scenario could go no further.
    pub fn step(&mut self, wish: &Wish) -> Result<&[PlayEvent], Error> {
        let (now, told) = ((self.steps + 1) as f64 / self.stage.play.rate, self.stage.play.events.len());
        // One step may add a deed and a move.
        if now > LONGEST_PLAY || self.orders().len() + 2 > MOST_STEPS {
            let message = format!("a run may last {LONGEST_PLAY} s and have {MOST_STEPS} moves");
            return Err(Error::refused(message, "start again"));
        }
        self.stage.check_work(now)?;
        self.world().profiles().stance(wish.stance)?;
        self.obey(wish, now - self.stage.now())?;
        self.stage.step(now - self.stage.now())?;
        self.steps += 1;
        if !self.actor.is_on_link() {
            let (level, feet) = (self.stage.level, self.stage.feet);
            let (mission, deck, at) = (level.mission(), deck_under(level, feet), V::from_slice(&feet));
            self.collected = mission.collect(self.collected, deck, at);
            self.has_won |= mission.is_over(self.collected, deck, at);
        }
        Ok(&self.stage.play.events[told..])
    }

    fn obey(&mut self, wish: &Wish, seconds: f64) -> Result<(), Error> {
        let rate = self.stage.play.rate;
        // Whole milliseconds read well, and rounding down keeps the number of steps.
        let lasting = |steps: u64| {
            let seconds = (steps as f64 * 1000.0 / rate).floor() / 1000.0;
            wish.heading.map_or(Action::Wait { seconds }, |heading| Action::Steer { heading, seconds })
        };
        let is_as_before = wish.urge.is_none() && self.world().stance(self.stage.player) == Some(wish.stance);
        if let Some(last) = self.actor.script.steps.last_mut()
            && is_as_before
            && last.action == lasting(self.held)
        {
            self.held += 1;
            last.action = lasting(self.held);
        }
        self.actor.land(&mut self.stage)?;
        if self.actor.perform(&mut self.stage, seconds)? {
            return Ok(());
        }
        let deed = wish.urge.and_then(|urge| match urge {
            Urge::Use => self.usable().map(|usable| usable.0),
            Urge::TakeDown => self.victim().map(|guard| Action::TakeDown {
                guard: Some(guard),
                by_shot: false,
                range: 0.0,
                patience: 0.0,
            }),
            Urge::Throw(at) => {
                Some(Action::Throw { to: self.aim(at.into())?, range: THROWN_RANGE, stays: false })
            }
        });
        self.held = 1;
        for action in deed.into_iter().chain([lasting(1)]) {
            let is_new = self.world().stance(self.stage.player) != Some(wish.stance);
            self.actor.script.steps.push(Order { action, stance: is_new.then(|| wish.stance.to_owned()) });
            if self.actor.perform(&mut self.stage, seconds)? {
                break;
            }
        }
        Ok(())
    }

    /// Where a throw towards a point lands, to the centimetre.
    fn aim(&self, at: V) -> Option<[f64; 3]> {
        let (level, feet) = (self.stage.level, self.stage.feet);
        let (here, bounds) = (V::from_slice(&feet), Rect::from_array(level.def().bounds));
        // It may fall as far as the ground.
        let longest = ((THROW - 0.1).powi(2) - feet[2].powi(2)).max(0.0).sqrt();
        let at = ((here + (at - here).clamp_length_max(longest)) * 100.0).round() / 100.0;
        let to = landing(level, feet, at.clamp(bounds.min, bounds.max));
        (super::apart(feet, to) <= THROW).then_some(to)
    }

    /// The door or link that the player is busy with.
    pub fn task(&self) -> Option<Action> {
        self.actor.in_hand().filter(|action| !matches!(action, Action::Wait { .. } | Action::Steer { .. }))
    }

    /// The working of the nearest door, lamp or link within reach, and the metres to it.
    pub fn usable(&self) -> Option<(Action, f64)> {
        let (stage, world) = (&self.stage, self.world());
        let (def, here) = (stage.level.def(), V::from_slice(&stage.feet));
        let beyond_body = |at: V| here.distance(at) - def.player.radius;
        let doors = def.doors.iter().enumerate().filter_map(|(door, own)| {
            let metres = stage.gap_to(&own.shape, &own.floor).filter(|&metres| metres <= ARM)?;
            let open = !world.door(door)?;
            // Nobody shuts a door on themselves.
            let may = if open { own.opened_by.player } else { metres > -1e-3 };
            may.then_some((Action::Door { door, open }, metres))
        });
        let lights = def.lights.iter().enumerate().filter_map(|(light, own)| {
            let (metres, hand) = (beyond_body(own.at.into()), raised(stage.feet, MUZZLE));
            // A lamp may be on a wall's face, so the line stops just short of it.
            let switch = V::from(own.at).lerp(here, 0.05).extend(hand[2]).into();
            let is_near = metres <= ARM && stage.is_level_with(&own.floor) && world.is_clear(hand, switch);
            is_near.then_some((Action::Light { light, on: !world.light(light)? }, metres))
        });
        let links =
            def.links.iter().enumerate().filter(|(_, own)| own.used_by.player).filter_map(|(link, _)| {
                Some((Action::Link { link }, beyond_body(V::from_slice(&stage.way_over(link)?[0]))))
            });
        doors.chain(lights).chain(links).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The guard that the player could take down.
    pub fn victim(&self) -> Option<usize> {
        self.stage.victim(None, false).filter(|victim| victim.is_open).map(|victim| victim.guard)
    }

    /// The senses.
    pub fn world(&self) -> &World {
        self.stage.guards.world()
    }

    /// What the world calls the player, and each of the level's guards.
    pub fn ids(&self) -> (TargetId, &[ObserverId]) {
        (self.stage.player, &self.stage.ids)
    }

    /// A bit for each objective collected.
    pub fn collected(&self) -> u8 {
        self.collected
    }

    /// Whether the player has been in the goal with every objective.
    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// This moment, with no views, and with the noises since the last.
    pub fn frame(&mut self, has_chances: bool) -> Frame {
        let frame = self.stage.frame(false, has_chances);
        self.stage.camera.noises.clear();
        frame
    }

    /// The run so far.
    pub fn play(&mut self) -> &Play {
        self.stage.sum_up();
        &self.stage.play
    }

    /// The steps of the scenario that plays the run so far.
    pub fn orders(&self) -> &[Order] {
        &self.actor.script.steps
    }

    /// The `duration` of that scenario.
    pub fn duration(&self) -> f64 {
        self.steps as f64 / self.stage.play.rate
    }
}
