//! Reads numbers out of buffers. A buffer is loaded when it is first needed, so those of images never are.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;
use sneakpath::Error;

use super::document::{Document, damaged, item};
use crate::files::{Files, MAX_BYTES};

/// The most vertices, indices and instances read from all the accessors together.
const MAX_ELEMENTS: usize = 12_000_000;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub(super) fn too_detailed(limit: usize, what: &str) -> Error {
    let fix = "export a blockout or the collision meshes, without the detailed art";
    Error::new(format!("the scene has more than the limit of {limit} {what}"), fix)
}

/// How one number is stored.
struct Component {
    size: usize,
    read: fn(&[u8]) -> f64,
    /// What stands for 1 when it is normalised.
    full: f64,
}

impl Component {
    fn of(code: u32) -> Result<Self, Error> {
        let new = |size, read, full| Ok(Self { size, read, full });
        match code {
            5120 => new(1, |b| b[0].cast_signed().into(), 127.0),
            5121 => new(1, |b| b[0].into(), 255.0),
            5122 => new(2, |b| i16::from_le_bytes([b[0], b[1]]).into(), 32_767.0),
            5123 => new(2, |b| u16::from_le_bytes([b[0], b[1]]).into(), 65_535.0),
            5125 => new(4, |b| u32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(), u32::MAX.into()),
            5126 => new(4, |b| f32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(), 1.0),
            _ => Err(damaged(format!("{code} is not a `componentType`"))),
        }
    }
}

pub(super) struct Data<'a> {
    document: &'a Document,
    files: &'a Files<'a>,
    path: &'a Path,
    binary: Option<Vec<u8>>,
    buffers: BTreeMap<usize, Vec<u8>>,
    bytes: usize,
    elements: usize,
}

impl<'a> Data<'a> {
    pub(super) fn new(
        document: &'a Document,
        files: &'a Files,
        path: &'a Path,
        binary: Option<Vec<u8>>,
    ) -> Self {
        Self { document, files, path, binary, buffers: BTreeMap::new(), bytes: 0, elements: 0 }
    }

    /// The elements of an accessor, each of `N` finite numbers.
    pub(super) fn accessor<const N: usize>(&mut self, index: usize) -> Result<Vec<[f64; N]>, Error> {
        let accessor = item(&self.document.accessors, index, "accessor")?;
        let wrong = |what: &str| damaged(format!("accessor {index} {what}"));
        let kind = if N == 1 { "SCALAR".into() } else { format!("VEC{N}") };
        if accessor.kind != kind {
            return Err(wrong(&format!("is not of type {kind}")));
        }
        let component = Component::of(accessor.component_type)?;
        self.count(accessor.count)?;
        let mut all = match accessor.buffer_view {
            Some(view) => self.elements(view, accessor.byte_offset, accessor.count, &component)?,
            None => vec![[0.0; N]; accessor.count],
        };
        if let Some(sparse) = &accessor.sparse {
            self.count(sparse.count)?;
            let (at, to) = (&sparse.indices, &sparse.values);
            let places = self.elements(
                at.buffer_view,
                at.byte_offset,
                sparse.count,
                &Component::of(at.component_type)?,
            )?;
            let values = self.elements(to.buffer_view, to.byte_offset, sparse.count, &component)?;
            for ([place], value) in places.into_iter().zip(values) {
                let element = all.get_mut(place as usize).filter(|_| place >= 0.0);
                *element.ok_or_else(|| wrong("has a sparse index beyond its end"))? = value;
            }
        }
        if !all.as_flattened().iter().all(|number| number.is_finite()) {
            return Err(wrong("holds a number that is not finite"));
        }
        if accessor.normalized {
            all.as_flattened_mut()
                .iter_mut()
                .for_each(|number| *number = (*number / component.full).max(-1.0));
        }
        Ok(all)
    }

    fn count(&mut self, elements: usize) -> Result<(), Error> {
        self.elements = self.elements.saturating_add(elements);
        if self.elements > MAX_ELEMENTS {
            Err(too_detailed(MAX_ELEMENTS, "vertices and indices"))
        } else {
            Ok(())
        }
    }

    fn elements<const N: usize>(
        &mut self,
        index: usize,
        offset: usize,
        count: usize,
        component: &Component,
    ) -> Result<Vec<[f64; N]>, Error> {
        let view = item(&self.document.buffer_views, index, "buffer view")?;
        let buffer = self.buffer(view.buffer)?;
        let bytes = buffer.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
        let bytes = bytes.ok_or_else(|| {
            let (buffer, length) = (view.buffer, buffer.len());
            damaged(format!("buffer {buffer} is cut off: its {length} bytes do not hold buffer view {index}"))
        })?;
        let size = N * component.size;
        let stride = view.byte_stride.filter(|&stride| stride > 0).unwrap_or(size);
        if stride < size {
            return Err(damaged(format!("the `byteStride` of buffer view {index} is less than one element")));
        }
        let element = |number: usize| {
            let bytes = bytes.get(number.checked_mul(stride)?.checked_add(offset)?..)?.get(..size)?;
            Some(std::array::from_fn(|part| (component.read)(&bytes[part * component.size..])))
        };
        let all: Option<_> = (0..count).map(element).collect();
        all.ok_or_else(|| damaged(format!("an accessor runs past the end of buffer view {index}")))
    }

    fn buffer(&mut self, index: usize) -> Result<&[u8], Error> {
        if !self.buffers.contains_key(&index) {
            let bytes = match &item(&self.document.buffers, index, "buffer")?.uri {
                Some(uri) => self.load(index, uri)?,
                None => (self.binary.take().filter(|_| index == 0))
                    .ok_or_else(|| damaged(format!("buffer {index} has no data")))?,
            };
            self.bytes += bytes.len();
            if self.bytes > MAX_BYTES {
                return Err(too_detailed(MAX_BYTES >> 20, "MB of buffers"));
            }
            self.buffers.insert(index, bytes);
        }
        Ok(&self.buffers[&index])
    }

    fn load(&self, index: usize, uri: &str) -> Result<Vec<u8>, Error> {
        if uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:")) {
            let bytes = uri
                .split_once(";base64,")
                .and_then(|(_, text)| BASE64.decode(percent_decode_str(text).collect::<Vec<u8>>()).ok());
            return bytes.ok_or_else(|| damaged(format!("the data of buffer {index} is not valid base64")));
        }
        let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
        // Two slashes begin the name of another computer on Windows.
        if name.contains("://") || name.starts_with("//") {
            let message =
                format!("buffer {index} is at the address {uri}, and nothing is fetched from a network");
            return Err(Error::new(message, "export the scene as one .glb file"));
        }
        let read = |name: &str| self.files.bytes(&self.files.beside(self.path, name));
        // Not every exporter escapes a percent sign.
        read(&name).or_else(|error| read(uri).map_err(|_| error)).map_err(|error| {
            let message = format!("the meshes are in \"{name}\": {}", error.message());
            Error::new(message, "keep that file beside this one, or export the scene as one .glb file")
        })
    }
}
