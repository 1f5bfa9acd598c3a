//! An experiment as the JSON that scripts read. It is also a file of worlds.

use serde_json::{Map, Value, json};

use super::experiment::{Experiment, Finder, PathStyle, Trial};

impl Experiment {
    /// One object on one line, in version 1 of the format.
    pub fn to_json(&self) -> String {
        // Each world becomes text at once, since as values they take many times the memory.
        let worlds: Vec<String> = self.trials().iter().map(|trial| world(trial).to_string()).collect();
        format!(
            r#"{{"version":1,"finder":{},"comparisons":{},"worlds":[{}]}}"#,
            json!(self.finder().map(Finder::name)),
            json!(self.comparisons()),
            worlds.join(","),
        )
    }
}

fn world(trial: &Trial) -> Value {
    let each = |value: &dyn Fn(PathStyle) -> Value| -> Map<_, _> {
        PathStyle::ALL.iter().map(|&style| (style.name().to_owned(), value(style))).collect()
    };
    // Whole numbers stay whole, so that a script can index the rows with them.
    let number = |along: f64| if along.fract() == 0.0 { json!(along as u64) } else { json!(along) };
    json!({
        "seed": trial.seed,
        "rows": trial.world().rows(),
        "start": trial.world().start(),
        "goal": trial.world().goal(),
        "paths": each(&|style| trial.path(style).iter().map(|point| json!(point.map(number))).collect()),
        "dimension": each(&|style| json!(trial.dimension(style))),
    })
}
