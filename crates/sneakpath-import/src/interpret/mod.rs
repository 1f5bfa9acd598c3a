//! Makes a level of a scene, by a mapping and the usual names.

mod cells;
mod choose;
mod draft;
mod extent;
mod finish;
mod fittings;
mod guards;
mod notes;
mod routes;
mod settle;
mod shapes;
mod solids;
mod starter;
mod tangles;
mod tiles;
mod unused;
mod usual;
mod values;
mod walls;

use sneakpath::{Error, LevelDef};

use self::choose::{Choice, Tally};
use self::draft::Draft;
use self::notes::counted;
use crate::mapping::{Data, Mapping, Node, Role, number_of, property};
use crate::scene::{Frame, Point, Scene};
use crate::{Format, Import, Options};

/// The most layers and classes that one sentence names.
const LISTED: usize = 12;

pub(crate) enum Outcome {
    Level(Box<Import>),
    /// The map has no start or no goal.
    Lacking {
        error: Error,
        starter: String,
    },
}

pub(crate) fn level(scene: &Scene, options: &Options) -> Result<Import, Error> {
    match outcome(scene, &options.mapping)? {
        Outcome::Level(import) => Ok(*import),
        Outcome::Lacking { error, .. } => Err(error),
    }
}

/// A map's bottom left corner is the level's origin. A glTF scene keeps its own.
fn frame(scene: &Scene, mapping: &Mapping) -> Frame {
    let own = property(&scene.properties, "unitspermetre").and_then(number_of).filter(|&unit| unit > 0.0);
    let origin = if scene.format == Format::Gltf { [0.0; 2] } else { [scene.extent[0], scene.extent[3]] };
    Frame { origin, unit: mapping.units_per_metre.or(own).unwrap_or(scene.unit) }
}

fn point_of(node: &Node) -> Option<Point> {
    let [x, y] = node.items() else { return None };
    Some([x.number()?, y.number()?])
}

/// Turns the places in a table from the editor's coordinates to the level's. `key` is the one that it is under.
fn convert(node: &mut Node, key: &str, frame: &Frame) {
    let numbers: Option<Vec<f64>> = node.items().iter().map(Node::number).collect();
    let place = |x, y| frame.to_level([x, y]).map(shapes::rounded);
    match (key, numbers.as_deref(), &mut node.data) {
        ("at" | "start" | "from" | "to" | "near" | "polygon", Some(&[x, y]), data) => {
            *data = Node::from(place(x, y)).data
        }
        ("rect" | "bounds", Some(&[x0, y0, x1, y1]), data) => {
            *data = Node::from(shapes::edges(shapes::around(&[place(x0, y0), place(x1, y1)]))).data;
        }
        (_, _, Data::List(items)) => items.iter_mut().for_each(|item| convert(item, key, frame)),
        (_, _, Data::Table(entries)) => {
            entries.iter_mut().for_each(|(key, node)| convert(node, &key.to_lowercase(), frame))
        }
        _ => {}
    }
}

pub(crate) fn outcome(scene: &Scene, mapping: &Mapping) -> Result<Outcome, Error> {
    unused::check(mapping)?;
    let frame = frame(scene, mapping);
    let (mut added, mut placed) = (mapping.add.clone(), mapping.add_in_editor.clone());
    convert(&mut placed, "", &frame);
    added.overlay(placed, true);
    let start = added.get("player").and_then(|player| player.get("start")).and_then(point_of);
    let mut choice = choose::choose(scene, mapping)?;
    choice.pick(mapping, notes::noun(scene.format), start.map(|start| frame.to_editor(start)));

    let mut draft = Draft {
        scene,
        mapping,
        frame,
        pieces: &choice.pieces,
        walls: Vec::new(),
        solids: None,
        names: Default::default(),
        approximated: Default::default(),
        left_out: Default::default(),
    };
    let mut tables = draft.tables(added)?;
    let def = draft.def(&tables)?;
    if !tables.missing.is_empty() {
        let mut found = Tally::default();
        for (group, count) in choice.tallies.values().flat_map(|tally| &tally.0) {
            *found.0.entry(group.clone()).or_default() += count;
        }
        let starter = starter::mapping(&draft, &def, &tables.missing, choice.tallies.get(&None));
        return Ok(Outcome::Lacking { error: starter::error(&tables.missing, &found), starter });
    }
    let level = draft.level(&mut tables, def)?;
    draft.remark_on_bounds(level.def());

    let mut approximated = scene.approximated.clone();
    approximated.extend(draft.solids.into_iter().flat_map(|solids| solids.approximated));
    approximated.extend(draft.approximated.sentences());
    if !choice.hidden.0.is_empty() {
        approximated
            .push(format!("what is hidden in the editor still counts: {}", choice.hidden.listed(LISTED)));
    }
    if !level.def().lights.is_empty() && !tables.tree.has("ambient") {
        approximated
            .push("nothing sets `ambient`, so it is as bright away from the lights as under them".to_owned());
    }
    let mut left_out = scene.left_out.clone();
    left_out.extend(passed_over(&choice, mapping).into_iter().chain(draft.left_out.sentences()));
    left_out.extend(choice.unused.sentences(mapping, &choice.used));
    let understood = understood(&choice, level.def(), scene, &frame);
    Ok(Outcome::Level(Box::new(Import {
        level,
        format: scene.format,
        frame,
        understood,
        approximated,
        left_out,
    })))
}

fn understood(choice: &Choice, def: &LevelDef, scene: &Scene, frame: &Frame) -> Vec<String> {
    let unit = match scene.format {
        Format::Tiled | Format::Ldtk => "pixel",
        Format::Gltf => "unit",
        Format::MovingAi => "cell",
    };
    let [x0, y0, x1, y1] = def.bounds;
    let [width, depth] = [x1 - x0, y1 - y0].map(|side| (side * 100.0).round() / 100.0);
    let plural = if frame.unit == 1.0 { "" } else { "s" };
    let mut sentences = vec![format!("{width} by {depth} m, at {} {unit}{plural} to the metre", frame.unit)];
    let made = [
        (Role::Wall, def.walls.len()),
        (Role::Start, def.starts.len() + 1),
        (Role::Goal, 1),
        (Role::Objective, def.objectives.len()),
        (Role::Guard, def.guards.len()),
        (Role::Patrol, def.guards.iter().filter(|guard| guard.route.len() > 1).count()),
        (Role::Stop, def.guards.iter().map(|guard| guard.route.len()).sum()),
        (Role::Light, def.lights.len()),
        (Role::Zone, def.zones.len()),
        (Role::Door, def.doors.len()),
        (Role::Window, def.windows.len()),
        (Role::Surface, def.surfaces.len()),
        (Role::Noise, def.noises.len()),
    ];
    for (role, count) in made {
        let total = counted(count, role.word());
        match choice.tallies.get(&Some(role)) {
            Some(tally) => sentences.push(format!("{total}, from {}", tally.listed(LISTED))),
            None if count == 0 && matches!(role, Role::Wall | Role::Guard) => {
                sentences.push(format!("no {}s", role.word()))
            }
            None if count == 0 || role == Role::Stop => {}
            None if role == Role::Patrol => sentences.push(total),
            None => sentences.push(format!("{total}, from the mapping")),
        }
    }
    sentences.extend(
        (!def.floors.is_empty()).then(|| format!("{} above the ground", counted(def.floors.len(), "floor"))),
    );
    sentences.extend((!def.links.is_empty()).then(|| counted(def.links.len(), "link")));
    sentences
}

fn passed_over(choice: &Choice, mapping: &Mapping) -> Vec<String> {
    let tallies = [
        ("with no meaning given", choice.tallies.get(&None)),
        ("ignored by the mapping", choice.tallies.get(&Some(Role::Ignore))),
        ("not picked", Some(&choice.unpicked).filter(|tally| !tally.0.is_empty())),
    ];
    let things =
        tallies.into_iter().filter_map(|(why, tally)| Some(format!("{why}: {}", tally?.listed(LISTED))));
    let idle = mapping.selects.iter().enumerate().filter(|(index, _)| !choice.used.contains(index));
    things
        .chain(idle.map(|(_, select)| {
            format!("the select on line {} of the mapping, which matches nothing", select.line)
        }))
        .collect()
}
