//! Navigation against cases worked out on paper, and against the exact shortest way on seeded levels.

mod doors;
mod scenes;
mod whereabouts;
