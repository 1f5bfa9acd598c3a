//! A level: its definition, its file, and the checked form that everything else works on.

mod aims;
mod ambience;
mod check;
pub(crate) mod def;
mod doors;
pub(crate) mod draft;
mod fittings;
pub(crate) mod floors;
pub(crate) mod limits;
pub(crate) mod mission;
mod objects;
pub(crate) mod outset;
mod places;
pub(crate) mod read;
mod rounds;
mod rules;
pub(crate) mod scenery;
#[cfg(test)]
mod tests;
pub(crate) mod walls;
mod write;
mod zone;

use std::path::Path;
use std::sync::{Arc, OnceLock};

use self::ambience::Ambience;
use self::def::LevelDef;
use self::floors::Floors;
use self::walls::Walls;
pub use self::zone::Zone;
use super::patrol::Timeline;
use super::way::Room;
use crate::error::{Place, Step};
use crate::text::decode;
use crate::text::value::{Value, read_document};
use crate::{Error, Profiles};

/// A level that has been checked, with its walls indexed and its patrols worked out. Clones share it.
#[derive(Clone, Debug)]
pub struct Level(pub(crate) Arc<Built>);

#[derive(Debug)]
pub(crate) struct Built {
    pub def: LevelDef,
    /// `None` stands for the built-in ones, which are not read until something needs them.
    profiles: Option<Profiles>,
    pub areas: OnceLock<crate::Areas>,
    pub floors: Floors,
    /// The deck that the player starts on.
    pub start_deck: usize,
    pub mission: mission::Mission,
    pub walls: Walls,
    ambience: Ambience,
    /// The guards whose patrols open doors.
    pub door_users: Vec<usize>,
    pub zones: Vec<Zone>,
    /// One for each guard.
    pub patrols: Vec<Timeline>,
    /// Set only for a level that was read from text.
    rule_lines: OnceLock<Vec<usize>>,
}

impl Level {
    /// Checks a definition that names no file of profiles.
    pub fn new(def: LevelDef) -> Result<Self, Error> {
        if let Some(path) = &def.profiles {
            return Err(profiles_not_given(path));
        }
        Self::build(def, None)
    }

    /// Checks a definition whose guards' `senses` are among `profiles`. If it was read from a file that has
    /// stances and profiles of its own, those apply on top, unless `profiles` came from a level that had them too.
    pub fn with_profiles(def: LevelDef, profiles: Profiles) -> Result<Self, Error> {
        Self::build(def, Some(profiles))
    }

    fn build(def: LevelDef, profiles: Option<Profiles>) -> Result<Self, Error> {
        check::values(&def)?;
        let mut profiles = def.own_profiles.over(profiles, None)?;
        for (index, name) in
            def.guards.iter().enumerate().filter_map(|(i, guard)| Some((i, guard.senses.as_ref()?)))
        {
            let place = Place::of("guard").item(index).key("senses");
            profiles
                .get_or_insert_default()
                .profile(name)
                .map_err(|error| place.error(error.message(), error.fix()))?;
        }
        let floors = Floors::new(&def)?;
        let (walls, ambience) = (Walls::new(&def, &floors)?, Ambience::new(&def, &floors)?);
        let zone = |(index, zone): (usize, &def::ZoneDef)| {
            let deck = |name: &Option<String>| floors.named(name).deck;
            let names = def.floors.iter().map(|floor| floor.name.as_str()).chain([def::FloorDef::GROUND]);
            let joined =
                names.map(str::to_owned).filter(|name| deck(&Some(name.clone())) == deck(&zone.floor));
            Ok(Zone {
                name: zone.name.clone(),
                floor: zone.floor.clone(),
                joined: if zone.floor.is_some() { joined.collect() } else { Vec::new() },
                holds_start_floor: zone.floor.is_none() || deck(&zone.floor) == deck(&def.player.floor),
                outline: check::outline(&Place::of("zone").item(index), &zone.shape)?,
            })
        };
        let zones = def.zones.iter().enumerate().map(zone).collect::<Result<_, Error>>()?;
        let mut built = Built {
            areas: OnceLock::new(),
            start_deck: floors.named(&def.player.floor).deck,
            mission: mission::Mission::new(&def, &floors)?,
            def,
            profiles,
            floors,
            walls,
            ambience,
            door_users: Vec::new(),
            zones,
            patrols: Vec::new(),
            rule_lines: OnceLock::new(),
        };
        built.check_places()?;
        let mut ways = rounds::Ways::new(&built);
        let patrol = |(i, guard)| rounds::timeline(&Place::of("guard").item(i), guard, &mut ways);
        built.patrols = built.def.guards.iter().enumerate().map(patrol).collect::<Result<_, _>>()?;
        built.door_users =
            (0..built.patrols.len()).filter(|&i| !built.patrols[i].doors().is_empty()).collect();
        Self(Arc::new(built)).with_chokes_checked()?.with_nodes_checked()
    }

    /// Reads and checks the text of a level file that names no file of profiles.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::from_toml_with(text, |path| Err(profiles_not_given(path)))
    }

    /// Reads and checks the text of a level file. If it names a file of profiles, `profiles` is asked for that.
    pub fn from_toml_with(
        text: &str,
        profiles: impl FnOnce(&str) -> Result<Profiles, Error>,
    ) -> Result<Self, Error> {
        read_document(text, |top| {
            let def = read::level(top)?;
            // An error with a line is in the other file. One without, such as a wrong path, is this line's.
            let blame = |error: Error| match (error.position(), &def.profiles) {
                (None, Some(path)) => {
                    Place::of("profiles").error(format!("\"{path}\": {}", error.message()), error.fix())
                }
                _ => error,
            };
            let profiles = def.profiles.as_deref().map(profiles).transpose().map_err(blame)?;
            let profiles = def.own_profiles.over(profiles, Some(top))?;
            let level = Self::build(def, profiles)?;
            level.0.rule_lines.get_or_init(|| top.step(Step::Key("rule")).map_or(Vec::new(), Value::lines));
            Ok(level)
        })
    }

    /// Reads and checks a level file in UTF-8, UTF-16 or Windows-1252, and the file of profiles that it names.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        // Windows reads forward slashes too, so a level written there opens anywhere.
        let profiles = |name: &str| Profiles::load(path.with_file_name("").join(name.replace('\\', "/")));
        decode::read(path)
            .and_then(|text| Self::from_toml_with(&text, profiles))
            .map_err(|e| e.in_file(&path.display().to_string()))
    }

    /// The profiles that its guards' `senses` name: the built-in ones, unless it was given others, and its own.
    pub fn profiles(&self) -> Profiles {
        self.0.profiles.clone().unwrap_or_default()
    }

    /// Whether they are at hand, and need not be read.
    pub(crate) fn has_profiles(&self) -> bool {
        self.0.profiles.is_some()
    }

    /// What it was made from. To change a level, clone this, edit it and check it again.
    pub fn def(&self) -> &LevelDef {
        &self.0.def
    }

    /// The zones, in the order of the definition.
    pub fn zones(&self) -> &[Zone] {
        &self.0.zones
    }

    /// The height of the floor of this name, or of the ground for `None`. `None` if there is no such floor.
    pub fn elevation(&self, floor: Option<&str>) -> Option<f64> {
        self.0.floors.find(floor).map(|index| self.0.floors[index].elevation)
    }

    /// The height of the highest floor under a point.
    #[doc(hidden)]
    pub fn height_under(&self, at: [f64; 3]) -> f64 {
        self.0.floors.beneath(at)
    }

    /// The space that the player's body has on the start's floor.
    #[doc(hidden)]
    pub fn player_room(&self) -> Room<'_> {
        self.0.player_room(self.0.start_deck)
    }
}

fn profiles_not_given(path: &str) -> Error {
    let fix = format!(
        "use `Level::load`, or read \"{path}\" and give it to `Level::from_toml_with` or `Level::with_profiles`"
    );
    Place::of("profiles").error("the level names a file of profiles, which has not been read", fix)
}
