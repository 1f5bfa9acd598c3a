//! A companion who follows a player across a level. The benchmark plays the same scene.

use sneakpath::nav::{NavMap, NavOptions, Pathfinder, UnseenOptions, UnseenRoute, Walker};
use sneakpath::{Awareness, Error, Level, Target, TargetId, World};

const FRAME: f64 = 1.0 / 30.0;
/// Frames between the companion's questions, and for which the scene goes on once the player has stopped.
const RETHINK: u32 = 15;
const CATCH_UP: f64 = 5.0;

pub struct Outing {
    pub is_noticed: bool,
    /// Whether one who only trod in the player's steps a second later, upright, was.
    pub is_copycat_noticed: bool,
    /// The metres between the two at each frame.
    pub gaps: Vec<f64>,
}

fn map(level: &Level, speed: f64) -> Result<NavMap, Error> {
    let mut options = NavOptions::default();
    (options.walker, options.speed) = (Walker::Player, speed);
    NavMap::new(level, options)
}

fn is_known(world: &World, target: TargetId) -> bool {
    let mut links = world.observers().filter_map(|guard| world.link(guard, target));
    links.any(|link| link.awareness > Awareness::Unaware)
}

/// `None` if the player finds no way. `ask` is given each of the companion's questions to run.
pub fn escort(level: &Level, mut ask: impl FnMut(&mut dyn FnMut())) -> Result<Option<Outing>, Error> {
    let ([x, y], [east, north]) = (level.def().player.start, level.def().goal.at);
    let (mut world, mut elsewhere, mut finder) =
        (World::new(level)?, World::new(level)?, Pathfinder::default());
    let start = Target::at([x, y, 0.0]);
    let (player, companion) = (world.add_target(start.clone())?, world.add_target(start.clone())?);
    let copycat = elsewhere.add_target(start)?;

    // The player stands in for a careful person, who goes at 2 m/s and is never glimpsed.
    let mut whole = UnseenOptions::default();
    (whole.within, whole.budget, whole.strict, whole.stay) = (90.0, 100_000, true, CATCH_UP);
    let way = finder.unseen(&map(level, 2.0)?, &world, player, [east, north, 0.0], whole)?;
    let Some(way) = way.filter(UnseenRoute::arrives) else { return Ok(None) };
    let end = way.moves().last().map_or(0.0, |last| last.time);

    let (map, mut options, mut route) = (map(level, 3.0)?, UnseenOptions::default(), None::<UnseenRoute>);
    options.near_goal = 2.0;
    let mut outing = Outing { is_noticed: false, is_copycat_noticed: false, gaps: Vec::new() };
    for frame in 0..(end / FRAME) as u32 {
        let now = world.time();
        if frame % RETHINK == 0 && !route.as_ref().is_some_and(|route| route.is_busy(now)) {
            let mut answer = Ok(None);
            ask(&mut || answer = finder.unseen(&map, &world, companion, way.feet(now), options));
            route = answer?.or(route);
        }
        for route in route.iter().chain([&way]) {
            route.follow(&mut world, FRAME)?;
        }
        world.step(FRAME)?;
        elsewhere.move_target(copycat, way.feet(now - 1.0))?;
        elsewhere.step(FRAME)?;
        outing.is_noticed |= is_known(&world, companion);
        outing.is_copycat_noticed |= is_known(&elsewhere, copycat);
        let [a, b] = [player, companion].map(|id| world.target(id).map_or([0.0; 3], |target| target.at));
        outing.gaps.push((a[0] - b[0]).hypot(a[1] - b[1]));
    }
    Ok(Some(outing))
}
