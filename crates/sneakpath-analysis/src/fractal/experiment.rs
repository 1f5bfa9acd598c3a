//! Coleman's experiment: four paths through each of many worlds, and their dimensions compared.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde_json::Number;

use super::comparison::Comparison;
use super::world::TileWorld;
use super::{coleman, file, styles};
use crate::{Error, Progress};

pub(super) const MAX_WORLDS: usize = 10_000;

/// What a path is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum PathStyle {
    /// Only the goal.
    Standard,
    /// Straight lines, away from walls.
    Aesthetic,
    /// Walls, with a stealth effect of 10%.
    Stealthy10,
    /// Walls, with a stealth effect of 15%.
    Stealthy15,
}

impl PathStyle {
    /// All of them.
    pub const ALL: &'static [Self] = &[Self::Standard, Self::Aesthetic, Self::Stealthy10, Self::Stealthy15];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        ["standard", "aesthetic", "stealthy-10", "stealthy-15"][self as usize]
    }

    pub(super) fn gamma(self) -> f64 {
        [0.0, 0.0, 0.10, 0.15][self as usize]
    }
}

impl From<PathStyle> for &str {
    fn from(style: PathStyle) -> Self {
        style.name()
    }
}

/// What finds the paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finder {
    /// Coleman's own searches, from tile to tile.
    Coleman,
    /// The runtime's [`Style`](sneakpath::nav::Style)s, at any angle, on the world as a level.
    Runtime,
}

impl Finder {
    /// Its name in files and flags.
    pub fn name(self) -> &'static str {
        ["coleman", "runtime"][self as usize]
    }

    /// A path for each style. `None` if there is no way.
    fn paths(self, world: &TileWorld) -> Result<Option<Paths>, Error> {
        let points = |tiles: Vec<[usize; 2]>| tiles.iter().map(|tile| tile.map(|at| at as f64)).collect();
        match self {
            Self::Coleman => {
                Ok(PathStyle::ALL.iter().map(|&style| coleman::path(world, style).map(points)).collect())
            }
            Self::Runtime => styles::paths(world),
        }
    }
}

/// Which experiment to run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// How many worlds to generate, from 1 to 10,000. 100 by default.
    pub worlds: usize,
    /// The seed of the first world. Each next one has the next seed. 0 by default.
    pub seed: u64,
    /// A JSON file of worlds to use in place of generated ones.
    pub file: Option<PathBuf>,
    /// What finds the paths. By default those in the file are used, and without any Coleman's searches find them.
    pub finder: Option<Finder>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { worlds: 100, seed: 0, file: None, finder: None }
    }
}

/// One path for each of [`PathStyle::ALL`].
pub(super) type Paths = Vec<Vec<[f64; 2]>>;

/// A world that has not been measured yet.
pub(super) struct Case {
    pub seed: Option<Number>,
    pub world: TileWorld,
    pub paths: Option<Paths>,
}

/// One world, with a path for each style.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub(super) seed: Option<Number>,
    world: TileWorld,
    paths: Paths,
    dimensions: Vec<f64>,
}

impl Trial {
    fn new(Case { seed, world, paths }: Case, finder: Option<Finder>) -> Result<Self, Error> {
        let paths = finder.map_or(Ok(paths), |finder| finder.paths(&world))?;
        let paths = paths.ok_or_else(|| {
            Error::refused("there is no way from the start to the goal", "open one, or leave this world out")
        })?;
        let measure = |path: &Vec<_>| world.picture(path)?.dimension();
        let dimensions = paths.iter().map(measure).collect::<Option<_>>();
        let dimensions = dimensions.expect("a path has a point, and all of them are in the world");
        Ok(Self { seed, world, paths, dimensions })
    }

    /// The world.
    pub fn world(&self) -> &TileWorld {
        &self.world
    }

    /// A style's path, in tiles.
    pub fn path(&self, style: PathStyle) -> &[[f64; 2]] {
        &self.paths[style as usize]
    }

    /// The dimension of that path's picture.
    pub fn dimension(&self, style: PathStyle) -> f64 {
        self.dimensions[style as usize]
    }

    /// G: the dimension for `path` less that for `reference`.
    pub fn beauty(&self, path: PathStyle, reference: PathStyle) -> f64 {
        self.dimension(path) - self.dimension(reference)
    }
}

/// The results of an experiment.
#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    trials: Vec<Trial>,
    finder: Option<Finder>,
}

impl Experiment {
    /// Runs on the current rayon pool, with the same result on any number of threads.
    ///
    /// When `progress` breaks, the work stops with [`Error::Cancelled`].
    pub fn run(
        setup: &Setup,
        progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Self, Error> {
        let cases = setup.file.as_deref().map_or_else(|| generate(setup), file::load)?;
        let finder = setup.finder.or(cases[0].paths.is_none().then_some(Finder::Coleman));
        let (count, done) = (cases.len() as f64, AtomicUsize::new(0));
        let trial = |(index, case)| {
            let share = done.fetch_add(1, Ordering::Relaxed) as f64 / count;
            progress(Progress::new("Measuring paths", share)).continue_value().ok_or(Error::Cancelled)?;
            Trial::new(case, finder).map_err(|error| file::in_world(setup.file.as_deref(), index, error))
        };
        // All are gathered first, so that the fault reported is the first in the file.
        let trials: Vec<_> = cases.into_par_iter().enumerate().map(trial).collect();
        Ok(Self { trials: trials.into_iter().collect::<Result<_, _>>()?, finder })
    }

    /// One for each world. There is at least one.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// What found the paths. `None` if they came from the file.
    pub fn finder(&self) -> Option<Finder> {
        self.finder
    }

    /// Tests whether `path` tends to have a higher dimension than `reference`.
    pub fn compare(&self, path: PathStyle, reference: PathStyle) -> Comparison {
        let values: Vec<f64> = self.trials.iter().map(|trial| trial.beauty(path, reference)).collect();
        Comparison::new(path, reference, &values)
    }

    /// The paper's tests: each stealth effect against both controls, and then the greater against the lesser.
    pub fn comparisons(&self) -> Vec<Comparison> {
        use PathStyle::*;
        let pairs = [
            (Stealthy10, Standard),
            (Aesthetic, Stealthy10),
            (Stealthy15, Standard),
            (Aesthetic, Stealthy15),
            (Stealthy15, Stealthy10),
        ];
        pairs.into_iter().map(|(path, reference)| self.compare(path, reference)).collect()
    }
}

fn generate(setup: &Setup) -> Result<Vec<Case>, Error> {
    if !(1..=MAX_WORLDS).contains(&setup.worlds) {
        let message = format!("an experiment cannot have {} worlds", setup.worlds);
        return Err(Error::refused(message, format!("ask for 1 to {MAX_WORLDS}")));
    }
    let seeds = (0..setup.worlds).into_par_iter().map(|index| setup.seed.wrapping_add(index as u64));
    Ok(seeds
        .map(|seed| Case { seed: Some(seed.into()), world: TileWorld::generate(seed), paths: None })
        .collect())
}
