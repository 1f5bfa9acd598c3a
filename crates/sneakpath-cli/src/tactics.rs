//! `sneakpath tactics`: a level in; what guards make of its areas, as a summary or JSON, and a picture, out.

use std::path::PathBuf;

use sneakpath::guards::Access;
use sneakpath::{Level, NodeKind};
use sneakpath_analysis::tactics::Tactics;
use sneakpath_studio::draw_tactics;

use crate::failure::{Failure, blame};
use crate::terminal::{plain, print};
use crate::{folder, report};

const FILES: [&str; 2] = ["tactics.png", "tactics.json"];
/// A row of the summary names this many things.
const MOST_NAMED: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, or a Tiled, LDtk, glTF or Moving AI file
    level: PathBuf,
    /// Print one JSON object instead of the summary, and write no files unless --out is given
    #[arg(long)]
    json: bool,
    /// The folder for tactics.png and tactics.json [default: sneakpath-out/<the file's name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    flags: crate::level_file::Flags,
}

pub fn run(Arguments { level: file, json: is_json, out, flags }: &Arguments) -> Result<(), Failure> {
    let (level, coordinates) = flags.load(file)?;
    let out = out.clone().or_else(|| (!is_json).then(|| flags.folder_for(file)));
    out.iter().try_for_each(|out| folder::check(out, FILES))?;
    let tactics = Tactics::new(&level).map_err(|error| blame(file, error))?;
    let json = coordinates.json(&tactics.to_json(&level));
    let Some(out) = out else { return print(&json) };
    let picture = draw_tactics(&report::titled(file, &level), &tactics);
    folder::write(&out, FILES.into_iter().zip([&picture[..], json.as_bytes()]))?;
    let summary = || {
        coordinates.retold(&tell(&report::level_name(file, &level), &level, &tactics))
            + &report::files(&out, &FILES)
    };
    print(&if *is_json { json } else { summary() })
}

fn tell(name: &str, level: &Level, tactics: &Tactics) -> String {
    let counted = |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    let nodes = |kind| tactics.nodes.iter().flatten().filter(|node| node.kind == kind).count();
    let mut text = plain(&format!(
        "{name} has {}, {}, {} and {}.",
        counted(tactics.access.len(), "area"),
        counted(level.areas().chokes().len(), "choke"),
        counted(nodes(NodeKind::Position), "position"),
        counted(nodes(NodeKind::Cover), "cover point"),
    )) + "\n";
    let areas = |wanted| {
        let areas = level.areas().areas().iter().zip(&tactics.access).zip(&tactics.nodes);
        // The strip between a door and the edge of its roof is an area too, and has no nodes.
        let areas = areas
            .filter(|((_, access), nodes)| {
                **access == wanted && (wanted != Access::DeadEnd || !nodes.is_empty())
            })
            .map(|(area, _)| area);
        let names = areas.map(|(area, _)| {
            area.tag.as_ref().map_or(area.name.clone(), |tag| format!("{} ({tag})", area.name))
        });
        names.collect::<Vec<_>>()
    };
    let unwatched = tactics.nodes.iter().zip(level.areas().areas()).flat_map(|(nodes, area)| {
        let chokes = nodes.iter().enumerate().filter(|(_, node)| node.kind == NodeKind::Choke);
        let bare = chokes.filter(|(index, _)| nodes.iter().all(|post| !post.watches.contains(index)));
        bare.map(|(_, node)| format!("[{:.1}, {:.1}] from {}", node.at[0], node.at[1], area.name))
    });
    let rows = [
        ("Dead end", areas(Access::DeadEnd)),
        ("No way", areas(Access::Unreachable)),
        ("No post", unwatched.collect()),
    ];
    for (label, mut names) in rows.into_iter().filter(|row| !row.1.is_empty()) {
        let more = names.split_off(names.len().min(MOST_NAMED)).len();
        text += &report::row(
            label,
            &(names.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }),
        );
    }
    text
}
