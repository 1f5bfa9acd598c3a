//! Plays a scenario, or a route, against [`Guards`](sneakpath::guards::Guards) who react, and keeps what
//! everyone did.

mod actor;
mod follower;
mod frames;
mod json;
mod live;
mod reach;
mod result;
mod stage;
mod story;
mod stroll;

use std::ops::ControlFlow;
use std::path::Path;

use sneakpath::bulk::{LONGEST_PLAY, Script, floor_under};
use sneakpath::guards::Playbook;
use sneakpath::{Level, Route};

use self::actor::Actor;
use self::follower::Follower;
#[doc(hidden)]
pub use self::frames::{Frame, GuardFrame, Noise};
#[doc(hidden)]
pub use self::live::{Live, Urge, Wish};
pub use self::result::{GuardOutcome, Happening, Play, PlayEvent, PlayerAction};
use self::stage::Stage;
pub use self::story::Line;
use super::Playback;
use crate::{Error, Progress};

/// With no duration, a run ends once all has been calm for the first of these times, or the second after the
/// last step, in seconds.
const CALM: f64 = 3.0;
const AFTERMATH: f64 = 240.0;

/// A level, its guards' playbook, and what the player does there.
#[derive(Clone, Debug)]
pub struct Scenario(Source);

#[derive(Clone, Debug)]
enum Source {
    Script(Box<Script>),
    Route(Level, Route),
}

/// Whoever moves the player.
trait Player {
    /// Does what falls in the next `seconds`, and says whether there is more to do.
    fn act(&mut self, stage: &mut Stage, seconds: f64) -> Result<bool, Error>;
}

impl Scenario {
    /// Reads a scenario file in UTF-8, UTF-16 or Windows-1252, and the level and playbook that it names.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, sneakpath::Error> {
        Self::load_with(path, |level| Level::load(level))
    }

    /// The same, with `level` to open the file that the scenario names, such as a map from an editor.
    pub fn load_with(
        path: impl AsRef<Path>,
        level: impl FnOnce(&Path) -> Result<Level, sneakpath::Error>,
    ) -> Result<Self, sneakpath::Error> {
        Script::load(path.as_ref(), level).map(|script| Self(Source::Script(Box::new(script))))
    }

    /// A player who follows `route`, against the built-in playbook. The run ends at its last point.
    pub fn of_route(level: &Level, route: &Route) -> Self {
        // An outset that does not suit the level is reported when the route is played.
        let level = level.begun(&route.outset).unwrap_or_else(|_| level.clone());
        Self(Source::Route(level, route.clone()))
    }

    /// Where it is played.
    pub fn level(&self) -> &Level {
        match &self.0 {
            Source::Script(script) => &script.level,
            Source::Route(level, _) => level,
        }
    }

    /// Plays it with the built-in mover. Pictures need it `filmed`, which takes longer and changes nothing else.
    ///
    /// A step that cannot be done gives [`Error::File`]. When `progress` breaks, the work stops with
    /// [`Error::Cancelled`].
    pub fn play(
        &self,
        playback: &Playback,
        filmed: bool,
        progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Play, Error> {
        super::check_rate(playback.rate)?;
        match &self.0 {
            Source::Script(script) => {
                let mut stage =
                    Stage::new(&script.level, script.playbook.clone(), script.start, playback, filmed)?;
                let mut actor = Actor::new(Script::clone(script));
                run(&mut stage, &mut actor, script.duration, progress)?;
                if !script.name.trim().is_empty() {
                    stage.play.name.clone_from(&script.name);
                }
                stage.play.warnings.extend(actor.left_undone(stage.now()));
                Ok(stage.finish())
            }
            Source::Route(level, route) => {
                let mut follower = Follower::new(level, route)?;
                let mut stage = Stage::new(level, Playbook::default(), follower.feet(0.0), playback, filmed)?;
                run(&mut stage, &mut follower, Some(route.duration().max(super::SLIVER)), progress)?;
                stage.play.warnings.extend(super::faults::hasty_stance(level, route));
                Ok(stage.finish())
            }
        }
    }
}

fn run(
    stage: &mut Stage,
    player: &mut dyn Player,
    duration: Option<f64>,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<(), Error> {
    let (rate, longest) = (stage.play.rate, duration.unwrap_or(LONGEST_PLAY));
    // A run of known length is refused now, and not once it has done all the work that is allowed.
    duration.map_or(Ok(()), |duration| stage.check_work(duration))?;
    let (mut acted, mut stirred) = (0.0, 0.0);
    for step in 1u64.. {
        let now = (step as f64 / rate).min(longest);
        stage.check_work(now)?;
        let seconds = now - stage.now();
        if player.act(stage, seconds)? {
            (acted, stirred) = (now, now);
        }
        stage.step(seconds)?;
        stirred = if stage.is_calm() { stirred } else { now };
        if now >= longest || duration.is_none() && (now >= stirred + CALM || now >= acted + AFTERMATH) {
            break;
        }
        let done = now / duration.unwrap_or(now + CALM.max(acted + AFTERMATH - now));
        if step % 64 == 0 && progress(Progress::new("Playing", done)).is_break() {
            return Err(Error::Cancelled);
        }
    }
    Ok(())
}

fn apart(a: [f64; 3], b: [f64; 3]) -> f64 {
    libm::hypot(libm::hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2])
}

fn raised([x, y, z]: [f64; 3], by: f64) -> [f64; 3] {
    [x, y, z + by]
}

/// A point as a designer reads it, with its floor's name unless that is the ground.
fn place(level: &Level, [x, y, z]: [f64; 3]) -> String {
    let floor = floor_under(level, [x, y, z]).map(|name| format!(" on \"{name}\""));
    format!("[{x:.1}, {y:.1}]{}", floor.unwrap_or_default())
}
