//! One world of the fractal experiment, once with each of its paths.

use sneakpath_analysis::fractal::{PathStyle, Trial};

use super::*;
use crate::page::heading::Heading;
use crate::plan::symbols;

/// The longer side of a world, in pixels: the size at which one of 50 tiles is measured.
const SIDE: f64 = 500.0;
const LABEL: f64 = 40.0;

/// The bytes of a PNG with the world and each of its paths, side by side, under the heading `title`.
pub fn draw_trial(trial: &Trial, title: &str) -> Vec<u8> {
    let world = trial.world();
    let [columns, rows] = world.size();
    let scale = SIDE / columns.max(rows) as f64;
    let size = [columns, rows].map(|tiles| (tiles as f64 * scale).ceil());
    let caption = "D is the box-counting dimension of the walls and the path together.";
    let heading = Heading::titled(title, None, caption, "", WIDTH);
    let bottom = heading.height() + PathStyle::ALL.len().div_ceil(2) as f64 * (LABEL + size[1]);
    let mut canvas = Canvas::new([WIDTH as u32, (bottom + LEGEND_ROW + 24.0) as u32]);
    heading.draw(&mut canvas);
    for (index, &style) in PathStyle::ALL.iter().enumerate() {
        let left = [MARGIN, WIDTH - MARGIN - SIDE][index % 2];
        let top = heading.height() + LABEL + (index / 2) as f64 * (LABEL + size[1]);
        let dimension = format!("D = {:.5}", trial.dimension(style));
        Font::STRONG.write(&mut canvas, style.name(), [left, top - 14.0], ink::TEXT);
        Font::BODY.write(&mut canvas, &dimension, [left + 110.0, top - 14.0], ink::TEXT);
        canvas.fill_area(Area::new([left, top], size), ink::FLOOR);

        let place = |[x, y]: Point| [left + (x + 0.5) * scale, top + (y + 0.5) * scale];
        let middle = |tile: [usize; 2]| place(tile.map(|along| along as f64));
        let mut walls = Figure::default();
        let tiles = (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y]));
        for tile in tiles.filter(|&tile| world.is_wall(tile)) {
            walls.add_polygon(&Area::centred(middle(tile), [scale; 2]).corners());
        }
        canvas.fill(&walls, ink::WALL);
        let points: Vec<Point> = trial.path(style).iter().copied().map(place).collect();
        canvas.stroke(&Figure::line(&points), ink::CROWD, 2.0);
        canvas.fill(&Figure::circles(points, (0.35 * scale).clamp(1.5, 5.0)), ink::PLAYER);
        symbols::start(&mut canvas, middle(world.start()), 8.0);
        symbols::goal(&mut canvas, middle(world.goal()), 8.0);
    }
    let y = bottom + 12.0 + LEGEND_ROW / 2.0;
    let x = patches(&mut canvas, &[(ink::WALL, "Wall"), (ink::PLAYER, "Path")], [MARGIN, y]);
    symbols::start(&mut canvas, [x + 12.0, y], 8.0);
    Font::SMALL.write(&mut canvas, "Start", [x + 28.0, y], ink::TEXT);
    symbols::goal(&mut canvas, [x + 96.0, y], 8.0);
    Font::SMALL.write(&mut canvas, "Goal", [x + 112.0, y], ink::TEXT);
    canvas.to_png()
}
