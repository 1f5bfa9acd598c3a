//! A moment of a playtest as JSON. What is large and seldom changes is sent only when it has.

use serde_json::{Value, json};
use sneakpath::bulk::{Action, Rect, V};
use sneakpath::{Level, Shape};
use sneakpath_analysis::simulate::play::{Frame, Line, Live};

use crate::scene::rounded;
use crate::scene::sight::{live_light, live_views};

/// With more guards than this, their views are left out.
const MOST_VIEWS: usize = 100;
/// The seconds between copies of the search's map.
const MAP_INTERVAL: f64 = 0.33;
/// Places with less than this share of the likeliest's chance would not show.
const FAINTEST: f32 = 0.005;

/// What the browser has been told.
#[derive(Default)]
pub(super) struct Teller {
    /// The doors and the lamps.
    switches: Option<[Vec<bool>; 2]>,
    map_due: f64,
    events: usize,
    story: Vec<Line>,
    /// Not told yet.
    rings: Vec<Value>,
}

impl Teller {
    /// Notes a `step` or a `noise` that carries for `range`, or a `throw` or a `shot` that goes `to` a point.
    pub fn ring(&mut self, kind: &str, time: f64, at: [f64; 3], range: f64, to: Option<[f64; 3]>) {
        self.rings.push(json!({ "kind": kind, "time": time, "at": at, "range": range, "to": to }));
    }

    /// `is_stop` says that no other may follow for a while.
    pub fn frame(&mut self, level: &Level, live: &mut Live, is_stop: bool) -> Value {
        let has_map = is_stop || live.duration() >= self.map_due;
        let frame = live.frame(has_map);
        for noise in &frame.noises {
            let kind = if noise.aimed.is_some() { "shot" } else { "noise" };
            self.ring(kind, noise.time, noise.at, noise.range, noise.aimed);
        }
        let mut value = moment(level, live, &frame);
        value["rings"] = std::mem::take(&mut self.rings).into();
        if has_map {
            self.map_due = live.duration() + MAP_INTERVAL;
            value["chances"] = chances(&frame);
        }
        let switches = Some([frame.doors, frame.lights]);
        if switches != self.switches {
            value["switches"] = json!(switches);
            value["light"] = live_light(level, live.world());
            self.switches = switches;
        }
        let play = live.play();
        let first =
            play.guards.iter().position(|own| own.noticed_at.is_some() && own.noticed_at == play.noticed_at);
        value["noticed"] = json!(first.map(|guard| json!({ "guard": guard, "time": play.noticed_at })));
        if std::mem::replace(&mut self.events, play.events.len()) != play.events.len() {
            // Later events can reword or withdraw the last few lines.
            let story = play.story(level);
            let kept = story.iter().zip(&self.story).take_while(|(new, old)| new == old).count();
            let lines = story[kept..].iter().map(|line| json!([line.time, line.guard, line.text]));
            value["story"] = json!({ "kept": kept, "lines": lines.collect::<Value>() });
            self.story = story;
        }
        value
    }
}

fn moment(level: &Level, live: &Live, frame: &Frame) -> Value {
    let (world, (player, ids)) = (live.world(), live.ids());
    let guards = frame.guards.iter().zip(ids).map(|(guard, &id)| {
        guard.as_ref().map(|guard| {
            let link = world.link(id, player);
            json!({
                "at": guard.posture.at.map(rounded), "heading": guard.posture.heading.round(),
                "meter": link.map_or(0.0, |link| rounded(link.meter)),
                "sees": link.is_some_and(|link| link.in_sight),
                "stage": guard.stage.name(), "task": guard.task.name(), "say": guard.say,
            })
        })
    });
    let (feet, stance) = frame.player.clone().unwrap_or_default();
    let (shown, task) = (world.visibility(player).unwrap_or_default(), live.task());
    let usable = task.or_else(|| Some(live.usable()?.0));
    json!({
        "time": live.duration(), "feet": feet.map(rounded), "stance": stance,
        // The senses have not looked yet at time 0.
        "gem": (live.duration() > 0.0).then(|| rounded(shown.value())),
        "guards": guards.collect::<Vec<_>>(), "bodies": frame.bodies,
        "views": (ids.len() <= MOST_VIEWS).then(|| live_views(level, world)),
        "collected": live.collected(), "won": live.has_won(),
        "use": usable.map(|action| prompt(level, action, task.is_some())), "busy": task.is_some(),
        "victim": live.victim().filter(|_| task.is_none()),
    })
}

fn prompt(level: &Level, action: Action, is_under_way: bool) -> String {
    let def = level.def();
    let (verbs, name) = match action {
        Action::Door { door, open: true } => (["Open", "Opening"], &def.doors[door].name),
        Action::Door { door, .. } => (["Shut", "Shutting"], &def.doors[door].name),
        Action::Light { light, on: true } => (["Switch on", "Switching on"], &def.lights[light].name),
        Action::Light { light, .. } => (["Switch off", "Switching off"], &def.lights[light].name),
        Action::Link { link } => (["Take", "Taking"], &def.links[link].name),
        _ => return String::new(),
    };
    format!("{} {name}", verbs[usize::from(is_under_way)])
}

/// Each place as `[x, y, z, share]`, where the likeliest has a share of 1.
fn chances(frame: &Frame) -> Value {
    let most = frame.chances.iter().map(|place| place.1).fold(0.0, f32::max);
    let shown = frame.chances.iter().filter(|place| place.1 >= FAINTEST * most);
    shown
        .map(|&([x, y, z], chance)| json!([x, y, z, chance / most].map(|part| rounded(part.into()))))
        .collect()
}

/// The middle of an outline's box.
pub(super) fn middle(shape: &Shape) -> [f64; 2] {
    let rect = Rect::around(shape.corners().into_iter().map(V::from));
    rect.min.midpoint(rect.max).into()
}
