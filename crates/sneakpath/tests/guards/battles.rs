//! Levels for fights, and what tests ask of them.

use sneakpath::guards::{Act, Behaviour, GuardEventKind, Stage, Task};
use sneakpath::{Awareness, Target, TargetId};

use crate::scenes::*;

/// A solid block 3 m high with a player's ladder on its north and east sides, and two huts to hide behind.
pub const ROOF: &str = r#"
floor = [{ name = "roof", elevation = 3, rect = [26, 6, 34, 14] }]
wall = [{ rect = [26, 6, 34, 14], height = 3 }, { rect = [11, 3, 13, 7] }, { rect = [11, 13, 13, 17] }]
area = [{ name = "roof", rect = [26, 6, 34, 14], floor = "roof", tag = "rooftop" }]
link = [
  { name = "north", kind = "ladder", from = [30, 14.6], to = { at = [30, 13.4], floor = "roof" }, duration = 2, used_by = ["player"] },
  { name = "east", kind = "ladder", from = [34.6, 10], to = { at = [33.4, 10], floor = "roof" }, duration = 2, used_by = ["player"] },
]
"#;
pub const EDGE: [f64; 3] = [26.4, 10.0, 3.0];

/// A room from 22 to 30 m east and 6 to 14 m north. It has a doorway in the middle of its west wall, and perhaps
/// another in its east wall.
pub fn room(has_back_door: bool) -> String {
    let east = if has_back_door {
        "[30, 6, 30.3, 9.3] }, { rect = [30, 10.7, 30.3, 14]"
    } else {
        "[30, 6, 30.3, 14]"
    };
    format!(
        "wall = [{{ rect = [21.7, 5.7, 30.3, 6] }}, {{ rect = [21.7, 14, 30.3, 14.3] }}, \
         {{ rect = [21.7, 6, 22, 9.3] }}, {{ rect = [21.7, 10.7, 22, 14] }}, {{ rect = {east} }}]\n"
    )
}

pub fn is_in_room([x, y, _]: [f64; 3]) -> bool {
    (22.0..30.0).contains(&x) && (6.0..14.0).contains(&y)
}

pub const NAMES: [&str; 4] = ["ann", "bob", "cat", "dan"];

/// Up to four guards who face east, from 16 to 18 m east.
pub fn squad(count: usize) -> String {
    let places = [[18.0, 10.0], [17.0, 8.0], [17.0, 12.5], [16.0, 10.5]];
    NAMES.iter().zip(places).take(count).map(|(name, at)| post(name, at, 0.0)).collect()
}

impl Scene {
    /// Adds a player, and has the game tell every guard where it is.
    pub fn enemy(&mut self, at: [f64; 3]) -> TargetId {
        let player = self.guards.world_mut().add_target(Target::at(at)).unwrap();
        self.reveal(player);
        player
    }

    pub fn reveal(&mut self, player: TargetId) {
        let world = self.guards.world_mut();
        let at = world.target(player).unwrap().at;
        for id in world.observers().collect::<Vec<_>>() {
            world.set_link(id, player, Awareness::Certain, at).unwrap();
        }
        self.step();
    }

    pub fn act(&self, name: &str) -> Act {
        self.guards.intent(self.id(name)).unwrap().act
    }

    /// Whether a guard has the cue to shoot.
    pub fn shoots(&self, name: &str) -> bool {
        self.task(name) == Task::Engage && matches!(self.act(name), Act::Look { .. } | Act::Hold { .. })
    }

    pub fn is_still(&self, name: &str) -> bool {
        !matches!(self.act(name), Act::Go { .. })
    }

    /// Those of [`NAMES`] who are in the level and alive.
    pub fn living(&self) -> Vec<&'static str> {
        NAMES.into_iter().filter(|name| self.guards.world().guard(name).is_some()).collect()
    }

    pub fn with_task(&self, task: Task) -> Vec<&'static str> {
        self.living().into_iter().filter(|name| self.task(name) == task).collect()
    }

    /// Each behaviour that has begun, with its variation and whether it was again.
    pub fn begun(&self) -> Vec<(Behaviour, u8, bool)> {
        let began = |kind: &GuardEventKind| match *kind {
            GuardEventKind::GroupBegan { behaviour, variation, is_again, .. } => {
                Some((behaviour, variation, is_again))
            }
            _ => None,
        };
        self.events.iter().filter_map(|event| began(&event.kind)).collect()
    }

    /// The behaviours that have begun and not ended.
    pub fn running(&self) -> Vec<Behaviour> {
        let mut running = Vec::new();
        for event in &self.events {
            match event.kind {
                GuardEventKind::GroupBegan { behaviour, .. } => running.push(behaviour),
                GuardEventKind::GroupEnded { behaviour } => {
                    running.remove(
                        running.iter().position(|&own| own == behaviour).expect("it ended and never began"),
                    );
                }
                _ => {}
            }
        }
        running
    }

    #[track_caller]
    pub fn until_running(&mut self, seconds: f64, behaviour: Behaviour) {
        self.until(seconds, |scene| scene.running() == [behaviour]);
    }

    /// The least distance between two guards.
    pub fn closest(&self) -> f64 {
        let world = self.guards.world();
        let places: Vec<[f64; 3]> = world.observers().map(|id| world.posture(id).unwrap().at).collect();
        let pairs =
            places.iter().enumerate().flat_map(|(i, a)| places[..i].iter().map(|b| flat(*a, [b[0], b[1]])));
        pairs.fold(f64::INFINITY, f64::min)
    }

    pub fn is_fighting(&self) -> bool {
        self.living().iter().any(|name| self.stage(name) == Stage::Combat)
    }
}
