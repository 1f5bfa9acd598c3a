//! Levels, profiles and playbooks: what a game reads from files. None of them changes once it is made.

use std::ffi::c_char;

use sneakpath::guards::Playbook;
use sneakpath::{Level, Profiles};

use crate::raw::{self, Out};
use crate::status::{Fault, Result, SneakpathStatus, call};
use crate::table::{Kind, Table};

pub(crate) static LEVELS: Table<Level> = Table::new(Kind::Level, "level");
pub(crate) static PROFILES: Table<Profiles> = Table::new(Kind::Profiles, "profiles");
pub(crate) static PLAYBOOKS: Table<Playbook> = Table::new(Kind::Playbook, "playbook");

/// A handle to a checked level: its walls, doors, lights and patrols.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathLevel {
    /// 0 for none.
    pub bits: u64,
}

/// A handle to stances, and to profiles of what each kind of guard can sense.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathProfiles {
    /// 0 for none.
    pub bits: u64,
}

/// A handle to how guards behave and what they say.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathPlaybook {
    /// 0 for none.
    pub bits: u64,
}

unsafe fn parse<T>(
    table: &Table<T>,
    (text, length): (*const c_char, u32),
    file: *const c_char,
    read: impl FnOnce(&str) -> Result<T, sneakpath::Error>,
) -> Result<u64> {
    let file = raw::optional_string(file, "file")?;
    let value = raw::text(text, length).and_then(|text| Ok(read(text)?));
    table.add(value.map_err(|fault| file.into_iter().fold(fault, Fault::in_file))?)
}

/// Reads `length` bytes of a level file. `file` is its name for messages, or NULL. If the level names a file
/// of profiles, `profiles` stands for that file. Otherwise it is not used, and may be none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_level_from_toml(
    text: *const c_char,
    length: u32,
    file: *const c_char,
    profiles: SneakpathProfiles,
    level: *mut SneakpathLevel,
) -> SneakpathStatus {
    call(|| {
        let (out, profiles) = (Out::new(level, "level")?, PROFILES.optional(profiles.bits)?);
        let bits = parse(&LEVELS, (text, length), file, |text| match profiles {
            Some(profiles) => Level::from_toml_with(text, |_| Ok(profiles)),
            None => Level::from_toml(text),
        })?;
        out.set(SneakpathLevel { bits })
    })
}

/// Reads a level file in UTF-8, UTF-16 or Windows-1252, and the file of profiles that it names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_level_load(
    path: *const c_char,
    level: *mut SneakpathLevel,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(level, "level")?;
        out.set(SneakpathLevel { bits: LEVELS.add(Level::load(raw::string(path, "path")?)?)? })
    })
}

fn find<'a>(kind: &str, name: &str, names: impl Iterator<Item = &'a String>) -> Result<u32> {
    let names: Vec<&str> = names.map(String::as_str).collect();
    names.iter().position(|known| *known == name).map(|index| index as u32).ok_or_else(|| {
        let fix = match names.len() {
            0 => format!("add a {kind} to the level"),
            count => format!("use one of its {count}, such as {}", names[..count.min(8)].join(", ")),
        };
        Fault::invalid(format_args!("the level has no {kind} named {name:?}"), fix)
    })
}

/// The index of the door of this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_level_door(
    level: SneakpathLevel,
    name: *const c_char,
    door: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let (out, level) = (Out::new(door, "door")?, LEVELS.get(level.bits)?);
        out.set(find("door", raw::string(name, "name")?, level.def().doors.iter().map(|door| &door.name))?)
    })
}

/// The index of the light of this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_level_light(
    level: SneakpathLevel,
    name: *const c_char,
    light: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let (out, level) = (Out::new(light, "light")?, LEVELS.get(level.bits)?);
        out.set(find(
            "light",
            raw::string(name, "name")?,
            level.def().lights.iter().map(|light| &light.name),
        )?)
    })
}

/// Frees a level. Whatever was made from it carries on.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_level_free(level: SneakpathLevel) -> SneakpathStatus {
    call(|| LEVELS.free(level.bits))
}

/// The built-in profiles, with what `length` bytes of a profile file add and change. `file` is its name for
/// messages, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_profiles_from_toml(
    text: *const c_char,
    length: u32,
    file: *const c_char,
    profiles: *mut SneakpathProfiles,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(profiles, "profiles")?;
        out.set(SneakpathProfiles { bits: parse(&PROFILES, (text, length), file, Profiles::from_toml)? })
    })
}

/// The same from a file in UTF-8, UTF-16 or Windows-1252.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_profiles_load(
    path: *const c_char,
    profiles: *mut SneakpathProfiles,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(profiles, "profiles")?;
        out.set(SneakpathProfiles { bits: PROFILES.add(Profiles::load(raw::string(path, "path")?)?)? })
    })
}

/// Frees profiles. Whatever uses them carries on.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_profiles_free(profiles: SneakpathProfiles) -> SneakpathStatus {
    call(|| PROFILES.free(profiles.bits))
}

/// The built-in playbook, with what `length` bytes of a playbook file add and change. `file` is its name for
/// messages, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_playbook_from_toml(
    text: *const c_char,
    length: u32,
    file: *const c_char,
    playbook: *mut SneakpathPlaybook,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(playbook, "playbook")?;
        out.set(SneakpathPlaybook { bits: parse(&PLAYBOOKS, (text, length), file, Playbook::from_toml)? })
    })
}

/// The same from a file in UTF-8, UTF-16 or Windows-1252.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_playbook_load(
    path: *const c_char,
    playbook: *mut SneakpathPlaybook,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(playbook, "playbook")?;
        out.set(SneakpathPlaybook { bits: PLAYBOOKS.add(Playbook::load(raw::string(path, "path")?)?)? })
    })
}

/// Frees a playbook. Guards who use it carry on.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_playbook_free(playbook: SneakpathPlaybook) -> SneakpathStatus {
    call(|| PLAYBOOKS.free(playbook.bits))
}
