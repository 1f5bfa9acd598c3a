//! Runs the real program, each time in an empty folder of its own.

mod bad_input;
mod check;
mod examples;
mod files;
mod fractal;
mod json;
mod mission;
mod new;
mod path_styles;
mod play;
mod play_examples;
mod play_input;
mod sandbox;
mod scenarios;
mod seek;
mod senses;
mod simulate;
mod simulate_agrees;
mod simulate_input;
mod slack;
mod storeys;
mod summary;
mod tactics;
mod tune;
mod tutorial;
