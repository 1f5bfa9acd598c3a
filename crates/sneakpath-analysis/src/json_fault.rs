//! The messages for a JSON file that cannot be read.

use std::path::Path;

use serde::Deserialize;

use crate::Error;

/// Refuses a file of any version but 1. It comes before the other keys, which a newer version may have changed.
pub(crate) fn check_version(path: &Path, text: &str) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<f64>,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version: Some(version) }) if version != 1.0 && text.trim_start().starts_with('{') => {
            let message = format!("it is version {version}, and this Sneakpath reads up to 1");
            let fix = if version > 1.0 { "install a newer Sneakpath" } else { "write `\"version\": 1`" };
            Err(Error::refused(format!("{}: {message}", path.display()), fix))
        }
        _ => Ok(()),
    }
}

/// Names the line and column. `form` says what the file should look like.
pub(crate) fn json_fault(path: &Path, error: &serde_json::Error, form: &str) -> Error {
    let (line, column, text) = (error.line(), error.column(), error.to_string());
    let message: String =
        text.rsplit_once(" at line ").map_or(&*text, |parts| parts.0).chars().take(200).collect();
    let message =
        if error.is_data() { message } else { format!("this is not JSON, or it is cut off ({message})") };
    Error::refused(format!("{}:{line}:{}: {message}", path.display(), column.max(1)), form)
}
