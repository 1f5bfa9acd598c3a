//! The level's rules, each with the evidence against it.

use serde_json::{Value, json};
use sneakpath_analysis::Error;
use sneakpath_analysis::rules::{RuleResult, check_with};

use super::verdict::obstacle;
use super::way::delayed;
use crate::course::Course;
use crate::moments::telling_moment;
use crate::report;
use crate::rule::closest_call;
use crate::scene::{Subject, rounded};

pub(super) fn part(subject: &Subject) -> Result<Value, Error> {
    let results = match check_with(subject.level, subject.progress) {
        // A rule may ask more than the limits allow, which is no reason to lose the other answers.
        Err(Error::Refused { message, fix, .. }) => {
            return Ok(json!({ "rules": [], "refusal": format!("{message}: {fix}") }));
        }
        results => results?,
    };
    let rule = |(result, def): (&RuleResult, &sneakpath::RuleDef)| {
        let zones = [&def.must_pass, &def.must_pass_one_of, &def.never_needs];
        Ok(json!({
            "name": result.name,
            "statement": result.statement,
            "outcome": result.outcome,
            "why": result.why,
            "warnings": result.warnings,
            "is_sampled": !result.sampled.is_empty(),
            "zones": zones.into_iter().flatten().collect::<Vec<_>>(),
            "evidence": evidence(subject, result)?,
        }))
    };
    let rules = results.iter().zip(&subject.level.def().rules).map(rule).collect::<Result<Value, Error>>()?;
    Ok(json!({ "rules": rules, "refusal": null }))
}

/// A rule may be broken at a later start time than the viewer's. Its times are then put off by the difference,
/// so that the guards on the screen are where the route meets them.
fn evidence(subject: &Subject, result: &RuleResult) -> Result<Value, Error> {
    let Some(analysis) = &result.analysis else { return Ok(Value::Null) };
    report(subject.progress, "Laying out the rules", 0.0)?;
    let level = &analysis.level(subject.level)?;
    let time = match &result.route {
        Some(route) => closest_call(level, &Course::new(level, route)),
        None => telling_moment(level, analysis),
    };
    let later = analysis.start_time - subject.analysis.start_time;
    let is_in_step = later >= 0.0 && later + time <= subject.analysis.horizon;
    let delay = if is_in_step { later } else { 0.0 };
    Ok(json!({
        "way": result.route.as_ref().map(|route| delayed(level, route, delay)),
        "obstacle": analysis.obstacle.as_ref().map(|it| obstacle(level, it)),
        "time": rounded(time + delay),
        "start_time": analysis.start_time,
        "is_in_step": is_in_step,
        "difficulty": analysis.difficulty.name(),
    }))
}
