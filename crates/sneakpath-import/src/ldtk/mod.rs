//! Reads one level of an LDtk project, in the level's own pixels.

mod choice;
mod defs;
mod entities;
mod grids;
mod json;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use serde::de::DeserializeOwned;
use sneakpath::Error;

use self::defs::Index;
use self::entities::Lattice;
use self::json::{Layer, LayerKind, Level, Project};
use crate::Format;
use crate::files::Files;
use crate::scene::{Label, Properties, Scene};

/// The most layer names, tags and groups, counted once for each entity and each kind of cell that has them.
const MAX_NAMES: usize = 2_000_000;
/// LDtk's own default, in pixels.
const USUAL_CELL: f64 = 16.0;

pub(crate) fn read(files: &Files, path: &Path, wanted: Option<&str>) -> Result<Scene, Error> {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ldtkl")) {
        return level_file(files, path, wanted);
    }
    let project: Project = load(files, path, "project")?;
    let (level, others) = choice::choose(&project, wanted)?;
    let mut scene = match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(name)) => {
            let path = files.beside(path, name);
            let level = load(files, &path, "level")?;
            scene(&level, Some(&project)).map_err(|error| error.in_file(&path.display().to_string()))?
        }
        _ => scene(level, Some(&project))?,
    };
    scene.left_out.extend(others);
    Ok(scene)
}

fn load<T: DeserializeOwned>(files: &Files, path: &Path, what: &str) -> Result<T, Error> {
    json::parse(&files.text(path)?, what).map_err(|error| error.in_file(&path.display().to_string()))
}

/// LDtk keeps the levels of `Game.ldtk` in the folder `Game` beside it, and only the project has the definitions.
fn level_file(files: &Files, path: &Path, wanted: Option<&str>) -> Result<Scene, Error> {
    let level: Level = load(files, path, "level")?;
    wanted.map_or(Ok(()), |wanted| choice::confirm(&level, wanted))?;
    let whole = std::path::absolute(path).unwrap_or_default();
    let folder = whole.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let homes = ["ldtk", "json"].map(|ending| files.beside(path, &format!("../{folder}.{ending}")));
    let home = homes
        .iter()
        .find(|home| matches!(Format::in_files(files, home), Ok(Format::Ldtk)) && files.bytes(home).is_ok());
    let project: Option<Project> = home.map(|home| load(files, home, "project")).transpose()?;
    let mut scene = scene(&level, project.as_ref())?;
    if project.is_none() {
        scene.left_out.push(format!(
            "The names of IntGrid values, the tags of tiles and the way that paths are drawn, as the project \
             `{folder}.ldtk` is not beside this file's folder."
        ));
    }
    Ok(scene)
}

struct Reader<'a> {
    index: &'a Index<'a>,
    /// Of this level's entities.
    ids: HashSet<&'a str>,
    scene: Scene,
    /// How much of `MAX_CELLS` and of `MAX_NAMES` is used.
    cells: usize,
    names: usize,
    /// Fields that refer to an entity that is not in this level.
    strays: BTreeSet<String>,
    /// Layers with tiles that were passed over, and with tiles that were moved.
    decoration: Vec<String>,
    snapped: Vec<String>,
}

fn scene(level: &Level, project: Option<&Project>) -> Result<Scene, Error> {
    let name = &level.identifier.0;
    let layers = level.layer_instances.as_deref().ok_or_else(|| {
        let message = format!("the level `{name}` has no `layerInstances`");
        Error::new(message, "open the project in LDtk and save it again")
    })?;
    let usual = project.and_then(|project| project.default_grid_size).map_or(USUAL_CELL, |size| size.0);
    let index = project.map(|project| Index::new(&project.defs)).unwrap_or_default();
    let entities = layers.iter().flat_map(|layer| &layer.entity_instances);
    let mut reader = Reader {
        index: &index,
        ids: entities.filter_map(|entity| entity.iid.as_deref()).collect(),
        scene: Scene {
            format: Format::Ldtk,
            name: name.clone(),
            extent: [0.0, 0.0, level.px_wid.0, level.px_hei.0],
            unit: unit(layers).unwrap_or(usual),
            properties: Properties::new(),
            grids: Vec::new(),
            things: Vec::new(),
            approximated: Vec::new(),
            left_out: Vec::new(),
        },
        cells: 0,
        names: 0,
        strays: BTreeSet::new(),
        decoration: Vec::new(),
        snapped: Vec::new(),
    };
    let lattice = Lattice { origin: [0.0; 2], cell: usual };
    reader.scene.properties = reader.fields(&level.field_instances, lattice, name);
    for layer in layers {
        if layer.kind == LayerKind::IntGrid {
            reader.int_grid(layer)?;
        }
        reader.tiles(layer)?;
        layer.entity_instances.iter().try_for_each(|entity| reader.entity(layer, entity))?;
    }
    Ok(reader.finish())
}

/// The largest cell among the layers of the kind most likely to hold the walls.
fn unit(layers: &[Layer]) -> Option<f64> {
    [LayerKind::IntGrid, LayerKind::Tiles, LayerKind::Entities].into_iter().find_map(|kind| {
        layers.iter().filter(|layer| layer.kind == kind).map(|layer| layer.cell.0).reduce(f64::max)
    })
}

impl Reader<'_> {
    /// Tags and groups sort things in the editor as layers do, so a mapping selects them as layers.
    fn label<'n>(
        &mut self,
        layer: &Layer,
        groups: impl IntoIterator<Item = &'n str>,
    ) -> Result<Label, Error> {
        let layers: Vec<_> =
            [layer.name.0.clone()].into_iter().chain(groups.into_iter().map(String::from)).collect();
        self.names += layers.len();
        if self.names > MAX_NAMES {
            return Err(too_many("uses of layers and tags", MAX_NAMES));
        }
        Ok(Label { layers, is_hidden: layer.visible == Some(false), ..Label::default() })
    }

    fn finish(mut self) -> Scene {
        let note = |what: &str, names: Vec<String>| {
            (!names.is_empty()).then(|| format!("{what} {}.", listed(names.iter().map(String::as_str))))
        };
        let strays = self.strays.into_iter().collect();
        self.scene.left_out.extend(note("References to entities that are not in this level, in", strays));
        self.scene.left_out.extend(note("Tiles with no enum tag that rules painted in", self.decoration));
        self.scene
            .approximated
            .extend(note("Tiles off the grid were moved to the nearest cell in", self.snapped));
        self.scene
    }
}

fn too_many(what: &str, limit: usize) -> Error {
    Error::new(format!("there are more {what} than the limit of {limit}"), "split the level, or simplify it")
}

fn listed<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 20;
    let rest = names.len().saturating_sub(SHOWN);
    let shown = names.take(SHOWN).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    if rest == 0 { shown } else { format!("{shown} and {rest} more") }
}
