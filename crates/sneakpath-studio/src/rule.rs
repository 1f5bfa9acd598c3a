//! Why a rule did not pass: the route that breaks it, or what stands in the way of one that would keep it.

use sneakpath::{Level, Route};
use sneakpath_analysis::Error;
use sneakpath_analysis::maps::Vantage;
use sneakpath_analysis::rules::{Outcome, RuleResult};

use crate::Studio;
use crate::course::Course;
use crate::moments::telling_moment;
use crate::page::Page;
use crate::page::heading::{Badge, Heading};
use crate::page::legend::Key;
use crate::paint::area::distance;
use crate::paint::ink;
use crate::paint::text::number;
use crate::plan::projection::Format;
use crate::plan::symbols;
use crate::stills::sensed_at;

/// The moments of a route among which its closest to a guard is sought.
const MOMENTS: u32 = 200;

/// A PNG that shows why a rule of `level` is broken or undecided. `None` if it passed.
pub fn draw_rule(level: &Level, rule: &RuleResult) -> Result<Option<Vec<u8>>, Error> {
    let Some(mut analysis) = rule.analysis.clone() else { return Ok(None) };
    analysis.fastest.clone_from(&rule.route);
    let studio = Studio::new(level, &analysis);
    let (sheet, level, course) = (studio.sheet(&Format::STILL), &studio.level, studio.fastest.as_ref());
    let time = course.map_or_else(|| telling_moment(level, &analysis), |course| closest_call(level, course));
    let mut plans = Vec::new();
    for &storey in &sheet.storeys {
        let (mut plan, now) = (sheet.plan(storey), sensed_at(&sheet, storey, time)?);
        match now.as_ref().map(Vantage::glance) {
            Some(glance) => {
                plan.gloom(&glance);
                plan.sight(&glance.seen);
            }
            None => plan.cones(time),
        }
        sheet.furnish(&mut plan, now.as_ref().map(Vantage::world));
        plan.zones(true);
        plan.blamed_terrain();
        plan.patrols();
        course.inspect(|course| plan.fastest(course));
        plan.ends();
        plan.objectives(course);
        course.inspect(|course| plan.waits(course));
        plan.obstacle();
        plan.guards(time, true);
        plan.guards_elsewhere(time);
        if let Some(at) = course.and_then(|course| course.position(time, storey)) {
            symbols::runner(&mut plan.canvas, plan.view.point(at), 6.0);
            plan.keys.insert(Key::Player);
        }
        // It need not be the fastest.
        let renamed = |&key: &Key| if let Key::Fastest(step) = key { Key::Shown(step) } else { key };
        plan.keys = plan.keys.iter().map(renamed).collect();
        plan.label();
        plans.push(plan);
    }
    let plan = sheet.joined(plans);
    let badge = match rule.outcome {
        Outcome::Broken => Badge { text: "Broken", ground: ink::GUARD, lettering: ink::PAPER },
        _ => Badge { text: "Undecided", ground: ink::BLAME, lettering: ink::TEXT },
    };
    let caption = format!("Rule: {}.", rule.statement);
    let mut detail = rule.why.clone() + &sheet.note();
    if level.guards().len() > 0 {
        detail += &format!(" Guards are shown at {} s.", number(time, 1));
    }
    let heading =
        Heading::titled(&level.def().name, Some(badge), &caption, &detail, plan.view.canvas.size()[0]);
    Ok(Some(Page::headed(&heading, &plan, None).with(&plan).to_png()))
}

/// When the player is nearest to a guard.
pub(crate) fn closest_call(level: &Level, course: &Course) -> f64 {
    let route: &Route = course.route;
    let gap = |time: f64| {
        let Some(at) = route.position(time) else { return f64::INFINITY };
        let poses = level.guards().map(|guard| guard.pose(time));
        let gaps = poses.map(|pose| distance(pose.at, at) + (pose.elevation - course.height(time)).abs());
        gaps.fold(f64::INFINITY, f64::min)
    };
    let times = (0..MOMENTS).map(|step| route.duration() * f64::from(step) / f64::from(MOMENTS));
    times.map(|time| (time, gap(time))).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |closest| closest.0)
}
