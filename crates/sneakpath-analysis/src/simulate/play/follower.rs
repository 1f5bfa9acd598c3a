//! A player who keeps to a route, whatever the guards do.

use sneakpath::{Level, Route, Walk};

use super::Player;
use super::stage::Stage;
use crate::Error;

pub(super) struct Follower<'a> {
    route: &'a Route,
    walk: Walk,
    /// When each door moves, and whether it opens. The next one last.
    doors: Vec<(f64, bool, usize)>,
}

impl<'a> Follower<'a> {
    pub fn new(level: &Level, route: &'a Route) -> Result<Self, Error> {
        let walk = crate::simulate::walk(level, route)?;
        let moves = walk
            .doors()
            .iter()
            .flat_map(|used| [(used.opens, true, used.door), (used.shuts, false, used.door)]);
        let mut doors: Vec<_> = moves.collect();
        doors.sort_by(|a, b| a.0.total_cmp(&b.0));
        doors.reverse();
        Ok(Self { route, walk, doors })
    }

    pub fn feet(&self, time: f64) -> [f64; 3] {
        self.walk.feet(time.min(self.route.duration())).expect("a walk covers the whole of its route")
    }
}

impl Player for Follower<'_> {
    fn act(&mut self, stage: &mut Stage, seconds: f64) -> Result<bool, Error> {
        let middle = stage.now() + seconds / 2.0;
        while let Some((_, open, door)) = self.doors.pop_if(|change| change.0 <= middle) {
            stage.use_door(door, open)?;
        }
        let leg = self.route.points.partition_point(|point| point[2] <= middle).saturating_sub(1);
        if let Some(stance) = self.route.stances.get(leg) {
            stage.guards.world_mut().set_stance(stage.player, stance)?;
        }
        stage.move_player(self.feet(stage.now() + seconds)).map(|()| true)
    }
}
