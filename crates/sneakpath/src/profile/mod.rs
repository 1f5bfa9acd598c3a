//! Profiles: the senses of each kind of guard and the stances of targets, as data that levels share.

mod check;
pub(crate) mod def;
pub(crate) mod own;
mod read;
mod scales;

use std::path::Path;
use std::sync::Arc;

use self::def::{ProfileDef, ProfilesDef, StanceDef};
use crate::Error;
use crate::text::{decode, suggestion, value::read_document};

/// Stances and profiles that have been checked. Clones share them.
#[derive(Clone, Debug, PartialEq)]
pub struct Profiles(Arc<ProfilesDef>);

impl Default for Profiles {
    /// The built-in stances (`walk`, `run`, `crouch`, `cover`) and profiles (`guard`, `heavy`, `dog`, `camera`).
    fn default() -> Self {
        Self::read_over(ProfilesDef::default(), Self::BUILT_IN).expect("the built-in profiles are tested")
    }
}

impl Profiles {
    /// The text of the built-in profiles, as a file to start from.
    pub const BUILT_IN: &'static str = include_str!("builtin.toml");

    /// Checks a definition. It gets nothing built in: start from `Profiles::default().def()` for that.
    pub fn new(def: ProfilesDef) -> Result<Self, Error> {
        check::all(&def)?;
        Ok(Self(Arc::new(def)))
    }

    /// The built-in profiles, with what the text of a profile file adds and changes.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::read_over(Self::default().def().clone(), text)
    }

    /// The same from a file in UTF-8, UTF-16 or Windows-1252.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        decode::read(path)
            .and_then(|text| Self::from_toml(&text))
            .map_err(|e| e.in_file(&path.display().to_string()))
    }

    fn read_over(mut def: ProfilesDef, text: &str) -> Result<Self, Error> {
        read_document(text, |top| {
            read::file(top, &mut def)?;
            Self::new(def)
        })
    }

    /// What it was made from.
    pub fn def(&self) -> &ProfilesDef {
        &self.0
    }

    /// The profile of this name, or an error that suggests the nearest.
    pub fn profile(&self, name: &str) -> Result<&ProfileDef, Error> {
        Ok(&self.0.profiles[self.profile_index(name)?])
    }

    /// The stance of this name, or an error that suggests the nearest.
    pub fn stance(&self, name: &str) -> Result<&StanceDef, Error> {
        Ok(&self.0.stances[self.stance_index(name)?])
    }

    pub(crate) fn profile_index(&self, name: &str) -> Result<usize, Error> {
        position("profile", name, self.0.profiles.iter().map(|profile| profile.name.as_str()))
    }

    pub(crate) fn stance_index(&self, name: &str) -> Result<usize, Error> {
        position("stance", name, self.0.stances.iter().map(|stance| stance.name.as_str()))
    }
}

/// Names match exactly, or else in any letter case.
fn position<'a>(
    kind: &str,
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Error> {
    let found = names
        .clone()
        .position(|known| known == name)
        .or_else(|| names.clone().position(|known| known.eq_ignore_ascii_case(name)));
    found.ok_or_else(|| {
        Error::new(
            format!("there is no {kind} named \"{name}\""),
            suggestion(name, &names.collect::<Vec<_>>()),
        )
    })
}
