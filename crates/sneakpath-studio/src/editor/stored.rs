//! A level file as it is on the disk: its revision, and the encoding that a save must keep.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use sneakpath::Error;
use sneakpath::bulk::decode_text;

/// The level reader's own limit.
const MOST_BYTES: u64 = 64 << 20;

/// The same in every release, as ports and drafts depend on it.
pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

/// What tells one content of a file from another.
pub(super) fn revision(bytes: &[u8]) -> String {
    format!("{}-{:08x}", bytes.len(), checksum(bytes))
}

/// `None` if there is no such file.
pub(super) fn read(file: &Path) -> Result<Option<Vec<u8>>, Error> {
    let unreadable =
        |error: io::Error| Error::new(format!("cannot read the file: {error}"), "check the path");
    let length = match fs::metadata(file) {
        Ok(found) if found.is_file() => found.len(),
        // A pipe or a device might never end.
        Ok(_) => return Err(Error::new("this is not an ordinary file", "check the path")),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(unreadable(error)),
    };
    check_size(length)?;
    let mut bytes = Vec::new();
    File::open(file).and_then(|file| file.take(length).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(Some(bytes))
}

pub(super) fn check_size(length: u64) -> Result<(), Error> {
    let message = || format!("the file is larger than the limit of {} MB", MOST_BYTES >> 20);
    if length > MOST_BYTES { Err(Error::new(message(), "split it, or simplify it")) } else { Ok(()) }
}

/// `text` in the encoding that `old` has, or in UTF-8 if that cannot hold it.
pub(super) fn encoded(text: &str, old: &[u8]) -> Vec<u8> {
    let encoders: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows_1252,
    ];
    let old_text = decode_text(old.to_vec()).unwrap_or_default();
    let kept = encoders.into_iter().find(|encode| encode(&old_text) == old).map(|encode| encode(text));
    kept.filter(|bytes| decode_text(bytes.clone()).is_ok_and(|again| again == text))
        .unwrap_or_else(|| text.into())
}

/// The reader's own table, backwards.
fn windows_1252(text: &str) -> Vec<u8> {
    let upper: Vec<char> = decode_text((0x80..=0xFF).collect()).unwrap_or_default().chars().collect();
    let byte = |c: char| upper.iter().position(|&own| own == c).map_or(b'?', |index| 0x80 + index as u8);
    text.chars().map(|c| if c.is_ascii() { c as u8 } else { byte(c) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_keeps_the_encoding_while_that_can_hold_the_text() {
        assert_eq!(encoded("\u{feff}é", b"\xFF\xFEa\0"), b"\xFF\xFE\xE9\0");
        assert_eq!(encoded("aé", b"\0a"), b"\0a\0\xE9");
        assert_eq!(encoded("# é€", b"# \xE9"), b"# \xE9\x80");
        assert_eq!(encoded("# é影", b"# \xE9"), "# é影".as_bytes());
        assert_eq!(encoded("# é", b"# e"), "# é".as_bytes());
    }
}
