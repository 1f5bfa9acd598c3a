//! The families' typical routes, each with its own colour and number.

use sneakpath_analysis::answers::Family;

use super::labels::{Label, Rank};
use super::{Plan, symbols};
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::area::{Point, distance};
use crate::paint::canvas::Canvas;
use crate::paint::ink::{self, Ink};
use crate::paint::text::{Font, number};

/// Dark enough for white numbers, and none is the guards' rust.
const INKS: [[u8; 3]; Family::MOST] =
    [[0, 114, 178], [204, 128, 0], [0, 140, 100], [194, 70, 140], [27, 31, 36], [120, 94, 240]];
const BADGE: f64 = 10.0;
/// The points of each route among which the place for its number is chosen.
const SAMPLES: u32 = 120;

pub(crate) fn ink_of(family: usize) -> Ink {
    let [red, green, blue] = INKS[family % INKS.len()];
    Ink([red, green, blue, 255])
}

/// A family's number, counted from 1.
pub(crate) fn badge(canvas: &mut Canvas, [x, y]: Point, family: usize) {
    let text = (family + 1).to_string();
    canvas.disc([x, y], BADGE + 1.5, ink::PAPER);
    canvas.disc([x, y], BADGE, ink_of(family));
    Font::STRONG.write(canvas, &text, [x - 0.5 * Font::STRONG.width(&text), y], ink::PAPER);
}

impl Plan<'_> {
    /// Each is thinner than the one under it, so that all show where they run together.
    pub fn family_routes(&mut self, courses: &[Course]) {
        for (index, course) in courses.iter().enumerate() {
            let above = (courses.len() - 1 - index) as f64;
            let width =
                if courses.len() == 1 { 3.5 } else { 2.2 + above * (7.0 / courses.len() as f64).min(2.2) };
            for stretch in course.stretches(self.storey) {
                let line = self.view.line(stretch.iter().map(|&[x, y, _]| [x, y]));
                self.canvas.stroke(&line, ink_of(index), width);
            }
        }
    }

    /// The waits, and each route's number where it is furthest from the others and from those.
    pub fn family_marks(&mut self, families: &[Family], courses: &[Course]) {
        let start = self.view.point(self.level.def().player.start);
        let mut taken = vec![start, self.view.point(self.level.def().goal.at)];
        for (index, (family, course)) in families.iter().zip(courses).enumerate() {
            for wait in family.waits.iter().filter(|wait| self.storey.holds(course.height(wait.time + 0.1))) {
                let at = self.view.point(wait.at);
                if distance(at, start) > BADGE {
                    self.canvas.disc(at, BADGE, ink_of(index));
                    symbols::wait(&mut self.canvas, at, BADGE - 3.0);
                    self.keys.insert(Key::Wait);
                }
                self.labels.keep_off(at, BADGE);
                let text = format!("{}: wait {} s", index + 1, number(wait.seconds, 1));
                self.labels.add(Label::new(Rank::Wait, text, ink_of(index), at, BADGE + 2.0));
                taken.push(at);
            }
        }
        let samples = |course: &Course| -> Vec<Point> {
            let times =
                (1..SAMPLES).map(|sample| course.route.duration() * f64::from(sample) / f64::from(SAMPLES));
            times
                .filter_map(|time| course.position(time, self.storey))
                .map(|place| self.view.point(place))
                .collect()
        };
        let samples: Vec<Vec<Point>> = courses.iter().map(samples).collect();
        for (index, own) in samples.iter().enumerate() {
            let room = |at: Point| {
                let others =
                    samples.iter().enumerate().filter(|other| other.0 != index).flat_map(|other| other.1);
                let nearest = |points: &mut dyn Iterator<Item = &Point>| {
                    points.map(|&other| distance(at, other)).fold(1e4, f64::min)
                };
                nearest(&mut { others }).min(100.0) + 10.0 * nearest(&mut taken.iter()).min(4.0 * BADGE)
            };
            if let Some(&at) = own.iter().max_by(|&&a, &&b| room(a).total_cmp(&room(b))) {
                badge(&mut self.canvas, at, index);
                self.labels.keep_off(at, BADGE);
                taken.push(at);
            }
        }
    }
}
