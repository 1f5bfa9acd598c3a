//! Levels built round a random walk, with guards as keen as they can be without noticing it.

use sneakpath::{FloorDef, Level, Route};

use crate::dice::Dice;
use crate::fitted::Site;
use crate::watch::{Knob, Watch};

/// The dullest and keenest that a guard is made.
const KEENNESS: [f64; 2] = [0.03, 8.0];

/// A level, and a walk that ends in its goal just at its horizon.
pub struct Walked {
    /// Each guard would fail the walk if it were about 2% keener, unless it has a built-in profile.
    pub level: Level,
    /// The same with every guard three times as keen.
    pub harder: Level,
    /// The walk.
    pub route: Route,
}

/// `gets_by` says whether the walk goes unnoticed in a level. On odd seeds the player has only a narrow lane.
pub fn walked(seed: u64, gets_by: impl Fn(&Level, &Route) -> bool) -> Walked {
    let mut dice = Dice::new(seed);
    let mut site = Site::new(&mut dice, seed % 2 == 1);
    let route = walk(&mut dice, &site.level(&[]).expect("there is no guard to misplace"));
    let ([x, y, _], floor) = (route.points[route.points.len() - 1], &route.floors[route.floors.len() - 1]);
    site.goal = format!("at = [{x}, {y}], floor = '{floor}', radius = {}", dice.pick(&[0.05, 0.2, 0.5]));
    site.horizon = route.duration();
    for leg in (0..route.floors.len()).filter(|_| dice.chance(0.08)).take(3) {
        site.add_objective(leg, [route.points[leg + 1][0], route.points[leg + 1][1]], &route.floors[leg]);
    }
    let holds = |watches: &[Watch]| site.level(watches).is_some_and(|level| gets_by(&level, &route));
    let mut watches = Vec::new();
    for index in 0..dice.count(3, 8) {
        // The first looks at the end, where a meter may pass its threshold too late for the guard to react.
        let time = if index == 0 { 1.0 } else { dice.between(0.1, 1.0) } * route.duration();
        let mut watch = Watch::new(&mut dice, &site, route.position(time).unwrap_or([x, y]));
        let [mut low, mut high] = KEENNESS;
        for _ in 0..if watch.knob == Knob::None { 0 } else { 8 } {
            watch.keenness = (low * high).sqrt();
            *(if holds(std::slice::from_ref(&watch)) { &mut low } else { &mut high }) = watch.keenness;
        }
        watch.keenness = low;
        watches.push(watch);
        if !holds(&watches) {
            watches.pop();
        }
    }
    let level = site.level(&watches).expect("it has been built before");
    watches.iter_mut().for_each(|watch| watch.keenness = (3.0 * watch.keenness).min(KEENNESS[1]));
    Walked { level, harder: site.level(&watches).expect("only senses have changed"), route }
}

/// One leg: where it ends, on which floor, and its seconds if it is not walked at the stance's speed.
type Leg<'a> = ([f64; 2], &'a str, Option<f64>);

/// Mostly eastwards, and mostly as fast as its stances allow.
fn walk(dice: &mut Dice, level: &Level) -> Route {
    let (def, profiles) = (level.def(), level.profiles());
    let stances = dice.pick(&[
        &["walk"][..],
        &["run"],
        &["crouch"],
        &["run", "crouch"],
        &["walk", "run", "crouch", "cover"],
    ]);
    let (mut route, end) = (Route::new(vec![[1.0, 4.0, 0.0]]), dice.between(8.0, 15.0));
    for _ in 0..300 {
        let [x, y, time] = route.points[route.points.len() - 1];
        if x > end || time > 15.0 {
            break;
        }
        let (floor, stance) = (route.floors.last().map_or(FloorDef::GROUND, |name| name), dice.pick(stances));
        let speed = profiles.stance(stance).expect("it is built in").speed.min(def.player.speed);
        let is_ahead = |east: f64| (x..x + 4.0).contains(&east);
        let link = def.links.iter().find(|link| is_ahead(link.from.at[0]));
        let door = def
            .doors
            .iter()
            .map(|door| (door.shape.corners(), door.time))
            .find(|door| is_ahead(door.0[0][0]));
        let legs: Vec<Leg> = match (dice.count(0, 19), link, door) {
            (0..8, Some(link), _) => {
                let to = link.to.floor.as_deref().unwrap_or(FloorDef::GROUND);
                vec![(link.from.at, floor, None), (link.to.at, to, Some(link.duration))]
            }
            (8..14, _, Some((corners, seconds))) => {
                let before =
                    [corners[0][0] - dice.between(0.31, 1.29), corners[0][1].midpoint(corners[2][1])];
                let after = [corners[2][0] + 0.4, before[1]];
                vec![(before, floor, None), (before, floor, Some(seconds)), (after, floor, None)]
            }
            (14, ..) if dice.chance(0.3) => vec![([x, y], floor, Some(dice.between(0.2, 2.0)))],
            _ => {
                let aside = dice.pick(&[0.0, 0.05, 2.0]);
                vec![([x + dice.between(0.3, 3.0), y + dice.between(-aside, aside)], floor, None)]
            }
        };
        let mut longer = route.clone();
        for (to, floor, seconds) in legs {
            let [x, y, time] = longer.points[longer.points.len() - 1];
            let metres = ((to[0] - x) * (to[0] - x) + (to[1] - y) * (to[1] - y)).sqrt();
            let least = metres
                / if seconds.is_some() { profiles.stance(stance).map_or(speed, |s| s.speed) } else { speed };
            let seconds = seconds.unwrap_or(0.0).max(least);
            if seconds > 0.0 {
                longer.points.push([to[0], to[1], time + seconds]);
                longer.floors.push(floor.to_owned());
                longer.stances.push(stance.to_owned());
            }
        }
        if level.walk(&longer).is_ok() {
            route = longer;
        }
    }
    route
}
