//! Turns a file into text, however its editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Error;

/// The largest text file read, in bytes.
pub(crate) const MAX_BYTES: usize = 64 << 20;

pub(crate) fn too_large() -> Error {
    Error::new(
        format!("the file is larger than the limit of {} MB", MAX_BYTES >> 20),
        "split it, or simplify it",
    )
}

/// Reads UTF-8, UTF-16 in either byte order, or Windows-1252.
pub fn read(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(format!("cannot read the file: {error}"), "check the path"))?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    decode(bytes)
}

/// The same for a file's bytes.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    let not_text = || Error::new("this is not a text file, or it is cut off", "save it as UTF-8 text");
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks::<2>();
        let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
        text.ok().filter(|_| rest.is_empty()).ok_or_else(not_text)
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().map(windows_1252).collect()),
    };
    if text.contains('\0') { Err(not_text()) } else { Ok(text) }
}

/// What Notepad calls ANSI in western Europe and the Americas. It is Latin-1 but for one row.
fn windows_1252(&byte: &u8) -> char {
    const ROW: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    usize::from(byte).checked_sub(0x80).and_then(|i| ROW.chars().nth(i)).unwrap_or(char::from(byte))
}
