//! Small worlds, and a character who walks them.

use sneakpath::Level;
use sneakpath::nav::*;

pub const FOOD: &str = "hunger";

pub fn at(x: usize, y: usize) -> [f64; 3] {
    [x as f64, y as f64, 0.0]
}

/// Sullins's world: tiles of 1 m with four neighbours.
pub fn tiles(width: usize, height: usize) -> GraphDef {
    let places = (0..width * height).map(|i| at(i % width, i / width)).collect();
    let east = (0..width * height).filter(|i| i % width > 0).map(|i| StepDef::new(i - 1, i));
    let north = (width..width * height).map(|i| StepDef::new(i - width, i));
    GraphDef::new(places, east.chain(north).collect())
}

/// Objects named "0", "1" and so on, each at a tile with its probability of food.
pub fn larder(graph: &GraphDef, objects: &[(usize, usize, f64)]) -> (Terrain, Vec<ObjectId>) {
    let mut terrain = Terrain::new(&NavMap::from_graph(graph).unwrap(), &[NeedDef::new(FOOD)]).unwrap();
    let add =
        |(i, &(x, y, p)): (usize, _)| terrain.add(Object::new(i.to_string(), at(x, y), FOOD, p)).unwrap();
    let ids = objects.iter().enumerate().map(add).collect();
    (terrain, ids)
}

/// A level of 30 by 12 m with the need for food, and whatever `rest` adds.
pub fn level_text(rest: &str) -> String {
    "version = 1\nbounds = [0, 0, 30, 12]\nplayer.start = [1, 1]\ngoal.at = [2, 1]\n\
     need = [{ name = \"hunger\" }]\n"
        .to_owned()
        + rest
}

pub fn of_level(rest: &str) -> (NavMap, Terrain) {
    let level = Level::from_toml(&level_text(rest)).unwrap();
    let map = NavMap::new(&level, NavOptions::default()).unwrap();
    let terrain = Terrain::from_level(&map, &level).unwrap();
    (map, terrain)
}

pub struct Character {
    pub seeker: Seeker,
    pub at: [f64; 3],
    pub time: f64,
    pub steps: Vec<Waypoint>,
}

impl Character {
    pub fn new(terrain: &Terrain, at: [f64; 3]) -> Self {
        Self { seeker: terrain.seeker(), at, time: 0.0, steps: Vec::new() }
    }

    /// Decides once, and takes the step if it is one. A step takes a second.
    pub fn act(&mut self, terrain: &Terrain) -> Decision {
        let decision = terrain.decide(&mut self.seeker, self.at, self.time).unwrap();
        if let Decision::Step { to, .. } = decision {
            (self.at, self.time) = (to.at, self.time + 1.0);
            self.steps.push(to);
        }
        decision
    }

    /// Walks until the answer is something other than a step.
    pub fn walk(&mut self, terrain: &Terrain) -> Decision {
        let mut decisions = (0..10_000).map(|_| self.act(terrain));
        decisions.find(|decision| !matches!(decision, Decision::Step { .. })).expect("the walk ends")
    }

    /// The names of the attractors and objects that it comes to, if every object is empty.
    pub fn tour(&mut self, terrain: &Terrain) -> Vec<String> {
        let mut names = Vec::new();
        while names.len() < 100 {
            let id = match self.walk(terrain) {
                Decision::Entered(id) => id,
                Decision::Arrived(id) => {
                    terrain.learn(&mut self.seeker, id, &[], self.time).unwrap();
                    id
                }
                other => {
                    assert_eq!(other, Decision::NothingLeft);
                    return names;
                }
            };
            names.push(terrain.object(id).unwrap().name.clone());
        }
        panic!("the search does not end: {names:?}");
    }
}
