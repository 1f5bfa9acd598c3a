//! A player who takes a scenario's steps in order.

use sneakpath::bulk::{Action, Script, gap};
use sneakpath::guards::Changed;
use sneakpath::nav::{NavMap, NavOptions, Pathfinder, Walker};
use sneakpath::{Shape, SoundKind};

use super::stage::Stage;
use super::stroll::{Going, Stroll};
use super::{Deed, Player, apart, place, raised};
use crate::Error;

/// In metres: from the body to a door or a window, between the feet in a takedown, and the longest throw.
const ARM: f64 = 1.0;
const LUNGE: f64 = 1.5;
const THROW: f64 = 30.0;
/// How fast a thrown thing flies, in m/s.
const FLIGHT: f64 = 15.0;
/// The heights over the feet that a shot leaves from, and that it may hit, in metres.
const MUZZLE: f64 = 1.5;
const MARKS: [f64; 2] = [1.65, 1.0];

pub(super) struct Actor<'a> {
    script: &'a Script,
    map: NavMap,
    finder: Pathfinder,
    /// The step in hand, and when it was begun.
    step: usize,
    began: Option<f64>,
    stroll: Stroll,
}

impl Player for Actor<'_> {
    fn act(&mut self, stage: &mut Stage, seconds: f64) -> Result<bool, Error> {
        while let Some(order) = self.script.steps.get(self.step) {
            if self.began.is_none() {
                if let Some(stance) = &order.stance {
                    stage.guards.world_mut().set_stance(stage.player, stance)?;
                }
                self.begin(stage, order.action)?;
            }
            let spent = stage.now() - *self.began.get_or_insert(stage.now()) + 1e-9;
            if !self.work(stage, order.action, spent, seconds)? {
                return Ok(true);
            }
            (self.step, self.began) = (self.step + 1, None);
            // The walk has used these seconds.
            if matches!(order.action, Action::Go { .. }) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl<'a> Actor<'a> {
    pub fn new(script: &'a Script) -> Result<Self, Error> {
        let (player, mut options) = (&script.level.def().player, NavOptions::default());
        (options.walker, options.radius, options.speed) =
            (Walker::Player, player.radius, player.speed.max(0.01));
        let (map, finder, stroll) =
            (NavMap::new(&script.level, options)?, Pathfinder::default(), Stroll::default());
        Ok(Self { script, map, finder, step: 0, began: None, stroll })
    }

    /// A warning, if the run ended before the steps did.
    pub fn left_undone(&self) -> Option<String> {
        let (step, count) = (self.step + 1, self.script.steps.len());
        let is_idle = |action| matches!(action, Action::Wait { .. } | Action::Until { .. });
        let is_cut = !self.script.steps[self.step..].iter().all(|order| is_idle(order.action));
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
                self.map.follow(stage.guards.world());
                let (message, fix) = match self.finder.shortest(&self.map, stage.feet, to) {
                    Ok(Some(path)) => {
                        self.stroll = Stroll::new(path.points());
                        let stance = stage.guards.world().stance(stage.player).unwrap_or_default().to_owned();
                        stage.did(Deed::Go { to, stance });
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
            Action::Throw { to, .. } => {
                self.check_throw(stage, to)?;
                stage.did(Deed::Throw { to });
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
        let ([x, y, z], radius) = (stage.feet, stage.level.def().player.radius);
        let metres = gap(shape, [x, y]) - radius;
        let message = match stage.level.elevation(floor.as_deref()) {
            Some(own) if (own - z).abs() > 1.0 => format!("the {kind} is on another floor"),
            _ if metres > ARM + 1e-6 => {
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
            Action::Go { .. } => {
                let world = stage.guards.world();
                let stance = world.profiles().stance(world.stance(stage.player).unwrap_or("walk"))?;
                let speed = stance.speed.min(def.player.speed);
                return match self.stroll.advance(stage, speed, seconds)? {
                    Going::Barred(door) => {
                        let message = format!("\"{}\" has been shut in their way", def.doors[door].name);
                        Err(self.refuse(stage, message, "go sooner, or by another way"))
                    }
                    going => Ok(matches!(going, Going::Arrived)),
                };
            }
            Action::Wait { seconds } => return Ok(spent >= seconds),
            Action::Until { time } => return Ok(stage.now() + 1e-9 >= time),
            Action::Throw { to, .. } if spent < apart(stage.feet, to) / FLIGHT => return Ok(false),
            Action::Throw { to, range } => stage.sound(SoundKind::Impact, to, range, None)?,
            Action::Door { door, open: true } if spent < def.doors[door].time => return Ok(false),
            Action::Door { door, open } => stage.use_door(door, open)?,
            Action::Light { light, on } => {
                stage.did(Deed::Light { light, on });
                stage.guards.world_mut().set_light(light, on)?;
            }
            Action::Window { window, breaks, range } => {
                let at = under_window(stage, window);
                stage.did(Deed::Window { window, broke: breaks });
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
                stage.did(Deed::Fire);
                stage.sound(SoundKind::Gunfire, stage.feet, range, None)?;
            }
            Action::Leave => {
                stage.did(Deed::Leave);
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
        let world = stage.guards.world();
        let weigh = |guard: usize| {
            let (at, eyes) =
                (world.posture(stage.ids[guard])?.at, stage.level.def().guards[guard].eye_height);
            let is_clear = |mark: f64| world.is_clear(raised(stage.feet, MUZZLE), raised(at, mark));
            let metres = apart(stage.feet, at);
            let is_open = (shot.is_some() || metres <= LUNGE) && MARKS.into_iter().chain(eyes).any(is_clear);
            Some((is_open, metres, guard, at))
        };
        let choices = named.map_or(0..stage.ids.len(), |guard| guard..guard + 1).filter_map(weigh);
        let Some((is_open, metres, guard, at)) =
            choices.min_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)))
        else {
            return Err(self.refuse(
                stage,
                "there is no such guard left standing".to_owned(),
                "remove this step",
            ));
        };
        if is_open {
            stage.did(Deed::TakeDown { guard, by_shot: shot.is_some() });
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
