//! A guard's memory of one thing: a meter, and the levels that it passes through.
//!
//! Between changes the meter is a straight line in time, so every crossing is solved for, not stepped to.
//! That is what makes a time to detect, react or decay the same at any frame rate.

use serde::{Deserialize, Serialize};

use crate::profile::def::{Awareness, ProfileDef, Rise};

/// Keeps a meter that rounding left a hair short of a threshold from missing it.
const HAIR: f64 = 1e-9;

/// The rate of a pulse that fills the meter at once. It is finite so that times stay numbers.
pub(crate) const AT_ONCE: f64 = 1e9;

/// What sight is giving a meter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pulse {
    /// The meter's rise each second. 0 when out of sight.
    pub rate: f64,
    /// The level that the stimulus names, for [`Rise::Jump`].
    pub level: Awareness,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Meter {
    pub level: Awareness,
    /// The meter at time `since`.
    value: f64,
    since: f64,
    pulse: Pulse,
    /// When a reaction that is under way ends. Until then the meter does not drain, so a threshold
    /// once crossed is always noticed.
    reacts_at: Option<f64>,
}

pub(crate) fn threshold(profile: &ProfileDef, level: Awareness) -> f64 {
    (level as usize).checked_sub(1).map_or(0.0, |index| profile.thresholds[index])
}

/// The highest level whose threshold `value` has reached.
pub(crate) fn level_of(profile: &ProfileDef, value: f64) -> Awareness {
    Awareness::ALL[profile.thresholds.iter().filter(|&&threshold| value >= threshold - HAIR).count()]
}

impl Meter {
    pub(crate) fn new(now: f64) -> Self {
        Self { since: now, ..Self::default() }
    }

    pub(crate) fn is_fed(&self) -> bool {
        self.pulse.rate > 0.0
    }

    /// Whether its next rise takes no time at all.
    fn is_sudden(&self, profile: &ProfileDef) -> bool {
        match profile.rise {
            Rise::Meter => self.pulse.rate >= AT_ONCE && self.level < Awareness::Certain,
            Rise::Jump => self.pulse.level > self.level && profile.reaction[self.level as usize] == 0.0,
        }
    }

    fn slope(&self, profile: &ProfileDef) -> f64 {
        let level = self.level as usize;
        match profile.rise {
            Rise::Meter if self.is_fed() => self.pulse.rate,
            // The delay is spent filling the meter to the next level, so that there is still one meter.
            Rise::Jump if self.pulse.level > self.level => {
                (profile.thresholds[level] - threshold(profile, self.level))
                    / profile.reaction[level].max(1e-9)
            }
            _ if self.reacts_at.is_some() || self.is_fed() && self.pulse.level == self.level => 0.0,
            // The capacitor: each level takes its own time to drain to the one below.
            _ => {
                let top = Awareness::ALL[level.max(1)];
                (threshold(profile, Awareness::ALL[level.saturating_sub(1)]) - threshold(profile, top))
                    / profile.decay[level]
            }
        }
    }

    pub(crate) fn value(&self, profile: &ProfileDef, now: f64) -> f64 {
        (self.value + self.slope(profile) * (now - self.since).max(0.0)).clamp(0.0, 1.0)
    }

    /// Begins a new straight line at `now`.
    pub(crate) fn anchor(&mut self, profile: &ProfileDef, now: f64) {
        (self.value, self.since) = (self.value(profile, now), now);
    }

    pub(crate) fn feed(&mut self, profile: &ProfileDef, now: f64, pulse: Pulse) {
        if pulse != self.pulse {
            self.anchor(profile, now);
            self.pulse = pulse;
            if profile.rise == Rise::Jump && pulse.level >= self.level {
                self.value = self.value.max(threshold(profile, self.level));
            }
        }
    }

    /// Counts the present pulse as having begun `seconds` ago.
    pub(crate) fn backdate(&mut self, profile: &ProfileDef, now: f64, seconds: f64) {
        let most = if profile.rise == Rise::Jump { threshold(profile, self.pulse.level) } else { 1.0 };
        self.add(profile, now, self.slope(profile).max(0.0) * seconds, most);
    }

    /// Adds `amount` at once, but takes the meter no higher than `most`.
    pub(crate) fn add(&mut self, profile: &ProfileDef, now: f64, amount: f64, most: f64) {
        self.anchor(profile, now);
        self.value = self.value.max((self.value + amount).min(most));
    }

    /// Puts it at a level, with no reaction delay.
    pub(crate) fn set(&mut self, profile: &ProfileDef, now: f64, level: Awareness) {
        (self.level, self.value, self.since, self.reacts_at) = (level, threshold(profile, level), now, None);
    }

    /// Whether it is empty and will stay so.
    pub(crate) fn is_spent(&self, profile: &ProfileDef, now: f64) -> bool {
        self.level == Awareness::Unaware
            && !self.is_fed()
            && self.reacts_at.is_none()
            && self.value(profile, now) <= 0.0
    }

    /// When [`change`](Self::change) is next due, if nothing else happens.
    pub(crate) fn due(&self, profile: &ProfileDef) -> f64 {
        let (level, slope) = (self.level as usize, self.slope(profile));
        let reaches = |value: f64| self.since + ((value - self.value) / slope).max(0.0);
        match self.reacts_at {
            Some(time) => time,
            None if self.is_sudden(profile) || level_of(profile, self.value) > self.level => self.since,
            None if slope > 0.0 && level < 3 => reaches(profile.thresholds[level]),
            None if slope < 0.0 && level > 0 => reaches(threshold(profile, Awareness::ALL[level - 1])),
            None => f64::INFINITY,
        }
    }

    /// Makes the change that is due at `now`: begins a reaction, ends one, or falls one level.
    pub(crate) fn change(&mut self, profile: &ProfileDef, now: f64) {
        let (level, rising) =
            (self.level as usize, self.slope(profile) > 0.0 || level_of(profile, self.value) > self.level);
        self.anchor(profile, now);
        let jumps = profile.rise == Rise::Jump && self.pulse.level > self.level;
        if self.reacts_at.take().is_some() {
            self.level = self.level.max(level_of(profile, self.value));
        } else if jumps {
            self.set(profile, now, self.pulse.level);
        } else if rising {
            self.value =
                if self.is_sudden(profile) { 1.0 } else { self.value.max(profile.thresholds[level]) };
            self.reacts_at = Some(now + profile.reaction[level]);
        } else {
            self.set(profile, now, Awareness::ALL[level - 1]);
        }
    }
}
