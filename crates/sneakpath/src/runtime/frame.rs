//! What is round a snapshot: an 8-byte tag, a 32-bit version, a CRC-32 of the rest, and the rest in postcard's encoding.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sanity::has_sane_numbers;
use crate::Error;

pub(crate) struct Frame {
    tag: &'static [u8; 8],
    version: u32,
    /// The type that saves and restores it.
    owner: &'static str,
}

pub(crate) fn damaged() -> Error {
    Error::new("the snapshot is cut off or damaged", "restore another")
}

impl Frame {
    pub(crate) const WORLD: Self = Self { tag: b"SNEAKSNP", version: 1, owner: "World" };
    pub(crate) const GUARDS: Self = Self { tag: b"SNEAKGRD", version: 1, owner: "Guards" };
    pub(crate) const SEEKER: Self = Self { tag: b"SNEAKSKR", version: 1, owner: "Terrain" };

    pub(crate) fn seal(&self, state: &impl Serialize) -> Vec<u8> {
        let body = postcard::to_stdvec(state).expect("plain data always encodes");
        [&self.tag[..], &self.version.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    pub(crate) fn open<T: Serialize + DeserializeOwned>(&self, snapshot: &[u8]) -> Result<T, Error> {
        let Some(rest) = snapshot.strip_prefix(self.tag) else {
            return Err(
                match [Self::WORLD, Self::GUARDS, Self::SEEKER]
                    .iter()
                    .find(|other| snapshot.starts_with(other.tag))
                {
                    Some(Self { owner, .. }) => Error::new(
                        format!("this snapshot is from `{owner}::snapshot`"),
                        format!("pass the bytes that `{}::snapshot` gave", self.owner),
                    ),
                    None if self.tag.starts_with(snapshot) => damaged(),
                    None => {
                        Error::new("this is not a Sneakpath snapshot", "pass the bytes that `snapshot` gave")
                    }
                },
            );
        };
        let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
        let version = u32::from_le_bytes(*version);
        if version > self.version {
            let message =
                format!("the snapshot is version {version}, and this Sneakpath reads up to {}", self.version);
            return Err(Error::new(message, "use the release that saved it, or a newer one"));
        }
        if version != self.version || u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
            return Err(damaged());
        }
        postcard::from_bytes(body).ok().filter(has_sane_numbers).ok_or_else(damaged)
    }
}
