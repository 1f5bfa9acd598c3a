//! Smart terrain, through the public API.

mod bad_input;
mod changes;
mod needs;
mod paper;
mod rooms;
mod scenes;
mod walks_end;
