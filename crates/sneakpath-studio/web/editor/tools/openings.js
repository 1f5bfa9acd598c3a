// Fitting a door or a window into a rectangular wall, and cutting its gap.

import { middleOf } from "../../viewer/level.js";
import { copyOf } from "../tree.js";
import { sizeOf, tidy } from "./geometry.js";
import { thingsNear } from "./picking.js";
import { elevationOf, RISE } from "./storeys.js";
import { replaced } from "./things.js";

/** @import { Level, Rect } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */
/** @import { Thing } from "./things.js" */

/** In metres: the width of an opening made with a click, and the least that a stroke across a wall is taken to mean. */
export const [WIDTH, LEAST_WIDTH] = [1, 0.5];

/** @type {(box: Rect) => number} 0 if it is longer from west to east, and otherwise 1. */
const axisOf = (box) => Number(sizeOf(box)[1] > sizeOf(box)[0]);

/** @type {(a: Rect, b: Rect, axis: number) => number} */
const shared = (a, b, axis) => tidy(Math.min(a[axis + 2], b[axis + 2]) - Math.max(a[axis], b[axis]));

/** @type {(box: Rect, axis: number, low: number, high: number) => Rect} */
const spanning = (box, axis, low, high) =>
  /** @type {Rect} */ (box.with(axis, tidy(low)).with(axis + 2, tidy(high)));

/** @type {(viewer: Viewer, level: Level, box: Rect) => { path: (string | number)[], rect: Rect }[]} */
const wallsAt = (viewer, level, box) =>
  thingsNear(viewer, level, ["wall"], box).flatMap(({ path, thing: { rect } }) =>
    rect ? [{ path, rect }] : [],
  );

/**
 * The piece of a wall that was meant by a box drawn along it or across it, or by a point on it.
 * A box that spans a corridor from wall to wall means none.
 * @param {Viewer} viewer
 * @param {Level} level
 * @param {Rect} box
 */
export function fitted(viewer, level, box) {
  const walls = wallsAt(viewer, level, box).map(({ rect }) => rect);
  const [size, axis] = [sizeOf(box), axisOf(box)];
  const [alongside] = walls
    .filter((wall) => axisOf(wall) === axis && shared(wall, box, axis) > 0)
    .filter((wall) => shared(wall, box, 1 - axis) > 0 || size[1 - axis] === 0)
    .sort((a, b) => shared(b, box, axis) - shared(a, box, axis));
  if (alongside) return spanning(alongside, axis, box[axis], box[axis + 2]);

  const isPoint = size[axis] === 0;
  const crossed = walls.filter((wall) => {
    const across = 1 - axisOf(wall);
    return isPoint || shared(wall, box, across) === sizeOf(wall)[across];
  });
  if (isPoint ? !crossed.length : crossed.length !== 1) return undefined;
  const [wall] = crossed;
  const way = axisOf(wall);
  if (!isPoint && size[way] >= LEAST_WIDTH) return spanning(wall, way, box[way], box[way + 2]);
  const width = Math.min(WIDTH, sizeOf(wall)[way]);
  const low = Math.min(Math.max(middleOf({ rect: box })[way] - width / 2, wall[way]), wall[way + 2] - width);
  return spanning(wall, way, low, low + width);
}

/**
 * Takes `gap` out of each wall that it goes right through. What a wall has on other storeys stays.
 * @param {Viewer} viewer
 * @param {Level} level
 * @param {Rect} gap
 */
export function cut(viewer, level, gap) {
  const walls = wallsAt(viewer, level, gap).filter(({ rect }) => {
    const axis = axisOf(rect);
    return shared(rect, gap, axis) > 0 && shared(rect, gap, 1 - axis) === sizeOf(rect)[1 - axis];
  });
  return replaced(
    level,
    walls.map(({ path }) => path),
    (wall) => {
      const rect = /** @type {Rect} */ (wall.rect);
      const axis = axisOf(rect);
      const [low, high] = [Math.max(gap[axis], rect[axis]), Math.min(gap[axis + 2], rect[axis + 2])];
      const sides = [spanning(rect, axis, rect[axis], low), spanning(rect, axis, high, rect[axis + 2])];
      const pieces = [
        ...sides.filter((side) => sizeOf(side)[axis] > 0).map((rect) => ({ ...wall, rect })),
        ...onOtherStoreys(viewer, { ...wall, rect: spanning(rect, axis, low, high) }),
      ];
      return pieces.map((piece, index) => (index ? copyOf(piece) : piece));
    },
  );
}

/**
 * @param {Viewer} viewer
 * @param {Thing} wall
 * @returns {Thing[]}
 */
function onOtherStoreys(viewer, wall) {
  const { storeys, storey } = viewer;
  const floor = elevationOf(viewer, wall.floor);
  const bottom = floor + (wall.base ?? 0);
  const top = wall.height === undefined ? storeys[storeys.length - 1].low + RISE : bottom + wall.height;
  const [low, high] = [storeys[storey].low, storeys[storey + 1]?.low ?? Infinity];
  return [
    ...(bottom < low ? [{ ...wall, height: tidy(low - bottom) }] : []),
    ...(top > high ? [{ ...wall, base: tidy(high - floor), height: tidy(top - high) }] : []),
  ];
}
