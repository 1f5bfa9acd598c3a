//! Meshes against the levels that they make.
