// Loud and quiet floors, background noise, and where footsteps would be heard.

import { h, number } from "../dom.js";
import { keys } from "../legend.js";
import { corners, middleOf } from "../level.js";
import { drawRaster } from "../raster.js";
import { DEPTH } from "../viewer.js";
import { bands } from "./safety.js";

/** @import { PartName } from "../parts.js" */
/** @import { Raster } from "../raster.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * @type {PartName<{ stances: string[], storeys: Raster[] }>} The stances run from the loudest, and a byte is 85 for
 *   each that is heard. There are no storeys if no guard hears.
 */
const NOISE = "noise";
/** @type {Record<string, string>} */
const DOING = { run: "running", walk: "walking", crouch: "crouching" };

/** @param {Viewer} viewer */
export function addNoise(viewer) {
  viewer.addLayer({
    name: "Noise",
    group: "Level",
    depth: DEPTH.map,
    isMap: true,
    isOn: false,
    needs: NOISE,
    draw(paint) {
      const raster = viewer.parts.get(NOISE)?.storeys[viewer.storey];
      const colours = [1, 2, 3].map((count) => paint.theme.ink(`heard-${count}`));
      if (raster) drawRaster(paint, raster, bands(["transparent", ...colours], 85));
      const { surface = [], noise = [] } = viewer.level;
      for (const patch of [...surface, ...noise].filter(({ floor }) => viewer.isHere(floor))) {
        const [ink, text] =
          "masking" in patch
            ? ["glass-edge", `masks ${number(100 * patch.masking, 0)}%`]
            : [patch.loudness > 1 ? "bad" : "good", `steps ×${number(patch.loudness, 2)}`];
        paint.polygon(corners(patch), { fill: ink, alpha: 0.14 });
        paint.polygon(corners(patch), { stroke: ink, width: 1.6 });
        paint.label(text, middleOf(patch), { ink, rank: 2 });
      }
    },
    legend() {
      const { stances = [], storeys = [] } = viewer.parts.get(NOISE) ?? {};
      const { surface = [], noise = [] } = viewer.level;
      /** @type {Parameters<typeof keys>} */
      const entries = (storeys.length ? stances : []).map((name, index) => [
        "box",
        `var(--heard-${index + 1})`,
        `Heard ${DOING[name]}`,
      ]);
      if (surface.some(({ loudness }) => loudness > 1)) entries.push(["frame", "var(--bad)", "Loud floor"]);
      if (surface.some(({ loudness }) => loudness <= 1))
        entries.push(["frame", "var(--good)", "Quiet floor"]);
      if (noise.length) entries.push(["frame", "var(--glass-edge)", "Background noise"]);
      return h(
        "div",
        {},
        keys(...entries),
        !storeys.length && h("p", { class: "sight-note" }, "No guard here can hear."),
      );
    },
  });
}
