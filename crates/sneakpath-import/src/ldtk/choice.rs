//! Picks one level of a project by its name.

use sneakpath::Error;
use sneakpath::bulk::suggestion;

use super::json::{Level, Project};
use super::listed;

struct Entry<'a> {
    level: &'a Level,
    /// `world/level`, or the level's own name in a project with no named worlds.
    full: String,
}

/// The level, and a sentence on the others if nobody chose it.
pub(super) fn choose<'a>(
    project: &'a Project,
    wanted: Option<&str>,
) -> Result<(&'a Level, Option<String>), Error> {
    let plain = project.levels.iter().map(|level| Entry { level, full: level.identifier.0.clone() });
    let in_worlds = project.worlds.iter().flat_map(|world| {
        let full = |level: &Level| format!("{}/{}", world.identifier.0, level.identifier.0);
        world.levels.iter().map(move |level| Entry { level, full: full(level) })
    });
    let entries: Vec<Entry> = plain.chain(in_worlds).collect();
    let Some((first, others)) = entries.split_first() else {
        return Err(Error::new("the project has no levels", "add one in LDtk"));
    };
    let Some(wanted) = wanted else {
        let note = (!others.is_empty()).then(|| {
            let others = listed(others.iter().map(|entry| &*entry.full));
            format!("Other levels, as none was chosen and `{}` is the first: {others}.", first.full)
        });
        return Ok((first.level, note));
    };
    named(&entries, wanted).map(|level| (level, None))
}

/// A level file holds one level, which a name that is given has to match.
pub(super) fn confirm(level: &Level, wanted: &str) -> Result<(), Error> {
    let own = wanted.rsplit(['/', '\\']).next().unwrap_or(wanted);
    named(&[Entry { level, full: level.identifier.0.clone() }], own).map(drop)
}

fn named<'a>(entries: &[Entry<'a>], wanted: &str) -> Result<&'a Level, Error> {
    let wanted = wanted.trim().replace('\\', "/");
    let folded = wanted.to_lowercase();
    let matching = |fits: &dyn Fn(&str) -> bool| -> Vec<&Entry> {
        entries.iter().filter(|entry| fits(&entry.full) || fits(&entry.level.identifier.0)).collect()
    };
    let mut found = matching(&|name| name == wanted);
    if found.is_empty() {
        found = matching(&|name| name.to_lowercase() == folded);
    }
    match found[..] {
        [entry] => Ok(entry.level),
        [] => {
            let has_world = wanted.contains('/');
            let names =
                entries.iter().map(|entry| if has_world { &*entry.full } else { &*entry.level.identifier.0 });
            let fix = suggestion(&wanted, &names.collect::<Vec<_>>());
            Err(Error::new(format!("there is no level named `{wanted}`"), fix))
        }
        _ => Err(Error::new(
            format!("{} levels are named `{wanted}`", found.len()),
            format!("choose one of {}", listed(found.iter().map(|entry| &*entry.full))),
        )),
    }
}
