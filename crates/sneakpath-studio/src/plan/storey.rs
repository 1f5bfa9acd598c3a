//! Which slice of a level's heights a plan shows. Floors with no room to walk under them share a plan.

use sneakpath::{FloorDef, Level};

/// The clear height that a body needs, and that with a floor's thickness, in metres.
pub(crate) const HEADROOM: f64 = 1.8;
const LEAST_RISE: f64 = 2.0 - 1e-6;

/// The heights from `low` up to but not including `high`, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Storey {
    pub low: f64,
    pub high: f64,
}

impl Storey {
    /// A level's storeys from the ground up. Never empty.
    pub fn all(level: &Level) -> Vec<Self> {
        let mut elevations: Vec<f64> = level.def().floors.iter().map(|floor| floor.elevation).collect();
        elevations.sort_by(f64::total_cmp);
        let mut all = vec![Self { low: 0.0, high: f64::INFINITY }];
        for elevation in elevations {
            if let Some(last) = all.last_mut().filter(|last| elevation >= last.low + LEAST_RISE) {
                last.high = elevation;
                all.push(Self { low: elevation, high: f64::INFINITY });
            }
        }
        all
    }

    /// The storey that feet at this height are on.
    pub fn at(level: &Level, height: f64) -> Self {
        let all = Self::all(level);
        all.iter().copied().find(|storey| storey.holds(height)).unwrap_or(all[0])
    }

    pub fn holds(&self, height: f64) -> bool {
        (self.low..self.high).contains(&height)
    }

    /// That of its lowest floor.
    pub fn name<'a>(&self, level: &'a Level) -> &'a str {
        let lowest = level.def().floors.iter().find(|floor| self.low > 0.0 && floor.elevation == self.low);
        lowest.map_or(FloorDef::GROUND, |floor| &floor.name)
    }

    /// Where feet stand on it at a place. `None` where it has no floor.
    pub fn feet(&self, level: &Level, [x, y]: [f64; 2]) -> Option<[f64; 3]> {
        // Feet count as on a floor from just under its top, so this asks from further down.
        let height = level.height_under([x, y, self.high - 0.06]);
        self.holds(height).then_some([x, y, height])
    }
}

#[cfg(test)]
mod tests {
    use sneakpath::{LevelDef, Shape};

    use super::*;

    #[test]
    fn a_dais_shares_the_grounds_plan_and_a_loft_has_its_own() {
        let mut def = LevelDef::new([0.0, 0.0, 20.0, 10.0], [1.0, 1.0], [2.0, 1.0]);
        def.floors.push(FloorDef::new("loft", 3.0, Some(Shape::Rect([12.0, 0.0, 20.0, 10.0]))));
        def.floors.push(FloorDef::new("dais", 1.0, Some(Shape::Rect([4.0, 4.0, 6.0, 6.0]))));
        let level = Level::new(def).unwrap();
        let [ground, loft] = Storey::all(&level)[..] else { panic!("there are two storeys") };
        assert_eq!([ground.name(&level), loft.name(&level)], ["ground", "loft"]);
        assert_eq!(ground.feet(&level, [5.0, 5.0]), Some([5.0, 5.0, 1.0]));
        assert_eq!(ground.feet(&level, [15.0, 5.0]), Some([15.0, 5.0, 0.0]));
        assert_eq!([[5.0, 5.0], [15.0, 5.0]].map(|at| loft.feet(&level, at)), [None, Some([15.0, 5.0, 3.0])]);
    }
}
