//! The cells that the player's centre may be in, on every deck, and how they join.

use std::collections::{BTreeMap, HashMap};

use sneakpath::bulk::{Bounds, Outline, Passage, Plot, Rect, Region, Span, V};

use super::{Job, distances};

/// What replay forgives at the start, the goal and the ends of links, and a little more, in metres.
const FORGIVEN: f64 = 2e-4;
/// Cells along a side of a block.
const BLOCK: i32 = 8;
/// The most cells, and the most when each is counted once for each set of objectives.
const MOST_CELLS: usize = 1_500_000;
const MOST_STATES: usize = 20_000_000;

/// A deck, a column and a row.
type Key = (usize, i32, i32);

/// Cells that lie together, so that a far guard can pass over them at once.
pub(super) struct Block {
    pub plot: Plot,
    pub cells: Vec<usize>,
}

/// A way over a link. Both lists take in the cells a step away, since it begins and ends between steps.
pub(super) struct Leap {
    pub from: Vec<usize>,
    pub to: Vec<usize>,
    pub steps: usize,
}

pub(super) struct Board {
    /// Metres along a cell's side, and the ticks in which the player can go that far.
    pub cell: f64,
    pub ticks: usize,
    pub plots: Vec<Plot>,
    keys: Vec<Key>,
    /// The eight neighbours of each cell, with itself for any that is missing.
    around: Vec<[u32; 8]>,
    pub blocks: Vec<Block>,
    pub block_of: Vec<usize>,
    pub start: Vec<usize>,
    pub leaps: Vec<Leap>,
    /// Where a link ends. What the guards made of the player on it is not known.
    pub is_landing: Vec<bool>,
    /// The cells within a step of objectives, each with their bits.
    pub prizes: Vec<(usize, u8)>,
    /// For each set of objectives collected, the fewest whole steps from each cell to the end. Empty for a set
    /// that the order rules out.
    pub to_go: Vec<Vec<u32>>,
}

/// Numbers the cells as they are reached.
struct Survey<'a> {
    job: &'a Job<'a>,
    bounds: &'a Bounds,
    cell: f64,
    known: HashMap<Key, Option<usize>>,
    keys: Vec<Key>,
    plots: Vec<Plot>,
}

impl Survey<'_> {
    fn at(&mut self, key @ (deck, x, y): Key) -> Option<usize> {
        *self.known.entry(key).or_insert_with(|| {
            let min = V::new(f64::from(x), f64::from(y)) * self.cell;
            let plot = self.bounds.plot(deck, Rect { min, max: min + self.cell })?;
            if self.job.avoid.iter().any(|zone| covers(zone, deck, &plot)) {
                return None;
            }
            self.keys.push(key);
            self.plots.push(plot);
            Some(self.keys.len() - 1)
        })
    }

    fn holding(&mut self, (deck, at): (usize, V)) -> Vec<usize> {
        let corners = Rect::around([at]).grown(FORGIVEN).corners().map(|corner| (corner / self.cell).floor());
        sorted(corners.into_iter().filter_map(|corner| self.at((deck, corner.x as i32, corner.y as i32))))
    }
}

fn sorted(cells: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut cells: Vec<usize> = cells.collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn covers(region: &Region, deck: usize, plot: &Plot) -> bool {
    region.deck.is_none_or(|own| own == deck)
        && match &region.outline {
            Outline::Disc(centre, radius) => centre.distance(plot.centre) + plot.radius < *radius,
            Outline::Polygon(outline) => plot.is_inside(outline),
        }
}

/// Whether whoever takes a link is sure to enter an avoided zone. Its leg counts as on the floor where it ends.
fn is_barred(job: &Job, passage: &Passage) -> bool {
    const SAMPLES: u32 = 256;
    let ((_, from), (deck, to)) = (passage.from, passage.to);
    !job.avoid.is_empty()
        && (0..=SAMPLES).any(|sample| {
            let at = from.lerp(to, f64::from(sample) / f64::from(SAMPLES));
            let plot = Plot::new(Rect::around([at]).grown(FORGIVEN).corners().to_vec(), Span::new(0.0, 0.0));
            job.avoid.iter().any(|zone| covers(zone, deck, &plot))
        })
}

impl Board {
    /// `None` if it would be too large.
    pub(super) fn new(job: &Job, bounds: &Bounds, cell: f64, ticks: usize) -> Option<Self> {
        let mut survey =
            Survey { job, bounds, cell, known: HashMap::new(), keys: Vec::new(), plots: Vec::new() };
        let start = survey.holding(bounds.start());
        let ends = |passage: Passage| Leap {
            from: survey.holding(passage.from),
            to: survey.holding(passage.to),
            steps: (passage.seconds / (ticks as f64 * Bounds::TICK)) as usize,
        };
        let passages = bounds.passages().into_iter().filter(|passage| !is_barred(job, passage));
        let (leaps, mut around): (Vec<Leap>, _) = (passages.map(ends).collect(), Vec::new());
        while let Some(&(deck, x, y)) = survey.keys.get(around.len()) {
            let (own, ways) =
                (around.len(), [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]);
            around
                .push(ways.map(|(east, north)| survey.at((deck, x + east, y + north)).unwrap_or(own) as u32));
            if own > MOST_CELLS.min(MOST_STATES >> job.mission.objectives.len()) {
                return None;
            }
        }
        let Survey { keys, plots, .. } = survey;
        let ((blocks, block_of), is_landing) = (blocks(&keys, &plots), vec![false; keys.len()]);
        let (prizes, to_go) = Default::default();
        let mut board = Self {
            cell,
            ticks,
            plots,
            keys,
            around,
            blocks,
            block_of,
            start,
            leaps,
            is_landing,
            prizes,
            to_go,
        };
        for index in 0..board.leaps.len() {
            let Leap { from, to, steps } = &board.leaps[index];
            to.iter().for_each(|&cell| board.is_landing[cell] = true);
            board.leaps[index] = Leap { from: board.widened(from), to: board.widened(to), steps: *steps };
        }
        let near = |region: &Region| {
            let touches = |&cell: &usize| {
                let Plot { centre, radius, .. } = board.plots[cell];
                region.deck.is_none_or(|deck| deck == board.keys[cell].0)
                    && region.nearest(centre, 0.0).distance(centre) <= radius + FORGIVEN
            };
            board.widened(&(0..board.keys.len()).filter(touches).collect::<Vec<_>>())
        };
        let (goal, mut prizes) = (near(&job.mission.goal), BTreeMap::new());
        for (index, objective) in job.mission.objectives.iter().enumerate() {
            near(objective).into_iter().for_each(|cell| *prizes.entry(cell).or_insert(0) |= 1 << index);
        }
        board.prizes = prizes.into_iter().collect();
        board.to_go = distances::to_go(&board, &job.mission, &goal);
        Some(board)
    }

    /// Seconds in a step.
    pub(super) fn step(&self) -> f64 {
        self.ticks as f64 * Bounds::TICK
    }

    /// The deck of a cell, and its square.
    pub(super) fn square(&self, cell: usize) -> (usize, Rect) {
        let (deck, x, y) = self.keys[cell];
        let min = V::new(f64::from(x), f64::from(y)) * self.cell;
        (deck, Rect { min, max: min + self.cell })
    }

    /// A cell and its neighbours, some more than once.
    pub(super) fn near(&self, cell: usize) -> [usize; 9] {
        let [a, b, c, d, e, f, g, h] = self.around[cell];
        [cell, a as _, b as _, c as _, d as _, e as _, f as _, g as _, h as _]
    }

    pub(super) fn widened(&self, cells: &[usize]) -> Vec<usize> {
        sorted(cells.iter().flat_map(|&cell| self.near(cell)))
    }
}

/// The blocks, and the block of each cell.
fn blocks(keys: &[Key], plots: &[Plot]) -> (Vec<Block>, Vec<usize>) {
    let (mut grouped, mut block_of) = (BTreeMap::<Key, Vec<usize>>::new(), vec![0; keys.len()]);
    for (cell, &(deck, x, y)) in keys.iter().enumerate() {
        grouped.entry((deck, x.div_euclid(BLOCK), y.div_euclid(BLOCK))).or_default().push(cell);
    }
    let block = |(index, cells): (usize, Vec<usize>)| {
        cells.iter().for_each(|&cell| block_of[cell] = index);
        let heights = cells.iter().fold(Span::EMPTY, |span, &cell| span.hull(plots[cell].heights));
        let rect = Rect::around(cells.iter().map(|&cell| plots[cell].centre));
        Block { plot: Plot::new(rect.corners().to_vec(), heights), cells }
    };
    (grouped.into_values().enumerate().map(block).collect(), block_of)
}
