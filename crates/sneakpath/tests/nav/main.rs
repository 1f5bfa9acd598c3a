//! Navigation against cases worked out on paper, and against the exact shortest way on seeded levels.

mod bad_input;
mod covert;
mod doors;
mod escort;
mod exact;
mod floors;
mod gaps;
mod long;
mod own_graph;
mod scenes;
mod styles;
mod unseen;
mod whereabouts;
