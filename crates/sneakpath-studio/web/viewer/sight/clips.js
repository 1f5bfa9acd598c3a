// Keeping a view to where it reaches. The canvas is scaled to centimetres of the level.

import { corners } from "../level.js";
import { anticlockwise } from "../plan/walls.js";

/** @import { Viewer } from "../viewer.js" */

/** @typedef {number[][]} Rings The corners of each, in centimetres, one after another. */

/**
 * Keeps inside the first ring and outside the others.
 * @param {CanvasRenderingContext2D} context
 * @param {Rings} rings
 * @param {number} later Seconds from the time at which the corners are given.
 */
export function clipTo(context, rings, later) {
  rings.forEach((ring, index) => {
    context.beginPath();
    for (let at = 0; at < ring.length; at += 4) {
      context.lineTo(ring[at] + ring[at + 2] * later, ring[at + 1] + ring[at + 3] * later);
    }
    if (index) context.rect(...around(context));
    context.clip("evenodd");
  });
}

/**
 * A rectangle that covers the canvas.
 * @param {CanvasRenderingContext2D} context
 * @returns {[number, number, number, number]}
 */
function around(context) {
  const [{ a, d, e, f }, { width, height }] = [context.getTransform(), context.canvas];
  return [-e / a, -f / d, width / a, height / d];
}

/**
 * Keeps to where feet stand at this height, on a storey that has several.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewer} viewer
 * @param {number} height
 */
export function clipToFloor(context, viewer, height) {
  const floors = viewer.level.floor?.filter(({ elevation }) => viewer.isHere(elevation)) ?? [];
  /** @param {(typeof floors)[number]} floor */
  const trace = (floor) => {
    const ring = corners(floor.rect || floor.polygon ? floor : { rect: viewer.level.bounds });
    anticlockwise(ring).forEach(([x, y], index) => context[index ? "lineTo" : "moveTo"](100 * x, 100 * y));
  };
  if (height > 0) {
    context.beginPath();
    floors.filter(({ elevation }) => elevation === height).forEach(trace);
    context.clip();
  }
  for (const higher of floors.filter(({ elevation }) => elevation > height)) {
    context.beginPath();
    trace(higher);
    context.rect(...around(context));
    context.clip("evenodd");
  }
}
