//! Reading the text that people write: encodings, TOML values, and guesses at what they meant.

pub(crate) mod decode;
pub(crate) mod value;

/// The name among `names` that `wrong` is most likely a slip for.
pub fn nearest_name<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong: String = wrong.to_lowercase().chars().take(100).collect();
    let scored = names.into_iter().map(|name| {
        let lower = name.to_lowercase();
        let related =
            wrong.len() > 2 && lower.len() > 2 && (lower.contains(&wrong) || wrong.contains(&lower));
        let likeness = strsim::normalized_damerau_levenshtein(&wrong, &lower);
        (if related { likeness.max(0.55) } else { likeness }, name)
    });
    scored.filter(|(likeness, _)| *likeness >= 0.5).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name)
}

/// The fix for an unknown name: the nearest one, or else the choice.
pub fn suggestion(wrong: &str, names: &[&str]) -> String {
    match nearest_name(wrong, names.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if names.is_empty() => "there are none to choose from, so add it or remove this".to_owned(),
        None => format!("use one of `{}`", names[..names.len().min(20)].join("`, `")),
    }
}
