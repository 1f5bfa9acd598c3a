//! The player's side: routes, and where they are stopped.

use sneakpath::{Level, Route};
use sneakpath_analysis::{Analysis, Verdict};

use super::labels::{self, Label, MOST_NAMED, Rank};
use super::projection::round_step;
use super::{Plan, symbols};
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::area::{Point, distance};
use crate::paint::ink::{self, Ink};
use crate::paint::text::number;

/// More routes than this add time and no information. The heat maps count them all.
const MOST_ROUTES: usize = 500;
/// A shorter stop, in seconds, is not worth a mark.
const LEAST_WAIT: f64 = 0.1;

/// A stance no higher than this, in metres, is drawn as a crouch.
const CROUCH: f64 = 1.3;

/// The kinds of stance that a route's line tells apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gait {
    Running,
    Walking,
    Crouching,
    InCover,
}

impl Gait {
    /// One for each leg. With no stances there are none.
    pub fn of_legs(level: &Level, route: &Route) -> Vec<Self> {
        let profiles = level.profiles();
        let walking = profiles.stance("walk").map_or(f64::INFINITY, |stance| stance.speed);
        let gait = |name: &String| match profiles.stance(name) {
            Ok(stance) if stance.in_cover => Self::InCover,
            Ok(stance) if stance.height() <= CROUCH => Self::Crouching,
            Ok(stance) if stance.speed > walking => Self::Running,
            _ => Self::Walking,
        };
        route.stances.iter().map(gait).collect()
    }

    pub fn words(self) -> &'static str {
        ["Running", "Walking", "Crouching", "In cover"][self as usize]
    }

    pub fn ink(self) -> Ink {
        [ink::RUNNING, ink::FASTEST, ink::CROUCHING, ink::PAPER][self as usize]
    }
}

impl Plan<'_> {
    /// The drawn routes, faint enough that the busy ways come out darker.
    pub fn routes(&mut self, courses: &[Course]) {
        let courses = &courses[..courses.len().min(MOST_ROUTES)];
        let ink = ink::CROWD.faded((4.0 / (courses.len() as f64).sqrt()).min(0.8));
        for stretch in courses.iter().flat_map(|course| course.stretches(self.storey)) {
            self.canvas.stroke(&self.view.line(places(stretch)), ink, 1.0);
            self.keys.insert(Key::Routes(courses.len()));
        }
    }

    /// The fastest route in the colours of its stances, with a dot at even steps of time so that its pace shows.
    pub fn fastest(&mut self, course: &Course) {
        let (route, storey) = (course.route, self.storey);
        for stretch in course.stretches(storey) {
            symbols::fastest(&mut self.canvas, &self.view.line(places(stretch)));
        }
        let gaits = Gait::of_legs(self.level, route);
        for (leg, (ends, &gait)) in route.points.windows(2).zip(&gaits).enumerate() {
            if course.has_leg_on(leg, storey) && ends[0][..2] != ends[1][..2] {
                symbols::gait(&mut self.canvas, &self.view.line(places(ends)), gait.ink());
                self.keys.insert(Key::Gait(gait));
            }
        }
        let top_speed = self.level.def().player.speed * self.view.scale;
        let step = round_step((60.0 / top_speed).max(route.duration() / 200.0).max(1.0));
        for time in (1..).map(|count| f64::from(count) * step).take_while(|&time| time <= route.duration()) {
            if let Some(at) = course.position(time, storey).map(|place| self.view.point(place)) {
                if !gaits.is_empty() {
                    self.canvas.disc(at, 3.4, ink::FASTEST);
                }
                symbols::tick(&mut self.canvas, at);
            }
        }
        self.keys.insert(Key::Fastest(step as u32));
    }

    /// Where the fastest route stands still, for how long, and which door it opens meanwhile.
    pub fn waits(&mut self, course: &Course) {
        self.waits_in(course, ink::FASTEST, Key::Wait);
    }

    /// The same for a route of another colour, whose mark is `key` in the legend.
    pub fn waits_in(&mut self, course: &Course, ink: Ink, key: Key) {
        let mut waits = waits(course.route, |time| course.height(time));
        waits.retain(|wait| self.storey.holds(course.height(wait.0[2])));
        waits.sort_by(|a, b| b.1.total_cmp(&a.1));
        let def = self.level.def();
        for ([x, y, time], seconds) in waits.into_iter().take(MOST_NAMED) {
            let at = self.view.point([x, y]);
            // The start's own marker stays in view.
            let clearance = if [x, y] == def.player.start {
                self.start_radius() + 2.0
            } else {
                symbols::wait_in(&mut self.canvas, at, 9.0, ink);
                self.keys.insert(key);
                9.0
            };
            self.labels.keep_off(at, clearance);
            let used =
                course.doors().iter().find(|used| (time..=time + seconds + 1e-6).contains(&used.opens));
            let text = match used {
                Some(used) => {
                    format!("open {}, {} s", labels::short(&def.doors[used.door].name), number(seconds, 1))
                }
                None => format!("wait {} s", number(seconds, 1)),
            };
            self.labels.add(Label::new(Rank::Wait, text, ink, at, clearance));
        }
    }

    /// Where the player is stopped, or might squeeze through.
    pub fn obstacle(&mut self) {
        let Some(Analysis { obstacle: Some(obstacle), verdict, .. }) = self.analysis else { return };
        if self.storey.feet(self.level, obstacle.at).is_none() {
            return;
        }
        let at = self.view.point(obstacle.at);
        symbols::obstacle(&mut self.canvas, at, 11.0);
        let text = if *verdict == Verdict::Undecided { "Too close to call" } else { "Stopped here" };
        self.labels.keep_off(at, 12.0);
        self.labels.add(Label::new(Rank::Obstacle, text, ink::TEXT, at, 12.0));
    }

    /// Where each route is at `time`, and the way that the fastest has come.
    pub fn runners(&mut self, time: f64, fastest: Option<&Course>, others: &[Course]) {
        let under_way =
            others.iter().take(MOST_ROUTES).filter_map(|course| course.position(time, self.storey));
        let mut crowd: Vec<Point> = under_way.map(|place| self.view.point(place)).collect();
        // Routes bunch up, and one dot will do for all on a pixel.
        crowd.sort_by_key(|at| at.map(|v| v as i32));
        crowd.dedup_by_key(|at| at.map(|v| v as i32));
        self.keys.extend(crowd.first().map(|_| Key::Followers));
        symbols::followers(&mut self.canvas, crowd);

        let Some(course @ &Course { route, .. }) = fastest else { return };
        let until = time.min(route.duration());
        let Some(now) = route.position(until) else { return };
        for stretch in course.stretches(self.storey) {
            let past = stretch.partition_point(|point| point[2] < time);
            let tip = (past < stretch.len() || stretch.last() == route.points.last()).then_some(now);
            self.canvas.stroke(&self.view.line(places(&stretch[..past]).chain(tip)), ink::FASTEST, 2.5);
        }
        // Again, over the trail that leaves it.
        self.start();
        let (at, radius) = (self.view.point(now), self.view.body(self.level.def().player.radius).max(6.0));
        if self.storey.holds(course.height(until)) {
            symbols::runner(&mut self.canvas, at, radius);
            let leg = route.points.partition_point(|point| point[2] < until).saturating_sub(1);
            if let Some(stance) = route.stances.get(leg) {
                let label = Label::new(Rank::Wait, labels::short(stance), ink::FASTEST, at, radius);
                label.pin(&mut self.canvas, self.view.canvas);
            }
        }
        self.keys.insert(Key::Runner);
    }
}

fn places(points: &[[f64; 3]]) -> impl Iterator<Item = [f64; 2]> + '_ {
    points.iter().map(|&[x, y, _]| [x, y])
}

/// Each point at which a route begins to stand still, with the seconds that it stays. A ladder is no wait.
pub(crate) fn waits(route: &Route, height: impl Fn(f64) -> f64) -> Vec<([f64; 3], f64)> {
    let stays = route.points.chunk_by(|a, b| {
        distance([a[0], a[1]], [b[0], b[1]]) < 1e-6 && (height(a[2]) - height(b[2])).abs() < 1e-6
    });
    let stays = stays.map(|stay| (stay[0], stay[stay.len() - 1][2] - stay[0][2]));
    stays.filter(|&(_, seconds)| seconds >= LEAST_WAIT).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_in_one_place_add_up_and_a_blink_is_left_out() {
        let points = [[0., 0., 0.], [3., 0., 1.], [3., 0., 2.], [3., 0., 3.5], [6., 0., 5.], [6., 0., 5.01]];
        assert_eq!(waits(&Route::new(points.to_vec()), |_| 0.0), [([3.0, 0.0, 1.0], 2.5)]);
    }
}
