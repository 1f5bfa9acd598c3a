//! The body that every rule of search moves, so that only the choice of where to go differs.

use sneakpath::guards::Act;
use sneakpath::nav::{NavMap, Pathfinder};
use sneakpath::{Error, Posture};

/// Degrees a second.
const TURN: f64 = 360.0;

pub fn apart(a: [f64; 3], b: [f64; 3]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub struct Walker {
    pub posture: Posture,
    goal: Option<[f64; 3]>,
    /// The next one last.
    points: Vec<[f64; 3]>,
}

impl Walker {
    pub fn new(posture: Posture) -> Self {
        Self { posture, goal: None, points: Vec::new() }
    }

    pub fn follow(
        &mut self,
        act: Act,
        map: &NavMap,
        finder: &mut Pathfinder,
        seconds: f64,
    ) -> Result<(), Error> {
        let (face, look) = match act {
            Act::Go { to, speed, look } => {
                if self.goal.replace(to) != Some(to) {
                    let path = finder.shortest(map, self.posture.at, to)?;
                    self.points = path
                        .iter()
                        .flat_map(|path| path.points().iter().rev())
                        .map(|point| point.at)
                        .collect();
                }
                self.advance(speed * seconds);
                (self.points.last().copied(), look)
            }
            Act::Look { at } | Act::Hold { facing: at, .. } => (Some(at), Some(at)),
            _ => (None, None),
        };
        let Posture { at, heading, head_turn, .. } = &mut self.posture;
        let off = |point: [f64; 3], heading: f64| {
            ((point[1] - at[1]).atan2(point[0] - at[0]).to_degrees() - heading + 180.0).rem_euclid(360.0)
                - 180.0
        };
        let most = TURN * seconds;
        *heading += face.map_or(0.0, |point| off(point, *heading).clamp(-most, most));
        let neck = look.map_or(0.0, |point| off(point, *heading).clamp(-70.0, 70.0));
        *head_turn += (neck - *head_turn).clamp(-most, most);
        Ok(())
    }

    fn advance(&mut self, mut metres: f64) {
        while let Some(&next) = self.points.last() {
            let (at, left) = (self.posture.at, apart(self.posture.at, next));
            if left > metres {
                self.posture.at = std::array::from_fn(|i| at[i] + (next[i] - at[i]) * metres / left);
                return;
            }
            (self.posture.at, metres) = (next, metres - left);
            self.points.pop();
        }
    }
}
