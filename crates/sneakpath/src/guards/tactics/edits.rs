//! A designer's or a game's corrections to the nodes.

use std::collections::BTreeMap;

use super::survey::Footing;
use super::*;
use crate::error::Place;
use crate::runtime::checks;
use crate::{Level, NodeEdit, Spot};

/// How far an edit may be from what it names, in metres.
const REACH: f64 = 2.0;
/// Nodes of a kind that are this near each other go together: a corner's two cover points, or a choke's two sides.
const TWINS: f64 = 0.6;

type Edit = NodeEdit<[f64; 3]>;

/// What is wrong with an edit. The error is about its `near` if `is_near`, and otherwise about its `at`.
struct Fault {
    is_near: bool,
    error: Error,
}

pub(super) struct Edited {
    /// For each area. Those that no edit touches are left to be made on first use.
    pub nodes: Vec<OnceLock<Vec<Node>>>,
    /// The first fault among the level's edits and the first among the game's. An edit at fault is passed over.
    faults: [Option<Error>; 2],
}

impl Level {
    /// An edit can only be checked against the nodes, so a level that has any makes those of their areas at once.
    pub(crate) fn with_nodes_checked(self) -> Result<Self, Error> {
        if self.def().nodes.is_empty() {
            return Ok(self);
        }
        let footing = Footing::Floors(self.clone(), widest_guard(&self));
        let [fault, _] = Survey::new(self.areas().clone(), Some(self.clone()), footing).edited(&[]).faults;
        fault.map_or(Ok(self), Err)
    }
}

impl Guards {
    /// Corrects the [nodes](Self::nodes), after any corrections in the level and in place of those of an earlier call.
    /// Like the map, they are no part of a snapshot.
    pub fn edit_nodes(&mut self, edits: &[NodeEdit<[f64; 3]>]) -> Result<(), Error> {
        edits
            .iter()
            .flat_map(|edit| edit.near.into_iter().chain(edit.at))
            .try_for_each(|at| checks::point(at).map(drop))?;
        let Edited { nodes, faults: [_, fault] } = self.tactics.survey.edited(edits);
        fault.map_or(Ok(()), Err)?;
        self.tactics.nodes = nodes;
        Ok(())
    }
}

/// How far a node is from a point. A choke node may be named from the floor above or below it.
fn gap(kind: NodeKind, node: [f64; 3], at: [f64; 3]) -> f64 {
    let rise = (node[2] - at[2]).abs();
    flat(node).distance(flat(at)) + if kind == NodeKind::Choke { (0.1 * rise).min(1.0) } else { rise }
}

/// The nearest of `nodes` to a point, which must be within reach.
fn nearest<'a>(kind: NodeKind, near: [f64; 3], nodes: impl Iterator<Item = &'a Node>) -> Result<Node, Fault> {
    let found = nodes
        .filter(|node| node.kind == kind)
        .min_by(|a, b| gap(kind, a.at, near).total_cmp(&gap(kind, b.at, near)));
    found.filter(|node| gap(kind, node.at, near) <= REACH).cloned().ok_or_else(|| {
        let fix = found.map_or("`sneakpath tactics` shows where the nodes are".to_owned(), |node| {
            format!("move it to one, such as that at [{:.2}, {:.2}]", node.at[0], node.at[1])
        });
        let message = format!("there is no {} node within {REACH} m of here", kind.name());
        Fault { is_near: true, error: Error::new(message, fix) }
    })
}

fn misplaced(message: impl Into<String>, fix: &str) -> Fault {
    Fault { is_near: false, error: Error::new(message, fix) }
}

impl Survey {
    /// The nodes after the level's edits and then a game's `own`.
    pub(super) fn edited(&self, own: &[Edit]) -> Edited {
        let of_level = |level: &Level| {
            let point = |spot: &Spot| [spot.at[0], spot.at[1], level.0.floors.named(&spot.floor).elevation];
            let edit = |edit: &NodeEdit| Edit {
                kind: edit.kind,
                near: edit.near.as_ref().map(point),
                at: edit.at.as_ref().map(point),
            };
            level.def().nodes.iter().map(edit).collect()
        };
        let given: Vec<Edit> = self.level.as_ref().map_or(Vec::new(), of_level);
        let (mut chokes, mut furnished, mut faults) = (BTreeMap::new(), BTreeMap::new(), [None, None]);
        // Positions and cover are made for the choke nodes, so those come first.
        for is_choke in [true, false] {
            for (edits, first) in [&given[..], own].into_iter().zip(&mut faults) {
                for (index, edit) in
                    edits.iter().enumerate().filter(|(_, e)| (e.kind == NodeKind::Choke) == is_choke)
                {
                    let outcome = match is_choke {
                        true => self.edit_choke(edit, &mut chokes),
                        false => self.edit_post(edit, &mut chokes, &mut furnished),
                    };
                    if let Err(Fault { is_near, error }) = outcome {
                        let place =
                            Place::of("node").item(index).key(if is_near { "near" } else { edit.at_key() });
                        first.get_or_insert(place.error(error.message(), error.fix()));
                    }
                }
            }
        }
        let mut nodes = vec![OnceLock::new(); self.sizes.len()];
        let rest = chokes.into_iter().map(|(area, nodes)| (area, self.furnish(area, nodes)));
        rest.chain(furnished).for_each(|(area, made)| nodes[area] = made.into());
        Edited { nodes, faults }
    }

    /// The mouths of chokes within `reach` of a point: how far, the choke, the area, and the height of feet there.
    fn mouths_near(&self, at: [f64; 3], reach: f64) -> Vec<(f64, usize, usize, f64)> {
        let mouths = self.areas.chokes().iter().enumerate().flat_map(|(index, choke)| {
            self.mouths(choke).map(move |(area, line, height)| {
                (gap(NodeKind::Choke, line.nearest(flat(at)).extend(height).into(), at), index, area, height)
            })
        });
        mouths.filter(|mouth| mouth.0 <= reach).collect()
    }

    fn edit_choke(&self, edit: &Edit, chokes: &mut BTreeMap<usize, Vec<Node>>) -> Result<(), Fault> {
        let [old_mouths, mut mouths] = [(edit.near, 2.0 * REACH), (edit.at, REACH)]
            .map(|(at, reach)| at.map_or(Vec::new(), |at| self.mouths_near(at, reach)));
        for &(_, _, area, _) in old_mouths.iter().chain(&mouths) {
            chokes.entry(area).or_insert_with(|| self.choke_nodes(area));
        }
        let near_by = old_mouths.iter().flat_map(|mouth| &chokes[&mouth.2]);
        let old = edit.near.map(|near| nearest(NodeKind::Choke, near, near_by)).transpose()?;
        // A node that is moved keeps its choke if it can.
        let is_other = |choke| old.as_ref().is_some_and(|old| old.choke != Some(choke));
        mouths.sort_by(|a, b| is_other(a.1).cmp(&is_other(b.1)).then(a.0.total_cmp(&b.0)));
        if edit.at.is_some() && mouths.is_empty() {
            let fix = "move it to an opening, or make one here by painting an area or adding a choke";
            return Err(misplaced(format!("there is no choke within {REACH} m of here"), fix));
        }
        for (old, mouth) in old.iter().flat_map(|old| old_mouths.iter().map(move |mouth| (old, mouth))) {
            let is_twin = |node: &Node| node.choke == old.choke && apart(node.at, old.at) < TWINS;
            chokes.entry(mouth.2).or_default().retain(|node| !is_twin(node));
        }
        if let Some(([x, y, _], &(_, choke, _, floor))) = edit.at.zip(mouths.first()) {
            for &(_, _, area, height) in
                mouths.iter().filter(|mouth| mouth.1 == choke && (mouth.3 - floor).abs() < 1.0)
            {
                let node = Node::new(NodeKind::Choke, [x, y, height], Some(choke));
                chokes.entry(area).or_default().push(Node { edited: true, ..node });
            }
        }
        Ok(())
    }

    fn edit_post(
        &self,
        &Edit { kind, near, at }: &Edit,
        chokes: &mut BTreeMap<usize, Vec<Node>>,
        furnished: &mut BTreeMap<usize, Vec<Node>>,
    ) -> Result<(), Fault> {
        let [from, to] = [near, at].map(|at| self.area_of(at?));
        for area in from.into_iter().chain(to) {
            let mut bare = || chokes.remove(&area).unwrap_or_else(|| self.choke_nodes(area));
            furnished.entry(area).or_insert_with(|| self.furnish(area, bare()));
        }
        let old = near
            .map(|near| nearest(kind, near, from.iter().flat_map(|area| &furnished[area])))
            .transpose()?;
        let place = |at| {
            let area =
                to.ok_or_else(|| misplaced("this is in no area", "move it onto a floor that guards use"))?;
            self.place(kind, at, &furnished[&area], old.as_ref().and_then(|old| old.choke))
        };
        let new = at.map(place).transpose()?;
        if let Some((old, area)) = old.zip(from) {
            let is_twin =
                |node: &Node| node.kind == NodeKind::Cover && !node.edited && apart(node.at, old.at) < TWINS;
            furnished
                .entry(area)
                .or_default()
                .retain(|node| *node != old && !(kind == NodeKind::Cover && is_twin(node)));
        }
        if let Some((new, area)) = new.zip(to) {
            furnished.entry(area).or_default().push(new);
        }
        Ok(())
    }

    /// A position or cover point among the `nodes` of its area. A position guards `choke` if it can see that.
    fn place(
        &self,
        kind: NodeKind,
        mut at: [f64; 3],
        nodes: &[Node],
        choke: Option<usize>,
    ) -> Result<Node, Fault> {
        if let Some((room, height)) = self.room_under(raised(at, 0.5)) {
            if at[2] - height > 0.5 {
                return Err(misplaced(
                    "its floor does not reach here",
                    "move it onto the floor, or name another",
                ));
            } else if !room.fits(flat(at)) {
                let fix =
                    room.nearest_fit(flat(at), REACH).map_or("move it to free floor".to_owned(), |fit| {
                        let fit = fit + (fit - flat(at)).normalize_or_zero() * 0.02;
                        format!("move it clear of the walls, such as to [{:.2}, {:.2}]", fit.x, fit.y)
                    });
                return Err(misplaced(
                    format!("a guard of radius {} m does not fit here", self.radius()),
                    &fix,
                ));
            }
            at[2] = height;
        }
        let mut node = Node { edited: true, ..Node::new(kind, at, None) };
        node.watches = self.watched_from(&node, nodes);
        if kind == NodeKind::Position {
            let rank = |&index: &usize| (nodes[index].choke != choke, apart(nodes[index].at, at).to_bits());
            let best = node.watches.iter().copied().min_by_key(rank).ok_or_else(|| {
                misplaced(
                    "no choke of this area can be seen from here",
                    "move it into sight of one, or make it cover",
                )
            })?;
            (node.watches, node.choke) = (vec![best], nodes[best].choke);
        }
        Ok(node)
    }
}
