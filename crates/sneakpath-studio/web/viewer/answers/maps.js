// The layers that colour the floor: heat over all time and at this moment, and where the player can be.

import { h, number } from "../dom.js";
import { keys, scale } from "../legend.js";
import { coloured, drawImage, drawRaster } from "../raster.js";
import { DEPTH } from "../viewer.js";
import { HEAT, REACH, ROUTES } from "./parts.js";
import { runnersHere } from "./routes.js";

/** @import { Grid, Ramp } from "../raster.js" */
/** @import { Viewer } from "../viewer.js" */

/** A player counts towards the heat of the moment within this many metres, or two cells if that is more. */
const NEAR = 0.8;
/** The cells along the longer side of that map. */
const SIDE = 200;
/** A run of cells is one character: this code, plus `LONGEST_RUN` times their state, plus their number less 1. */
const [FIRST_CODE, LONGEST_RUN] = [35, 30];

/** @param {Viewer} viewer */
export function addMapLayers(viewer) {
  const { parts, theme } = viewer;
  const layer = /** @type {const} */ ({ group: "Routes", depth: DEPTH.map, isMap: true });
  /** @returns {Ramp} */
  const ramp = () => [
    [0, theme.ink("heat-none")],
    [0.08, theme.ink("heat-low")],
    [0.5, theme.ink("heat-middle")],
    [1, theme.ink("heat-high")],
  ];
  // The scale is that of the square root.
  const legend = () => scale(ramp(), "0%", "25% of routes", "100%");
  viewer.addLayer({
    ...layer,
    name: "Heat over all time",
    needs: HEAT,
    draw(paint) {
      const raster = parts.get(HEAT)?.[viewer.storey];
      if (raster) drawRaster(paint, raster, ramp());
    },
    legend,
  });
  const heatNow = remembered(() => {
    const { grid, values } = crowding(viewer);
    return { grid, image: coloured(grid, values, ramp()) };
  });
  viewer.addLayer({
    ...layer,
    name: "Heat at this moment",
    needs: ROUTES,
    isOn: false,
    draw(paint) {
      const { grid, image } = heatNow(parts.get(ROUTES), viewer.clock.time, viewer.storey, theme.isDark);
      drawImage(paint, grid, image);
    },
    legend,
  });
  addReach(viewer, layer);
}

/**
 * Works something out again only when one of the keys that it is called with has changed.
 * @template T
 * @param {() => T} work
 * @returns {(...keys: unknown[]) => T}
 */
function remembered(work) {
  /** @type {{ keys: unknown[], value: T } | undefined} */
  let kept;
  return (...keys) => {
    if (!kept?.keys.every((key, index) => key === keys[index])) kept = { keys, value: work() };
    return kept.value;
  };
}

/**
 * The square root of the share of players who are near each cell now, from 0 to 255.
 * @param {Viewer} viewer
 */
function crowding(viewer) {
  const [west, south, east, north] = viewer.level.bounds;
  const cell = Math.max(east - west, north - south) / SIDE;
  const [width, height] = [east - west, north - south].map((side) => Math.max(Math.round(side / cell), 1));
  const [counts, reach] = [new Uint16Array(width * height), Math.min(Math.max(NEAR / cell, 2), 12)];
  for (const at of runnersHere(viewer)) {
    const [x, y] = [(at[0] - west) / cell - 0.5, (at[1] - south) / cell - 0.5];
    for (let row = Math.max(Math.ceil(y - reach), 0); row <= Math.min(y + reach, height - 1); row++) {
      const half = Math.sqrt(Math.max(reach ** 2 - (row - y) ** 2, 0));
      const last = Math.min(x + half, width - 1);
      for (let column = Math.max(Math.ceil(x - half), 0); column <= last; column++)
        counts[row * width + column]++;
    }
  }
  const all = viewer.parts.get(ROUTES)?.routes.length || 1;
  /** @type {Grid} */
  const grid = { origin: [west, south], cell, width, height };
  return { grid, values: counts.map((count) => count && 255 * Math.sqrt(count / all)) };
}

/**
 * @param {Viewer} viewer
 * @param {{ group: "Routes", depth: number, isMap: boolean }} layer
 */
function addReach(viewer, layer) {
  const { parts, theme } = viewer;
  const runs = () => {
    const reach = parts.get(REACH);
    if (!reach) return undefined;
    const frame = Math.round(viewer.clock.time / reach.step);
    // The horizon may fall most of a step after the last frame.
    return reach.frames[reach.is_cut_short ? frame : Math.min(frame, reach.frames.length - 1)]?.[
      viewer.storey
    ];
  };
  const image = remembered(() => {
    const reach = /** @type {NonNullable<typeof REACH.type>} */ (parts.get(REACH));
    const values = new Uint8Array(reach.width * reach.height);
    let filled = 0;
    for (const letter of runs() ?? "") {
      const code = letter.charCodeAt(0) - FIRST_CODE;
      values.fill(
        [0, 128, 255][Math.floor(code / LONGEST_RUN)],
        filled,
        (filled += (code % LONGEST_RUN) + 1),
      );
    }
    const there = theme.ink(reach.tells_finishers ? "reach-lost" : "reach");
    return coloured(reach, values, [
      [0, "transparent"],
      [0.5, there],
      [1, theme.ink("reach")],
    ]);
  });
  viewer.addLayer({
    ...layer,
    name: "Where the player can be",
    needs: REACH,
    isOn: false,
    draw(paint) {
      const reach = parts.get(REACH);
      if (!reach) return;
      drawImage(paint, reach, image(reach, runs(), theme.isDark));
      // A bare floor would say that the player can be nowhere.
      if (runs() === undefined) paint.label("Not worked out this late", paint.camera.centre, { rank: 9 });
    },
    legend() {
      const { is_generous, tells_finishers, is_cut_short, frames = [], step = 0 } = parts.get(REACH) ?? {};
      const [here, finishing, lost] = is_generous
        ? ["Not ruled out", "Not ruled out", "Too late to finish"]
        : ["Reached unseen", "Can finish", "No way on found"];
      const notes = [
        is_generous
          ? "Where the proof's generous player may be now. A real one gets to less."
          : "Where a cautious player can be now. A real one may get a little further.",
        step > 0.3 && `Shown every ${number(step)} s.`,
        is_cut_short && `Worked out only to ${number((frames.length - 1) * step)} s.`,
      ];
      const samples = tells_finishers
        ? keys(["box", "var(--reach)", finishing], ["box", "var(--reach-lost)", lost])
        : keys(["box", "var(--reach)", here]);
      return h("div", {}, samples, h("small", { class: "reach-note" }, notes.filter(Boolean).join(" ")));
    },
  });
}
