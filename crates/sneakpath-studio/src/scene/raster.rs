//! A map of values as one byte a cell, for `web/viewer/raster.js`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use sneakpath_analysis::maps::Map;

/// Values from 0 to 1 become 0 to 255, and only 0 becomes 0. Rows run from the south.
pub(super) fn raster(map: &Map) -> Value {
    let byte = |&value: &f32| if value > 0.0 { (value * 255.0).round().clamp(1.0, 255.0) as u8 } else { 0 };
    let bytes = STANDARD.encode(map.values.iter().map(byte).collect::<Vec<u8>>());
    json!({ "origin": map.origin, "cell": map.cell, "width": map.width, "height": map.height, "bytes": bytes })
}
