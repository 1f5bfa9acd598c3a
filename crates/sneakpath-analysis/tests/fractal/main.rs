//! The fractal measure and Coleman's experiment.

mod dimension;
mod experiment;
mod worlds;
