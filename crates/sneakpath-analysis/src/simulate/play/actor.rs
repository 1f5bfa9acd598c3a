//! A player who takes a scenario's steps in order.

use sneakpath::bulk::{Action, Script, direction};
use sneakpath::guards::Changed;
use sneakpath::nav::{NavMap, NavOptions, Pathfinder, Walker};
use sneakpath::{Shape, SoundKind};

use super::reach::{ARM, LUNGE, THROW, Victim};
use super::stage::Stage;
use super::stroll::{Going, Stroll};
use super::{Player, PlayerAction, apart, place};
use crate::Error;

/// How fast a thrown thing flies, in m/s.
const FLIGHT: f64 = 15.0;
/// A move that is to end within this many seconds of the end of a step takes the whole step.
const SLACK: f64 = 1e-3;

pub(super) struct Actor {
    pub script: Script,
    /// Made for the first walk.
    map: Option<NavMap>,
    finder: Pathfinder,
    /// The step in hand, and when it was begun.
    step: usize,
    began: Option<f64>,
    stroll: Stroll,
    /// When each thing that the player has not stayed for lands, where, and how far that is heard.
    flying: Vec<(f64, [f64; 3], f64)>,
}

impl Player for Actor {
    fn act(&mut self, stage: &mut Stage, seconds: f64) -> Result<bool, Error> {
        self.land(stage)?;
        Ok(self.perform(stage, seconds)? || !self.flying.is_empty())
    }
}

impl Actor {
    pub fn new(script: Script) -> Self {
        let (finder, stroll, flying) = Default::default();
        Self { script, map: None, finder, step: 0, began: None, stroll, flying }
    }

    pub fn land(&mut self, stage: &mut Stage) -> Result<(), Error> {
        let now = stage.now() + 1e-9;
        let mut landed = self.flying.extract_if(.., |thing| thing.0 <= now);
        landed.try_for_each(|(_, at, range)| stage.sound(SoundKind::Impact, at, range, None))
    }

    /// Takes steps until one has used the next `seconds`, and says whether one has.
    pub fn perform(&mut self, stage: &mut Stage, seconds: f64) -> Result<bool, Error> {
        while let Some(action) = self.in_hand() {
            if self.began.is_none() {
                if let Some(stance) = &self.script.steps[self.step].stance {
                    stage.guards.world_mut().set_stance(stage.player, stance)?;
                }
                self.begin(stage, action)?;
            }
            let spent = stage.now() - *self.began.get_or_insert(stage.now()) + 1e-9;
            if !self.work(stage, action, spent, seconds)? {
                return Ok(true);
            }
            (self.step, self.began) = (self.step + 1, None);
            // The walk has used these seconds.
            if matches!(action, Action::Go { .. } | Action::Link { .. }) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn in_hand(&self) -> Option<Action> {
        self.script.steps.get(self.step).map(|order| order.action)
    }

    pub fn is_on_link(&self) -> bool {
        self.stroll.is_on_link()
    }

    /// A warning, if the run ended at `now` before the steps did.
    pub fn left_undone(&self, now: f64) -> Option<String> {
        let is_spent = |seconds| self.began.is_some_and(|began| now - began + 1e-9 >= seconds);
        let is_over = matches!(self.in_hand(), Some(Action::Steer { seconds, .. }) if is_spent(seconds));
        let (done, count) = (self.step + usize::from(is_over), self.script.steps.len());
        let is_idle = |action| matches!(action, Action::Wait { .. } | Action::Until { .. });
        let (is_cut, step) = (!self.script.steps[done..].iter().all(|order| is_idle(order.action)), done + 1);
        is_cut.then(|| {
            format!("the run ends during step {step} of {count}; a longer `duration` would play the rest")
        })
    }

    fn refuse(&self, stage: &Stage, message: String, fix: &str) -> Error {
        let message = format!(
            "at {:.1} s, with the player at {}, {message}",
            stage.now(),
            place(stage.level, stage.feet)
        );
        Error::File(self.script.blame(self.step, message, fix.to_owned()))
    }

    fn begin(&mut self, stage: &mut Stage, action: Action) -> Result<(), Error> {
        let def = stage.level.def();
        match action {
            Action::Go { to } => {
                let mut options = NavOptions::default();
                (options.walker, options.radius, options.speed) =
                    (Walker::Player, def.player.radius, def.player.speed.max(0.01));
                let map = match &mut self.map {
                    Some(map) => map,
                    none => none.insert(NavMap::new(stage.level, options)?),
                };
                map.follow(stage.guards.world());
                let (message, fix) = match self.finder.shortest(map, stage.feet, to) {
                    Ok(Some(path)) => {
                        let stroll = Stroll::new(path.points());
                        self.set_off(stage, stroll, to);
                        return Ok(());
                    }
                    Ok(None) => (
                        "there is no way to",
                        "check its `floor`, and the doors and links that the player may use",
                    ),
                    Err(_) => (
                        "there is no room to stand at",
                        "move the point out of the wall, or name its `floor`",
                    ),
                };
                Err(self.refuse(stage, format!("{message} {}", place(stage.level, to)), fix))
            }
            Action::Link { link } => {
                let fix =
                    format!("`go` to within {ARM} m of an end that it leads from, with nothing between");
                let far = || self.refuse(stage, "the link is out of reach".to_owned(), &fix);
                let ends = stage.way_over(link).ok_or_else(far)?;
                self.set_off(stage, Stroll::over(link, ends), ends[1]);
                Ok(())
            }
            Action::Throw { to, .. } => {
                self.check_throw(stage, to)?;
                stage.did(PlayerAction::Throw { to });
                Ok(())
            }
            Action::Door { door, .. } => {
                self.check_reach(stage, "door", &def.doors[door].shape, &def.doors[door].floor)
            }
            Action::Window { window, breaks: true, .. } => {
                self.check_throw(stage, under_window(stage, window))
            }
            Action::Window { window, .. } => {
                self.check_reach(stage, "window", &def.windows[window].shape, &def.windows[window].floor)
            }
            _ => Ok(()),
        }
    }

    fn set_off(&mut self, stage: &mut Stage, stroll: Stroll, to: [f64; 3]) {
        self.stroll = stroll;
        let stance = stage.guards.world().stance(stage.player).unwrap_or_default().to_owned();
        stage.did(PlayerAction::Go { to, stance });
    }

    fn check_throw(&self, stage: &Stage, to: [f64; 3]) -> Result<(), Error> {
        let metres = apart(stage.feet, to);
        if metres > THROW {
            let message = format!("that is {metres:.1} m away, and a throw carries {THROW} m");
            return Err(self.refuse(stage, message, "`go` nearer first"));
        }
        Ok(())
    }

    fn check_reach(
        &self,
        stage: &Stage,
        kind: &str,
        shape: &Shape,
        floor: &Option<String>,
    ) -> Result<(), Error> {
        let message = match stage.gap_to(shape, floor) {
            None => format!("the {kind} is on another floor"),
            Some(metres) if metres > ARM + 1e-6 => {
                format!("the {kind} is {metres:.1} m away, which is too far to reach")
            }
            _ => return Ok(()),
        };
        Err(self.refuse(stage, message, &format!("`go` to within {ARM} m of it first")))
    }

    /// Carries on with an action that has taken `spent` seconds so far, and says whether it is done.
    fn work(&mut self, stage: &mut Stage, action: Action, spent: f64, seconds: f64) -> Result<bool, Error> {
        let def = stage.level.def();
        match action {
            Action::Go { .. } | Action::Link { .. } => {
                let speed = stage.pace()?;
                return match self.stroll.advance(stage, speed, seconds)? {
                    Going::Barred(door) => {
                        let message = format!("\"{}\" has been shut in their way", def.doors[door].name);
                        Err(self.refuse(stage, message, "go sooner, or by another way"))
                    }
                    going => Ok(matches!(going, Going::Arrived)),
                };
            }
            Action::Steer { seconds: total, .. } if spent >= total => {}
            Action::Steer { heading, seconds: total } => {
                let seconds = if total - spent + SLACK >= seconds { seconds } else { total - spent };
                stage.move_player(stage.slid(direction(heading.to_radians()) * stage.pace()? * seconds))?;
                return Ok(false);
            }
            Action::Wait { seconds } => return Ok(spent >= seconds),
            Action::Until { time } => return Ok(stage.now() + 1e-9 >= time),
            Action::Throw { to, range, stays: false } => {
                self.flying.push((stage.now() + apart(stage.feet, to) / FLIGHT, to, range));
            }
            Action::Throw { to, .. } if spent < apart(stage.feet, to) / FLIGHT => return Ok(false),
            Action::Throw { to, range, .. } => stage.sound(SoundKind::Impact, to, range, None)?,
            Action::Door { door, open: true } if spent < def.doors[door].time => return Ok(false),
            Action::Door { door, open } => stage.use_door(door, open)?,
            Action::Light { light, on } => {
                stage.did(PlayerAction::Light { light, on });
                stage.guards.world_mut().set_light(light, on)?;
            }
            Action::Window { window, breaks, range } => {
                let at = under_window(stage, window);
                stage.did(PlayerAction::Window { window, broke: breaks });
                stage.camera.windows.push(window);
                stage.guards.report(Changed::Window(window), at)?;
                stage.sound(SoundKind::Impact, at, range, None)?;
            }
            Action::TakeDown { guard, by_shot, range, patience } => {
                return self.take_down(
                    stage,
                    guard,
                    by_shot.then_some(range),
                    (spent >= patience).then_some(patience),
                );
            }
            Action::Fire { range } => {
                stage.did(PlayerAction::Fire);
                stage.sound(SoundKind::Gunfire, stage.feet, range, None)?;
            }
            Action::Leave => {
                stage.did(PlayerAction::Leave);
                stage.guards.world_mut().remove_target(stage.player)?;
            }
        }
        Ok(true)
    }

    /// `shot` is how far the shot carries, if it is by one. `waited` is given once patience has run out.
    fn take_down(
        &self,
        stage: &mut Stage,
        named: Option<usize>,
        shot: Option<f64>,
        waited: Option<f64>,
    ) -> Result<bool, Error> {
        let Some(Victim { is_open, metres, guard, at }) = stage.victim(named, shot.is_some()) else {
            return Err(self.refuse(
                stage,
                "there is no such guard left standing".to_owned(),
                "remove this step",
            ));
        };
        if is_open {
            stage.did(PlayerAction::TakeDown { guard, by_shot: shot.is_some() });
            stage.guards.take_down(stage.ids[guard])?;
            stage.camera.bodies.push((guard, at));
            shot.map_or(Ok(()), |range| stage.sound(SoundKind::Gunfire, stage.feet, range, Some(at)))?;
            return Ok(true);
        }
        let Some(waited) = waited else { return Ok(false) };
        let (name, there) = (&stage.play.guards[guard].name, place(stage.level, at));
        let (why, fix) = match shot {
            None if metres > LUNGE => (format!("{metres:.1} m away"), format!("`go` to within {LUNGE} m")),
            _ => ("behind something".to_owned(), "`go` where there is a clear line".to_owned()),
        };
        let message = format!("\"{name}\" is {why} at {there}, after a wait of {waited} s");
        Err(self.refuse(stage, message, &format!("{fix} first, or give the step more `patience`")))
    }
}

fn under_window(stage: &Stage, window: usize) -> [f64; 3] {
    let def = &stage.level.def().windows[window];
    let corners = def.shape.corners();
    let mean = |axis: usize| corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64;
    [mean(0), mean(1), stage.level.elevation(def.floor.as_deref()).unwrap_or(0.0)]
}
