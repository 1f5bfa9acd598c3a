// Keeping a view to where it reaches. The canvas is scaled to centimetres of the level.

import { boxOf, corners } from "../level.js";
import { anticlockwise } from "../plan/walls.js";

/** @import { Point, Rect } from "../level.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {number[][]} Rings The corners of each, in centimetres, one after another. */

/**
 * The corners of a ring that moves.
 * @param {number[]} ring Each corner is `x, y, vx, vy`.
 * @param {number} later Seconds from the time at which they are given.
 * @returns {Point[]}
 */
export function moved(ring, later) {
  return Array.from({ length: ring.length / 4 }, (_, index) => {
    const at = 4 * index;
    return [ring[at] + ring[at + 2] * later, ring[at + 1] + ring[at + 3] * later];
  });
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export function overlap(a, b) {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

/**
 * Keeps inside an outline, if there is one, and outside some holes.
 * @param {CanvasRenderingContext2D} context
 * @param {Point[] | undefined} outline
 * @param {Point[][]} holes
 */
export function clipTo(context, outline, holes) {
  if (outline) {
    context.beginPath();
    trace(context, outline);
    context.clip();
  }
  /** @type {{ ring: Point[], box: Rect }[][]} A clip is slow, so holes that are apart share one. */
  const groups = [];
  for (const hole of holes.map((ring) => ({ ring, box: boxOf(ring) }))) {
    const group = groups.find((group) => !group.some(({ box }) => overlap(box, hole.box)));
    if (group) group.push(hole);
    else groups.push([hole]);
  }
  for (const group of groups) {
    context.beginPath();
    for (const { ring } of group) trace(context, ring);
    context.rect(...around(context));
    context.clip("evenodd");
  }
}

/**
 * Keeps to the whole pixels round a box. That costs nothing, and later clips then cover less.
 * @param {CanvasRenderingContext2D} context
 * @param {Rect} box
 */
export function clipToBox(context, [west, south, east, north]) {
  const transform = context.getTransform();
  const { a, d, e, f } = transform;
  const [left, top] = [a * west + e, d * north + f].map((pixels) => Math.floor(pixels) - 2);
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, Math.ceil(a * (east - west)) + 5, Math.ceil(d * (south - north)) + 5);
  context.clip();
  context.setTransform(transform);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} ring
 */
function trace(context, ring) {
  ring.forEach(([x, y], index) => context[index ? "lineTo" : "moveTo"](x, y));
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
  const ringOf = (floor) =>
    anticlockwise(corners(floor.rect || floor.polygon ? floor : { rect: viewer.level.bounds })).map(
      ([x, y]) => /** @type {Point} */ ([100 * x, 100 * y]),
    );
  if (height > 0) {
    context.beginPath();
    for (const floor of floors) if (floor.elevation === height) trace(context, ringOf(floor));
    context.clip();
  }
  clipTo(context, undefined, floors.filter(({ elevation }) => elevation > height).map(ringOf));
}
