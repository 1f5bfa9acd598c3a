//! The levels and scenarios built into the program.

/// A level or a scenario file, comments and all.
pub struct Example {
    pub name: &'static str,
    pub about: &'static str,
    pub text: &'static str,
    /// The command to try first, if there is no route.
    pub command: &'static str,
    /// A route to simulate.
    pub route: Option<&'static str>,
    /// A file that it names: what that is to it, the file's name and its text.
    pub needs: Option<(&'static str, &'static str, &'static str)>,
}

macro_rules! example {
    ($name:literal, $about:literal) => {
        Example {
            name: $name,
            about: $about,
            text: include_str!(concat!("../levels/", $name, ".toml")),
            command: "analyze",
            route: None,
            needs: None,
        }
    };
    ($name:literal in $level:literal, $about:literal) => {
        Example {
            name: $name,
            about: concat!("A scenario to `simulate`: ", $about),
            text: include_str!(concat!("../scenarios/", $name, ".toml")),
            command: "simulate",
            route: None,
            needs: Some(("level", $level, include_str!(concat!("../scenarios/", $level)))),
        }
    };
}

pub const STARTER: Example = example!("starter", "A small level with a comment on every key");

pub const EXAMPLES: [Example; 15] = [
    STARTER,
    example!("alcoves", "A corridor with one guard and three places to let him pass"),
    example!("dock", "A cargo dock with three ways to the ship"),
    example!("museum", "Slanted walls, glass, curtains and cameras"),
    example!("checkpoint", "Impossible: two sentries take turns to watch one gate"),
    Example {
        needs: Some(("profile file", "manor-senses.toml", include_str!("../levels/manor-senses.toml"))),
        ..example!("manor", "Two storeys at night, with light, cover, doors and objectives")
    },
    Example {
        route: Some(include_str!("../levels/depot-route.json")),
        ..example!("depot", "Graded senses, lamps and a door, with a route to `simulate`")
    },
    Example { command: "seek", ..example!("canteen", "Needs, and objects that may meet them, to `seek`") },
    example!("thrown-noise" in "warehouse.toml", "a bottle draws a guard away"),
    example!("opened-door" in "warehouse.toml", "a guard finds a door open"),
    example!("conversation" in "warehouse.toml", "a talk is broken off and rejoined"),
    example!("missing-partner" in "warehouse.toml", "a guard does not come back"),
    example!("found-body" in "warehouse.toml", "a body raises the alarm"),
    example!("lost-player" in "warehouse.toml", "guards search for a player who got away"),
    example!("rooftop" in "compound.toml", "guards retreat from a player out of reach, twice"),
];
