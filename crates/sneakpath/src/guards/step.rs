//! One step of the guards.

use super::*;
use crate::Host;
use crate::runtime::checks;

/// The game's geometry, if it answers rays.
pub(super) type Sight<'a, 'b> = &'a mut Option<&'b mut dyn Host>;

impl Guards {
    /// Steps the world by `seconds`, as [`World::step`] does, and has every guard think once. Guards react
    /// promptly at steps of up to about 0.1 s.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        self.run(seconds, &mut None)
    }

    /// The same, with `host` answering rays and light.
    pub fn step_with(&mut self, seconds: f64, host: &mut dyn Host) -> Result<(), Error> {
        self.run(seconds, &mut Some(host))
    }

    fn run(&mut self, seconds: f64, sight: Sight) -> Result<(), Error> {
        checks::step(seconds)?;
        self.note_changes();
        if self.crew.has_mover {
            self.take_roll();
            self.move_guards(seconds);
        }
        match sight {
            Some(host) => self.world.step_with(seconds, *host)?,
            None => self.world.step(seconds)?,
        }
        self.take_roll();
        self.take_in_sounds();
        (0..self.crew.members.len()).for_each(|who| self.take_in_links(who));
        self.witness_changes(seconds, sight);
        self.regroup();
        self.work_cases(seconds, sight);
        for who in 0..self.crew.members.len() {
            self.climb(who);
            self.go_home(who);
            self.make_calls(who);
        }
        self.talk(seconds, sight);
        self.events.clear();
        self.events.append(&mut self.crew.untold);
        Ok(())
    }

    /// Whether a guard's turn at something that it does every `period` seconds falls in the last step. Turns are
    /// spread over the period, so that no step has them all.
    pub(super) fn is_due(&self, who: usize, period: f64, seconds: f64) -> bool {
        let time = self.now() / period + who as f64 * 0.618_034;
        time.floor() > (time - seconds / period).floor()
    }
}
