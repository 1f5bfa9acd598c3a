//! Refuses outlines that would take too long to split where they cross themselves.

use sneakpath::Error;
use sneakpath::bulk::V;

use crate::scene::Point;

/// Of one outline.
const MAX_CORNERS: usize = 20_000;
const MAX_CROSSINGS: usize = 1000;

pub(super) fn check(outlines: &[Vec<Point>], about: impl Fn() -> String) -> Result<(), Error> {
    for outline in outlines {
        let fault = if outline.len() > MAX_CORNERS {
            format!("has more than the limit of {MAX_CORNERS} corners")
        } else if is_tangled(outline) {
            format!("crosses itself more than the limit of {MAX_CROSSINGS} times")
        } else {
            continue;
        };
        let fix = "draw it again as simpler shapes, or ignore it in a mapping";
        return Err(Error::new(format!("{}: its outline {fault}", about()), fix));
    }
    Ok(())
}

fn is_tangled(outline: &[Point]) -> bool {
    if outline.len() * outline.len() <= 2 * MAX_CROSSINGS {
        return false;
    }
    let ends = outline.iter().zip(outline.iter().cycle().skip(1));
    let mut sides: Vec<[V; 2]> =
        ends.map(|(&a, &b)| if a[0] <= b[0] { [a, b] } else { [b, a] }.map(V::from)).collect();
    sides.sort_by(|a, b| a[0].x.total_cmp(&b[0].x));
    let parts = |[a, b]: [V; 2], [c, d]: [V; 2]| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let mut crossings = 0;
    sides.iter().enumerate().any(|(index, &side)| {
        let beside = sides[index + 1..].iter().take_while(|other| other[0].x <= side[1].x);
        crossings += beside.filter(|&&other| parts(side, other) && parts(other, side)).count();
        crossings > MAX_CROSSINGS
    })
}
