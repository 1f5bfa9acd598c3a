//! Opens a file of JSON or GLB, and refuses the versions and extensions that would be misread.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sneakpath::Error;
use sneakpath::bulk::decode_text;

use super::document::{Document, damaged};

/// The starts of the names of extensions that are read, or that change only how things look.
const HARMLESS: [&str; 12] = [
    "KHR_mesh_quantization",
    "KHR_lights_punctual",
    "KHR_node_visibility",
    "EXT_mesh_gpu_instancing",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "EXT_lights_",
    "KHR_animation_pointer",
    "KHR_xmp",
    "GODOT_single_root",
];

/// What can be read from a file of any version.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    #[serde(default)]
    asset: Value,
    #[serde(default)]
    extensions_required: Vec<String>,
}

/// The document, and a GLB's own buffer.
pub(super) fn open(bytes: Vec<u8>) -> Result<(Document, Option<Vec<u8>>), Error> {
    if bytes.starts_with(b"version https://git-lfs") {
        return Err(Error::new("this is a Git LFS pointer, not the scene itself", "run `git lfs pull`"));
    }
    let (json, binary) = if bytes.starts_with(b"glTF") { chunks(&bytes)? } else { (bytes, None) };
    let text = decode_text(json).map_err(|_| damaged("this is neither glTF's JSON nor a GLB file"))?;
    let text = text.trim_start_matches('\u{feff}');
    check(&parse(text)?)?;
    Ok((parse(text)?, binary))
}

fn chunks(bytes: &[u8]) -> Result<(Vec<u8>, Option<Vec<u8>>), Error> {
    let cut_off = || damaged(format!("the file is cut off after {} bytes", bytes.len()));
    let word = |bytes: &[u8], at: usize| {
        let word = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or_else(cut_off)?;
        Ok::<_, Error>(u32::from_le_bytes(*word) as usize)
    };
    let version = word(bytes, 4)?;
    if version != 2 {
        return Err(other_version(&version.to_string()));
    }
    let mut rest = bytes.get(12..word(bytes, 8)?).ok_or_else(cut_off)?;
    let (mut json, mut binary) = (None, None);
    while rest.len() >= 8 {
        let (data, after) = rest[8..].split_at_checked(word(rest, 0)?).ok_or_else(cut_off)?;
        match &rest[4..8] {
            b"JSON" => json = json.or(Some(data)),
            b"BIN\0" => binary = binary.or(Some(data)),
            _ => {}
        }
        rest = after;
    }
    let json = json.ok_or_else(|| damaged("this GLB file has no JSON chunk"))?;
    // Some exporters pad with zeros where the format asks for spaces.
    let end = json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    Ok((json[..end].to_vec(), binary.map(<[u8]>::to_vec)))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    crate::json::parse(text).map_err(|error| {
        let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = (line + error.column().saturating_sub(1)).min(text.len());
        let whole = error.to_string();
        let why: String =
            whole.rsplit_once(" at line ").map_or(&*whole, |it| it.0).chars().take(200).collect();
        let message = if error.is_eof() {
            "the file is cut off".into()
        } else {
            format!("this is not valid glTF: {why}")
        };
        damaged(message).at(text, at..at)
    })
}

fn other_version(version: &str) -> Error {
    damaged(format!("this is glTF {version}, and only glTF 2 can be read"))
}

fn check(heading: &Heading) -> Result<(), Error> {
    let version = match &heading.asset["version"] {
        Value::String(version) => version.clone(),
        Value::Number(version) => version.to_string(),
        _ => return Err(damaged("there is no `asset.version`, so this is not glTF 2")),
    };
    if version.split('.').next() != Some("2") {
        return Err(other_version(&version));
    }
    let is_harmless = |name: &&String| HARMLESS.iter().any(|start| name.starts_with(start));
    let Some(name) = heading.extensions_required.iter().find(|name| !is_harmless(name)) else {
        return Ok(());
    };
    let packed = |by: &str| {
        let message = format!("the meshes are compressed with {by} ({name}), which cannot be read");
        Error::new(message, "export the scene again with compression turned off")
    };
    Err(match name.as_str() {
        "KHR_draco_mesh_compression" => packed("Draco"),
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => packed("meshopt"),
        _ => Error::new(
            format!("the file requires the extension {name}, which cannot be read"),
            "export the scene again without it",
        ),
    })
}
