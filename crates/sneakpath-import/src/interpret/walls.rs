//! Walls and floors. There may be very many, so only one wall of each sort goes through the level's reader.

use std::collections::HashMap;

use sneakpath::{Error, LevelDef, Shape, WallDef};

use super::Draft;
use super::solids::{Storey, solids};
use crate::mapping::{Node, Origin, Role};
use crate::scene::Figure;

/// The most walls made before the level's own, lower limit is checked.
const MAX_WALLS: usize = 1_000_000;

pub(super) struct Wall {
    pub piece: usize,
    /// Its index among the sorts.
    sort: usize,
    def: WallDef,
}

impl Draft<'_> {
    /// Makes the walls, and gives a table for each sort of them.
    pub(super) fn walls(&mut self, step_height: f64) -> Result<Vec<Node>, Error> {
        let (mut sorts, mut indices) = (Vec::new(), HashMap::new());
        let (mut meshes, mut owners) = (Vec::new(), Vec::new());
        let pieces = self.pieces;
        for piece in self.all(Role::Wall) {
            let mut values = self.values(piece, Role::Wall);
            let sort = *indices.entry(format!("{:?}", values.entries())).or_insert(sorts.len());
            if sort == sorts.len() {
                super::shapes::fill_shape(&mut values, &Shape::Rect([0.0, 0.0, 1.0, 1.0]));
                sorts.push(values);
            }
            if let Figure::Mesh(triangles) = &pieces[piece].thing.figure {
                let corner = |[x, y, height]: [f64; 3]| {
                    let [x, y] = self.frame.to_level([x, y]);
                    [x, y, height / self.frame.unit]
                };
                meshes.push(triangles.iter().map(|triangle| triangle.map(corner)).collect());
                owners.push((piece, sort));
                continue;
            }
            let shapes = self.shapes(piece, true);
            if shapes.is_empty() {
                self.leave_out("a wall with no area", piece);
            }
            self.walls.extend(shapes.into_iter().map(|shape| Wall { piece, sort, def: WallDef::new(shape) }));
            if self.walls.len() > MAX_WALLS {
                return Err(Error::new(
                    format!("the map has over {MAX_WALLS} walls"),
                    "simplify it, or split it",
                ));
            }
        }
        if !meshes.is_empty() {
            let storeys = self.mapping.storeys.iter();
            let storeys: Vec<_> =
                storeys.map(|(name, heights)| Storey { name: name.clone(), heights: *heights }).collect();
            let mut solids = solids(&meshes, &storeys, step_height)?;
            let wall =
                |(mesh, def): (usize, WallDef)| Wall { piece: owners[mesh].0, sort: owners[mesh].1, def };
            self.walls.extend(std::mem::take(&mut solids.walls).into_iter().map(wall));
            self.solids = Some(solids);
        }
        Ok(sorts)
    }

    /// Puts the walls in place of their sorts, with which `def.walls` begins, and adds what else the meshes make.
    pub(super) fn build_walls(&self, def: &mut LevelDef, sorts: usize) {
        let added = def.walls.split_off(sorts.min(def.walls.len()));
        let walls = self.walls.iter().map(|Wall { sort, def: own, .. }| {
            let mut wall = own.clone();
            if let Some(sort) = def.walls.get(*sort) {
                wall.blocks = sort.blocks;
                // The heights of a mesh are its own.
                if own.height.is_none() {
                    (wall.height, wall.base, wall.floor) = (sort.height, sort.base, sort.floor.clone());
                }
            }
            wall
        });
        def.walls = walls.chain(added).collect();
        if let Some(solids) = &self.solids {
            def.walls.extend_from_slice(&solids.pits);
            def.floors.extend_from_slice(&solids.floors);
            def.links.extend_from_slice(&solids.links);
        }
    }

    /// Where the value at `path` of the level's wall `index` came from.
    pub(super) fn wall_origin(&self, tree: &Node, sorts: usize, index: usize, path: &str) -> Origin {
        let Some(wall) = self.walls.get(index) else {
            return tree.origin_at(&format!("wall[{}]{path}", index - self.walls.len() + sorts));
        };
        match tree.origin_at(&format!("wall[{}]{path}", wall.sort)) {
            origin @ Origin::Mapping(_) => origin,
            _ => Origin::Piece(wall.piece),
        }
    }
}
