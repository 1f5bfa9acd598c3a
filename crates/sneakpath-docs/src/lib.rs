//! Runs the manual's Rust code as doc tests. It is a crate of its own because a published one cannot
//! reach outside its folder.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/runtime.md")]
struct Runtime;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/smart-terrain.md")]
struct SmartTerrain;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/scenarios.md")]
struct Scenarios;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/fractal.md")]
struct Fractal;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/navigation.md")]
struct Navigation;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/guards.md")]
struct Guards;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/playbook.md")]
struct Playbook;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tactics.md")]
struct Tactics;

#[cfg(doctest)]
#[doc = include_str!("../../sneakpath/README.md")]
struct RuntimeReadme;

#[cfg(doctest)]
#[doc = include_str!("../../sneakpath-analysis/README.md")]
struct AnalysisReadme;

#[cfg(doctest)]
#[doc = include_str!("../../sneakpath-import/README.md")]
struct ImportReadme;

#[cfg(doctest)]
#[doc = include_str!("../../sneakpath-studio/README.md")]
struct StudioReadme;
