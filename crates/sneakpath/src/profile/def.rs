//! Senses as plain data, field for field as in a profile file. [`Profiles::new`](super::Profiles::new) checks it.

pub use super::scales::{Alertness, Awareness, Difficulty, SoundKind};

/// Stances and profiles that have not been checked yet.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ProfilesDef {
    /// How a target may carry itself. One must be named `walk`.
    pub stances: Vec<StanceDef>,
    /// One for each kind of guard.
    pub profiles: Vec<ProfileDef>,
    /// The tables of a level that these already take in.
    pub(crate) applied: super::own::OwnTables,
}

/// One way for a target to carry itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StanceDef {
    /// Different from every other stance's.
    pub name: String,
    /// Its top speed in metres a second. Motion is measured against the fastest stance's.
    pub speed: f64,
    /// One to eight points of the body, each `[right, up]` in metres from the feet as a guard sees them.
    pub points: Vec<[f64; 2]>,
    /// How many of the points a guard must have a clear line to.
    pub needed: usize,
    /// How much the body shows, from 0 to 1.
    pub visibility: f64,
    /// How far a footstep carries on plain floor, in metres.
    pub noise: f64,
    /// Seconds of movement between footsteps.
    pub stride: f64,
    /// Whether this is hiding in cover, which a passing guard may overlook.
    pub in_cover: bool,
}

impl StanceDef {
    /// Upright, fully visible and silent, with one point at the head.
    pub fn new(name: impl Into<String>) -> Self {
        let (name, points) = (name.into(), vec![[0.0, 1.65]]);
        Self {
            name,
            speed: 3.0,
            points,
            needed: 1,
            visibility: 1.0,
            noise: 0.0,
            stride: 0.5,
            in_cover: false,
        }
    }

    /// The height of its highest point.
    pub fn height(&self) -> f64 {
        self.points.iter().map(|point| point[1]).fold(0.0, f64::max)
    }
}

/// The outline of a [`SightShape`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// Widens with distance.
    Cone {
        /// The full angle from side to side, up to 360 degrees.
        angle: f64,
        /// The full angle from bottom to top, up to 180 degrees.
        vertical: f64,
    },
    /// A box with a top and a bottom, that widens and then narrows with distance.
    Coffin {
        /// The full width in metres at the eye, at `widest_at` and at the far end.
        widths: [f64; 3],
        /// Metres ahead.
        widest_at: f64,
        /// Metres from the eye up to its top.
        above: f64,
        /// Metres from the eye down to its bottom.
        below: f64,
    },
}

/// One region of a guard's sight. The first that holds a target decides how well it is seen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SightShape {
    /// For explanations and pictures.
    pub name: String,
    /// Its outline.
    pub form: Form,
    /// How far it reaches, in metres.
    pub range: f64,
    /// Degrees from straight ahead to its axis: 180 for a sixth sense behind. 0 by default.
    pub facing: f64,
    /// Multiplies the stimulus. 1 by default.
    pub acuity: f64,
    /// How much it needs light, from 0 (sees in the dark) to 1, the default.
    pub light: f64,
    /// How much it needs movement, from 0, the default, to 1 (blind to what is still).
    pub motion: f64,
    /// Seconds to fill the meter at a stimulus of 1, at the eye and at full range.
    pub detect: [f64; 2],
    /// When it applies. All by default.
    pub alertness: Vec<Alertness>,
    /// When it applies. All by default.
    pub difficulties: Vec<Difficulty>,
    /// The stances, by name, that it applies to. Empty, the default, means all.
    pub stances: Vec<String>,
}

impl SightShape {
    /// A shape that always applies.
    pub fn new(name: impl Into<String>, form: Form, range: f64, detect: [f64; 2]) -> Self {
        Self {
            name: name.into(),
            form,
            range,
            facing: 0.0,
            acuity: 1.0,
            light: 1.0,
            motion: 0.0,
            detect,
            alertness: Alertness::ALL.into(),
            difficulties: Difficulty::ALL.into(),
            stances: Vec::new(),
        }
    }
}

/// How sight raises awareness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rise {
    /// The meter fills at the stimulus over the time to detect, as in Splinter Cell: Blacklist.
    #[default]
    Meter,
    /// The stimulus names a level by the thresholds. If it lasts for the reaction delay, awareness jumps
    /// there, as in Thief.
    Jump,
}

/// A lamp that a guard carries, pointing where it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flashlight {
    /// The beam's full angle in degrees. 30 by default.
    pub angle: f64,
    /// Where it has faded to nothing, in metres. 12 by default.
    pub range: f64,
    /// The light that it adds close up. 1 by default.
    pub brightness: f64,
    /// It is lit from this alertness up, unless the game switches it. Searching by default.
    pub lit_from: Alertness,
}

impl Default for Flashlight {
    fn default() -> Self {
        Self { angle: 30.0, range: 12.0, brightness: 1.0, lit_from: Alertness::Searching }
    }
}

/// The senses of one kind of guard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProfileDef {
    /// Different from every other profile's.
    pub name: String,
    /// Metres from the feet to the eye. 1.65 by default.
    pub eye_height: f64,
    /// Degrees that the body's view is tilted up. Negative for a camera that looks down. 0 by default.
    pub pitch: f64,
    /// In the order in which they are tried.
    pub shapes: Vec<SightShape>,
    /// From this alertness up the shapes follow the head, and below it the body. Searching by default.
    pub head_from: Alertness,
    /// A stimulus below this is not seen at all. 0.05 by default.
    pub faintest: f64,
    /// The lamp that it carries, if any.
    pub flashlight: Option<Flashlight>,
    /// Multiplies the range of sounds. 0 is deaf. 1 by default.
    pub hearing: f64,
    /// Multiplies the range of smells. 0 by default.
    pub smell: f64,
    /// What one sound adds to the meter close up: smell, footstep, door, impact, speech, gunfire and other.
    pub alarm: [f64; 7],
    /// The most that sounds and smells alone make it. Convinced by default.
    pub hearing_limit: Awareness,
    /// How sight raises awareness.
    pub rise: Rise,
    /// The meter at which it becomes suspicious, convinced and certain.
    pub thresholds: [f64; 3],
    /// Seconds before awareness rises from unaware, suspicious and convinced. 0 by default.
    pub reaction: [f64; 3],
    /// Seconds to drain through each level of awareness.
    pub decay: [f64; 4],
    /// Seconds out of sight before a spotted target is lost. 2 by default.
    pub lose_after: f64,
    /// At each alertness, the seconds for which it still knows where a target went. 0 by default.
    pub free_knowledge: [f64; 4],
    /// At each alertness, what multiplies the stimulus of sight and the range of hearing. 1 by default.
    pub sharpen: [f64; 4],
    /// Seconds to calm down from wary, searching and combat, once nothing holds it there.
    pub calm: [f64; 3],
    /// The lowest alertness once it has been searching. Wary by default.
    pub floor: Alertness,
    /// How many guards a piece of knowledge may have passed through to reach this one. 2 by default.
    pub cascade: u8,
    /// At each difficulty, what multiplies the shapes' sizes. 1 by default.
    pub range_by_difficulty: [f64; 3],
    /// At each difficulty, what multiplies the times to detect and to react. 1 by default.
    pub time_by_difficulty: [f64; 3],
    /// At each difficulty, what multiplies hearing and smell. 1 by default.
    pub hearing_by_difficulty: [f64; 3],
}

impl ProfileDef {
    /// A profile with the defaults, and no shapes yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            eye_height: 1.65,
            pitch: 0.0,
            shapes: Vec::new(),
            head_from: Alertness::Searching,
            faintest: 0.05,
            flashlight: None,
            hearing: 1.0,
            smell: 0.0,
            alarm: [0.2, 0.2, 0.4, 0.65, 0.65, 1.5, 0.65],
            hearing_limit: Awareness::Convinced,
            rise: Rise::Meter,
            thresholds: [0.3, 0.65, 1.0],
            reaction: [0.0; 3],
            decay: [3.0, 8.0, 12.0, 10.0],
            lose_after: 2.0,
            free_knowledge: [0.0; 4],
            sharpen: [1.0; 4],
            calm: [8.0, 25.0, 20.0],
            floor: Alertness::Wary,
            cascade: 2,
            range_by_difficulty: [1.0; 3],
            time_by_difficulty: [1.0; 3],
            hearing_by_difficulty: [1.0; 3],
        }
    }
}
