//! Any level and path, drawn on Coleman's scale.

use sneakpath::bulk::{Rect, V};
use sneakpath::{Level, Shape, WallDef};

use super::bitmap::Bitmap;

/// Pixels along the longer side of a level's bounds.
const SIDE: f64 = 500.0;
/// A wall that begins this many metres above the feet is overhead.
const HEADROOM: f64 = 1.8;

/// The box-counting dimension of a path and the walls round it. `points` are the path's corners, at the feet.
///
/// The picture has north up and 500 pixels along the longer side of the level's bounds. It holds the walls and
/// windows that stop a body at the height where the path starts, and a disc of 10 pixels for every 10 pixels
/// that the path goes along either axis. So only paths of one level that start on one floor can be compared.
///
/// `None` if there are no points, or one is not finite or is outside the bounds by more than their longer side.
pub fn path_dimension(level: &Level, points: &[[f64; 3]]) -> Option<f64> {
    let bounds = Rect::from_array(level.def().bounds);
    let size = bounds.max - bounds.min;
    let near = bounds.grown(size.max_element());
    if !points.iter().all(|point| point[2].is_finite() && near.contains(V::from_slice(point))) {
        return None;
    }
    let scale = SIDE / size.max_element();
    let pixel = |point: &[f64]| V::new(point[0] - bounds.min.x, bounds.max.y - point[1]) * scale;
    let [width, height] = (size * scale).round().max(V::ONE).to_array().map(|side| side as usize);
    let mut picture = Bitmap::from_fn(width, height, |_, _| false);
    for shape in barriers(level, points.first()?[2]) {
        fill(&mut picture, &shape.corners().iter().map(|corner| pixel(corner)).collect::<Vec<_>>());
    }
    picture.ink_path(&points.iter().map(|point| pixel(point)).collect::<Vec<_>>());
    picture.dimension()
}

/// The outlines of what stops a body whose feet are at the height `feet`.
fn barriers(level: &Level, feet: f64) -> impl Iterator<Item = &Shape> {
    let def = level.def();
    let above = move |floor: &Option<String>| level.elevation(floor.as_deref()).unwrap_or(0.0) - feet;
    let stops = move |wall: &&WallDef| {
        let base = above(&wall.floor) + wall.base;
        wall.blocks.movement
            && wall.height.is_none_or(|height| base < HEADROOM && base + height > def.step_height)
    };
    let windows = def.windows.iter().filter(move |window| above(&window.floor).abs() < HEADROOM);
    def.walls.iter().filter(stops).map(|wall| &wall.shape).chain(windows.map(|window| &window.shape))
}

/// Inks the pixels whose centres are in an outline, and a line of pixels where it is thinner than one.
fn fill(picture: &mut Bitmap, corners: &[V]) {
    let (area, size) = (Rect::around(corners.iter().copied()), picture.size());
    // Rows alone would miss a thin wall that lies between two of them.
    for (along, across) in [(0, 1), (1, 0)] {
        for line in area.min[across] as usize..(area.max[across].ceil() as usize).min(size[across]) {
            let middle = line as f64 + 0.5;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<f64> = sides
                .filter(|(a, b)| (a[across] <= middle) != (b[across] <= middle))
                .map(|(a, b)| a.lerp(*b, (middle - a[across]) / (b[across] - a[across]))[along])
                .collect();
            crossings.sort_by(f64::total_cmp);
            for inside in crossings.chunks_exact(2) {
                let (mut first, mut end) = (inside[0].round() as i64, inside[1].round() as i64);
                if first == end {
                    first = inside[0].midpoint(inside[1]).floor() as i64;
                    end = first + 1;
                }
                for at in first.max(0)..end.min(size[along] as i64) {
                    let pixel = [at, line as i64];
                    picture.ink(pixel[along], pixel[across]);
                }
            }
        }
    }
}
