//! Gives tiles their roles, and merges those alike into things.

use std::borrow::Cow;
use std::collections::HashMap;

use sneakpath::Error;

use super::choose::{Choice, Piece, decide};
use super::notes::{layer, quoted};
use super::{tangles, tiles, usual, values};
use crate::mapping::{Mapping, Role};
use crate::scene::{Figure, Grid, Kind, Label, Point, Scene, Thing};

/// The most corners of collision shapes that are placed, and the most things other than walls made of tiles.
const MAX_CORNERS: usize = 4_000_000;
const MAX_PIECES: usize = 50_000;

/// The cells of one grid that mean the same.
struct Group {
    label: Label,
    role: Role,
    selects: Vec<usize>,
    whole: Vec<(i32, i32)>,
    shapes: Vec<Vec<Point>>,
}

fn label_of(grid: &Grid, kind: &Kind) -> Label {
    let mut label = grid.label.clone();
    label.name.clone_from(&kind.label.name);
    if !kind.label.class.is_empty() {
        label.class.clone_from(&kind.label.class);
    }
    label.properties.extend(kind.label.properties.clone());
    label
}

/// A layer of tiles named `path` or `lights` is a picture of those, so a layer's name makes only walls.
fn usual_role(label: &Label, kind: &Kind) -> Option<Role> {
    let own = usual::by_own_names(label, false).filter(|role| !matches!(role, Role::Patrol | Role::Stop));
    let is_wall = own.is_some() || usual::by_layer(label) == Some(Role::Wall) || !kind.solid.is_empty();
    own.filter(|&role| role != Role::Wall).or(usual::is_solid(label).unwrap_or(is_wall).then_some(Role::Wall))
}

fn fills_cell(kind: &Kind, [width, height]: [f64; 2]) -> bool {
    let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
    match &kind.solid[..] {
        [] => true,
        [shape] => shape.len() == 4 && corners.iter().all(|corner| shape.contains(corner)),
        _ => false,
    }
}

pub(super) fn choose(scene: &Scene, mapping: &Mapping, choice: &mut Choice) -> Result<(), Error> {
    let (mut corners, mut made) = (0, 0);
    for grid in &scene.grids {
        let too_many = |what: String| {
            let message = format!(
                "with layer {}, the tiles make more than the limit of {what}",
                quoted(layer(&grid.label))
            );
            Error::new(message, "ignore the layer in a mapping, or split the map")
        };
        let place = |[x, y]: Point| [grid.origin[0] + x * grid.cell[0], grid.origin[1] + y * grid.cell[1]];
        let mut counts = vec![0; grid.kinds.len()];
        grid.cells.iter().for_each(|cell| counts[cell.2 as usize] += 1);
        let (mut groups, mut indices, mut homes) = (Vec::new(), HashMap::new(), Vec::new());
        for (kind, count) in grid.kinds.iter().zip(counts) {
            let label = label_of(grid, kind);
            let decided = decide(mapping, "", &label, || usual_role(&label, kind)).filter(|_| count > 0);
            if count > 0 {
                choice.count(decided.as_ref().map(|decided| decided.0), &label, "tile", count);
            }
            if let Some((role, selects)) = decided.as_ref().filter(|decided| decided.0 != Role::Ignore) {
                choice.unused.add(mapping, &label, *role, selects, count);
                tangles::check(&kind.solid, || {
                    format!("tile {} in layer {}", quoted(&label.name), quoted(layer(&label)))
                })?;
            }
            choice.used.extend(decided.iter().flat_map(|decided| &decided.1));
            homes.push(decided.filter(|decided| decided.0 != Role::Ignore).map(|(role, selects)| {
                let properties = values::renamed(&label, mapping, &selects);
                let telling: Vec<_> =
                    properties.iter().filter(|(name, _)| values::is_key(role, name)).collect();
                let class = if role == Role::Wall { "" } else { &label.class };
                let index =
                    *indices.entry(format!("{:?}", (role, &selects, telling, class))).or_insert(groups.len());
                if index == groups.len() {
                    let label = Label { name: String::new(), class: class.to_owned(), ..label.clone() };
                    groups.push(Group { label, role, selects, whole: Vec::new(), shapes: Vec::new() });
                }
                (index, role != Role::Wall || fills_cell(kind, grid.cell))
            }));
        }
        for &(column, row, kind) in &grid.cells {
            match homes[kind as usize] {
                None => {}
                Some((group, true)) => groups[group].whole.push((column, row)),
                Some((group, false)) => {
                    let [x, y] = place([column.into(), row.into()]);
                    for shape in &grid.kinds[kind as usize].solid {
                        corners += shape.len().max(1);
                        if corners > MAX_CORNERS {
                            return Err(too_many(format!("{MAX_CORNERS} corners of collision shapes")));
                        }
                        groups[group].shapes.push(shape.iter().map(|at| [x + at[0], y + at[1]]).collect());
                    }
                }
            }
        }
        for Group { label, role, selects, whole, shapes } in groups {
            let middle = |&(column, row): &(i32, i32)| place([f64::from(column) + 0.5, f64::from(row) + 0.5]);
            let outlines = || {
                let outline =
                    |corners: Vec<[i32; 2]>| corners.into_iter().map(|at| place(at.map(f64::from))).collect();
                tiles::merged(&whole).into_iter().map(outline).collect::<Vec<Vec<Point>>>()
            };
            let figures: Vec<(Point, Figure)> = match role {
                Role::Wall => {
                    let solid = [outlines(), tiles::united(&shapes)].concat();
                    let at = solid.iter().flatten().next().copied();
                    at.map(|at| (at, Figure::Body { outline: Vec::new(), solid })).into_iter().collect()
                }
                Role::Guard | Role::Start | Role::Light | Role::Stop | Role::Patrol => {
                    whole.iter().take(MAX_PIECES + 1).map(|cell| (middle(cell), Figure::Point)).collect()
                }
                _ => (outlines().into_iter())
                    .map(|outline| {
                        (super::shapes::middle(&outline), Figure::Body { outline, solid: Vec::new() })
                    })
                    .collect(),
            };
            made += figures.len();
            if made > MAX_PIECES {
                return Err(too_many(format!("{MAX_PIECES} separate things")));
            }
            choice.pieces.extend(figures.into_iter().map(|(at, figure)| {
                let label = label.clone();
                let thing =
                    Thing { id: String::new(), parent: None, label, at, figure, heading: None, height: None };
                Piece { thing: Cow::Owned(thing), role, selects: selects.clone(), may_be_guard: false }
            }));
        }
    }
    Ok(())
}
