// The report's page: the viewer, given every part at once from the page itself.

import { openViewer } from "../viewer/main.js";
import { bytesOf } from "../viewer/raster.js";

/** @import { Level } from "../viewer/level.js" */

const packed = new Blob([bytesOf(document.getElementById("data")?.textContent ?? "")]);
const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
/** @type {{ level: Level, parts: Record<string, unknown> }} */
const { level, parts } = await unpacked.json();
const viewer = openViewer(level);
for (const [name, value] of Object.entries(parts)) viewer.parts.set(name, value);
