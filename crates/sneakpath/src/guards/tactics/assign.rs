//! Shares out posts among guards. Every cost is in metres of walking.

use super::ways::Ways;
use super::*;
use crate::world::geometry::plane::{Rect, Segment};

/// No two guards are posted nearer than this, in metres.
const ELBOW: f64 = 1.0;
/// A guard this near a post is at it, in metres.
const AT_POST: f64 = 0.5;
/// What it is worth not to move: too little to do without near cover, or enough to keep any post that will do.
pub(super) const RESTLESS: f64 = 3.0;
pub(super) const SETTLED: f64 = 60.0;
/// What it costs to have no cover, to walk through the enemy's area, and to brush past the enemy.
pub(super) const NO_COVER: f64 = 10.0;
const CROSSING: f64 = 40.0;
const BRUSHING: f64 = 15.0;
/// What each guard already at an exit adds for the next, and how many it may have.
pub(super) const SHARING: f64 = 1000.0;
const MOST_SHARING: u8 = 2;

/// A post that may be given to a guard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub post: Post,
    /// What it costs besides the walk.
    pub cost: f64,
    /// The exit that it guards, by any small number.
    pub exit: Option<usize>,
}

impl Offer {
    pub(super) fn new(at: [f64; 3], facing: [f64; 3], is_cover: bool, cost: f64) -> Self {
        Self { post: Post { at, facing, is_cover }, cost, exit: None }
    }
}

/// Where a guard or a post is, on the map and among the areas.
#[derive(Clone, Copy)]
struct Site {
    at: [f64; 3],
    place: u32,
    area: Option<usize>,
}

impl Guards {
    /// For each of `guards`, the post that suits it best of those left, with an enemy `at` a point.
    pub(super) fn assign(
        &mut self,
        at: [f64; 3],
        guards: &[usize],
        offers: &[Offer],
        staying: f64,
    ) -> Vec<Option<Post>> {
        let mut chosen = vec![None; guards.len()];
        if offers.is_empty() {
            return vec![None; guards.len()];
        }
        let walks = self.walks(at, guards, offers, staying);
        let walk = |guard: usize, offer: usize| walks[guard * offers.len() + offer];
        let mut costs: Vec<f64> = offers.iter().map(|offer| offer.cost).collect();
        let mut holders =
            vec![0; offers.iter().filter_map(|offer| offer.exit).max().map_or(0, |exit| exit + 1)];
        let best = |guard: usize, costs: &[f64]| {
            let totals = costs.iter().enumerate().map(|(offer, cost)| (cost + walk(guard, offer), offer));
            totals.fold((f64::INFINITY, 0), |best, next| if next.0 < best.0 { next } else { best })
        };
        // Costs only rise, so a guard's choice needs another look only when it comes to the top.
        let mut waiting: Vec<_> = (0..guards.len()).map(|guard| (best(guard, &costs), guard)).collect();
        while let Some(top) = (0..waiting.len()).min_by(|&a, &b| waiting[a].0.0.total_cmp(&waiting[b].0.0)) {
            let ((total, offer), guard) = waiting[top];
            if total.is_infinite() {
                break;
            } else if costs[offer] + walk(guard, offer) > total {
                waiting[top].0 = best(guard, &costs);
                continue;
            }
            waiting.remove(top);
            chosen[guard] = Some(offer);
            let Offer { post, exit, .. } = offers[offer];
            exit.into_iter().for_each(|exit| holders[exit] += 1);
            for (other, cost) in offers.iter().zip(&mut costs) {
                let shared = exit.filter(|_| other.exit == exit).map(|exit| holders[exit]);
                if shared == Some(MOST_SHARING) || apart(other.post.at, post.at) < ELBOW {
                    *cost = f64::INFINITY;
                } else if shared.is_some() {
                    *cost += SHARING;
                }
            }
        }
        // Two ways that cross are longer than the two that do not.
        for _ in 0..2 {
            for (a, b) in (0..guards.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let of = |guard, offer: Option<usize>| offer.map_or(0.0, |offer| walk(guard, offer));
                if of(a, chosen[b]) + of(b, chosen[a]) < of(a, chosen[a]) + of(b, chosen[b]) - 0.01 {
                    chosen.swap(a, b);
                }
            }
        }
        chosen.into_iter().map(|offer| offer.map(|offer| offers[offer].post)).collect()
    }

    fn site(&self, at: [f64; 3]) -> Option<Site> {
        Some(Site { at, place: self.map.place_at(at)? as u32, area: self.tactics.survey.area_of(at) })
    }

    /// For each guard and then each offer, what the walk costs. Endless if there is no way.
    fn walks(&mut self, at: [f64; 3], guards: &[usize], offers: &[Offer], staying: f64) -> Vec<f64> {
        let movers = guards.iter().map(|&who| Some(&self.crew.members[who]).filter(|m| m.archetype.moves));
        let starts: Vec<_> = movers.map(|member| self.site(member?.at())).collect();
        let mut ends: Vec<_> =
            offers.iter().enumerate().filter_map(|(i, offer)| Some((i, self.site(offer.post.at)?))).collect();
        ends.retain(|end| {
            starts.iter().flatten().any(|start| self.map.may_connect(start.place, end.1.place))
        });
        ends.sort_by_key(|end| end.1.area);
        let wanted: Vec<usize> = starts.iter().filter_map(|start| start.as_ref()?.area).collect();
        let (enemy, mut walks) =
            (self.tactics.survey.area_of(at), vec![f64::INFINITY; guards.len() * offers.len()]);
        let outline = enemy.map(|area| self.tactics.survey.areas.areas()[area].outline.corners());
        let room = Rect::around(outline.into_iter().flatten().map(V::from));
        for ends in ends.chunk_by(|a, b| a.1.area == b.1.area) {
            let goal = ends[0].1;
            let ways = goal.area.map(|area| self.ways_to(area, goal.at, &wanted));
            for (guard, start) in starts.iter().enumerate().filter_map(|(i, start)| Some((i, (*start)?))) {
                let Some((from, so_far)) = self.approach(guards[guard], start, goal, ways.as_ref(), enemy)
                else {
                    continue;
                };
                for &(offer, end) in ends.iter().filter(|end| self.map.may_connect(start.place, end.1.place))
                {
                    let (last, nearest) =
                        (apart(from, end.at), Segment::new(flat(from), flat(end.at)).nearest(flat(at)));
                    let gap = nearest.distance_squared(flat(at));
                    let brushes = gap < 4.0 && nearest != flat(from) && (at[2] - end.at[2]).abs() < 2.0;
                    let extra = if so_far + last < AT_POST {
                        -staying
                    } else if brushes && end.area == enemy {
                        BRUSHING
                    } else if room.contains(nearest)
                        && !room.contains(flat(from))
                        && !room.contains(flat(end.at))
                    {
                        // An area may wrap round the enemy's.
                        CROSSING
                    } else {
                        0.0
                    };
                    walks[guard * offers.len() + offer] = so_far + last + extra;
                }
            }
        }
        walks
    }

    /// Where a guard comes into the area of a goal, and what it costs to get that far.
    fn approach(
        &mut self,
        who: usize,
        start: Site,
        goal: Site,
        ways: Option<&Ways>,
        enemy: Option<usize>,
    ) -> Option<([f64; 3], f64)> {
        let Some((ways, area)) = ways.zip(start.area).filter(|_| start.area != goal.area) else {
            return Some((start.at, 0.0));
        };
        let Some(way) = ways.from(area, start.at) else {
            // The chokes know of no way, but the map has the last word.
            let walk =
                self.map.may_connect(start.place, goal.place).then(|| self.walk_to(who, goal.at))??;
            return Some((goal.at, walk));
        };
        let crosses = goal.area != enemy && ways.steps(Some(way)).any(|step| Some(step.1) == enemy);
        Some((way.ends[1], apart(start.at, way.ends[0]) + way.length + if crosses { CROSSING } else { 0.0 }))
    }

    /// Calls `visit` with the map's places, one on each floor, at `count` points round a circle.
    pub(super) fn ring(&self, middle: [f64; 3], radius: f64, count: u32, mut visit: impl FnMut([f64; 3])) {
        let graph = &self.map.graph;
        let mut found: Vec<[f64; 3]> = Vec::new();
        for step in 0..count {
            // Each radius begins at another heading, so that the points do not line up.
            let point =
                flat(ahead(middle, 360.0 * f64::from(step) / f64::from(count) + 47.0 * radius, radius));
            graph.pins.each(Rect::around([point]).grown(0.55 * graph.cell), |pin| {
                let at = graph.places[pin.1 as usize];
                if found.iter().all(|other| (other[2] - at[2]).abs() > 1.0) {
                    found.push(at);
                }
            });
            found.drain(..).for_each(&mut visit);
        }
    }
}
