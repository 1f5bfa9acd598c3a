//! A mesh's triangles and lines, in its own space.

use std::collections::BTreeMap;

use glam::DVec3;
use sneakpath::Error;

use super::data::{Data, too_detailed};
use super::document::{Mesh, damaged};

/// The most triangles and line segments in a scene, with every instance counted.
pub(super) const MAX_TRIANGLES: usize = 2_000_000;

#[derive(Default)]
pub(super) struct Geometry {
    pub triangles: Vec<[DVec3; 3]>,
    /// Each unbroken line. A loop ends with its first point.
    pub lines: Vec<Vec<DVec3>>,
}

impl Geometry {
    pub(super) fn read(data: &mut Data, mesh: &Mesh) -> Result<Self, Error> {
        let (mut triangles, mut segments) = (Vec::new(), Vec::new());
        for primitive in &mesh.primitives {
            let Some(position) = primitive.attributes.position else { continue };
            let mut points: Vec<DVec3> =
                data.accessor(position)?.into_iter().map(DVec3::from_array).collect();
            if let Some(indices) = primitive.indices {
                let point = |[index]: [f64; 1]| points.get(index as usize).copied().filter(|_| index >= 0.0);
                let chosen: Option<_> = data.accessor(indices)?.into_iter().map(point).collect();
                points = chosen.ok_or_else(|| {
                    damaged(format!(
                        "accessor {indices} names a vertex that accessor {position} does not have"
                    ))
                })?;
            }
            match primitive.mode.unwrap_or(4) {
                0 => {}
                1 => segments.extend_from_slice(points.as_chunks::<2>().0),
                mode @ (2 | 3) => {
                    points.extend(points.first().copied().filter(|_| mode == 2));
                    segments.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
                }
                4 => triangles.extend_from_slice(points.as_chunks::<3>().0),
                5 => triangles
                    .extend(points.windows(3).enumerate().map(|(i, p)| [p[0], p[1 + i % 2], p[2 - i % 2]])),
                6 => triangles.extend(points.windows(2).skip(1).map(|pair| [pair[0], pair[1], points[0]])),
                mode => return Err(damaged(format!("{mode} is not a primitive's `mode`"))),
            }
            if triangles.len() + segments.len() > MAX_TRIANGLES {
                return Err(too_detailed(MAX_TRIANGLES, "triangles"));
            }
        }
        Ok(Self { triangles, lines: chained(&segments) })
    }

    pub(super) fn size(&self) -> usize {
        self.triangles.len() + self.lines.iter().map(Vec::len).sum::<usize>()
    }
}

/// Joins segments end to end: Blender writes a path's edges in the order in which they were made.
fn chained(segments: &[[DVec3; 2]]) -> Vec<Vec<DVec3>> {
    // Adding zero makes -0 into 0.
    let key = |point: DVec3| point.to_array().map(|number| (number + 0.0).to_bits());
    let mut meeting = BTreeMap::<_, Vec<usize>>::new();
    for (index, ends) in segments.iter().enumerate().rev().filter(|(_, ends)| ends[0] != ends[1]) {
        ends.iter().for_each(|&end| meeting.entry(key(end)).or_default().push(index));
    }
    let ends = || segments.as_flattened().iter().copied();
    let is_loose = |end: &DVec3| meeting.get(&key(*end)).is_some_and(|there| there.len() % 2 == 1);
    let loose: Vec<DVec3> = ends().filter(is_loose).collect();
    let (mut lines, mut is_used) = (Vec::new(), vec![false; segments.len()]);
    for start in loose.into_iter().chain(ends()) {
        let (mut line, mut at) = (vec![start], start);
        while let Some(index) = meeting.get_mut(&key(at)).and_then(Vec::pop) {
            if !std::mem::replace(&mut is_used[index], true) {
                at = segments[index][usize::from(segments[index][0] == at)];
                line.push(at);
            }
        }
        lines.extend((line.len() > 1).then_some(line));
    }
    lines
}
