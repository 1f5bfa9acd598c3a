//! Tiles through the public API: their files, their paths and their level.

mod files;
mod grids;
mod level;
mod paths;
