// A guard's shapes on a floor with no walls, as paths in centimetres.

import { boxOf } from "../level.js";

/** @import { Point } from "../level.js" */
/** @import { Rings } from "./clips.js" */

/**
 * Round a guard who stands at the origin and looks east.
 * @typedef {{ zones: { rings: Rings, seconds: number, least_light: number }[], rim: Rings, beam: Rings }} Footprint
 */

/** @type {WeakMap<Footprint, ReturnType<typeof traced>>} */
const known = new WeakMap();

/** @param {Footprint} footprint */
export function pathsOf(footprint) {
  const paths = known.get(footprint) ?? traced(footprint);
  known.set(footprint, paths);
  return paths;
}

/**
 * @param {DOMMatrix} matrix
 * @param {Point[]} points
 * @returns {Point[]}
 */
export function through({ a, b, c, d, e, f }, points) {
  return points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
}

/** @param {Footprint} footprint */
function traced({ zones, rim, beam }) {
  const corners = [...rim, ...beam].flatMap(cornersOf);
  return {
    zones: zones.map(({ rings }) => pathOf(rings)),
    rim: pathOf(rim),
    beam: pathOf(beam),
    corners,
    box: boxOf(corners),
    beamReach: Math.max(0, ...beam.flatMap(cornersOf).map((corner) => Math.hypot(...corner))),
  };
}

/**
 * @param {number[]} ring
 * @returns {Point[]}
 */
function cornersOf(ring) {
  return Array.from({ length: ring.length / 2 }, (_, index) => [ring[2 * index], ring[2 * index + 1]]);
}

/** @param {Rings} rings */
function pathOf(rings) {
  const path = new Path2D();
  for (const ring of rings) {
    cornersOf(ring).forEach((corner, index) => path[index ? "lineTo" : "moveTo"](...corner));
    path.closePath();
  }
  return path;
}
