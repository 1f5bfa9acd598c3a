//! The picture and the route file that each failing rule leaves behind.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use sneakpath::Level;
use sneakpath_studio::draw_rule;

use super::results::Rule;
use crate::coordinates::Coordinates;
use crate::failure::Failure;
use crate::folder::{self, unwritable};

/// A folder's name for each file: its own without the ending, numbered if that is taken in any letter case.
pub fn folder_names<'a>(files: impl Iterator<Item = &'a Path>) -> Vec<String> {
    let mut taken = HashSet::from([super::JSON_FILE.to_owned()]);
    let name = |file: &Path| {
        let stem = folder::default_for(file).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut names = [stem.clone()].into_iter().chain((2u64..).map(|number| format!("{stem}-{number}")));
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    files.map(name).collect()
}

/// Writes the files of each rule that did not pass, and notes their paths on it.
pub fn write(
    folder: &Path,
    level: &Level,
    coordinates: &Coordinates,
    rules: &mut [Rule],
) -> Result<(), Failure> {
    let (mut contents, mut paths) = (Vec::new(), Vec::new());
    for (index, rule) in rules.iter().enumerate() {
        let route = rule.result.route.as_ref().map(|_| {
            let json =
                serde_json::to_value(&rule.result).expect("plain data with text keys always makes JSON");
            coordinates.json(&json["route"].to_string()).into_bytes()
        });
        paths.push([("png", draw_rule(level, &rule.result)?), ("json", route)].map(|(ending, bytes)| {
            let name = format!("rule-{}.{ending}", index + 1);
            contents.push((name.clone(), bytes?));
            Some(folder.join(name).display().to_string())
        }));
    }
    let fresh: HashSet<String> = contents.iter().map(|(name, _)| name.clone()).collect();
    folder::write(folder, contents)?;
    for (rule, [picture, route_file]) in rules.iter_mut().zip(paths) {
        (rule.picture, rule.route_file) = (picture, route_file);
    }
    remove_earlier(folder, &fresh)
}

/// The picture of a rule that has since been mended would say that it is still broken.
fn remove_earlier(folder: &Path, fresh: &HashSet<String>) -> Result<(), Failure> {
    let is_ours = |name: &str| {
        let parts = name.strip_prefix("rule-").and_then(|rest| rest.split_once('.'));
        !fresh.contains(name)
            && parts.is_some_and(|(number, ending)| {
                number.parse::<u16>().is_ok() && matches!(ending, "png" | "json")
            })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)).try_for_each(|entry| {
        fs::remove_file(entry.path()).map_err(|error| unwritable(&entry.path(), &error))
    })
}
