// Handles that each set one value: a spot, a length, a heading or the width of a cone.

import { placeOf } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { coordinates, metres } from "./dragging.js";
import { along, distance, headingOf, wrapped } from "./geometry.js";
import { spotAt } from "./things.js";

/** @import { Level, Point } from "../../viewer/level.js" */
/** @import { Path } from "../tree.js" */
/** @import { Dial, Handle } from "./handles.js" */

/** @type {(level: Level, path: Path, id: string) => Handle} */
export function spotHandle(level, path, id) {
  const spot = getAt(level, path);
  /** @param {Point} to */
  const moveTo = (to) => ({ level: setAt(level, path, spotAt(spot, to)), reading: coordinates(to) });
  return { id, at: placeOf(spot).at, shape: "round", isBody: true, moveTo };
}

/** @type {(level: Level, path: Path, from: Point, heading: number, value: number) => Handle} */
export function lengthHandle(level, path, from, heading, value) {
  /** @type {Dial} */
  const dial = {
    value,
    unit: "m",
    read: (at) => distance(from, at),
    set: (length) => setAt(level, path, Math.max(length, 0.1)),
  };
  return { id: String(path.at(-1)), at: along(from, heading, value), shape: "square", dial };
}

/** @type {(level: Level, path: Path, id: string, from: Point, value: number, arm: number) => Handle} */
export function headingHandle(level, path, id, from, value, arm) {
  /** @type {Dial} */
  const dial = {
    value,
    unit: "°",
    read: (at) => headingOf(from, at),
    set: (heading) => setAt(level, path, wrapped(heading)),
  };
  return { id, at: along(from, value, arm), shape: "round", pivot: from, dial };
}

/** @type {(level: Level, path: Path, from: Point, heading: number, range: number) => Handle} */
export function widthHandle(level, path, from, heading, range) {
  const value = getAt(level, path);
  /** @type {Dial} */
  const dial = {
    value,
    unit: "°",
    read: (at) => 2 * Math.abs(wrapped(headingOf(from, at) - heading + 180) - 180),
    set: (angle) => setAt(level, path, Math.min(Math.max(angle, 5), 360)),
  };
  return { id: "angle", at: along(from, heading + value / 2, range), shape: "round", dial };
}

/** @type {(dial: Dial, value: number) => string} */
export const dialReading = ({ unit }, value) => (unit === "m" ? metres(value) : `${value}°`);
