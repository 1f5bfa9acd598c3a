//! The manual's links, paths and example files.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

#[test]
fn every_link_picture_and_path_exists() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.filter(|page| page.is_file()).chain([root().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = between(&text, "](", ")")
            .chain(between(&text, "src=\"", "\""))
            .filter(|link| !link.contains("://"));
        let links = links.map(|link| page.with_file_name("").join(link.split('#').next().unwrap()));
        for path in links.chain(between(&text, "`crates/", "`").map(|path| root().join("crates").join(path)))
        {
            assert!(path.exists(), "{} names {}", page.display(), path.display());
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn the_example_profile_file_changes_only_what_it_names() {
    let page = fs::read_to_string(root().join("docs/senses.md")).unwrap();
    let profiles = sneakpath::Profiles::from_toml(between(&page, "```toml", "```").next().unwrap()).unwrap();
    let (sniper, crouch) = (profiles.profile("sniper").unwrap(), profiles.stance("crouch").unwrap());
    assert_eq!((sniper.shapes.len(), sniper.hearing, sniper.flashlight.is_some()), (2, 0.5, true));
    assert_eq!((crouch.noise, crouch.points.len()), (0.5, 8));
}
