//! PLACEHOLDER.

use super::{Analysis, Answers};

pub fn rows(_analysis: &Analysis, _answers: &Answers) -> String {
    String::new()
}
