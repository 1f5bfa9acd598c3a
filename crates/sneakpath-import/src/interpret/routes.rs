//! Finds the route of each guard.

use std::collections::{HashMap, HashSet};

use sneakpath::Error;
use sneakpath::bulk::{Segment, V};

use super::Draft;
use super::notes::quoted;
use crate::mapping::{Link, Role, number_of};
use crate::scene::{Figure, Point, Property, Thing};

/// The level file's limit on the stops of a route, and the most corners of all lines.
const MAX_STOPS: usize = 1000;
const MAX_CORNERS: usize = 100_000;
/// How near a guard must stand to a line that nothing ties it to, in metres.
const NEAR: f64 = 2.0;

/// The properties by which a guard usually names its route, and a route its guard.
pub(super) const ROUTE_PROPERTIES: [&str; 5] = ["route", "patrol", "path", "waypoints", "stops"];
pub(super) const OWNER_PROPERTIES: [&str; 2] = ["owner", "guard"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Open,
    Closed,
    /// Separate places, in order.
    Stops,
    /// Points held by the guard itself, which go on from where it stands.
    Onward,
}

pub(super) struct Route {
    /// In the level's coordinates, each with the piece that stands for it, if one does.
    pub stops: Vec<(Point, Option<usize>)>,
    pub form: Form,
    /// The piece that it is drawn as.
    pub line: Option<usize>,
}

/// The map's things by what they may be referred to as.
pub(super) struct Directory<'a> {
    /// Each with its index among the pieces, if it has a role.
    by_id: HashMap<&'a str, (&'a Thing, Option<usize>)>,
    by_name: HashMap<String, &'a str>,
    children: HashMap<&'a str, Vec<usize>>,
    /// Lines and stops, by a property and the name or id in it.
    owned: HashMap<(String, String), Vec<usize>>,
    lines: Vec<usize>,
    /// The lines and stops that some guard uses.
    pub taken: HashSet<usize>,
}

/// A name or an id, as it is compared.
fn mention(value: &Property) -> Option<String> {
    match value {
        Property::Text(text) | Property::Reference(text) => Some(text.trim().to_lowercase()),
        Property::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn corners(thing: &Thing) -> Option<(&[Point], Form)> {
    match &thing.figure {
        Figure::Line(line) => Some((line, Form::Open)),
        Figure::Polygon(outline) => Some((outline, Form::Closed)),
        _ => None,
    }
}

impl<'a> Draft<'a> {
    pub(super) fn directory(&self) -> Result<Directory<'a>, Error> {
        let (scene, pieces) = (self.scene, self.pieces);
        let mut by_id: HashMap<_, _> =
            scene.things.iter().map(|thing| (thing.id.as_str(), (thing, None))).collect();
        let (mut by_name, mut children, mut owned) =
            (HashMap::new(), HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        let mut parts = [self.all(Role::Patrol), self.all(Role::Stop)].concat();
        // Stops go by `order`, then by the number that their names end in, then as the file has them.
        parts.sort_by_cached_key(|&piece| {
            let order =
                self.properties(piece).iter().find(|own| own.0 == "order").and_then(|own| number_of(own.1));
            let name = &pieces[piece].thing.label.name;
            let number =
                name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse::<u64>().ok();
            (order.map(|order| (order * 1000.0) as i64), number)
        });
        for &piece in &parts {
            let thing: &Thing = &pieces[piece].thing;
            by_id.insert(&thing.id, (thing, Some(piece)));
            by_name.entry(self.name_of(piece).to_lowercase()).or_insert(thing.id.as_str());
            thing.parent.iter().for_each(|parent| children.entry(parent.as_str()).or_default().push(piece));
            for (name, value) in self.properties(piece) {
                let owners =
                    if let Property::List(items) = value { items } else { std::slice::from_ref(value) };
                for owner in owners.iter().filter_map(mention) {
                    owned.entry((name.clone(), owner)).or_default().push(piece);
                }
            }
        }
        for thing in scene.things.iter().filter(|thing| corners(thing).is_some()) {
            by_name.entry(thing.label.name.trim().to_lowercase()).or_insert(&thing.id);
        }
        let lines: Vec<usize> =
            parts.into_iter().filter(|&piece| corners(&pieces[piece].thing).is_some()).collect();
        if lines
            .iter()
            .filter_map(|&piece| corners(&pieces[piece].thing))
            .map(|line| line.0.len())
            .sum::<usize>()
            > MAX_CORNERS
        {
            let message =
                format!("the patrols have more than the limit of {MAX_CORNERS} corners between them");
            return Err(Error::new(message, "simplify them, or ignore some in a mapping"));
        }
        Ok(Directory { by_id, by_name, children, owned, lines, taken: HashSet::new() })
    }

    /// The route along these lines, stops, and nodes that hold stops.
    fn through(&self, parts: &[(&Thing, Option<usize>)], directory: &mut Directory) -> Option<Route> {
        let mut route = Route { stops: Vec::new(), form: Form::Stops, line: None };
        for &(thing, piece) in parts {
            directory.taken.extend(piece);
            let is_patrol = piece.is_some_and(|piece| self.pieces[piece].role == Role::Patrol);
            let outline = match &thing.figure {
                Figure::Body { outline, .. } if is_patrol => Some((&outline[..], Form::Closed)),
                _ => None,
            };
            if let Some((corners, form)) = corners(thing).or(outline) {
                route.stops.extend(corners.iter().take(MAX_STOPS + 1).map(|&at| (self.place(at), None)));
                (route.form, route.line) = (form, piece);
            } else if let Some(children) = directory.children.get(thing.id.as_str()) {
                let children = &children[..children.len().min(MAX_STOPS + 1)];
                route.stops.extend(
                    children.iter().map(|&stop| (self.place(self.pieces[stop].thing.at), Some(stop))),
                );
                directory.taken.extend(children);
                route.line = piece;
            } else {
                route.stops.push((self.place(thing.at), piece));
            }
            // The level's own check refuses it.
            if route.stops.len() > MAX_STOPS {
                break;
            }
        }
        Some(route).filter(|route| !route.stops.is_empty())
    }

    fn through_pieces(&self, pieces: &[usize], directory: &mut Directory) -> Option<Route> {
        let parts = pieces.iter().take(MAX_STOPS + 1).map(|&piece| (&*self.pieces[piece].thing, Some(piece)));
        self.through(&parts.collect::<Vec<_>>(), directory)
    }

    fn by_property(&mut self, guard: usize, name: &str, directory: &mut Directory) -> Option<Route> {
        let value = self.properties(guard).into_iter().find(|own| own.0 == name)?.1;
        let items = if let Property::List(items) = value { items } else { std::slice::from_ref(value) };
        let (mut stops, mut parts) = (Vec::new(), Vec::new());
        for item in items.iter().take(MAX_STOPS + 1) {
            if let Property::Point(at) = item {
                stops.push((self.place(*at), None));
            } else if let Some(said) = mention(item) {
                let id = match item {
                    Property::Reference(id) => id,
                    _ => directory.by_name.get(&said).copied().unwrap_or(&said),
                };
                let is_order =
                    ["loop", "backandforth", "once"].contains(&crate::mapping::plain_key(&said).as_str());
                match directory.by_id.get(id) {
                    Some(&part) => parts.push(part),
                    // Tiled writes 0 for no object.
                    None if is_order || said == "0" || said.is_empty() => {}
                    None => self
                        .remark(&format!("a guard's {} refers to nothing in the map", quoted(name)), guard),
                }
            }
        }
        if stops.is_empty() {
            self.through(&parts, directory)
        } else {
            Some(Route { stops, form: Form::Onward, line: None })
        }
    }

    /// The nearest line within `reach` metres, of those that no guard is tied to.
    pub(super) fn nearest_line(
        &self,
        guard: usize,
        reach: f64,
        tied: &HashSet<usize>,
        directory: &mut Directory,
    ) -> Option<Route> {
        let at = V::from(self.pieces[guard].thing.at);
        let gap = |&line: &usize| {
            let (corners, form) = corners(&self.pieces[line].thing)?;
            let next = corners.iter().skip(1).chain(corners.first().filter(|_| form == Form::Closed));
            let gaps = corners
                .iter()
                .zip(next)
                .map(|(&a, &b)| Segment::new(a.into(), b.into()).nearest(at).distance(at));
            Some((gaps.min_by(f64::total_cmp)? / self.frame.unit, line))
        };
        let free = directory.lines.iter().filter(|line| !tied.contains(line));
        let (_, line) =
            free.filter_map(gap).filter(|found| found.0 <= reach).min_by(|a, b| a.0.total_cmp(&b.0))?;
        self.through_pieces(&[line], directory)
    }

    fn link(&self, guard: usize) -> Option<&'a Link> {
        let mapping = self.mapping;
        self.pieces[guard].selects.iter().find_map(|&select| mapping.selects[select].route.as_ref())
    }

    /// How far a guard that nothing ties to a route looks for a line, if at all.
    pub(super) fn reach(&self, guard: usize) -> Option<f64> {
        self.link(guard).map_or(Some(NEAR), |link| (*link == Link::Nearest).then_some(f64::INFINITY))
    }

    /// The route that a guard is tied to: in the way that the mapping says, or else the first way that finds one.
    pub(super) fn tied_route(&mut self, guard: usize, directory: &mut Directory) -> Option<Route> {
        let usual = || {
            let properties = ROUTE_PROPERTIES.map(|name| Link::Property(name.to_owned()));
            let owners = OWNER_PROPERTIES.map(|name| Link::Owner(name.to_owned()));
            [&properties[..], &[Link::Shape], &owners, &[Link::Children]].concat()
        };
        let pieces = self.pieces;
        let thing: &Thing = &pieces[guard].thing;
        self.link(guard).map_or_else(usual, |link| vec![link.clone()]).into_iter().find_map(|link| match link
        {
            Link::Property(name) => self.by_property(guard, &name, directory),
            Link::Shape => corners(thing).and_then(|_| self.through(&[(thing, Some(guard))], directory)),
            Link::Owner(property) => {
                let names = [thing.id.to_lowercase(), self.name_of(guard).to_lowercase()];
                let owned =
                    names.into_iter().find_map(|name| directory.owned.get(&(property.clone(), name)))?;
                let mut owned: Vec<usize> = owned.iter().take(MAX_STOPS + 1).copied().collect();
                // With a line, stops only say what happens at its corners.
                if owned.iter().any(|&piece| pieces[piece].role == Role::Patrol) {
                    owned.retain(|&piece| pieces[piece].role == Role::Patrol);
                }
                self.through_pieces(&owned, directory)
            }
            Link::Children => {
                let children: Vec<usize> =
                    directory.children.get(thing.id.as_str())?.iter().take(MAX_STOPS + 1).copied().collect();
                self.through_pieces(&children, directory)
            }
            Link::Nearest | Link::None => None,
        })
    }
}
