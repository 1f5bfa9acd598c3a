// Points, boxes and headings, in metres and degrees.

/** @import { Point, Rect } from "../../viewer/level.js" */
/** @import { Place } from "../../viewer/paint.js" */

/**
 * Rid of the noise of binary arithmetic, and never -0. A millionth is finer than anything a designer types.
 * @param {number} value
 */
export function tidy(value) {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/**
 * @param {number} value
 * @param {number} step
 */
export function roundTo(value, step) {
  return tidy(Math.round(value / step) * step);
}

/** @type {(a: Place, b: Place) => Point} */
export const plus = (a, b) => [tidy(a[0] + b[0]), tidy(a[1] + b[1])];

/** @type {(a: Place, b: Place) => Point} */
export const minus = (a, b) => [tidy(a[0] - b[0]), tidy(a[1] - b[1])];

/** @type {(a: Place, b: Place) => Point} */
export const halfway = (a, b) => [tidy((a[0] + b[0]) / 2), tidy((a[1] + b[1]) / 2)];

/** @type {(a: Place, b: Place) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(degrees: number) => number} From 0 up to 360. */
export const wrapped = (degrees) => tidy(((degrees % 360) + 360) % 360);

/** @type {(from: Place, to: Place) => number} */
export const headingOf = (from, to) =>
  wrapped((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

/** @type {(from: Place, heading: number, length: number) => Point} */
export const along = (from, heading, length) =>
  plus(from, [Math.cos((heading * Math.PI) / 180) * length, Math.sin((heading * Math.PI) / 180) * length]);

/** @type {(a: Place, b: Place) => Rect} The box with these opposite corners. */
export const boxBetween = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
];

/** @type {(box: Rect, x: number, y?: number) => Rect} */
export const grown = (box, x, y = x) => [...minus(box, [x, y]), ...plus(box.slice(2), [x, y])];

/** @type {(at: Place, x: number, y?: number) => Rect} The box that reaches so far to each side. */
export const boxRound = (at, x, y = x) => grown(boxBetween(at, at), x, y);

/** @type {(box: Rect) => Point} */
export const sizeOf = (box) => minus(box.slice(2), box);

/** @type {(box: Rect, at: Place) => boolean} */
export const holds = (box, [x, y]) => box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];

/** @type {(a: Rect, b: Rect) => boolean} Touching counts. */
export const overlaps = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** @type {(outline: Point[]) => [Point, Point][]} */
export const edgesOf = (outline) => outline.map((at, index) => [at, outline[(index + 1) % outline.length]]);

/**
 * The point of a segment that is nearest to `at`.
 * @param {readonly Place[]} segment
 * @param {Place} at
 * @returns {Point}
 */
export function nearestOn([from, to], at) {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const share = ((at[0] - from[0]) * x + (at[1] - from[1]) * y) / (x * x + y * y || 1);
  const held = Math.min(Math.max(share, 0), 1);
  return [from[0] + x * held, from[1] + y * held];
}

/** @type {(segment: readonly Place[], at: Place) => number} */
export const distanceTo = (segment, at) => distance(nearestOn(segment, at), at);

/**
 * Whether any of a segment is in a box.
 * @param {Point[]} segment
 * @param {Rect} box
 */
export function crosses([from, to], box) {
  if (!overlaps(boxBetween(from, to), box)) return false;
  const sides = [box[0], box[2]].flatMap((x) =>
    [box[1], box[3]].map((y) => (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0])),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}
