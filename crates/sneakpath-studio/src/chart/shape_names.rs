//! Names each shape of a profile where it decides: inside it if there is room, and else beside it with a line.

use sneakpath::ProfileDef;

use super::senses::Panel;
use super::*;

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

pub(super) fn write(canvas: &mut Canvas, panel: &Panel, profile: &ProfileDef) {
    let Area { min, .. } = panel.area;
    let shape_at = |[x, y]: Point| {
        panel.shape((y - min[1]) as usize * panel.area.size()[0] as usize + (x - min[0]) as usize)
    };
    let mut taken: Vec<Area> = Vec::new();
    for (shape, heart) in hearts(panel, profile.shapes.len()).into_iter().enumerate() {
        let Some((depth, heart)) = heart else { continue };
        let name = Font::SMALL.shortened(&profile.shapes[shape].name, 170.0);
        let size = [Font::SMALL.width(&name) + 14.0, 19.0];
        let is_free = |place: &Area, ground: Option<usize>| {
            place
                .corners()
                .iter()
                .all(|&corner| panel.area.grown(-2.0).contains(corner) && shape_at(corner) == ground)
                && !taken.iter().any(|other| other.overlaps(place))
        };
        let inside = Area::centred(heart, size);
        let ways = [
            [-1.0, -1.0],
            [-1.0, 1.0],
            [-1.0, 0.0],
            [0.0, -1.0],
            [0.0, 1.0],
            [1.0, -1.0],
            [1.0, 1.0],
            [1.0, 0.0],
        ];
        let mut beside = (2..16).flat_map(|far| {
            ways.map(|way| Area::centred([0, 1].map(|i| heart[i] + way[i] * 15.0 * f64::from(far)), size))
        });
        // A name must not cover most of a small shape.
        let place = if depth > 24 && is_free(&inside, Some(shape)) {
            None
        } else {
            beside.find(|place| is_free(&place.grown(4.0), None))
        };
        if let Some(place) = place {
            let end = [0, 1].map(|i| heart[i].clamp(place.min[i] + 6.0, place.max[i] - 6.0));
            canvas.stroke(&Figure::line(&[heart, end]), ink::TEXT, 1.0);
            canvas.disc(heart, 2.0, ink::TEXT);
        }
        let place = place.unwrap_or(inside.pushed_into(&panel.area));
        canvas.fill(&Figure::pill(place), ink::PAPER);
        Font::SMALL.write(canvas, &name, [place.min[0] + 7.0, place.centre()[1]], ink::TEXT);
        taken.push(place);
    }
}
