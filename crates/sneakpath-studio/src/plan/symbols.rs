//! How each kind of thing looks, on the plan and in the legend alike.

use crate::paint::area::Point;
use crate::paint::canvas::{Canvas, Figure, Hatch};
use crate::paint::ink;

pub(crate) fn glass(canvas: &mut Canvas, panes: &Figure) {
    // Filling last hides the edges where panes meet.
    canvas.stroke(panes, ink::GLASS_EDGE, 2.5);
    canvas.fill(panes, ink::GLASS);
}

/// Hatched, since the player can stand in a curtain and the map beneath has to show.
pub(crate) fn curtain(canvas: &mut Canvas, curtains: &Figure) {
    canvas.hatch(curtains, ink::CURTAIN, Hatch::Rising);
}

pub(crate) fn blamed_wall(canvas: &mut Canvas, walls: &Figure) {
    canvas.stroke(walls, ink::TEXT, 3.0);
    canvas.fill(walls, ink::BLAME);
}

pub(crate) fn zone(canvas: &mut Canvas, outline: &Figure, tinted: bool) {
    if tinted {
        canvas.fill(outline, ink::ZONE_FILL);
    }
    canvas.stroke(outline, ink::PAPER.faded(0.8), 2.0);
    canvas.dash(outline, ink::ZONE, 2.0, [3.0, 3.0]);
}

pub(crate) fn avoided_zone(canvas: &mut Canvas, outline: &Figure) {
    canvas.hatch(outline, ink::TEXT, Hatch::Crossed);
    canvas.stroke(outline, ink::TEXT, 1.5);
}

pub(crate) fn cone(canvas: &mut Canvas, outline: &Figure) {
    canvas.fill(outline, ink::CONE);
    canvas.stroke(outline, ink::SEEN.faded(0.6), 1.0);
}

pub(crate) fn patrol(canvas: &mut Canvas, path: &Figure, width: f64) {
    // A pale edge keeps it visible on the darkest colours of a map.
    canvas.dash(path, ink::PAPER.faded(0.45), width * 2.0, [7.0, 5.0]);
    canvas.dash(path, ink::GUARD.faded(0.8), width, [7.0, 5.0]);
}

/// A disc with a nose. `heading` is in degrees counter-clockwise from east.
pub(crate) fn guard(canvas: &mut Canvas, at: Point, radius: f64, heading: f64) {
    let towards = |turn: f64, reach: f64| {
        let (sin, cos) = (heading + turn).to_radians().sin_cos();
        [at[0] + cos * reach * radius, at[1] - sin * reach * radius]
    };
    let back = (0..=14).map(|i| towards(54.0 + f64::from(i) * 18.0, 1.0));
    let figure = Figure::polygon(&back.chain([towards(0.0, 1.7)]).collect::<Vec<_>>());
    canvas.stroke(&figure, ink::PAPER, (radius / 2.0).min(3.0));
    canvas.fill(&figure, ink::GUARD);
}

pub(crate) fn blame(canvas: &mut Canvas, at: Point, radius: f64) {
    canvas.disc(at, radius + 1.0, ink::TEXT);
    canvas.disc(at, radius, ink::BLAME);
}

pub(crate) fn obstacle(canvas: &mut Canvas, [x, y]: Point, radius: f64) {
    blame(canvas, [x, y], radius);
    let arm = radius * 0.42;
    for lean in [arm, -arm] {
        canvas.stroke(&Figure::line(&[[x - arm, y - lean], [x + arm, y + lean]]), ink::TEXT, radius / 4.0);
    }
}

pub(crate) fn start(canvas: &mut Canvas, at: Point, radius: f64) {
    canvas.disc(at, radius + 2.0, ink::PAPER);
    canvas.disc(at, radius, ink::PLAYER);
    let corners =
        [[0.6, 0.0], [-0.35, 0.5], [-0.35, -0.5]].map(|[x, y]| [at[0] + x * radius, at[1] + y * radius]);
    canvas.fill(&Figure::polygon(&corners), ink::PAPER);
}

pub(crate) fn goal(canvas: &mut Canvas, at: Point, radius: f64) {
    canvas.disc(at, radius + 2.0, ink::PAPER);
    for (part, ink) in [(1.0, ink::GOAL), (0.68, ink::PAPER), (0.38, ink::GOAL)] {
        canvas.disc(at, radius * part, ink);
    }
}

pub(crate) fn fastest(canvas: &mut Canvas, line: &Figure) {
    canvas.stroke(line, ink::PAPER.faded(0.85), 8.0);
    canvas.stroke(line, ink::FASTEST, 5.0);
}

/// A mark of time on the fastest route.
pub(crate) fn tick(canvas: &mut Canvas, at: Point) {
    canvas.disc(at, 1.7, ink::PAPER);
}

/// A pause sign.
pub(crate) fn wait(canvas: &mut Canvas, [x, y]: Point, radius: f64) {
    canvas.disc([x, y], radius, ink::FASTEST);
    canvas.disc([x, y], radius - 2.0, ink::PAPER);
    for x in [x - radius / 4.0, x + radius / 4.0] {
        canvas.stroke(&Figure::line(&[[x, y - radius / 3.0], [x, y + radius / 3.0]]), ink::FASTEST, 2.0);
    }
}

/// The player on the fastest route.
pub(crate) fn runner(canvas: &mut Canvas, at: Point, radius: f64) {
    canvas.disc(at, radius + 2.0, ink::PAPER);
    canvas.disc(at, radius, ink::FASTEST);
}

/// The players on the other routes.
pub(crate) fn followers(canvas: &mut Canvas, places: Vec<Point>) {
    canvas.fill(&Figure::circles(places, 3.0), ink::CROWD);
}
