//! Meshes against the levels that they make.

mod climbing;
mod walls;

use sneakpath::{Level, LevelDef, Route, Shape};

use super::{Solids, Storey, solids};

type Mesh = Vec<[[f64; 3]; 3]>;

fn quad([a, b, c, d]: [[f64; 3]; 4]) -> Mesh {
    vec![[a, b, c], [a, c, d]]
}

/// A box whose top is at one height in the west and another in the east.
fn wedge([west, south, east, north]: [f64; 4], bottom: f64, tops: [f64; 2]) -> Mesh {
    let corner = |i: usize| [[west, east][i & 1], [south, north][i >> 1 & 1], [bottom, tops[i & 1]][i >> 2]];
    let sides = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
    sides.into_iter().flat_map(|side| quad(side.map(corner))).collect()
}

fn block(rect: [f64; 4], bottom: f64, top: f64) -> Mesh {
    wedge(rect, bottom, [top, top])
}

fn ground() -> Mesh {
    block([-15., -15., 15., 15.], -0.2, 0.0)
}

fn turn([x, y]: [f64; 2], degrees: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    [x * cos - y * sin, x * sin + y * cos]
}

fn turned(mesh: &Mesh, degrees: f64) -> Mesh {
    let corner = |[x, y, z]: [f64; 3]| [turn([x, y], degrees)[0], turn([x, y], degrees)[1], z];
    mesh.iter().map(|triangle| triangle.map(corner)).collect()
}

fn made(meshes: &[Mesh]) -> Solids {
    solids(meshes, &[], 0.3).unwrap()
}

fn level(solids: &Solids, from: [f64; 3], to: [f64; 3]) -> Level {
    let mut def = LevelDef::new([-40., -40., 40., 40.], [from[0], from[1]], [to[0], to[1]]);
    def.walls = solids.walls.iter().map(|wall| &wall.1).chain(&solids.pits).cloned().collect();
    (def.floors, def.links) = (solids.floors.clone(), solids.links.clone());
    [def.player.floor, def.goal.floor] =
        [from, to].map(|at| solids.floor_under(at).map(|floor| floor.0.into()));
    Level::new(def).unwrap()
}

/// Whether the player can walk straight from one point to the other.
fn walks(solids: &Solids, from: [f64; 3], to: [f64; 3]) -> bool {
    level(solids, from, to).replay(&Route::new(vec![[from[0], from[1], 0.0], [to[0], to[1], 60.0]])).is_ok()
}
