// Which things are on the storey that is shown, and which floor a new one stands on.

import { contains, corners, GROUND } from "../../viewer/level.js";
import { isWallHere } from "../../viewer/plan/walls.js";
import { distanceTo, edgesOf, tidy } from "./geometry.js";
import { placesOf } from "./things.js";

/** @import { Point } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */
/** @import { Thing } from "./things.js" */

/** The usual height from one floor to the next, in metres. */
export const RISE = 3;

/**
 * @param {Viewer} viewer
 * @param {string | number} kind
 * @param {Thing} thing
 */
export function isShown(viewer, kind, thing) {
  if (kind === "wall") return isWallHere(viewer, thing);
  if (kind === "floor") return viewer.isHere(thing.name);
  if (kind === "zone" && thing.floor === undefined) return true;
  return placesOf(thing).some(({ floor }) => viewer.isHere(floor));
}

/**
 * @param {Viewer} viewer
 * @param {string} [floor]
 */
export function elevationOf(viewer, floor) {
  return viewer.level.floor?.find(({ name }) => name === floor)?.elevation ?? 0;
}

/**
 * The name of the highest floor of a storey at a place, if it has one there.
 * @param {Viewer} viewer
 * @param {Point} at
 * @param {number} storey
 */
export function floorUnder(viewer, at, storey) {
  const floors = (viewer.level.floor ?? []).filter((floor) => {
    const outline = corners(floor);
    const isUnder =
      !outline.length ||
      contains(outline, at) ||
      edgesOf(outline).some((edge) => distanceTo(edge, at) < 1e-6);
    return isUnder && viewer.storeyOf(floor.elevation) === storey;
  });
  return floors.sort((a, b) => b.elevation - a.elevation)[0]?.name ?? (storey ? undefined : GROUND);
}

/**
 * The `floor` key of a thing that is put down here. The ground needs none.
 * @param {Viewer} viewer
 * @param {Point} at
 * @returns {{ floor?: string }}
 */
export function floorKey(viewer, at) {
  const floor = floorUnder(viewer, at, viewer.storey) ?? viewer.storeys[viewer.storey].name;
  return floor === GROUND ? {} : { floor };
}

/**
 * The keys that keep a wall to the storey that is shown. A level of one storey needs none.
 * @param {Viewer} viewer
 * @returns {{ floor?: string, height?: number }}
 */
export function wallKeys({ storeys, storey }) {
  if (storeys.length < 2) return {};
  const height = storeys[storey + 1] ? tidy(storeys[storey + 1].low - storeys[storey].low) : RISE;
  return storey ? { floor: storeys[storey].name, height } : { height };
}
