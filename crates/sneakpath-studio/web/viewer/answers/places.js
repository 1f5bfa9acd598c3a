// The layers that mark places: the obstacle, where bots are caught, and where routes must go or cannot.

import { keys } from "../legend.js";
import { GROUND } from "../level.js";
import { DEPTH } from "../viewer.js";
import { drawBlame } from "./evidence.js";
import { BOTS, OBSTACLE, PLACES, VERDICT } from "./parts.js";
import { capital } from "./words.js";

/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Crossing, Obstacle, Patch, Skill } from "./parts.js" */

const CROSS = new Path2D("M-.4-.4.4.4M.4-.4-.4.4");
const QUERY = new Path2D("M-.28-.22a.28.28 0 1 1 .4.26C0 .1 0 .12 0 .2M0 .5v.01");

/** @param {Viewer} viewer */
export function addPlaceLayers(viewer) {
  const { parts } = viewer;
  viewer.addLayer({
    name: "Where bots are caught",
    group: "Routes",
    depth: DEPTH.mark + 1,
    needs: BOTS,
    isOn: false,
    draw: (paint) =>
      parts
        .get(BOTS)
        ?.skills.toReversed()
        .forEach((skill) => drawCatches(viewer, paint, skill)),
    legend() {
      /** @type {Parameters<typeof keys>} */
      const entries = (parts.get(BOTS)?.skills ?? []).map(({ name, runs, success_rate }) => [
        "dot",
        `var(--bot-${name})`,
        `${capital(name)}: ${Math.round(runs * (1 - success_rate))}`,
      ]);
      return keys(...entries);
    },
  });
  viewer.addLayer({
    name: "Always and never passed",
    group: "Routes",
    depth: DEPTH.wall - 1,
    needs: PLACES,
    isOn: false,
    draw(paint) {
      for (const patch of parts.get(PLACES)?.never_entered ?? []) drawPatch(viewer, paint, patch);
      for (const crossing of parts.get(PLACES)?.always_crossed ?? []) drawCrossing(viewer, paint, crossing);
    },
    legend: () =>
      keys(
        ["ring", "var(--crossed)", "Every route must pass"],
        ["dashes", "var(--crossed)", "Every route found passes"],
        ["box", "var(--closed)", "No route can enter"],
        ["box", "var(--unvisited)", "No route found enters"],
      ),
  });
  const isProved = () => parts.get(VERDICT)?.verdict === "impossible";
  viewer.addLayer({
    name: "What is in the way",
    group: "Routes",
    depth: DEPTH.mark + 2,
    needs: OBSTACLE,
    draw(paint) {
      const obstacle = parts.get(OBSTACLE);
      if (!obstacle) return;
      // Walls go by their numbers, which an edit may have changed.
      drawBlame(viewer, paint, parts.isStale(OBSTACLE) ? { ...obstacle, walls: [] } : obstacle);
      drawObstacle(viewer, paint, obstacle, isProved());
    },
    legend: () =>
      keys(isProved() ? ["dot", "var(--bad)", "Stopped here"] : ["dot", "var(--warn)", "Too close to call"], [
        "frame",
        "var(--blame)",
        "To blame",
      ]),
  });
}

/**
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Obstacle} obstacle
 * @param {boolean} isProved
 */
export function drawObstacle(viewer, paint, { at, on }, isProved) {
  const ink = isProved ? "bad" : "warn";
  if (!viewer.isHere(on)) return paint.disc(at, 10, { stroke: ink, dash: [2, 4], width: 1.5, alpha: 0.7 });
  paint.disc(at, 10, { fill: ink, stroke: "panel", width: 2 });
  paint.symbol(at, isProved ? CROSS : QUERY, 10, 0, { stroke: "panel", width: 2 });
  paint.label(isProved ? "Stopped here" : "Too close to call", at, { ink, clear: 12, rank: 5 });
}

/**
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Skill} skill
 */
export function drawCatches(viewer, paint, { name, catches }) {
  for (const { at } of catches) {
    if (viewer.isHere(at[2])) paint.disc(at, 4, { fill: `bot-${name}`, stroke: "panel", alpha: 0.85 });
  }
}

/**
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Patch} patch
 */
export function drawPatch(viewer, paint, { floor, boxes, proved }) {
  if (!viewer.isHere(floor ?? GROUND)) return;
  const path = new Path2D();
  for (const [west, south, east, north] of boxes) {
    // On whole pixels, or the seams between the strips would show.
    const [left, top] = paint.camera.toScreen([west, north]).map(Math.round);
    const [right, bottom] = paint.camera.toScreen([east, south]).map(Math.round);
    path.rect(left, top, right - left, bottom - top);
  }
  paint.draw(path, { fill: proved ? "closed" : "unvisited" });
}

/**
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Crossing} crossing
 */
export function drawCrossing(viewer, paint, { floor, at, radius, proved }) {
  if (!viewer.isHere(floor ?? GROUND)) return;
  const pixels = radius * paint.camera.scale;
  paint.disc(at, pixels, { fill: "crossed", alpha: proved ? 0.2 : 0.08 });
  paint.disc(at, pixels, { stroke: "crossed", width: 2, dash: proved ? [] : [5, 5] });
}
