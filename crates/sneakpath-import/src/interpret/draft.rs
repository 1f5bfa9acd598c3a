//! A level in the making: the pieces of a map, and the tables of a level file that they become.

use std::collections::HashSet;

use sneakpath::Error;

use super::choose::Piece;
use super::notes::{self, Notes};
use super::shapes::{around, edges};
use super::solids::Solids;
use super::walls::Wall;
use super::{tangles, values};
use crate::mapping::{Data, Mapping, Node, Origin, Role};
use crate::scene::{Figure, Frame, Point, Property, Scene, Thing};

/// The level file's limit on coordinates, in metres.
const MAX_COORDINATE: f64 = 100_000.0;

pub(super) struct Draft<'a> {
    pub scene: &'a Scene,
    pub mapping: &'a Mapping,
    pub frame: Frame,
    pub pieces: &'a [Piece<'a>],
    pub walls: Vec<Wall>,
    pub solids: Option<Solids>,
    /// The names given so far.
    pub names: HashSet<(Role, String)>,
    pub approximated: Notes,
    pub left_out: Notes,
}

/// The level as the tables of its file.
pub(super) struct Tables {
    pub tree: Node,
    /// How many of the tree's walls stand for sorts of the map's.
    pub sorts: usize,
    /// The start or the goal, if the tree has only a stand-in for it.
    pub missing: Vec<Role>,
}

pub(super) fn points(thing: &Thing) -> Vec<Point> {
    let mut points = match &thing.figure {
        Figure::Point => Vec::new(),
        Figure::Body { outline, solid } => solid.iter().flatten().chain(outline).copied().collect(),
        Figure::Polygon(points) | Figure::Line(points) => points.clone(),
        Figure::Mesh(triangles) => triangles.iter().flatten().map(|&[x, y, _]| [x, y]).collect(),
    };
    points.push(thing.at);
    points
}

impl Draft<'_> {
    pub(super) fn all(&self, role: Role) -> Vec<usize> {
        (0..self.pieces.len()).filter(|&piece| self.pieces[piece].role == role).collect()
    }

    pub(super) fn describe(&self, piece: usize) -> String {
        notes::describe(self.scene.format, &self.pieces[piece].thing)
    }

    pub(super) fn remark(&mut self, remark: &str, piece: usize) {
        self.approximated.add(remark, || notes::describe(self.scene.format, &self.pieces[piece].thing));
    }

    pub(super) fn leave_out(&mut self, what: &str, piece: usize) {
        self.left_out.add(what, || notes::describe(self.scene.format, &self.pieces[piece].thing));
    }

    /// An empty table that stands for a piece.
    pub(super) fn table(&self, piece: usize) -> Node {
        Node { origin: Origin::Piece(piece), ..Node::default() }
    }

    /// Its `name` property, or else its name in the editor.
    pub(super) fn name_of(&self, piece: usize) -> String {
        match self.properties(piece).into_iter().find(|own| own.0 == "name") {
            Some((_, Property::Text(name))) => name.trim().to_owned(),
            _ => self.pieces[piece].thing.label.name.trim().to_owned(),
        }
    }

    /// Gives a table a name that no other of its role has.
    pub(super) fn fill_name(&mut self, table: &mut Node, piece: usize, role: Role) {
        let set = table
            .take("name")
            .and_then(|name| if let Data::Text(name) = name.data { Some(name) } else { None });
        let given = set.unwrap_or_else(|| self.name_of(piece));
        let thing = &self.pieces[piece].thing;
        let stem =
            [given.as_str(), thing.label.class.trim(), role.word()].into_iter().find(|name| !name.is_empty());
        let stem: String = stem.unwrap_or_default().chars().take(150).collect();
        let mut name = stem.clone();
        // Tiled's ids are short, and do not change when other objects come and go.
        let mut number = thing.id.parse::<u32>().map_or(piece, |id| id as usize);
        while !self.names.insert((role, name.clone())) {
            name = format!("{stem} {number}");
            number = number.max(self.names.len()).wrapping_add(1);
        }
        if name != stem && !given.is_empty() {
            self.remark("a name that is used twice was given a number", piece);
        }
        table.fill("name", name.as_str());
    }

    /// The floor that a node stands on, with its elevation, unless that is the ground.
    pub(super) fn floor_under(&self, piece: usize) -> Option<(&str, f64)> {
        let thing = &self.pieces[piece].thing;
        let [x, y] = self.place(thing.at);
        self.solids.as_ref()?.floor_under([x, y, thing.height? / self.frame.unit])
    }

    pub(super) fn fill_floor(&self, table: &mut Node, piece: usize) {
        self.floor_under(piece).into_iter().for_each(|(name, _)| table.fill("floor", name));
    }

    /// The map's edges, or those of its pieces if the mapping crops it. Refuses a piece that is far away or tangled.
    fn bounds(&self) -> Result<[f64; 4], Error> {
        let [x0, y0, x1, y1] = self.scene.extent;
        let (whole, mut used) = (around(&self.places(&[[x0, y0], [x1, y1]])), around(&[]));
        for (index, piece) in self.pieces.iter().enumerate() {
            let outlines = match (&piece.thing.figure, piece.role) {
                // Routes may cross themselves freely, and tiles were checked before they were merged.
                (_, Role::Guard | Role::Patrol) => &[][..],
                _ if piece.thing.id.is_empty() => &[],
                (Figure::Polygon(outline), _) => std::slice::from_ref(outline),
                (Figure::Body { solid, .. }, Role::Wall) => solid,
                _ => &[],
            };
            tangles::check(outlines, || self.describe(index))?;
            for at in self.places(&points(&piece.thing)) {
                if !at.iter().all(|value| value.abs() <= MAX_COORDINATE) {
                    let message =
                        format!("{} reaches over {MAX_COORDINATE} m from the map", self.describe(index));
                    return Err(Error::new(message, "move it, or set `units_per_metre` in a mapping"));
                }
                used = used.with(at.into());
            }
        }
        let Some(margin) = self.mapping.crop.filter(|_| !self.pieces.is_empty()) else {
            return Ok(edges(whole));
        };
        let mut cropped = used.grown(margin);
        (cropped.min, cropped.max) = (cropped.min.max(whole.min), cropped.max.min(whole.max));
        Ok(edges(cropped))
    }

    /// `added` is what the mapping adds, in the level's coordinates.
    pub(super) fn tables(&mut self, added: Node) -> Result<Tables, Error> {
        let bounds = self.bounds()?;
        let (mut tree, unusable) = values::table(&values::plain(&self.scene.properties), values::MAP_KEYS);
        for key in unusable {
            self.approximated
                .add("a property of the map was passed over, as its value is of another kind", || {
                    format!("`{key}`")
                });
        }
        if let Some(horizon) = tree.take("horizon") {
            tree.fill("analysis", Data::Table(vec![("horizon".to_owned(), horizon)]));
        }
        let in_order = tree.take("objectives_in_order");
        tree.fill("version", 1.0);
        tree.fill("name", self.scene.name.chars().take(200).collect::<String>().as_str());
        tree.fill("bounds", bounds);
        let step_height = added.get("step_height").or(tree.get("step_height")).and_then(Node::number);
        let walls = self.walls(step_height.unwrap_or(0.3).clamp(0.0, 1.0))?;
        let sorts = walls.len();

        let mut missing = Vec::new();
        let mut needed = |found: Option<Node>, is_placed: bool, role: Role, key: &str| {
            let mut table = found.clone().unwrap_or_default();
            if found.is_none() && !is_placed {
                missing.push(role);
                table.fill(key, [bounds[0], bounds[1]]);
            }
            table
        };
        let places = |table: &str, keys: &[&str]| {
            added.get(table).is_some_and(|table| keys.iter().any(|key| table.has(key)))
        };
        let (has_start, has_goal) =
            (places("player", &["start"]), places("goal", &["at", "rect", "polygon"]));
        let (player, starts) = self.starts(has_start);
        tree.fill("player", needed(player, has_start, Role::Start, "start"));
        let mut goal = needed(self.goal(has_goal), has_goal, Role::Goal, "at");
        in_order.into_iter().for_each(|flag| goal.fill("objectives_in_order", flag));
        tree.fill("goal", goal);

        let objectives = self.objectives(added.get("objective").map_or(0, |list| list.items().len()));
        let lights = self.all(Role::Light).into_iter().map(|piece| self.light(piece)).collect();
        let lists = [
            ("wall", walls),
            ("start", starts),
            ("objective", objectives),
            ("guard", self.guards()?),
            ("light", lights),
        ];
        lists.into_iter().for_each(|(key, list)| tree.fill(key, Data::List(list)));
        for role in [Role::Zone, Role::Door, Role::Window, Role::Surface, Role::Noise] {
            tree.fill(
                role.word(),
                self.all(role).into_iter().filter_map(|piece| self.area(piece, role)).collect::<Node>(),
            );
        }
        tree.overlay(added, true);
        Ok(Tables { tree, sorts, missing })
    }
}
