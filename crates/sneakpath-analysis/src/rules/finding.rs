//! What is known of a claim or a rule so far, and how two such findings add up.

use std::rc::Rc;

use sneakpath::Route;

use super::Outcome;
use crate::Analysis;

/// The fields are those of a [`RuleResult`](super::RuleResult).
pub(super) struct Finding {
    pub outcome: Outcome,
    pub why: String,
    pub warnings: Vec<String>,
    pub sampled: Vec<f64>,
    pub route: Option<Route>,
    pub analysis: Option<Rc<Analysis>>,
}

impl Finding {
    pub(super) fn passed(why: impl Into<String>) -> Self {
        let (warnings, sampled) = (Vec::new(), Vec::new());
        Self { outcome: Outcome::Passed, why: why.into(), warnings, sampled, route: None, analysis: None }
    }

    /// One that does not pass, shown by `analysis` and by its fastest route if it has one.
    pub(super) fn failed(outcome: Outcome, why: String, analysis: Rc<Analysis>) -> Self {
        Self { outcome, route: analysis.fastest.clone(), analysis: Some(analysis), ..Self::passed(why) }
    }

    /// With the circumstances in which it was found put before each text.
    pub(super) fn under(mut self, circumstances: &str) -> Self {
        for text in self.warnings.iter_mut().chain([&mut self.why]) {
            *text = format!("{circumstances}: {text}");
        }
        self
    }

    /// The worse of the two, or the earlier. If both pass, all their evidence.
    pub(super) fn and(mut self, other: Self) -> Self {
        if other.outcome > self.outcome {
            return other;
        }
        if self.outcome == Outcome::Passed {
            self.why = format!("{} {}", self.why, other.why).trim_start().to_owned();
            for warning in other.warnings {
                if !self.warnings.contains(&warning) {
                    self.warnings.push(warning);
                }
            }
            // The two are known to hold together only at times at which both were tried.
            if self.sampled.is_empty() {
                self.sampled = other.sampled;
            } else if !other.sampled.is_empty() {
                self.sampled.retain(|time| other.sampled.contains(time));
            }
        }
        self
    }
}
