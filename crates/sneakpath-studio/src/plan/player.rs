//! The player's side: start, goal, routes, and where they are stopped.

use sneakpath::Route;
use sneakpath_analysis::{Analysis, Verdict};

use super::labels::{Label, MOST_NAMED, Rank};
use super::projection::round_step;
use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::area::{Point, distance};
use crate::paint::canvas::Figure;
use crate::paint::ink;
use crate::paint::text::number;

/// More routes than this add time and no information. The heat maps count them all.
const MOST_ROUTES: usize = 500;
/// A shorter stop, in seconds, is not worth a mark.
const LEAST_WAIT: f64 = 0.1;

impl Plan<'_> {
    /// The start and the goal.
    pub fn ends(&mut self) {
        let def = self.level.def();
        let (start, goal) = (self.view.point(def.player.start), self.view.point(def.goal.at));
        let reach = def.goal.radius * self.view.scale;
        let radii = [self.start_radius(), if reach > 26.0 { 12.0 } else { reach.max(9.0) }];
        // A wide goal is a small target inside its true rim.
        if reach > radii[1] {
            let rim = (0..360).map(|degrees| {
                let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
                [def.goal.at[0] + cos * def.goal.radius, def.goal.at[1] + sin * def.goal.radius]
            });
            let rim = Figure::polygon(&self.view.polygon(&rim.collect::<Vec<_>>()));
            self.canvas.stroke(&rim, ink::GOAL, 2.0);
        }
        // A wide goal may have its centre outside the bounds.
        let goal = [0, 1].map(|i| goal[i].clamp(self.view.area.min[i], self.view.area.max[i]));
        symbols::goal(&mut self.canvas, goal, radii[1]);
        symbols::start(&mut self.canvas, start, radii[0]);
        for (name, at, radius) in [("Start", start, radii[0]), ("Goal", goal, radii[1])] {
            self.labels.keep_off(at, radius + 2.0);
            self.labels.add(Label::new(Rank::Ends, name, ink::TEXT, at, radius + 2.0));
        }
        self.keys.extend([Key::Start, Key::Goal]);
    }

    /// The drawn routes, faint enough that the busy ways come out darker.
    pub fn routes(&mut self) {
        let Some(analysis) = self.analysis else { return };
        let routes = &analysis.routes[..analysis.routes.len().min(MOST_ROUTES)];
        let ink = ink::CROWD.faded((4.0 / (routes.len() as f64).sqrt()).min(0.8));
        for route in routes {
            self.canvas.stroke(&self.view.line(places(route)), ink, 1.0);
            self.keys.insert(Key::Routes(routes.len()));
        }
    }

    /// The fastest route, with a dot at even steps of time so that its pace shows.
    pub fn fastest(&mut self) {
        let Some(route) = self.analysis.and_then(|analysis| analysis.fastest.as_ref()) else { return };
        symbols::fastest(&mut self.canvas, &self.view.line(places(route)));
        let top_speed = self.level.def().player.speed * self.view.scale;
        let step = round_step((60.0 / top_speed).max(route.duration() / 200.0).max(1.0));
        for at in (1..).map_while(|count| route.position(f64::from(count) * step)) {
            symbols::tick(&mut self.canvas, self.view.point(at));
        }
        self.keys.insert(Key::Fastest(step as u32));
    }

    /// Where the fastest route stands still, and for how long.
    pub fn waits(&mut self) {
        let Some(route) = self.analysis.and_then(|analysis| analysis.fastest.as_ref()) else { return };
        let mut waits = waits(route);
        waits.sort_by(|a, b| b.1.total_cmp(&a.1));
        let start = self.level.def().player.start;
        for (place, seconds) in waits.into_iter().take(MOST_NAMED) {
            let at = self.view.point(place);
            // The start's own marker stays in view.
            let clearance = if place == start {
                self.start_radius() + 2.0
            } else {
                symbols::wait(&mut self.canvas, at, 9.0);
                self.keys.insert(Key::Wait);
                9.0
            };
            self.labels.keep_off(at, clearance);
            let text = format!("wait {} s", number(seconds, 1));
            self.labels.add(Label::new(Rank::Wait, text, ink::FASTEST, at, clearance));
        }
    }

    /// Where the player is stopped, or might squeeze through.
    pub fn obstacle(&mut self) {
        let Some(Analysis { obstacle: Some(obstacle), verdict, .. }) = self.analysis else { return };
        let at = self.view.point(obstacle.at);
        symbols::obstacle(&mut self.canvas, at, 11.0);
        let text = if *verdict == Verdict::Undecided { "Too close to call" } else { "Stopped here" };
        self.labels.keep_off(at, 12.0);
        self.labels.add(Label::new(Rank::Obstacle, text, ink::TEXT, at, 12.0));
    }

    /// Where each route is at `time`, and the way that the fastest has come.
    pub fn runners(&mut self, time: f64) {
        let Some(analysis) = self.analysis else { return };
        let under_way = analysis.routes.iter().take(MOST_ROUTES).filter_map(|route| route.position(time));
        let mut crowd: Vec<Point> = under_way.map(|place| self.view.point(place)).collect();
        // Routes bunch up, and one dot will do for all on a pixel.
        crowd.sort_by_key(|at| at.map(|v| v as i32));
        crowd.dedup_by_key(|at| at.map(|v| v as i32));
        self.keys.extend(crowd.first().map(|_| Key::Followers));
        symbols::followers(&mut self.canvas, crowd);

        let Some(route) = &analysis.fastest else { return };
        let Some(now) = route.position(time.min(route.duration())) else { return };
        let past = route.points.iter().take_while(|point| point[2] < time).map(|&[x, y, _]| [x, y]);
        self.canvas.stroke(&self.view.line(past.chain([now])), ink::FASTEST, 2.5);
        // Again, over the trail that leaves it.
        let (start, radius) = (self.view.point(self.level.def().player.start), self.start_radius());
        symbols::start(&mut self.canvas, start, radius);
        let radius = self.view.body(self.level.def().player.radius).max(6.0);
        symbols::runner(&mut self.canvas, self.view.point(now), radius);
        self.keys.insert(Key::Runner);
    }

    fn start_radius(&self) -> f64 {
        self.view.body(self.level.def().player.radius).max(9.0)
    }
}

fn places(route: &Route) -> impl Iterator<Item = [f64; 2]> + '_ {
    route.points.iter().map(|&[x, y, _]| [x, y])
}

/// Each place where a route stands still, with the seconds that it stays.
fn waits(route: &Route) -> Vec<([f64; 2], f64)> {
    let stays = route.points.chunk_by(|a, b| distance([a[0], a[1]], [b[0], b[1]]) < 1e-6);
    let stays = stays.map(|stay| ([stay[0][0], stay[0][1]], stay[stay.len() - 1][2] - stay[0][2]));
    stays.filter(|&(_, seconds)| seconds >= LEAST_WAIT).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_in_one_place_add_up_and_a_blink_is_left_out() {
        let points = [[0., 0., 0.], [3., 0., 1.], [3., 0., 2.], [3., 0., 3.5], [6., 0., 5.], [6., 0., 5.01]];
        assert_eq!(waits(&Route::new(points.to_vec())), [([3.0, 0.0], 2.5)]);
    }
}
