//! Files of each format, from text to a level.

mod gltf;
mod ldtk;
mod mapping;
mod remarks;
mod tiled;
