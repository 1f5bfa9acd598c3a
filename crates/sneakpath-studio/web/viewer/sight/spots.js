// Looking up what each guard makes of a spot. `src/scene/sight/spots.rs` says how it is packed.

import { keyAt, lapTime } from "../cast.js";
import { bytesOf } from "../raster.js";

/** @import { Point } from "../level.js" */
/** @import { PartName } from "../parts.js" */
/** @import { Grid } from "../raster.js" */

/** @typedef {{ name: string, lap: [number, number] | null, shapes: string[] | null }} Watcher */
/**
 * @typedef {Grid & { tick: number, until: number, quickest: number, ratio: number, guards: Watcher[], storeys: string[] }} Spots
 */
/** @typedef {[begins: number, kind: number, shape: number, delay: number]} Run */
/** @typedef {{ guard: Watcher, runs: Run[] }} Record */

/** @type {PartName<Spots>} */
export const SPOTS = "spots";
/** The kinds of finding. */
export const [TOO_FAR, OUT_OF_VIEW, BEHIND_WALL, BEHIND_DOOR, BEHIND_FLOOR, TOO_FAINT, SEEN_UPRIGHT, SEEN] =
  Array(8).keys();

/** @type {WeakMap<Spots, { bytes: Uint8Array, starts: number[] }[]>} With where each cell begins. */
const unpacked = new WeakMap();

/**
 * The middle of the cell that holds a place, with a record for each guard that comes in range of it.
 * Nothing where there is no floor.
 * @param {Spots} spots
 * @param {number} storey
 * @param {Point} at
 */
export function spotAt(spots, storey, at) {
  const cell = cellOf(spots, at);
  if (!cell || !spots.storeys[storey]) return undefined;
  const storeys = unpacked.get(spots) ?? [];
  unpacked.set(spots, storeys);
  const { bytes, starts } = (storeys[storey] ??= { bytes: bytesOf(spots.storeys[storey]), starts: [0] });
  while (starts.length <= cell.index) starts.push(read(spots, bytes, starts[starts.length - 1]).end);
  const { records } = read(spots, bytes, starts[cell.index]);
  return records && { middle: cell.middle, records };
}

/**
 * @param {Grid} grid
 * @param {Point} at
 */
export function cellOf({ origin, cell, width, height }, at) {
  const [column, row] = at.map((metres, axis) => Math.floor((metres - origin[axis]) / cell));
  if (column < 0 || row < 0 || column >= width || row >= height) return undefined;
  /** @type {Point} */
  const middle = [origin[0] + (column + 0.5) * cell, origin[1] + (row + 0.5) * cell];
  return { index: row * width + column, middle };
}

/**
 * @param {Spots} spots
 * @param {Uint8Array} bytes
 * @param {number} end Where a cell begins.
 */
function read({ guards, tick }, bytes, end) {
  /** @returns {number} */
  const next = () => {
    const byte = bytes[end++];
    return byte < 128 ? byte : byte - 128 + 128 * next();
  };
  /** @returns {Record} */
  const record = () => {
    const [guard, length] = [guards[next()], next()];
    let ticks = 0;
    /** @returns {Run} */
    const run = () => {
      ticks += next();
      const kind = next();
      // The change came between this tick and the one before.
      return [
        Math.max(ticks - 0.5, 0) * tick,
        kind,
        kind >= TOO_FAINT ? next() : 0,
        kind > TOO_FAINT ? next() : 0,
      ];
    };
    return { guard, runs: Array.from({ length }, run) };
  };
  const count = next();
  const records = count ? Array.from({ length: count - 1 }, record) : undefined;
  return { records, end };
}

/**
 * @param {Record} record
 * @param {number} time
 */
export function runAt({ guard, runs }, time) {
  return runs[keyAt(runs, lapTime(guard, time))];
}

/**
 * The stretches of time up to `until` in which the finding is at least of the kind `least`.
 * @param {Record} record
 * @param {number} until
 * @param {number} least
 */
export function stretches({ guard: { lap }, runs }, until, least) {
  /** @type {[number, number][]} */
  const all = [];
  const [begins, lasts] = lap ?? [0, Infinity];
  for (let later = 0; begins + later < until; later += lasts) {
    runs.forEach(([time, kind], index) => {
      const from = Math.max(time, later ? begins : 0) + later;
      const to = Math.min(Math.min(runs[index + 1]?.[0] ?? Infinity, begins + lasts) + later, until);
      const last = all.at(-1);
      if (kind < least || from >= to) return;
      if (last && from - last[1] < 1e-6) last[1] = to;
      else all.push([from, to]);
    });
  }
  return all;
}
