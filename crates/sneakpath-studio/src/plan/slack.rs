//! The layers of the picture of slack.

use sneakpath_analysis::answers::TightestMoment;

use super::labels::{self, Label, Rank};
use super::{Plan, symbols};
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::area::Point;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::paint::text::number;

/// What only this picture has, in the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// With the seconds between its dots.
    Forgiving(u32),
    Fastest,
    Tightest,
}

impl Mark {
    pub fn words(self) -> String {
        match self {
            Self::Forgiving(step) => format!("Most forgiving route, a dot every {step} s"),
            Self::Fastest => "Fastest route".to_owned(),
            Self::Tightest => "Tightest moment".to_owned(),
        }
    }

    pub fn sample(self, canvas: &mut Canvas, at @ [x, y]: Point) {
        let line = Figure::line(&[[x - 11.0, y], [x + 11.0, y]]);
        match self {
            Self::Forgiving(_) => {
                symbols::fastest(canvas, &line);
                symbols::tick(canvas, at);
            }
            Self::Fastest => dashes(canvas, &line),
            Self::Tightest => symbols::obstacle(canvas, at, 9.0),
        }
    }
}

fn dashes(canvas: &mut Canvas, line: &Figure) {
    canvas.dash(line, ink::CROWD, 2.5, [7.0, 4.0]);
}

impl Plan<'_> {
    /// The most forgiving route, as other pictures draw the fastest, and the `fastest` in dashes.
    pub fn forgiving(&mut self, course: &Course, fastest: &Course) {
        self.fastest(course);
        let rename = |key| if let Key::Fastest(step) = key { Key::Slack(Mark::Forgiving(step)) } else { key };
        self.keys = std::mem::take(&mut self.keys).into_iter().map(rename).collect();
        if fastest.route.points != course.route.points {
            for stretch in fastest.stretches(self.storey) {
                dashes(&mut self.canvas, &self.view.line(stretch.iter().map(|&[x, y, _]| [x, y])));
                self.keys.insert(Key::Slack(Mark::Fastest));
            }
        }
    }

    /// The cone of the guard at the tightest moment, on a plain level.
    pub fn tightest_cone(&mut self, moment: &TightestMoment) {
        if let Some(guard) = self.level.guard(&moment.guard) {
            let outline = self.view_of(guard, moment.caught_at);
            symbols::cone(&mut self.canvas, &outline);
            self.keys.insert(Key::Cone);
        }
    }

    /// Where on `course` a player who is too late is caught.
    pub fn tightest(&mut self, moment: &TightestMoment, course: &Course) {
        if self.storey.holds(course.height(moment.time.min(course.route.duration()))) {
            let at = self.view.point(moment.at);
            symbols::obstacle(&mut self.canvas, at, 9.0);
            self.keys.insert(Key::Slack(Mark::Tightest));
            self.labels.keep_off(at, 10.0);
            let (due, caught) = (number(moment.time, 1), number(moment.caught_at, 1));
            let text = format!("Due at {due} s; {} notices at {caught} s", labels::short(&moment.guard));
            self.labels.add(Label::new(Rank::Obstacle, text, ink::TEXT, at, 10.0));
        }
    }
}
