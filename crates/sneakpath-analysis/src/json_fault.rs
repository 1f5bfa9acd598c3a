//! The message for a JSON file that could not be read.

use std::path::Path;

use crate::Error;

/// Names the line and column. `form` says what the file should look like.
pub(crate) fn json_fault(path: &Path, error: &serde_json::Error, form: &str) -> Error {
    let (line, column, text) = (error.line(), error.column(), error.to_string());
    let message: String =
        text.rsplit_once(" at line ").map_or(&*text, |parts| parts.0).chars().take(200).collect();
    let message =
        if error.is_data() { message } else { format!("this is not JSON, or it is cut off ({message})") };
    Error::refused(format!("{}:{line}:{}: {message}", path.display(), column.max(1)), form)
}
