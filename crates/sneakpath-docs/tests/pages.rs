//! The manual's links, paths and example files.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

/// Every Markdown file at or below `path`, apart from those of builds and packages.
fn pages(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().map_or("".into(), |name| name.to_string_lossy());
    if path.is_file() {
        return Vec::from_iter(name.ends_with(".md").then(|| path.to_owned()));
    } else if name.starts_with('.') || ["target", "node_modules", "sneakpath-out"].contains(&&*name) {
        return Vec::new();
    }
    fs::read_dir(path).into_iter().flatten().flat_map(|entry| pages(&entry.unwrap().path())).collect()
}

/// The lines of a page that are outside its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// What links call a page's headings: small letters, `-` for each space, no punctuation, and a number for a repeat.
fn anchors(text: &str) -> Vec<String> {
    let is_kept = |c: &char| c.is_alphanumeric() || "-_ ".contains(*c);
    let headings =
        text.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches('#').trim());
    let plain: Vec<String> = headings
        .map(|words| words.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-"))
        .collect();
    let numbered = |(index, anchor): (usize, &String)| match plain[..index]
        .iter()
        .filter(|&own| own == anchor)
        .count()
    {
        0 => anchor.clone(),
        earlier => format!("{anchor}-{earlier}"),
    };
    plain.iter().enumerate().map(numbered).collect()
}

#[test]
fn headings_become_anchors() {
    let text = "# The editor's `path`\nNot # this\n## Limits\n### Limits\n";
    assert_eq!(anchors(text), ["the-editors-path", "limits", "limits-1"]);
}

#[test]
fn every_link_and_picture_leads_to_its_file_and_heading() {
    let (mut count, mut broken) = (0, Vec::new());
    for page in pages(&root()) {
        let text = prose(&page);
        let links = between(&text, "](", ")").chain(between(&text, "src=\"", "\""));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !path.exists() || !anchor.is_empty() && !anchors(&prose(&path)).iter().any(|own| own == anchor)
            {
                broken.push(format!("{}: {link}", page.display()));
            }
            count += 1;
        }
    }
    assert!(broken.is_empty() && count > 200, "of {count}: {broken:#?}");
}

#[test]
fn every_path_in_the_checkout_that_a_page_names_exists() {
    let (mut count, mut missing) = (0, Vec::new());
    for page in pages(&root()) {
        let text = prose(&page);
        for folder in [".ci/", "api/", "browser/", "crates/", "docs/", "engines/"] {
            // A command goes on after its path, and a pattern after its folder.
            for rest in text.split(&format!("`{folder}")).skip(1) {
                let path = folder.to_owned() + rest.split(['`', ' ', '*', '<', '{']).next().unwrap();
                if !root().join(&path).exists() {
                    missing.push(format!("{}: {path}", page.display()));
                }
                count += 1;
            }
        }
    }
    assert!(missing.is_empty() && count > 80, "of {count}: {missing:#?}");
}

#[test]
fn the_architecture_names_every_crate_and_engine() {
    let page = prose(&root().join("docs/architecture.md"));
    for folder in ["crates", "engines"] {
        for entry in fs::read_dir(root().join(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert!(
                page.contains(&format!("`{name}`")) || page.contains(&format!("`{folder}/{name}`")),
                "{name}"
            );
        }
    }
}

#[test]
fn the_example_profile_file_changes_only_what_it_names() {
    let page = fs::read_to_string(root().join("docs/senses.md")).unwrap();
    let profiles = sneakpath::Profiles::from_toml(between(&page, "```toml", "```").next().unwrap()).unwrap();
    let (sniper, crouch) = (profiles.profile("sniper").unwrap(), profiles.stance("crouch").unwrap());
    assert_eq!((sniper.shapes.len(), sniper.hearing, sniper.flashlight.is_some()), (2, 0.5, true));
    assert_eq!((crouch.noise, crouch.points.len()), (0.5, 8));
}
