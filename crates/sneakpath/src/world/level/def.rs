//! A level as plain data, field for field as in the file. [`Level::new`](super::Level::new) checks it.

pub use super::aims::{ObjectiveDef, StartDef};
pub use super::fittings::*;
pub use super::objects::ObjectDef;
pub use super::rules::{RuleDef, StartTime};

/// A level that has not been checked yet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelDef {
    /// A title for summaries and pictures. May be empty.
    pub name: String,
    /// `[x min, y min, x max, y max]`. It holds the player in and blocks no sight.
    pub bounds: [f64; 4],
    /// Who sneaks.
    pub player: PlayerDef,
    /// Where to.
    pub goal: GoalDef,
    /// Other places where the player may begin, 16 at most.
    pub starts: Vec<StartDef>,
    /// What the player must collect before the goal counts, 6 at most.
    pub objectives: Vec<ObjectiveDef>,
    /// Whether an objective counts only once those before it are collected. Not by default.
    pub objectives_in_order: bool,
    /// The player must arrive within this many seconds. 120 by default.
    pub horizon: f64,
    /// They may overlap each other and the bounds.
    pub walls: Vec<WallDef>,
    /// Named places to ask questions about.
    pub zones: Vec<ZoneDef>,
    /// Guards and cameras.
    pub guards: Vec<GuardDef>,
    /// What the designer intends.
    pub rules: Vec<RuleDef>,
    /// The path of a file of profiles for the guards' `senses`, from the level's own folder.
    pub profiles: Option<String>,
    /// The `[[stance]]` and `[[profile]]` tables of its file, which apply on top of those.
    pub(crate) own_profiles: crate::profile::own::OwnTables,
    /// The difficulty at which the profiles are used.
    pub difficulty: crate::Difficulty,
    /// Walls and differences between floors of up to this many metres are walked over. 0.3 by default.
    pub step_height: f64,
    /// The light where no lamp reaches, from 0 to 1. 1 by default.
    pub ambient: f64,
    /// The floors above the ground.
    pub floors: Vec<FloorDef>,
    /// Panes in the gaps between walls.
    pub windows: Vec<WindowDef>,
    /// Doors in the gaps between walls.
    pub doors: Vec<DoorDef>,
    /// Stairs, ladders, vents and drops.
    pub links: Vec<LinkDef>,
    /// Lamps.
    pub lights: Vec<LightDef>,
    /// Where steps are louder or softer.
    pub surfaces: Vec<SurfaceDef>,
    /// Where background noise masks sounds.
    pub noises: Vec<NoiseDef>,
    /// Areas that the designer paints. The rest of the level is divided by its walls.
    pub areas: Vec<crate::PaintedArea>,
    /// Corrections to the chokes between the areas, applied in order.
    pub chokes: Vec<crate::ChokeEdit>,
    /// Corrections to the guards' choke nodes, positions and cover points, applied in order.
    pub nodes: Vec<crate::NodeEdit>,
    /// What its characters want.
    pub needs: Vec<crate::nav::NeedDef>,
    /// What may meet those needs.
    pub objects: Vec<ObjectDef>,
}

impl LevelDef {
    /// An empty level.
    pub fn new(bounds: [f64; 4], start: [f64; 2], goal: [f64; 2]) -> Self {
        Self {
            name: String::new(),
            bounds,
            player: PlayerDef {
                start,
                speed: 3.0,
                radius: 0.3,
                floor: None,
                start_name: StartDef::MAIN.to_owned(),
                start_time: 0.0,
            },
            goal: GoalDef { at: goal, radius: 0.5, shape: None, floor: None },
            starts: Vec::new(),
            objectives: Vec::new(),
            objectives_in_order: false,
            horizon: 120.0,
            walls: Vec::new(),
            zones: Vec::new(),
            guards: Vec::new(),
            rules: Vec::new(),
            profiles: None,
            own_profiles: Default::default(),
            difficulty: crate::Difficulty::Normal,
            step_height: 0.3,
            ambient: 1.0,
            floors: Vec::new(),
            windows: Vec::new(),
            doors: Vec::new(),
            links: Vec::new(),
            lights: Vec::new(),
            surfaces: Vec::new(),
            noises: Vec::new(),
            areas: Vec::new(),
            chokes: Vec::new(),
            nodes: Vec::new(),
            needs: Vec::new(),
            objects: Vec::new(),
        }
    }
}

/// The player.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerDef {
    /// Where they stand at time 0.
    pub start: [f64; 2],
    /// Top speed in metres a second, the same in every direction. 3 by default.
    pub speed: f64,
    /// The body's radius in metres. 0.3 by default.
    pub radius: f64,
    /// The floor that they start on. The ground by default.
    pub floor: Option<String>,
    /// What this start is called, where there are others. `main` by default.
    pub start_name: String,
    /// Seconds that every patrol has already run at time 0, on top of its own `phase`. 0 by default.
    pub start_time: f64,
}

/// The goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GoalDef {
    /// Its centre, which may be inside a wall.
    pub at: [f64; 2],
    /// It is reached when the player's centre is this close, in metres. 0.5 by default.
    pub radius: f64,
    /// An outline to enter, which takes the place of `at` and `radius`.
    pub shape: Option<Shape>,
    /// The floor that it is on. The ground by default.
    pub floor: Option<String>,
}

/// An outline seen from above.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// `[x min, y min, x max, y max]`.
    Rect([f64; 4]),
    /// Corners in either winding. It may be concave, but must not cross or touch itself.
    Polygon(Vec<[f64; 2]>),
}

impl Shape {
    /// The corners, in order round the outline.
    pub fn corners(&self) -> Vec<[f64; 2]> {
        match *self {
            Self::Rect([x0, y0, x1, y1]) => vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]],
            Self::Polygon(ref corners) => corners.clone(),
        }
    }
}

/// What a wall stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocks {
    /// Bodies cannot pass.
    pub movement: bool,
    /// Nobody sees through it, or into it.
    pub sight: bool,
    /// Sound has to go round.
    pub sound: bool,
}

impl Blocks {
    /// An ordinary wall.
    pub const ALL: Self = Self { movement: true, sight: true, sound: true };
    /// Stops all but sight.
    pub const GLASS: Self = Self { sight: false, ..Self::ALL };
    /// Stops sight alone.
    pub const CURTAIN: Self = Self { movement: false, sight: true, sound: false };
}

/// A wall, a crate, a pane of glass or a curtain.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallDef {
    /// Its outline.
    pub shape: Shape,
    /// What it stops. Everything by default.
    pub blocks: Blocks,
    /// Metres from its bottom to its top. With none it blocks at every height, on every floor.
    pub height: Option<f64>,
    /// Metres from its floor up to its bottom. 0 by default. It needs a `height`.
    pub base: f64,
    /// The floor that it stands on. The ground by default. It needs a `height`.
    pub floor: Option<String>,
}

impl WallDef {
    /// A wall that stops everything.
    pub fn new(shape: Shape) -> Self {
        Self { shape, blocks: Blocks::ALL, height: None, base: 0.0, floor: None }
    }
}

/// A named place. The player is in it when their centre is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ZoneDef {
    /// Different from every other zone's.
    pub name: String,
    /// Its outline.
    pub shape: Shape,
    /// The floor that it is on. By default it takes in every floor.
    pub floor: Option<String>,
}

impl ZoneDef {
    /// A zone.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self { name: name.into(), shape, floor: None }
    }
}

/// One cone of sight that catches at once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The full angle, 0 to 360 degrees.
    pub angle: f64,
    /// How far it reaches, in metres.
    pub range: f64,
}

impl View {
    /// A cone of a full `angle` in degrees and a `range` in metres.
    pub fn new(angle: f64, range: f64) -> Self {
        Self { angle, range }
    }
}

/// The order in which a guard visits its stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Patrol {
    /// A B C, and again.
    #[default]
    Loop,
    /// A B C B, and again.
    BackAndForth,
    /// A B C, and stays there.
    Once,
}

/// A place on a patrol.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stop {
    /// Where it is.
    pub at: [f64; 2],
    /// Seconds to hold each heading in `look`, or just to stand if there are none. 0 by default.
    pub wait: f64,
    /// Headings to turn to, in order, in degrees.
    pub look: Vec<f64>,
    /// The floor that it is on. The ground by default.
    pub floor: Option<String>,
}

impl Stop {
    /// A stop with no wait.
    pub fn at(at: [f64; 2]) -> Self {
        Self { at, wait: 0.0, look: Vec::new(), floor: None }
    }
}

/// A guard or a camera.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardDef {
    /// Different from every other guard's.
    pub name: String,
    /// Metres a second. 1.5 by default.
    pub speed: f64,
    /// Degrees a second. 180 by default.
    pub turn_speed: f64,
    /// The body's radius in metres, or 0 for no body. 0.3 by default.
    pub radius: f64,
    /// The heading at time 0. By default towards the second stop, or 0.
    pub facing: Option<f64>,
    /// One cone that catches at once. A guard has either this or `senses`.
    pub view: Option<View>,
    /// The name of a profile of graded senses.
    pub senses: Option<String>,
    /// Metres from its feet to its eyes. By default 1.65 with a `view`, and the profile's with `senses`.
    pub eye_height: Option<f64>,
    /// Where it is at time 0, if not on its first stop. It walks there first.
    pub start: Option<Spot>,
    /// Seconds of its patrol that have already passed at time 0. 0 by default.
    pub phase: f64,
    /// The order of the stops.
    pub patrol: Patrol,
    /// At least one stop.
    pub route: Vec<Stop>,
}

impl GuardDef {
    /// A guard who loops round `route`.
    pub fn new(name: impl Into<String>, view: View, route: Vec<Stop>) -> Self {
        Self { view: Some(view), ..Self::senseless(name.into(), route) }
    }

    /// A guard with the graded senses of the named profile, who loops round `route`.
    pub fn with_senses(name: impl Into<String>, profile: impl Into<String>, route: Vec<Stop>) -> Self {
        Self { senses: Some(profile.into()), ..Self::senseless(name.into(), route) }
    }

    /// Not valid until it is given a `view` or `senses`.
    pub(super) fn senseless(name: String, route: Vec<Stop>) -> Self {
        Self {
            name,
            speed: 1.5,
            turn_speed: 180.0,
            radius: 0.3,
            facing: None,
            view: None,
            senses: None,
            eye_height: None,
            start: None,
            phase: 0.0,
            patrol: Patrol::Loop,
            route,
        }
    }
}
