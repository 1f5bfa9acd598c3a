//! Limits on what a small file can grow into, by compression or by the copying of templates and tiles.

use sneakpath::Error;

use crate::files::MAX_BYTES;
use crate::scene::{Label, Point, Properties, Property};

/// About what a string, a list or a value costs in bytes, beside its content.
const OVERHEAD: usize = 48;

#[derive(Default)]
pub(super) struct Budget {
    /// The bytes of all tile data, and of all tilesets and templates.
    unpacked: usize,
    /// The bytes of labels and outlines made so far.
    copied: usize,
}

impl Budget {
    pub(super) fn unpack(&mut self, bytes: usize) -> Result<(), Error> {
        spend(&mut self.unpacked, bytes, "the map's tile data, tilesets and templates unpack to")
    }

    pub(super) fn copy(&mut self, bytes: usize) -> Result<(), Error> {
        spend(
            &mut self.copied,
            bytes,
            "with its templates, tiles and layers' properties applied, the map takes",
        )
    }

    pub(super) fn label(&mut self, label: &Label) -> Result<(), Error> {
        let names = label.layers.iter().chain([&label.name, &label.class]);
        self.copy(names.map(|name| OVERHEAD + name.len()).sum::<usize>() + weight(&label.properties))
    }

    pub(super) fn outlines(&mut self, outlines: &[Vec<Point>]) -> Result<(), Error> {
        self.copy(outlines.iter().map(|outline| OVERHEAD + size_of_val(&outline[..])).sum())
    }
}

fn spend(spent: &mut usize, bytes: usize, subject: &str) -> Result<(), Error> {
    *spent = spent.saturating_add(bytes);
    if *spent > MAX_BYTES {
        let message = format!("{subject} more than the limit of {} MB", MAX_BYTES >> 20);
        return Err(Error::new(message, "split the map, or remove the layers that are only decoration"));
    }
    Ok(())
}

pub(super) fn weight(properties: &Properties) -> usize {
    // A tree makes room for several entries at once.
    let tree = if properties.is_empty() { 0 } else { 10 * OVERHEAD };
    tree + properties.iter().map(|(name, value)| OVERHEAD + name.len() + weight_of(value)).sum::<usize>()
}

fn weight_of(property: &Property) -> usize {
    let content = match property {
        Property::Text(text) | Property::Reference(text) => text.len(),
        Property::List(items) => items.iter().map(weight_of).sum(),
        Property::Table(members) => weight(members),
        _ => 0,
    };
    OVERHEAD + content
}
