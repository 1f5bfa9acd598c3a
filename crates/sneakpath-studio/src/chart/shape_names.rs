//! Names each shape of a profile where it decides: inside it if there is room, and else beside it with a line.

use sneakpath::ProfileDef;
use sneakpath_analysis::survey::Detection;

use super::senses::Panel;
use super::*;
use crate::paint::area::{between, distance, edges};
use crate::paint::text::number;

/// For each shape, the pixel that is deepest inside it, with that depth.
fn hearts(panel: &Panel, shapes: usize) -> Vec<Option<(u32, Point)>> {
    let [width, height] = panel.area.size().map(|side| side as usize);
    let mut depth = vec![0u32; width * height];
    let inner = (width..width * (height - 1)).filter(|index| (1..width - 1).contains(&(index % width)));
    let from = |depth: &[u32], index: usize, other: usize| {
        if panel.shape(other) == panel.shape(index) { depth[other] + 1 } else { 0 }
    };
    for index in inner.clone() {
        depth[index] = from(&depth, index, index - 1).min(from(&depth, index, index - width));
    }
    let mut hearts = vec![None; shapes];
    for index in inner.rev() {
        depth[index] =
            depth[index].min(from(&depth, index, index + 1)).min(from(&depth, index, index + width));
        if let Some(shape) =
            panel.shape(index).filter(|&shape| hearts[shape].is_none_or(|(most, _)| depth[index] >= most))
        {
            let place =
                [panel.area.min[0] + (index % width) as f64, panel.area.min[1] + (index / width) as f64];
            hearts[shape] = Some((depth[index], place));
        }
    }
    hearts
}

/// The least and the most seconds to detect in a shape, if it fills the meter anywhere.
fn times(panel: &Panel, shape: usize) -> Option<String> {
    let seconds = panel.readings.iter().filter_map(|reading| match *reading {
        Some((found, Detection::After(seconds))) if found == shape => Some([seconds; 2]),
        _ => None,
    });
    let [least, most] =
        seconds.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?.map(|seconds| number(seconds, 1));
    Some(if least == most { format!("{least} s") } else { format!("{least}–{most} s") })
}

/// No name covers `eye`, where the guard is drawn.
pub(super) fn write(canvas: &mut Canvas, panel: &Panel, profile: &ProfileDef, eye: Point, with_times: bool) {
    let Area { min, .. } = panel.area;
    let shape_at = |[x, y]: Point| {
        panel.shape((y - min[1]) as usize * panel.area.size()[0] as usize + (x - min[0]) as usize)
    };
    let mut taken = vec![Area::centred(eye, [26.0; 2])];
    for (shape, heart) in hearts(panel, profile.shapes.len()).into_iter().enumerate() {
        let Some((depth, heart)) = heart else { continue };
        let mut name = Font::SMALL.shortened(&profile.shapes[shape].name, 170.0);
        name.extend(times(panel, shape).filter(|_| with_times).map(|times| format!(": {times}")));
        let size = [Font::SMALL.width(&name) + 14.0, 19.0];
        let lies_on = |place: &Area, ground: Option<usize>| {
            let rim = |[a, b]: [Point; 2]| (0..8).map(move |part| between(a, b, f64::from(part) / 8.0));
            edges(&place.corners()).flat_map(rim).all(|point| shape_at(point) == ground)
        };
        let is_free = |place: &Area| {
            place.corners().iter().all(|&corner| panel.area.grown(-2.0).contains(corner))
                && !taken.iter().any(|other| other.overlaps(place))
        };
        let inside = Area::centred(heart, size);
        let ways = [[-1., -1.], [-1., 1.], [-1., 0.], [0., -1.], [0., 1.], [1., -1.], [1., 1.], [1., 0.]];
        let beside = (2..16).flat_map(|far| {
            ways.map(|way| Area::centred([0, 1].map(|i| heart[i] + way[i] * 15.0 * f64::from(far)), size))
        });
        let mut beside = beside
            .map(|place| place.pushed_into(&panel.area.grown(-8.0)))
            .filter(|place| is_free(&place.grown(4.0)));
        // A name must not cover most of a small shape.
        let fits = depth > 24 && is_free(&inside) && lies_on(&inside, Some(shape));
        let place =
            beside.clone().find(|place| lies_on(&place.grown(4.0), None)).or(beside.next()).filter(|_| !fits);
        if let Some(place) = place {
            let end = [0, 1].map(|i| heart[i].clamp(place.min[i] + 6.0, place.max[i] - 6.0));
            // A shape round the guard is pointed at beside the guard's marker.
            let start = if distance(heart, eye) < 10.0 {
                between(heart, end, 14.0 / distance(heart, end))
            } else {
                heart
            };
            canvas.stroke(&Figure::line(&[start, end]), ink::TEXT, 1.0);
            canvas.disc(start, 3.0, ink::PAPER);
            canvas.disc(start, 2.0, ink::TEXT);
        }
        let place = place.unwrap_or(inside.pushed_into(&panel.area));
        canvas.fill(&Figure::pill(place), ink::PAPER);
        Font::SMALL.write(canvas, &name, [place.min[0] + 7.0, place.centre()[1]], ink::TEXT);
        taken.push(place);
    }
}
