//! The verdict, the routes, the rules and the answers.

use serde_json::json;
use sneakpath_analysis::Error;

use super::{Emit, Subject, rounded};
use crate::course::Course;

pub(super) fn of_verdict(subject: &Subject, emit: Emit) -> Result<(), Error> {
    let fastest = subject.analysis.fastest.as_ref().map(|route| {
        let course = Course::new(subject.level, route);
        let points: Vec<_> =
            route.points.iter().map(|&[x, y, t]| [t, x, y, course.height(t)].map(rounded)).collect();
        json!({ "points": points, "stances": route.stances })
    });
    emit("verdict", json!({ "verdict": subject.analysis.verdict, "fastest": fastest }))
}

pub(super) fn of_routes(_subject: &Subject, _emit: Emit) -> Result<(), Error> {
    Ok(())
}

pub(super) fn of_rules(_subject: &Subject, _emit: Emit) -> Result<(), Error> {
    Ok(())
}

pub(super) fn of_answers(_subject: &Subject, _emit: Emit) -> Result<(), Error> {
    Ok(())
}
