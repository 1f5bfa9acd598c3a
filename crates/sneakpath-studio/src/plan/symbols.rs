//! How each kind of thing looks, on the plan and in the legend alike.

use crate::page::legend::Key;
use crate::paint::area::{Area, Point, between, distance};
use crate::paint::canvas::{Canvas, Figure, Hatch};
use crate::paint::ink::{self, Ink};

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
    let figure = guard_figure(at, radius, heading);
    canvas.stroke(&figure, ink::PAPER, (radius / 2.0).min(3.0));
    canvas.fill(&figure, ink::GUARD);
}

/// The same in the ink of its stage, with a dark edge for the pale ones.
pub(crate) fn guard_in(canvas: &mut Canvas, at: Point, radius: f64, heading: f64, ink: Ink) {
    let figure = guard_figure(at, radius, heading);
    canvas.stroke(&figure, ink::TEXT, 2.5);
    canvas.fill(&figure, ink);
}

/// Its outline alone.
pub(crate) fn guard_elsewhere(canvas: &mut Canvas, at: Point, radius: f64, heading: f64) {
    canvas.stroke(&guard_figure(at, radius - 1.0, heading), ink::GUARD.faded(0.7), 1.3);
}

/// A cross.
pub(crate) fn body(canvas: &mut Canvas, [x, y]: Point) {
    for (ink, width) in [(ink::PAPER, 7.0), (ink::TEXT, 3.5)] {
        for lean in [5.0, -5.0] {
            canvas.stroke(&Figure::line(&[[x - 5.0, y - lean], [x + 5.0, y + lean]]), ink, width);
        }
    }
}

/// Rings that have `spread` from 0 to 1.
pub(crate) fn noise(canvas: &mut Canvas, at: Point, radius: f64, spread: f64) {
    canvas.disc(at, 2.5, ink::PLAYER);
    for ring in [0.5, 1.0] {
        canvas.stroke(&Figure::circles([at], radius * ring * (0.5 + 0.5 * spread)), ink::PLAYER, 1.8);
    }
}

/// A dotted line that ends in a ring.
pub(crate) fn errand(canvas: &mut Canvas, way: &Figure, end: Point) {
    canvas.dash(way, ink::TEXT.faded(0.75), 1.5, [2.0, 3.0]);
    canvas.stroke(&Figure::circles([end], 3.5), ink::TEXT, 1.5);
}

fn guard_figure(at: Point, radius: f64, heading: f64) -> Figure {
    let towards = |turn: f64, reach: f64| {
        let (sin, cos) = (heading + turn).to_radians().sin_cos();
        [at[0] + cos * reach * radius, at[1] - sin * reach * radius]
    };
    let back = (0..=14).map(|i| towards(54.0 + f64::from(i) * 18.0, 1.0));
    Figure::polygon(&back.chain([towards(0.0, 1.7)]).collect::<Vec<_>>())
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

/// A start from which the routes shown do not leave: the same, hollow.
pub(crate) fn other_start(canvas: &mut Canvas, at: Point) {
    start(canvas, at, 8.0);
    canvas.disc(at, 6.0, ink::PAPER);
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

/// A leg of the fastest route, with its stance's ink down the middle.
pub(crate) fn gait(canvas: &mut Canvas, line: &Figure, ink: Ink) {
    canvas.stroke(line, ink, 3.0);
}

/// A star.
pub(crate) fn objective(canvas: &mut Canvas, [x, y]: Point) {
    let corner = |index: u32| {
        let ((sin, cos), reach) =
            ((f64::from(index) * 36.0).to_radians().sin_cos(), [11.0, 5.0][index as usize % 2]);
        [x + sin * reach, y - cos * reach]
    };
    let star = Figure::polygon(&(0..10).map(corner).collect::<Vec<_>>());
    canvas.stroke(&star, ink::PAPER, 4.0);
    canvas.fill(&star, ink::OBJECTIVE);
}

/// A floor that changes footsteps, or a place that masks them. `kind` is one of the three keys for these.
pub(crate) fn surface(canvas: &mut Canvas, outline: &Figure, kind: Key) {
    match kind {
        Key::LoudFloor => {
            canvas.hatch(outline, ink::QUIET, Hatch::Crossed);
            canvas.stroke(outline, ink::QUIET, 1.2);
        }
        Key::QuietFloor => {
            canvas.hatch(outline, ink::DOOR, Hatch::Dotted);
            canvas.stroke(outline, ink::DOOR.faded(0.6), 1.0);
        }
        _ => canvas.dash(outline, ink::PLAYER, 1.5, [8.0, 3.0]),
    }
}

/// A mark of time on the fastest route.
pub(crate) fn tick(canvas: &mut Canvas, at: Point) {
    canvas.disc(at, 1.7, ink::PAPER);
}

/// A pause sign.
pub(crate) fn wait(canvas: &mut Canvas, at: Point, radius: f64) {
    wait_in(canvas, at, radius, ink::FASTEST);
}

pub(crate) fn wait_in(canvas: &mut Canvas, [x, y]: Point, radius: f64, colour: Ink) {
    canvas.disc([x, y], radius, colour);
    canvas.disc([x, y], radius - 2.0, ink::PAPER);
    for x in [x - radius / 4.0, x + radius / 4.0] {
        canvas.stroke(&Figure::line(&[[x, y - radius / 3.0], [x, y + radius / 3.0]]), colour, 2.0);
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

/// A wall that an upright body shows above.
pub(crate) fn low_wall(canvas: &mut Canvas, walls: &Figure) {
    canvas.stroke(walls, ink::WALL, 2.5);
    canvas.fill(walls, ink::LOW_WALL);
}

/// Something that a body walks under.
pub(crate) fn overhead(canvas: &mut Canvas, outline: &Figure) {
    canvas.dash(outline, ink::WALL, 1.2, [4.0, 3.0]);
}

pub(crate) fn floor(canvas: &mut Canvas, outline: &Figure, is_raised: bool) {
    canvas.fill(outline, if is_raised { ink::RAISED_FLOOR } else { ink::FLOOR });
    canvas.stroke(outline, ink::QUIET, 1.2);
}

pub(crate) fn no_floor(canvas: &mut Canvas, outline: &Figure) {
    canvas.fill(outline, ink::PAPER);
    canvas.hatch(outline, ink::TOO_FAINT, Hatch::Rising);
}

/// `state` is one of the three keys for doors.
pub(crate) fn door(canvas: &mut Canvas, outline: &Figure, state: Key) {
    if state == Key::OpenDoor {
        return canvas.dash(outline, ink::DOOR, 1.5, [3.0, 2.0]);
    }
    canvas.stroke(outline, if state == Key::LockedDoor { ink::TEXT } else { ink::DOOR }, 3.0);
    canvas.fill(outline, ink::DOOR_LEAF);
    if state == Key::LockedDoor {
        canvas.hatch(outline, ink::TEXT, Hatch::Rising);
    }
}

/// An end that is not `here` is hollow.
pub(crate) fn link(canvas: &mut Canvas, ends: [Point; 2], here: [bool; 2], one_way: bool) {
    let (line, length) = (Figure::line(&ends), distance(ends[0], ends[1]));
    canvas.stroke(&line, ink::LINK.faded(0.25), 9.0);
    canvas.dash(&line, ink::LINK, 9.0, [1.5, 3.5]);
    if one_way && length > 24.0 {
        let ([x, y], [dx, dy]) =
            (between(ends[0], ends[1], 0.5), [0, 1].map(|i| (ends[1][i] - ends[0][i]) / length));
        let corners =
            [[7.0, 0.0], [-5.0, 8.0], [-5.0, -8.0]].map(|[a, b]| [x + a * dx - b * dy, y + a * dy + b * dx]);
        canvas.fill(&Figure::polygon(&corners), ink::LINK);
    }
    // A ladder's ends coincide, and the one that is here has to show.
    for (end, here) in
        [false, true].into_iter().flat_map(|pass| ends.into_iter().zip(here).filter(move |e| e.1 == pass))
    {
        canvas.fill_area(Area::centred(end, [10.0; 2]), ink::LINK);
        if !here {
            canvas.fill_area(Area::centred(end, [6.0; 2]), ink::PAPER);
        }
    }
}

/// A bulb, with rays if it is on.
pub(crate) fn lamp(canvas: &mut Canvas, [x, y]: Point, is_on: bool) {
    for ray in (0..8).filter(|_| is_on) {
        let (sin, cos) = (f64::from(ray) * 45.0).to_radians().sin_cos();
        canvas.stroke(
            &Figure::line(&[7.5, 10.0].map(|reach| [x + cos * reach, y + sin * reach])),
            ink::TEXT,
            1.2,
        );
    }
    canvas.disc([x, y], 5.5, ink::TEXT);
    canvas.disc([x, y], 4.3, if is_on { ink::BLAME } else { ink::TOO_FAINT });
}
