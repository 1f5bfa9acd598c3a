//! The safest route beside the fastest.

use sneakpath_analysis::answers::Risk;

use super::{Analysis, Answers};
use crate::report::row;

pub fn rows(analysis: &Analysis, answers: &Answers) -> String {
    let Some((risks, fastest)) = answers.risk.as_ref().zip(analysis.fastest.as_ref()) else {
        return String::new();
    };
    let mut text = if risks.safest_route == *fastest {
        format!("the fastest, of the routes found; its risk by {}", measures(&risks.fastest))
    } else {
        let (Risk { distance, sight, near_miss, .. }, seconds) =
            (risks.fastest, risks.safest_route.duration());
        format!(
            "{seconds:.1} s; {} (fastest {distance:.3}, {sight:.2}, {near_miss:.0})",
            measures(&risks.safest)
        )
    };
    if risks.routes.len() < analysis.routes.len() {
        text += &format!("; only {} of {} routes were measured", risks.routes.len(), analysis.routes.len());
    }
    row("Safest", &text)
}

fn measures(Risk { distance, sight, near_miss, .. }: &Risk) -> String {
    format!("distance {distance:.3}, sight {sight:.2}, near miss {near_miss:.0}")
}
