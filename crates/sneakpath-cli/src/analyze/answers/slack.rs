//! How late or slow a player can be.

use sneakpath::FloorDef;
use sneakpath_analysis::answers::{SlackLimit, TightestMoment};

use super::{Analysis, Answers};
use crate::report::{percent, row};

pub fn rows(analysis: &Analysis, answers: &Answers) -> String {
    let Some(slack) = &answers.slack else { return String::new() };
    let more = if slack.limit == SlackLimit::Cap { " or more" } else { "" };
    let (late, speed) = (down(slack.seconds), percent(slack.least_speed));
    let mut text = format!("{late} s late{more}");
    if slack.least_speed < 1.0 {
        text += &format!(", or {speed} of top speed,");
    }
    text += &if analysis.fastest.as_ref().is_some_and(|fastest| fastest.points == slack.route.points) {
        " on the fastest route".to_owned()
    } else {
        format!(" on a route of {:.1} s; {} s on the fastest", slack.route.duration(), down(slack.on_fastest))
    };
    let limit = match (&slack.tightest, slack.limit, &slack.notices_slower) {
        (Some(moment), ..) => row("", &tightest(moment)),
        (None, SlackLimit::Horizon, None) => row("", "only the horizon limits it"),
        (None, SlackLimit::Horizon, Some(guard)) => {
            row("", &format!("the horizon limits lateness, and \"{guard}\" notices a slower player"))
        }
        (None, _, Some(guard)) => row("", &format!("\"{guard}\" notices a slower player")),
        (None, ..) => String::new(),
    };
    row("Slack", &text) + &limit
}

/// Rounded down, so that it still holds.
fn down(seconds: f64) -> String {
    if seconds > 0.0 && seconds < 0.1 {
        format!("{seconds:.2}")
    } else {
        format!("{:.1}", (seconds * 10.0 + 1e-6).floor() / 10.0)
    }
}

fn tightest(moment: &TightestMoment) -> String {
    let TightestMoment { time, caught_at, at: [x, y], floor, guard, .. } = moment;
    if *time == 0.0 {
        return format!(
            "tightest at the start, where \"{guard}\" catches a player who stays until {caught_at:.1} s"
        );
    }
    let floor = if floor == FloorDef::GROUND { String::new() } else { format!(" on \"{floor}\"") };
    format!("tightest {time:.1} s in, passing \"{guard}\" at ({x:.1}, {y:.1}){floor}")
}
