//! The verdict, the routes, the rules and the answers. Their types are in `web/viewer/answers/parts.js`.

mod findings;
mod reach;
mod routes;
mod rules;
mod verdict;
mod way;

use sneakpath_analysis::Error;

use super::{Emit, Subject};

pub(super) fn of_verdict(subject: &Subject, emit: Emit) -> Result<(), Error> {
    emit("verdict", verdict::part(subject))
}

pub(super) fn of_routes(subject: &Subject, emit: Emit) -> Result<(), Error> {
    routes::parts(subject, emit)?;
    reach::part(subject, emit)
}

pub(super) fn of_rules(subject: &Subject, emit: Emit) -> Result<(), Error> {
    emit("rules", rules::part(subject)?)
}

pub(super) fn of_answers(subject: &Subject, emit: Emit) -> Result<(), Error> {
    let Some(answers) = &subject.analysis.answers else { return Ok(()) };
    findings::parts(subject.level, subject.analysis, answers, emit)?;
    routes::with_families(subject, &answers.route_families, emit)
}
