//! Starts, the goal, objectives, lights, and whatever is an outline with a few values.

use sneakpath::bulk::{MAX_OBJECTIVES, V};

use super::Draft;
use super::shapes::{around, fill_shape, heading, rounded};
use crate::mapping::{Node, Role};
use crate::scene::Figure;

/// The level file's limit on `[[start]]` tables.
const MAX_STARTS: usize = 16;
/// The range of a light that has none, in metres.
const LIGHT_RANGE: f64 = 6.0;

impl Draft<'_> {
    fn surest_first(&self, role: Role) -> Vec<usize> {
        let mut pieces = self.all(role);
        pieces.sort_by_cached_key(|&piece| self.pieces[piece].is_guess(self.mapping));
        pieces
    }

    /// The `[player]`, unless the mapping places it, and the other starts.
    pub(super) fn starts(&mut self, is_placed: bool) -> (Option<Node>, Vec<Node>) {
        let (mut player, mut others) = (None, Vec::new());
        self.names.insert((Role::Start, sneakpath::StartDef::MAIN.to_owned()));
        for piece in self.surest_first(Role::Start) {
            let at = self.place(self.pieces[piece].thing.at);
            if player.is_none() && !is_placed {
                let mut table = self.values(piece, Role::Start);
                table.fill("start", at);
                self.fill_floor(&mut table, piece);
                player = Some(table);
            } else if others.len() < MAX_STARTS {
                let mut table = self.table(piece);
                self.values(piece, Role::Start)
                    .take("floor")
                    .into_iter()
                    .for_each(|floor| table.fill("floor", floor));
                self.fill_name(&mut table, piece, Role::Start);
                table.fill("at", at);
                self.fill_floor(&mut table, piece);
                self.remark(
                    "there are several starts, and these are tried besides the default one, \"main\"",
                    piece,
                );
                others.push(table);
            } else {
                self.leave_out(&format!("a start beyond the limit of {}", MAX_STARTS + 1), piece);
            }
        }
        (player, others)
    }

    /// The goal or an objective: its outline, or a disc if it has none or is given a `radius`.
    fn region(&mut self, piece: usize, role: Role) -> Node {
        let mut table = self.values(piece, role);
        let is_line = matches!(self.pieces[piece].thing.figure, Figure::Line(ref line) if line.len() > 2);
        match (!table.has("radius") && !is_line).then(|| self.outline(piece)).flatten() {
            Some(shape) => fill_shape(&mut table, &shape),
            None => table.fill("at", self.place(self.pieces[piece].thing.at)),
        }
        self.fill_floor(&mut table, piece);
        table
    }

    pub(super) fn goal(&mut self, is_placed: bool) -> Option<Node> {
        let mut goals = self.surest_first(Role::Goal).into_iter();
        let goal = if is_placed { None } else { goals.next().map(|piece| self.region(piece, Role::Goal)) };
        for piece in goals {
            self.remark(
                "a level has one goal, so the first of the best named, or the mapping's own, was taken, and not these",
                piece,
            );
        }
        goal
    }

    /// `added` is the number that the mapping adds.
    pub(super) fn objectives(&mut self, added: usize) -> Vec<Node> {
        let mut tables = Vec::new();
        for piece in self.all(Role::Objective) {
            if tables.len() + added >= MAX_OBJECTIVES {
                self.remark(
                    &format!(
                        "a level has at most {MAX_OBJECTIVES} objectives, so these need not be collected"
                    ),
                    piece,
                );
                continue;
            }
            let mut table = self.region(piece, Role::Objective);
            self.fill_name(&mut table, piece, Role::Objective);
            tables.push(table);
        }
        tables
    }

    pub(super) fn light(&mut self, piece: usize) -> Node {
        let (pieces, mut table) = (self.pieces, self.values(piece, Role::Light));
        let thing = &pieces[piece].thing;
        self.fill_name(&mut table, piece, Role::Light);
        self.fill_floor(&mut table, piece);
        match &thing.figure {
            Figure::Polygon(corners) if corners.len() == 3 => {
                let [tip, left, right] = [0, 1, 2].map(|index| V::from(self.place(corners[index])));
                let (left, right) = (left - tip, right - tip);
                table.fill("at", tip.to_array());
                table.fill("range", rounded(left.length().max(right.length())));
                table.fill("angle", heading(V::new(left.dot(right), left.perp_dot(right).abs())));
                table.fill("direction", heading(left.normalize_or_zero() + right.normalize_or_zero()));
                // Level with the point that light is measured at, so that what is lit is what was drawn.
                table.fill("height", 0.3);
                self.remark("a triangle was taken for a beam of light from its first corner", piece);
            }
            Figure::Body { outline, .. } | Figure::Polygon(outline) => {
                let rect = around(&self.places(outline));
                let radius = (rect.max - rect.min).max_element() / 2.0;
                // A smaller one is an icon, not the light's reach.
                if radius > 1.0 {
                    table.fill("range", rounded(radius));
                }
            }
            _ => {}
        }
        table.fill("at", self.place(thing.at));
        if !table.has("range") {
            table.fill("range", LIGHT_RANGE);
            self.remark(&format!("a light with no `range` reaches {LIGHT_RANGE} m"), piece);
        }
        if let (Some(height), Some(solids)) = (thing.height, &self.solids) {
            let elevation = self.floor_under(piece).map_or(0.0, |floor| floor.1);
            let above = height / self.frame.unit - solids.ground - elevation;
            if above > 0.0 {
                table.fill("height", rounded(above));
            }
        }
        if !table.has("angle") {
            // Editors write every member of a class, and a lamp that shines all round has no use for these.
            table.take("direction");
            table.take("pitch");
        } else if let Some(heading) = thing.heading {
            table.fill("direction", rounded(heading));
        }
        table
    }

    /// A zone, a door, a window, a surface or a noise.
    pub(super) fn area(&mut self, piece: usize, role: Role) -> Option<Node> {
        let Some(shape) = self.outline(piece) else {
            self.leave_out(&format!("a {} with no area", role.word()), piece);
            return None;
        };
        let mut table = self.values(piece, role);
        fill_shape(&mut table, &shape);
        self.fill_floor(&mut table, piece);
        let needed = match role {
            Role::Surface => Some(("loudness", 2.0)),
            Role::Noise => Some(("masking", 0.5)),
            _ => None,
        };
        if let Some((key, value)) = needed.filter(|needed| !table.has(needed.0)) {
            table.fill(key, value);
            self.remark(&format!("a {} with no `{key}` was given {value}", role.word()), piece);
        }
        if matches!(role, Role::Zone | Role::Door) {
            self.fill_name(&mut table, piece, role);
        }
        Some(table)
    }
}
