//! Places the ends of links where a body has room to stand.

use glam::DVec2;
use sneakpath::Error;

use super::decks::Flight;
use super::region::{Region, rounded};
use super::surfaces::{ELBOW_ROOM, Surface};
use super::{HEADROOM, SKIN, SLAB, Site};

/// How far from a flight its link may end, and the room that the end is given if there is that much, in millimetres.
const REACH: i32 = 1_600;
const AMPLE_ROOM: i32 = 500;

/// The lower end and the upper, each a surface and a point. A flight with no room at an end has none.
pub(super) type Link = Option<[(usize, [i32; 2]); 2]>;

/// A link from each landing of a flight to the next.
pub(super) fn along(
    flight: &Flight,
    all: &[Surface],
    floors: &[usize],
    site: &Site,
) -> Result<Vec<Link>, Error> {
    let treads = Region::union(flight.treads.iter().map(|&tread| &all[tread].free));
    let mut ends = Vec::new();
    for &(landing, from) in &flight.ends {
        let Surface { z, free, region, .. } = &all[landing];
        site.spend(Site::CORNER * (free.corners() + treads.corners()) * 8)?;
        let contact = all[from].free.grown(3 * SKIN).and(free);
        let Some(contact) = contact.parts().max_by(|a, b| a.area().total_cmp(&b.area())) else { continue };
        let behind = if treads.is_empty() { &all[from].free } else { &treads };
        let on =
            if treads.is_empty() { contact.nearest(contact.middle()) } else { Some(all[from].free.middle()) };
        let on = on.unwrap_or(DVec2::ZERO);
        let aim = on + (on - behind.middle()).normalize_or_zero() * f64::from(ELBOW_ROOM);

        let is_in_the_way = |other: &&Surface| other.z > *z && other.z < z + HEADROOM + SLAB;
        let others = floors.iter().chain(&flight.treads).map(|&index| &all[index]).filter(is_in_the_way);
        let near = free.and(region).and(&contact.grown(REACH)).without(others.map(|other| &other.region));
        // Only the parts that meet the flight will do: the others are behind a wall.
        let reach = contact.grown(3 * SKIN);
        let near = Region::union(&near.parts().filter(|part| part.overlaps(&reach)).collect::<Vec<_>>());
        let at = [AMPLE_ROOM, ELBOW_ROOM - SKIN].into_iter().find_map(|room| near.grown(-room).nearest(aim));
        ends.extend(at.map(|at| (landing, rounded(at))));
    }
    let links = ends.windows(2).map(|pair| Some([pair[0], pair[1]]));
    Ok(links.chain((ends.len() < flight.ends.len()).then_some(None)).collect())
}
