// The storeys, and where guards and routes are at a moment. The program has solved the patrols; this only reads them.

/** @import { PartName } from "./parts.js" */

/** @typedef {{ name: string, low: number, high: number, floors: string[] }} Storey */
/**
 * @typedef {object} Patrol
 * @property {string} name
 * @property {number} radius
 * @property {number[][]} poses Each `[t, x, y, z, heading]`, with steady change between them.
 * @property {[number, number] | null} lap When the lap that repeats begins, and how long it takes.
 */
/** @typedef {{ horizon: number, storeys: Storey[], guards: Patrol[] }} Cast */

/** @type {PartName<Cast>} */
export const CAST = "cast";

/**
 * The index of the last key whose time, its first number, is not after `time`. 0 if there is none.
 * @param {number[][]} keys
 * @param {number} time
 */
export function keyAt(keys, time) {
  let [low, high] = [0, keys.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (keys[middle][0] <= time) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The numbers after the time, blended between the keys either side of `time`.
 * @param {number[][]} keys
 * @param {number} time
 */
export function blend(keys, time) {
  const index = keyAt(keys, time);
  const [from, to = from] = keys.slice(index, index + 2);
  const share = to[0] > from[0] ? Math.max(time - from[0], 0) / (to[0] - from[0]) : 0;
  return from.slice(1).map((value, axis) => value + (to[axis + 1] - value) * share);
}

/**
 * The time among a patrol's poses at which it is as at `time`.
 * @param {Pick<Patrol, "lap">} patrol
 * @param {number} time
 */
export function lapTime({ lap }, time) {
  return lap && time > lap[0] ? lap[0] + ((time - lap[0]) % lap[1]) : time;
}

/**
 * `[x, y, z, heading]`.
 * @param {Patrol} patrol
 * @param {number} time
 */
export function poseAt(patrol, time) {
  return blend(patrol.poses, lapTime(patrol, time));
}
