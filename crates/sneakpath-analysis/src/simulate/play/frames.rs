//! The moments of a run that pictures are drawn from.

use sneakpath::Posture;
use sneakpath::guards::{self, Act, GuardLineKind, Task};

use super::Play;
use super::stage::Stage;
use crate::Error;

/// The seconds between frames, which are doubled whenever there would be more than the most.
const INTERVAL: f64 = 0.2;
const MOST_FRAMES: usize = 600;
/// With more guards than this, no views are kept.
const MOST_VIEWS: usize = 60;
/// Only the likeliest places of a search are kept.
const MOST_CHANCES: usize = 5000;
/// A noise shows in this many frames.
const RINGS: f64 = 6.0;

/// Everything that can be seen at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// When.
    pub time: f64,
    /// The player's feet and stance, until they leave.
    pub player: Option<([f64; 3], String)>,
    /// One for each of the level's guards. `None` once it is down.
    pub guards: Vec<Option<GuardFrame>>,
    /// Where each guard who is down lies, with its index.
    pub bodies: Vec<(usize, [f64; 3])>,
    /// Whether each door is open.
    pub doors: Vec<bool>,
    /// Whether each light is on.
    pub lights: Vec<bool>,
    /// The windows that have been opened or broken.
    pub windows: Vec<usize>,
    /// Throws and shots of the last few frames.
    pub noises: Vec<Noise>,
    /// Where searchers think that the player may be: points on the floor, each with its chance.
    pub chances: Vec<([f32; 3], f32)>,
}

/// A guard at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardFrame {
    /// How it stands.
    pub posture: Posture,
    /// How alarmed it is.
    pub stage: guards::Stage,
    /// Its part in what is going on.
    pub task: Task,
    /// What it is doing with its body.
    pub act: Act,
    /// The corners of the way that it has yet to go, if it has been sent somewhere.
    pub way: Vec<[f64; 3]>,
    /// What it is saying.
    pub say: Option<String>,
    /// The outline of what its sight can reach in full light, at the height of its eyes.
    pub view: Vec<[f32; 2]>,
}

/// Something that landed or broke, or a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Noise {
    /// When.
    pub time: f64,
    /// The floor under it.
    pub at: [f64; 3],
    /// How far the player's noise carries in the open, in metres. 0 for a guard's.
    pub range: f64,
    /// What a shot was aimed at.
    pub aimed: Option<[f64; 3]>,
    /// Whether the player made it.
    pub is_players: bool,
}

impl Play {
    /// Its frames, or an error if it was not filmed.
    #[doc(hidden)]
    pub fn film(&self) -> Result<&[Frame], Error> {
        let unfilmed = || Error::refused("the run has no frames to draw", "play it with `filmed` set");
        Some(&self.frames[..]).filter(|frames| !frames.is_empty()).ok_or_else(unfilmed)
    }
}

pub(super) struct Camera {
    /// `None` if the run is not filmed.
    interval: Option<f64>,
    pub noises: Vec<Noise>,
    pub bodies: Vec<(usize, [f64; 3])>,
    pub windows: Vec<usize>,
}

impl Camera {
    pub fn new(filmed: bool) -> Self {
        Self {
            interval: filmed.then_some(INTERVAL),
            noises: Vec::new(),
            bodies: Vec::new(),
            windows: Vec::new(),
        }
    }
}

impl Stage<'_> {
    /// Takes a frame if one is due.
    pub(super) fn film(&mut self, is_end: bool) {
        let Some(interval) = self.camera.interval else { return };
        let (now, last) = (self.now(), self.play.frames.last().map(|frame| frame.time));
        let tick = |time: f64| (time / interval + 1e-6).floor();
        if last.is_some_and(|last| if is_end { now <= last } else { tick(now) <= tick(last) }) {
            return;
        }
        self.camera.noises.retain(|noise| now - noise.time < RINGS * interval);
        let frame = self.frame(self.ids.len() <= MOST_VIEWS, true);
        self.play.frames.push(frame);
        if self.play.frames.len() > MOST_FRAMES && !is_end {
            self.play.frames = std::mem::take(&mut self.play.frames).into_iter().step_by(2).collect();
            self.camera.interval = Some(2.0 * interval);
        }
    }

    pub(super) fn frame(&self, has_views: bool, has_chances: bool) -> Frame {
        let (world, def) = (self.guards.world(), self.level.def());
        let (mut legs, mut chances) = (Vec::new(), Vec::new());
        self.guards.debug_lines(|line| legs.extend((line.kind == GuardLineKind::Path).then_some(line)));
        if has_chances {
            self.guards
                .debug_chances(|place| chances.push((place.at.map(|part| part as f32), place.chance as f32)));
        }
        if chances.len() > MOST_CHANCES {
            chances.sort_by(|a, b| b.1.total_cmp(&a.1));
            chances = chances[..MOST_CHANCES].to_vec();
        }
        let guard = |&id| {
            let (posture, intent) = (world.posture(id)?, self.guards.intent(id)?);
            let view = if has_views { world.view_outline(id) } else { Vec::new() };
            let way = legs.iter().filter(|leg| leg.guard == id).map(|leg| leg.to).collect();
            let say = intent.say.map(str::to_owned);
            Some(GuardFrame {
                posture,
                stage: intent.stage,
                task: intent.task,
                act: intent.act,
                way,
                say,
                view,
            })
        };
        Frame {
            time: self.now(),
            player: world.stance(self.player).map(|stance| (self.feet, stance.to_owned())),
            guards: self.ids.iter().map(guard).collect(),
            bodies: self.camera.bodies.clone(),
            doors: (0..def.doors.len()).map(|door| world.door(door) == Some(true)).collect(),
            lights: (0..def.lights.len()).map(|light| world.light(light) == Some(true)).collect(),
            windows: self.camera.windows.clone(),
            noises: self.camera.noises.clone(),
            chances,
        }
    }
}
