//! The keys and fixed words of a file format, from its JSON Schema. Other tests hold the schemas to the readers.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Lines, Outcome};

/// Of every schema in a folder.
pub fn lines(folder: &Path) -> Outcome<Lines> {
    let mut lines = Lines::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let format = entry.file_name().to_string_lossy().replace(".schema.json", "");
        gather(&format, &serde_json::from_str(&fs::read_to_string(entry.path())?)?, &mut lines);
    }
    Ok(lines)
}

fn gather(path: &str, schema: &Value, lines: &mut Lines) {
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        lines.insert(format!("{path}.{key}"));
        gather(&format!("{path}.{key}"), inner, lines);
    }
    lines.extend(schema["enum"].as_array().into_iter().flatten().map(|word| format!("{path} = {word}")));
    let dependencies = schema["dependencies"].as_object().into_iter().flat_map(|table| table.values());
    let forms = ["items", "additionalProperties", "anyOf", "oneOf", "allOf", "then", "else"];
    for form in forms.iter().filter_map(|keyword| schema.get(keyword)).chain(dependencies) {
        for inner in form.as_array().map_or(std::slice::from_ref(form), Vec::as_slice) {
            gather(path, inner, lines);
        }
    }
}
