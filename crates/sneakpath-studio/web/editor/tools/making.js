// New things, each valid as it comes and on the floor that is shown.

import { GROUND, middleOf } from "../../viewer/level.js";
import { setAt } from "../tree.js";
import { along, boxBetween, distance, grown, headingOf, roundTo, sizeOf } from "./geometry.js";
import { cut, fitted } from "./openings.js";
import { elevationOf, floorKey, floorUnder, wallKeys } from "./storeys.js";
import { added } from "./things.js";

/** @import { Level, Point, Rect } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */
/** @import { Path } from "../tree.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Thing } from "./things.js" */

/** @typedef {{ at: Point, floor?: string }} Place */

/** @type {Record<string, object>} What each kind needs besides a place. */
const KEYS = { surface: { loudness: 2 }, noise: { masking: 0.5 } };
const UNNAMED = ["wall", "window", "surface", "noise"];
/** Metres a second, along a new link. */
const LINK_SPEED = 1.5;

/**
 * @param {Kit} kit
 * @param {Level} level
 * @param {string} kind
 * @param {Thing} shape It has `rect`, `polygon` or `at`.
 * @returns {[Level, Path[]]}
 */
export function withNew({ viewer, sizes }, level, kind, shape) {
  if (kind === "bounds") return [setAt(level, ["bounds"], shape.rect), []];
  const floor = floorKey(viewer, middleOf(shape));
  if (kind === "goal") {
    const dropped = ["rect", "polygon", "floor", ...(shape.at ? [] : ["at", "radius"])];
    const kept = Object.entries(level.goal).filter(([key]) => !dropped.includes(key));
    return [{ ...level, goal: { ...Object.fromEntries(kept), ...shape, ...floor } }, [["goal"]]];
  }
  /** @type {Record<string, object>} */
  const heights = {
    wall: wallKeys(viewer),
    floor: { elevation: sizes.elevation },
    // A zone that names no floor is on all of them.
    zone: viewer.storeys.length > 1 ? { floor: GROUND, ...floor } : {},
  };
  const name = UNNAMED.includes(kind) ? {} : { name: `${kind} 1` };
  return added(level, [[kind, { ...name, ...shape, ...KEYS[kind], ...(heights[kind] ?? floor) }]]);
}

/**
 * A thing drawn as a box. A wall, door or window may be a mere line, and the last two are let into a wall.
 * @param {Kit} kit
 * @param {Level} level
 * @param {string} kind
 * @param {Rect} box
 * @returns {{ rect: Rect, make(): [Level, Path[]] } | undefined}
 */
export function boxed(kit, level, kind, box) {
  const gap = kind === "door" || kind === "window" ? fitted(kit.viewer, level, box) : undefined;
  if (gap) return { rect: gap, make: () => withNew(kit, cut(kit.viewer, level, gap), kind, { rect: gap }) };
  const [x, y] = sizeOf(box).map((size) => (size ? 0 : kit.sizes.thickness / 2));
  if ((x && y) || ((x || y) && !["wall", "door", "window"].includes(kind))) return undefined;
  const rect = grown(box, x, y);
  return { rect, make: () => withNew(kit, level, kind, { rect }) };
}

/**
 * A thick line. It runs on past its ends by half its thickness, so that the corners of a run are shut.
 * @param {Point} from
 * @param {Point} to
 * @param {number} thickness
 * @returns {Thing}
 */
export function segment(from, to, thickness) {
  if (from[0] === to[0] || from[1] === to[1]) return { rect: grown(boxBetween(from, to), thickness / 2) };
  const polygon = [135, 225, 315, 45].map((turn, index) => {
    const [x, y] = along(index < 2 ? from : to, headingOf(from, to) + turn, thickness * Math.SQRT1_2);
    return /** @type {Point} */ ([roundTo(x, 0.001), roundTo(y, 0.001)]);
  });
  return { polygon };
}

/**
 * Where the far end of a link from this storey lands: on the one above if that has a floor there, or else below.
 * @param {Viewer} viewer
 * @param {Place} from
 * @param {Point} at
 * @returns {Place}
 */
export function landing(viewer, from, at) {
  const { storey, storeys } = viewer;
  const isElsewhere = viewer.storeyOf(from.floor) !== storey;
  const tried = isElsewhere ? [] : [storey + 1, ...storeys.map((_, index) => storey - 1 - index)];
  const floor = tried
    .filter((index) => storeys[index])
    .map((index) => floorUnder(viewer, at, index))
    .find(Boolean);
  return floor ? (floor === GROUND ? { at } : { at, floor }) : { at, ...floorKey(viewer, at) };
}

/**
 * @param {Viewer} viewer
 * @param {Place} from
 * @param {Place} to
 */
export function linkBetween(viewer, from, to) {
  const [run, rise] = [
    distance(from.at, to.at),
    elevationOf(viewer, to.floor) - elevationOf(viewer, from.floor),
  ];
  const kind = !rise ? "vent" : run < Math.abs(rise) / 2 ? "ladder" : "stairs";
  const duration = Math.max(roundTo(Math.hypot(run, rise) / LINK_SPEED, 0.5), 1);
  const [start, end] = [from, to].map((place) => (place.floor ? place : place.at));
  return { name: `${kind} 1`, kind, from: start, to: end, duration };
}
