//! Has the level's own reader and checks go over a draft, and traces what they refuse to the map or the mapping.

use sneakpath::bulk::{Clearance, read_unchecked};
use sneakpath::{Error, Level, LevelDef, Profiles};

use super::draft::{Draft, Tables};
use super::settle::{REACH, settle};
use crate::mapping::Origin;

impl Draft<'_> {
    fn blame(&self, origin: Origin, message: &str, fix: &str) -> Error {
        match origin {
            Origin::Mapping(span) => self.mapping.error(span, message, fix),
            Origin::Piece(piece) => Error::new(format!("{}: {message}", self.describe(piece)), fix),
            Origin::Inherited => Error::new(message, fix),
        }
    }

    fn origin(&self, tables: &Tables, path: &str) -> Origin {
        let wall = path.strip_prefix("wall[").and_then(|rest| rest.split_once(']'));
        match wall.and_then(|(index, rest)| Some((index.parse().ok()?, rest))) {
            Some((index, rest)) => self.wall_origin(&tables.tree, tables.sorts, index, rest),
            None => tables.tree.origin_at(path),
        }
    }

    /// An error of the level's checks, in terms of the map.
    pub(super) fn traced(&self, tables: &Tables, error: &Error) -> Error {
        let (mut message, path) = (error.message().to_owned(), error.key_path());
        // The checks number the walls, which means nothing in an editor.
        if let Some((before, after)) = error.message().rsplit_once(" wall ") {
            let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = after[..after.len() - rest.len()].parse::<usize>().ok();
            if let Some(wall) = number.and_then(|number| self.walls.get(number.checked_sub(1)?)) {
                message = format!("{before} a wall ({}){rest}", self.describe(wall.piece));
            }
        }
        let origin = self.origin(tables, &path);
        let mut fix = error.fix().to_owned();
        if path == "bounds" && origin == Origin::Inherited {
            message = format!("the map's size will not do: {message}");
            fix = "check that the map is not empty, and set `units_per_metre`, `crop` or `add.bounds` in a mapping".to_owned();
        } else if error.message().contains(" [") || fix.contains("such as [") {
            fix += " (that message's own points are in the level's metres, with y up)";
        }
        self.blame(origin, &message, &fix)
    }

    pub(super) fn def(&self, tables: &Tables) -> Result<LevelDef, Error> {
        let (text, lines) = tables.tree.to_toml();
        let mut def = read_unchecked(&text).map_err(|error| {
            let origin = error
                .position()
                .and_then(|(line, column)| Some(lines.get(line - 1)?[usize::from(column > 1)].clone()));
            self.blame(origin.unwrap_or_default(), error.message(), error.fix())
        })?;
        self.build_walls(&mut def, tables.sorts);
        Ok(def)
    }

    /// Reads the profiles that the mapping names, and makes their path one that holds from any folder.
    fn profiles(&self, tables: &Tables, def: &mut LevelDef) -> Result<Option<Profiles>, Error> {
        let Some(name) = def.profiles.clone() else { return Ok(None) };
        let blame = |message: &str, fix: &str| {
            self.blame(self.origin(tables, "profiles"), &format!("\"{name}\": {message}"), fix)
        };
        let Some(mapping) = &self.mapping.path else {
            return Err(blame(
                "a mapping that is not a file has no folder to find it in",
                "use `Mapping::load`",
            ));
        };
        let path = mapping.with_file_name("").join(name.replace('\\', "/"));
        let profiles = Profiles::load(&path);
        let profiles = profiles.map_err(|error| {
            if error.position().is_some() { error } else { blame(error.message(), error.fix()) }
        })?;
        def.profiles = Some(std::path::absolute(&path).unwrap_or(path).display().to_string());
        Ok(Some(profiles))
    }

    pub(super) fn level(&mut self, tables: &mut Tables, mut def: LevelDef) -> Result<Level, Error> {
        let profiles = self.profiles(tables, &mut def)?;
        // Enums in editors begin with a capital, and names of profiles match exactly.
        for senses in def.guards.iter_mut().filter_map(|guard| guard.senses.as_mut()) {
            if profiles.as_ref().is_none_or(|profiles| profiles.profile(senses).is_err()) {
                *senses = senses.to_lowercase();
            }
        }
        let check = |def: LevelDef| match &profiles {
            Some(profiles) => Level::with_profiles(def, profiles.clone()),
            None => Level::new(def),
        };
        if let Ok(level) = check(def.clone()) {
            return Ok(level);
        }
        let room = Clearance::new(&def).map_err(|error| self.traced(tables, &error))?;
        for (remark, path) in settle(&mut def, &room) {
            match self.origin(tables, &path) {
                Origin::Piece(piece) => self.remark(remark, piece),
                _ => self.approximated.add(remark, || format!("the mapping's `{path}`")),
            }
        }
        // A spare start that is deep in a wall is no reason to refuse a map.
        let mut starts = tables.tree.take("start").unwrap_or_default().items().to_vec();
        for index in (0..def.starts.len().min(starts.len())).rev() {
            let spot = &def.starts[index].spot;
            if let (&Origin::Piece(piece), None) =
                (&starts[index].origin, room.for_player(spot.at, &spot.floor, 0.0))
            {
                self.leave_out(&format!("a start with no room for the player within {REACH} m"), piece);
                def.starts.remove(index);
                starts.remove(index);
            }
        }
        tables.tree.fill("start", starts.into_iter().collect::<crate::mapping::Node>());
        check(def).map_err(|error| self.traced(tables, &error))
    }
}
