//! Doc tests for pages that are outside the plugin's own source.

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/bevy.md")]
struct Page;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
