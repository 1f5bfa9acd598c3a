//! What a level may hold besides walls and guards, as plain data: floors, openings, links, light and noise.
//!
//! A `floor` of `None` is the ground.

use super::def::Shape;

/// A level place to stand on, above the ground. The ground itself is not listed: it is everywhere, at 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FloorDef {
    /// Different from every other floor's, and from "ground".
    pub name: String,
    /// The height of its top above the ground, in metres.
    pub elevation: f64,
    /// Its outline. With none it covers the whole level.
    pub shape: Option<Shape>,
}

impl FloorDef {
    /// The name of the floor that every level has.
    pub const GROUND: &'static str = "ground";

    /// A floor.
    pub fn new(name: impl Into<String>, elevation: f64, shape: Option<Shape>) -> Self {
        Self { name: name.into(), elevation, shape }
    }
}

/// A point on a floor.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// East and north, in metres.
    pub at: [f64; 2],
    /// The floor that it is on.
    pub floor: Option<String>,
}

impl Spot {
    /// A point on the ground.
    pub fn at(at: [f64; 2]) -> Self {
        Self { at, floor: None }
    }

    /// A point on a named floor.
    pub fn on(floor: impl Into<String>, at: [f64; 2]) -> Self {
        Self { at, floor: Some(floor.into()) }
    }
}

/// Who may open a door or use a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Users {
    /// The player may.
    pub player: bool,
    /// Every guard may.
    pub guards: bool,
}

impl Users {
    /// The player and the guards.
    pub const ALL: Self = Self { player: true, guards: true };
    /// The player alone.
    pub const PLAYER: Self = Self { player: true, guards: false };
    /// The guards alone.
    pub const GUARDS: Self = Self { player: false, guards: true };
    /// Neither.
    pub const NOBODY: Self = Self { player: false, guards: false };
}

/// A pane that fills a gap between walls. It stops bodies, lets sight and light through, and weakens sound.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WindowDef {
    /// Its outline.
    pub shape: Shape,
    /// The floor that it stands on.
    pub floor: Option<String>,
    /// Metres of solid wall under the pane. 0 by default.
    pub sill: f64,
    /// The pane's height in metres, with solid wall above it. By default it reaches the floor above.
    pub height: Option<f64>,
    /// What a sound loses in passing, in dB. 6 by default.
    pub loss: f64,
}

impl WindowDef {
    /// A window of full height on the ground.
    pub fn new(shape: Shape) -> Self {
        Self { shape, floor: None, sill: 0.0, height: None, loss: 6.0 }
    }
}

/// A door that fills a gap between walls, up to the floor above. While shut it stops bodies, sight and light.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DoorDef {
    /// Different from every other door's.
    pub name: String,
    /// Its outline when shut.
    pub shape: Shape,
    /// The floor that it stands on.
    pub floor: Option<String>,
    /// Who can open it. Everyone by default.
    pub opened_by: Users,
    /// Seconds that opening it takes. 1 by default.
    pub time: f64,
    /// How far the sound of opening or shutting it carries, in metres. 5 by default.
    pub noise: f64,
    /// What a sound loses in passing while it is shut, in dB. 10 by default.
    pub loss: f64,
    /// Whether it stands open at time 0. Not by default.
    pub open: bool,
}

impl DoorDef {
    /// A shut door on the ground that anyone can open.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        let (name, opened_by) = (name.into(), Users::ALL);
        Self { name, shape, floor: None, opened_by, time: 1.0, noise: 5.0, loss: 10.0, open: false }
    }
}

/// What a link is. It sets the link's defaults, and tells a game what to animate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkKind {
    /// Both ways, for everyone.
    Stairs,
    /// Both ways, for everyone.
    Ladder,
    /// Both ways, for the player.
    Vent,
    /// One way, for the player.
    Drop,
}

/// A way between two spots that is not walked. Its user moves steadily along the straight line between them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LinkDef {
    /// Different from every other link's.
    pub name: String,
    /// What it is.
    pub kind: LinkKind,
    /// Where it begins.
    pub from: Spot,
    /// Where it ends.
    pub to: Spot,
    /// Seconds from end to end.
    pub duration: f64,
    /// Whether it leads only from `from` to `to`. The default depends on the kind.
    pub one_way: bool,
    /// Who may use it. The default depends on the kind.
    pub used_by: Users,
}

impl LinkDef {
    /// A link with the defaults of its kind.
    pub fn new(name: impl Into<String>, kind: LinkKind, from: Spot, to: Spot, duration: f64) -> Self {
        let used_by =
            if matches!(kind, LinkKind::Vent | LinkKind::Drop) { Users::PLAYER } else { Users::ALL };
        Self { name: name.into(), kind, from, to, duration, one_way: kind == LinkKind::Drop, used_by }
    }
}

/// A lamp that casts shadows. Its light falls off in a straight line, to nothing at its range.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LightDef {
    /// Different from every other light's.
    pub name: String,
    /// Where it is, seen from above.
    pub at: [f64; 2],
    /// The floor that `height` is measured from.
    pub floor: Option<String>,
    /// Metres above its floor. 2.5 by default.
    pub height: f64,
    /// How far it reaches, in metres.
    pub range: f64,
    /// The light at the lamp itself, where 1 is full light. 1 by default.
    pub brightness: f64,
    /// The full angle of a spot lamp's beam in degrees. The default, 360, makes a point lamp.
    pub angle: f64,
    /// The heading of the beam. 0 by default.
    pub direction: f64,
    /// Degrees that the beam points above the level; -90 is straight down. 0 by default.
    pub pitch: f64,
    /// Whether it is lit at time 0. It is by default.
    pub on: bool,
}

impl LightDef {
    /// A lit point lamp over the ground.
    pub fn new(name: impl Into<String>, at: [f64; 2], range: f64) -> Self {
        Self {
            name: name.into(),
            at,
            floor: None,
            height: 2.5,
            range,
            brightness: 1.0,
            angle: 360.0,
            direction: 0.0,
            pitch: 0.0,
            on: true,
        }
    }
}

/// A part of a floor on which steps are louder or softer. Where two overlap, the later one counts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfaceDef {
    /// Its outline.
    pub shape: Shape,
    /// The floor that it covers.
    pub floor: Option<String>,
    /// The factor on a footstep's range: under 1 for carpet, over 1 for gravel.
    pub loudness: f64,
}

impl SurfaceDef {
    /// A surface on the ground.
    pub fn new(shape: Shape, loudness: f64) -> Self {
        Self { shape, floor: None, loudness }
    }
}

/// A place with background noise. Where two overlap, the louder one counts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NoiseDef {
    /// Its outline.
    pub shape: Shape,
    /// The floor that it is on. It reaches up to the floor above.
    pub floor: Option<String>,
    /// The share of a sound's range that is lost there, 0 to 1.
    pub masking: f64,
}

impl NoiseDef {
    /// Noise on the ground.
    pub fn new(shape: Shape, masking: f64) -> Self {
        Self { shape, floor: None, masking }
    }
}
