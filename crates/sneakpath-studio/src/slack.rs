//! The picture of slack: the most forgiving route beside the fastest, and its tightest moment.

use sneakpath::Level;
use sneakpath_analysis::Error;
use sneakpath_analysis::answers::{Slack, SlackLimit};

use crate::Studio;
use crate::course::Course;
use crate::paint::text::number;
use crate::plan::projection::Format;
use crate::sheet::{ONCE, Sheet};
use crate::stills::sensed_at;

impl Studio<'_> {
    pub(crate) fn slack(&self) -> Result<Vec<u8>, Error> {
        let sheet = self.sheet(&Format::STILL);
        let slack = self.analysis.answers.as_ref().and_then(|answers| answers.slack.as_ref());
        let course = slack.map(|slack| Course::new(&self.level, &slack.route));
        let moment = slack.and_then(|slack| slack.tightest.as_ref());
        let time = moment.map_or(0.0, |moment| moment.caught_at);
        let alone = moment.filter(|_| !sheet.is_plain).map(|moment| self.alone(&moment.guard)).transpose()?;
        let caption = match slack {
            Some(slack) => caption(slack),
            None if self.fastest.is_some() => "Slack was not measured.".to_owned(),
            None => "Slack: there is no route to be late on.".to_owned(),
        };
        self.page(&sheet, &caption, None, |plan, _| {
            let now = sensed_at(&sheet, plan.storey, time)?;
            if let Some(now) = &now {
                plan.gloom(&now.glance());
            }
            match (&alone, moment) {
                (Some(level), _) => {
                    let mut own =
                        Sheet::new(level, self.analysis, &Format::STILL, &[]).vantage(plan.storey, ONCE)?;
                    own.go_to(time, &[])?;
                    plan.sight(&own.glance().seen);
                }
                (None, Some(moment)) => plan.tightest_cone(moment),
                (None, None) => {}
            }
            sheet.furnish(plan, now.as_ref().map(|now| now.world()));
            plan.patrols();
            if let (Some(course), Some(fastest)) = (&course, &self.fastest) {
                plan.forgiving(course, fastest);
            }
            plan.ends();
            plan.objectives(course.as_ref());
            if let Some(course) = &course {
                plan.waits(course);
                moment.into_iter().for_each(|moment| plan.tightest(moment, course));
            }
            plan.obstacle();
            plan.guards(time, false);
            plan.guards_elsewhere(time);
            Ok(())
        })
    }

    /// The level with only the guard of this name, so that what is seen is its own view.
    fn alone(&self, guard: &str) -> Result<Level, Error> {
        let mut def = self.level.def().clone();
        def.guards.retain(|other| other.name == guard);
        def.rules.clear();
        Ok(Level::with_profiles(def, self.level.profiles())?)
    }
}

fn caption(slack: &Slack) -> String {
    let [seconds, on_fastest] = [slack.seconds, slack.on_fastest].map(|seconds| number(seconds, 2));
    let more = if slack.limit == SlackLimit::Cap { " or more" } else { "" };
    let text = format!(
        "Slack: {seconds} s{more} on the most forgiving route found, and {on_fastest} s on the fastest."
    );
    match (&slack.tightest, slack.limit) {
        (Some(moment), _) => {
            format!(
                "{text} Guards are shown at {} s, when a later player is caught.",
                number(moment.caught_at, 1)
            )
        }
        (None, SlackLimit::Horizon) => text + " Only the horizon limits it.",
        (None, _) => text,
    }
}
