// The map of safe spots, and of how much of the time the rest is seen.

import { h } from "../dom.js";
import { keys, scale } from "../legend.js";
import { drawRaster } from "../raster.js";
import { DEPTH } from "../viewer.js";

/** @import { PartName } from "../parts.js" */
/** @import { Ramp, Raster } from "../raster.js" */
/** @import { Viewer } from "../viewer.js" */

/** @type {PartName<{ storeys: Raster[] }>} Bytes are 0 off the floor, 1 and 2 for safe, and then the share. */
const SAFETY = "safety";

/** @param {Viewer} viewer */
export function addSafety(viewer) {
  const { theme } = viewer;
  /** @returns {Ramp} */
  const seen = () => [
    [0, theme.ink("seen-seldom")],
    [0.4, theme.ink("seen-often")],
    [1, theme.ink("seen-always")],
  ];
  viewer.addLayer({
    name: "Safe spots",
    group: "Guards",
    depth: DEPTH.map,
    isMap: true,
    isOn: false,
    needs: SAFETY,
    draw(paint) {
      const raster = viewer.parts.get(SAFETY)?.storeys[viewer.storey];
      /** @type {Ramp} */
      const ramp = [
        ...bands(["transparent", theme.ink("safe"), theme.ink("safe-crouching")], 1),
        ...seen().map(([share, colour]) => /** @type {Ramp[0]} */ ([(2.5 + 252.5 * share) / 255, colour])),
      ];
      if (raster) drawRaster(paint, raster, ramp);
    },
    legend() {
      const { guard = [], wall = [], window: panes = [], floor = [] } = viewer.level;
      const mayHide =
        guard.some(({ senses }) => senses) ||
        wall.some(({ height }) => height) ||
        panes.length ||
        floor.length;
      /** @type {Parameters<typeof keys>} */
      const entries = [["box", "var(--safe)", "Never seen"]];
      if (mayHide) entries.push(["box", "var(--safe-crouching)", "Safe crouching"]);
      return h("div", { class: "sight-legend" }, keys(...entries), scale(seen(), "Seldom seen", "Always"));
    },
  });
}

/**
 * A ramp that gives the bytes 0, `step`, twice `step` and so on a colour each.
 * @param {string[]} colours
 * @param {number} step
 * @returns {Ramp}
 */
export function bands(colours, step) {
  return colours.flatMap((colour, index) =>
    [-0.5, 0.5].map(
      (side) => /** @type {Ramp[0]} */ ([Math.min(Math.max(((index + side) * step) / 255, 0), 1), colour]),
    ),
  );
}
