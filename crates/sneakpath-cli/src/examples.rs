//! The levels built into the program.

/// A level file, comments and all.
pub struct Example {
    pub name: &'static str,
    pub about: &'static str,
    pub text: &'static str,
    /// The command to try first, if there is no route.
    pub command: &'static str,
    /// A route to simulate, for a level that `analyze` refuses.
    pub route: Option<&'static str>,
}

macro_rules! example {
    ($name:literal, $about:literal) => {
        Example {
            name: $name,
            about: $about,
            text: include_str!(concat!("../levels/", $name, ".toml")),
            command: "analyze",
            route: None,
        }
    };
}

pub const STARTER: Example = example!("starter", "A small level with a comment on every key");

pub const EXAMPLES: [Example; 7] = [
    STARTER,
    example!("alcoves", "A corridor with one guard and three places to let him pass"),
    example!("dock", "A cargo dock with three ways to the ship"),
    example!("museum", "Slanted walls, glass, curtains and cameras"),
    example!("checkpoint", "Impossible: two sentries take turns to watch one gate"),
    Example {
        route: Some(include_str!("../levels/depot-route.json")),
        ..example!(
            "depot",
            "Graded senses, lamps and a door, with a route to `simulate`; `analyze` refuses it"
        )
    },
    Example { command: "seek", ..example!("canteen", "Needs, and objects that may meet them, to `seek`") },
];
