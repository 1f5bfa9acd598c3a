//! The guards and the player of a played scenario, where they really are, and what they leave behind.

use sneakpath::guards::{Act, Stage, Task};
use sneakpath_analysis::simulate::play::{Frame, GuardFrame, Noise};

use super::labels::{self, MOST_NAMED};
use super::tags::Tags;
use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::area::{Area, Point};
use crate::paint::canvas::Figure;
use crate::paint::ink;
use crate::paint::text::number;

/// The seconds over which a noise's rings spread, and for which a shot shows.
const SPREAD: f64 = 1.0;
const FLASH: f64 = 0.65;
/// The steps of shade in a search's chances.
const SHADES: usize = 5;

/// The keys that a frame needs.
pub(crate) fn keys(frame: &Frame) -> impl Iterator<Item = Key> {
    let guards = || frame.guards.iter().flatten();
    let noises = frame
        .noises
        .iter()
        .flat_map(|noise| [noise.aimed.map(|_| Key::Shot), (noise.range > 0.0).then_some(Key::Noise)]);
    let others = [
        (frame.player.is_some(), Key::Player),
        (!frame.bodies.is_empty(), Key::Body),
        (!frame.chances.is_empty(), Key::Chance),
        (frame.doors.contains(&true), Key::OpenDoor),
        (frame.lights.contains(&false), Key::UnlitLamp),
        (guards().any(|guard| !guard.view.is_empty()), Key::Cone),
        (guards().any(|guard| !guard.way.is_empty()), Key::Errand),
    ];
    let others = others.into_iter().filter_map(|(is_shown, key)| is_shown.then_some(key));
    guards().map(|guard| Key::Stage(guard.stage)).chain(noises.flatten()).chain(others)
}

impl Plan<'_> {
    /// Everything that moves. What is on another storey shows faintly, without its view or its name.
    pub fn cast(&mut self, frame: &Frame) {
        let storey = self.storey;
        let guards = || {
            frame
                .guards
                .iter()
                .zip(&self.level.def().guards)
                .filter_map(|(guard, def)| Some((guard.as_ref()?, def)))
        };
        let here = || guards().filter(move |(guard, _)| storey.holds(guard.posture.at[2]));
        self.chances(frame);
        here().for_each(|(guard, _)| self.outlook(guard));
        here().for_each(|(guard, _)| self.errand(guard));
        self.traces(frame);
        let mut tags = Tags::new(self.view.canvas);
        frame.bodies.iter().for_each(|body| tags.keep_off(self.spot(body.1), 7.0));
        for (guard, def) in guards() {
            let (at, radius) = (self.spot(guard.posture.at), self.view.body(def.radius));
            if storey.holds(guard.posture.at[2]) {
                symbols::guard_in(
                    &mut self.canvas,
                    at,
                    radius,
                    guard.posture.heading,
                    ink::stage(guard.stage),
                );
                tags.keep_off(at, radius);
            } else {
                self.canvas.stroke(&Figure::circles([at], radius - 1.0), ink::GUARD.faded(0.4), 1.5);
            }
        }
        if let Some((feet, stance)) = &frame.player {
            let (at, radius) = (self.spot(*feet), self.view.body(self.level.def().player.radius));
            if storey.holds(feet[2]) {
                symbols::runner(&mut self.canvas, at, radius);
                tags.keep_off(at, radius);
                let stance =
                    if stance == "walk" { String::new() } else { format!(" · {}", labels::short(stance)) };
                let text = format!("player{stance}{}", self.height(*feet));
                tags.name(&mut self.canvas, at, &text, ink::FASTEST);
            } else {
                self.canvas.stroke(&Figure::circles([at], radius - 1.0), ink::FASTEST.faded(0.5), 1.5);
            }
        }
        for (guard, _) in here() {
            let at = self.spot(guard.posture.at);
            guard.say.iter().for_each(|line| tags.speech(&mut self.canvas, at, line));
        }
        for (guard, def) in here().filter(|_| frame.guards.len() <= MOST_NAMED) {
            let task =
                if guard.task == Task::Patrol { String::new() } else { format!(" · {}", guard.task.name()) };
            let text = labels::short(&def.name) + &task.replace('-', " ") + &self.height(guard.posture.at);
            let at = self.spot(guard.posture.at);
            tags.name(&mut self.canvas, at, &text, ink::TEXT);
        }
    }

    /// The ways that everyone took over some frames, and the noises that have died away by the last.
    pub fn trails(&mut self, frames: &[Frame]) {
        let mut trail = |ink, feet: &dyn Fn(&Frame) -> Option<[f64; 3]>| {
            let points: Vec<[f64; 3]> = frames.iter().filter_map(feet).collect();
            for run in points.split(|feet| !self.storey.holds(feet[2])) {
                self.canvas.stroke(&self.view.line(run.iter().map(|&[x, y, _]| [x, y])), ink, 2.0);
            }
        };
        for guard in 0..self.level.def().guards.len() {
            trail(ink::GUARD.faded(0.7), &|frame| frame.guards[guard].as_ref().map(|guard| guard.posture.at));
        }
        trail(ink::PLAYER, &|frame| frame.player.as_ref().map(|player| player.0));
        let is_over = |noise: &&Noise| frames.last().is_some_and(|last| !last.noises.contains(noise));
        for noise in frames.iter().flat_map(|frame| &frame.noises).filter(is_over) {
            if noise.range > 0.0 && noise.time > frames[0].time && self.storey.holds(noise.at[2]) {
                let at = self.spot(noise.at);
                symbols::noise(&mut self.canvas, at, 12.0, 1.0);
            }
        }
    }

    fn spot(&self, [x, y, _]: [f64; 3]) -> Point {
        self.view.point([x, y])
    }

    /// What tells someone on a roof from someone on the ground, where one plan shows both.
    fn height(&self, feet: [f64; 3]) -> String {
        let rise = feet[2] - self.storey.low;
        if rise >= 1.0 { format!(" ↑{} m", number(rise, 1)) } else { String::new() }
    }

    fn outlook(&mut self, guard: &GuardFrame) {
        let corners: Vec<[f64; 2]> = guard.view.iter().map(|corner| corner.map(f64::from)).collect();
        let outline = Figure::polygon(&self.view.polygon(&corners));
        let tint = if guard.stage < Stage::Suspicious { ink::CONE } else { ink::stage(guard.stage) };
        self.canvas.fill(&outline, tint.faded(if guard.stage == Stage::Suspicious { 0.26 } else { 0.11 }));
        self.canvas.stroke(&outline, tint.faded(0.45), 1.0);
    }

    fn errand(&mut self, guard: &GuardFrame) {
        let flat = |&[x, y, _]: &[f64; 3]| [x, y];
        if let Some(&end) = guard.way.last() {
            let (way, end) =
                (self.view.line([&guard.posture.at].into_iter().chain(&guard.way).map(flat)), self.spot(end));
            symbols::errand(&mut self.canvas, &way, end);
        } else if let Act::Hold { facing, .. } = guard.act {
            let line = self.view.line([&guard.posture.at, &facing].map(flat));
            self.canvas.stroke(&line, ink::TEXT.faded(0.3), 1.0);
        }
    }

    /// Shades each place by its chance beside the likeliest one's.
    fn chances(&mut self, frame: &Frame) {
        let most = frame.chances.iter().map(|place| place.1).fold(0.0, f32::max);
        let mut shades = vec![Figure::default(); SHADES];
        for &(at, chance) in frame.chances.iter().filter(|place| self.storey.holds(f64::from(place.0[2]))) {
            let shade = ((chance / most).sqrt() * SHADES as f32).round() as usize;
            let patch = Area::centred(self.spot(at.map(f64::from)), [self.view.scale; 2]);
            shades[..shade].last_mut().into_iter().for_each(|figure| figure.add_polygon(&patch.corners()));
        }
        for (shade, figure) in shades.iter().enumerate() {
            self.canvas.fill(figure, ink::CHANCE.faded(0.09 * (shade + 1) as f64));
        }
    }

    /// Windows that are open or broken, bodies, noises and shots.
    fn traces(&mut self, frame: &Frame) {
        for window in frame.windows.iter().map(|&window| &self.level.def().windows[window]) {
            if self.shows(&window.floor) {
                let outline = Figure::polygon(&self.view.polygon(&window.shape.corners()));
                self.canvas.fill(&outline, ink::FLOOR);
                self.canvas.dash(&outline, ink::TEXT, 2.0, [2.0, 3.0]);
            }
        }
        for &(_, at) in frame.bodies.iter().filter(|body| self.storey.holds(body.1[2])) {
            let at = self.view.point([at[0], at[1]]);
            symbols::body(&mut self.canvas, at);
        }
        for noise in &frame.noises {
            let (at, age) = (self.spot(noise.at), frame.time - noise.time);
            if let Some([x, y, _]) = noise.aimed.filter(|_| age < FLASH) {
                let ink = if noise.is_players { ink::PLAYER } else { ink::stage(Stage::Combat) };
                self.canvas.stroke(&self.view.line([[noise.at[0], noise.at[1]], [x, y]]), ink, 2.0);
            }
            if noise.range > 0.0 && self.storey.holds(noise.at[2]) {
                symbols::noise(&mut self.canvas, at, 26.0, (age / SPREAD).min(1.0));
            }
        }
    }
}
