//! JSON as scripts and engines write it.

use serde::de::DeserializeOwned;

/// Parses `text`, taking `3.0` wherever `3` would do: a program that holds every number as a float saves ids and
/// counts so, and glTF allows it. The point and its zeros become spaces, so an error keeps its line and column.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let (mut bytes, mut at, mut is_quoted) = (text.as_bytes().to_vec(), 0, false);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' if is_quoted => at += 1,
            b'.' if !is_quoted && bytes[..at].last().is_some_and(u8::is_ascii_digit) => {
                let end = at + 1 + bytes[at + 1..].iter().take_while(|&&digit| digit == b'0').count();
                if end > at + 1 && !bytes.get(end).is_some_and(u8::is_ascii_alphanumeric) {
                    bytes[at..end].fill(b' ');
                }
            }
            _ => {}
        }
        at += 1;
    }
    serde_json::from_slice(&bytes)
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_whole_number_may_have_a_point_and_nothing_else_changes() {
        let read: (u32, i64, [f64; 3], String) =
            parse(r#"[3.0, -20.00, [1.05, 2.0e2, 7.0], "\"1.0\\"]"#).unwrap();
        assert_eq!(read, (3, -20, [1.05, 200.0, 7.0], "\"1.0\\".to_owned()));
        assert!(parse::<u32>("3.5").is_err() && parse::<u32>("3.").is_err());
        assert_eq!(parse::<Vec<u32>>("[1.00, x]").unwrap_err().column(), 8);
    }
}
