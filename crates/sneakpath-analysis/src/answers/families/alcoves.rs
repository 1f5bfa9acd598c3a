//! Dead ends to hide in: floor behind one narrow mouth, with nothing there that the mission needs.
//!
//! The floor is cut into runs of cells along its rows. Where the join between two runs is the only way from one to
//! the other, it is a mouth. Then the same is done along the columns.

use std::ops::Range;

use sneakpath::Level;
use sneakpath::bulk::{Rect, V};

use crate::answers::ground::{Ground, grown, pieces};
use crate::grid::{Bits, Cell, Grid};

/// The widest mouth, in metres.
const WIDEST: f64 = 5.0;
/// The least floor behind it, in square metres.
const LEAST_AREA: f64 = 0.3;
/// The slanting corner of a room holds at most a quarter of the square on its mouth. An alcove holds this share,
const DEEP: f64 = 0.35;
/// or else the floor outside it is this many metres wider than the mouth.
const OPENING: f64 = 2.0;

pub(super) struct Alcoves {
    grid: Grid,
    /// For each deck, its index and, for each cell, 1 more than the index of its alcove or else 0.
    labels: Vec<(usize, Vec<u32>)>,
    /// The deck and the middle of each.
    pub all: Vec<(usize, V)>,
}

impl Alcoves {
    pub(super) fn new(level: &Level, ground: &Ground) -> Self {
        let (grid, def, mission) = (ground.grid, level.def(), level.mission());
        let links =
            def.links.iter().filter(|link| link.used_by.player).flat_map(|link| [&link.from, &link.to]);
        let spots = links.map(|end| (&end.floor, end.at)).chain([(&def.player.floor, def.player.start)]);
        let spots = spots.map(|(floor, at)| (Some(level.deck_named(floor)), Rect::around([at.into()])));
        let aims = mission.objectives.iter().chain([&mission.goal]).map(|aim| (aim.deck, aim.rect()));
        let needs: Vec<(Option<usize>, Rect)> = spots.chain(aims).collect();
        let (mut labels, mut all) = (Vec::new(), Vec::new());
        for deck in &ground.decks {
            let mut needed = Bits::empty(&grid);
            for (_, area) in needs.iter().filter(|need| need.0.is_none_or(|own| own == deck.index)) {
                needed.add(&Bits::of(&grid, &grid.window(area.grown(0.5 * grid.cell + 1e-6))));
            }
            let (needed, mut behind) = (grown(&grid, &needed, 1, &deck.floor), Bits::empty(&grid));
            for is_upright in [false, true] {
                Runs::new(&grid, &deck.floor, is_upright).mark_dead_ends(&needed, &mut behind);
            }
            let mut label = vec![0; grid.words() * 64];
            for cells in pieces(&grid, &behind, false) {
                let sum: V = cells.iter().map(|&cell| grid.centre(cell)).sum();
                all.push((deck.index, sum / cells.len() as f64));
                cells.into_iter().for_each(|cell| label[cell] = all.len() as u32);
            }
            labels.push((deck.index, label));
        }
        Self { grid, labels, all }
    }

    /// The alcove that holds a point.
    pub(super) fn holding(&self, deck: usize, at: V) -> Option<usize> {
        let (_, labels) = self.labels.iter().find(|labels| labels.0 == deck)?;
        (labels[self.grid.holding(at)] as usize).checked_sub(1)
    }
}

/// The unbroken stretches of floor along each row, or each column.
struct Runs<'a> {
    grid: &'a Grid,
    is_upright: bool,
    /// The line and the span of each.
    runs: Vec<(usize, Range<usize>)>,
    /// For each, those in the next lines that it touches.
    joins: Vec<Vec<usize>>,
}

/// What a depth-first search knows of a run and of all that it found from there.
#[derive(Clone, Copy)]
struct Branch {
    run: usize,
    /// The branch that it was found from.
    parent: usize,
    /// The first branch that any of them touches, other than by the way in.
    earliest: usize,
    cells: usize,
    is_needed: bool,
}

impl<'a> Runs<'a> {
    fn new(grid: &'a Grid, floor: &Bits, is_upright: bool) -> Self {
        let mut this = Self { grid, is_upright, runs: Vec::new(), joins: Vec::new() };
        let (lines, length) = if is_upright { (grid.width, grid.height) } else { (grid.height, grid.width) };
        let mut before = 0..0;
        for line in 0..lines {
            let (first, mut start) = (this.runs.len(), 0);
            for end in 0..=length {
                if end < length && floor.has(this.cell(line, end)) {
                    continue;
                }
                if start < end {
                    let run = this.runs.len();
                    before.start +=
                        before.clone().take_while(|&other| this.runs[other].1.end <= start).count();
                    let touched: Vec<usize> =
                        before.clone().take_while(|&other| this.runs[other].1.start < end).collect();
                    touched.iter().for_each(|&other| this.joins[other].push(run));
                    this.runs.push((line, start..end));
                    this.joins.push(touched);
                }
                start = end + 1;
            }
            before = first..this.runs.len();
        }
        this
    }

    fn cell(&self, line: usize, along: usize) -> Cell {
        if self.is_upright { self.grid.at(line, along) } else { self.grid.at(along, line) }
    }

    fn cells(&self, run: usize) -> impl Iterator<Item = Cell> + '_ {
        self.runs[run].1.clone().map(move |along| self.cell(self.runs[run].0, along))
    }

    /// Finds the only ways in as Tarjan finds a graph's bridges, searching from the runs that are needed.
    fn mark_dead_ends(&self, needed: &Bits, behind: &mut Bits) {
        let is_needed = |run: usize| self.cells(run).any(|cell| needed.has(cell));
        let (mut branches, mut found) = (Vec::<Branch>::new(), vec![None; self.runs.len()]);
        for root in (0..self.runs.len()).filter(|&run| is_needed(run)) {
            let mut stack = vec![(root, branches.len())];
            while let Some((run, parent)) = stack.pop() {
                if found[run].is_none() {
                    let (own, cells) = (branches.len(), self.runs[run].1.len());
                    found[run] = Some(own);
                    branches.push(Branch { run, parent, earliest: own, cells, is_needed: is_needed(run) });
                    stack.extend(self.joins[run].iter().map(|&next| (next, own)));
                }
            }
        }
        let mut is_behind = vec![false; branches.len()];
        for own in (0..branches.len()).rev() {
            let branch = branches[own];
            let touched = self.joins[branch.run].iter().filter_map(|&run| found[run]);
            let earliest = touched.filter(|&other| other != branch.parent).fold(branch.earliest, usize::min);
            let parent = &mut branches[branch.parent];
            is_behind[own] = earliest == own && !branch.is_needed && self.is_mouth(parent.run, &branch);
            parent.earliest = parent.earliest.min(earliest);
            parent.cells += branch.cells;
            parent.is_needed |= branch.is_needed;
        }
        for (own, branch) in branches.iter().enumerate() {
            is_behind[own] |= is_behind[branch.parent];
            self.cells(branch.run).filter(|_| is_behind[own]).for_each(|cell| behind.insert(cell));
        }
    }

    fn is_mouth(&self, outside: usize, inside: &Branch) -> bool {
        let (outer, inner, cell) = (&self.runs[outside].1, &self.runs[inside.run].1, self.grid.cell);
        let width = (outer.end.min(inner.end) - outer.start.max(inner.start)) as f64 * cell;
        let area = inside.cells as f64 * cell * cell;
        let stands_out = area >= DEEP * width * width || outer.len() as f64 * cell >= width + OPENING;
        width <= WIDEST && area >= LEAST_AREA && stands_out
    }
}
