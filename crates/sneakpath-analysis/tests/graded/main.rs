//! The analysis of levels with graded senses, floors and doors.

mod flips;
mod many;
mod properties;
mod scenes;
