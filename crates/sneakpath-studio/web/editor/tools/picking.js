// Finding the things at a place or in a box, on the storey that is shown.

import { AIM_RADIUS, boxOf, contains, corners, middleOf } from "../../viewer/level.js";
import { getAt } from "../tree.js";
import { legsOf } from "./bodies.js";
import { boxRound, crosses, distance, distanceTo, edgesOf, holds, plus, sizeOf } from "./geometry.js";
import { isShown } from "./storeys.js";
import { AREAS, listOf, LISTS, placesOf, pointsOf, SOLIDS } from "./things.js";

/** @import { Guard, Level, Point, Rect } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */
/** @import { Path } from "../tree.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Thing } from "./things.js" */

/** @typedef {{ path: Path, thing: Thing }} Found */

/** How near, in pixels, the pointer must be to a line and to the middle of a symbol. */
export const [LINE_REACH, MARK_REACH] = [4, 11];
/** Where several things are hit, the first of these wins. */
const RANK = { mark: 0, inSolid: 1, line: 2, aim: 3, inArea: 4 };

/** @type {WeakMap<Thing[], Float64Array>} Lists are never changed in place, so their boxes keep. */
const boxes = new WeakMap();

/**
 * The things of some kinds whose boxes touch `box`.
 * @param {Viewer} viewer
 * @param {Level} level
 * @param {string[]} kinds
 * @param {Rect} box
 */
export function thingsNear(viewer, level, kinds, [west, south, east, north]) {
  /** @type {Found[]} */
  const found = [];
  for (const kind of kinds) {
    const list = listOf(level, kind);
    let all = boxes.get(list);
    if (!all) {
      boxes.set(list, (all = new Float64Array(4 * list.length)));
      for (const [index, thing] of list.entries()) all.set(thing.rect ?? boxOf(pointsOf(thing)), 4 * index);
    }
    for (let index = 0, at = 0; index < list.length; index++, at += 4) {
      if (all[at] > east || all[at + 1] > north || all[at + 2] < west || all[at + 3] < south) continue;
      if (isShown(viewer, kind, list[index])) found.push({ path: [kind, index], thing: list[index] });
    }
  }
  return found;
}

/**
 * Everything that is shown of these kinds, after the player and the goal.
 * @param {Viewer} viewer
 * @param {string[]} kinds
 * @returns {Found[]}
 */
export function thingsShown(viewer, kinds) {
  const { level } = viewer;
  const ends = ["player", "goal"].map((kind) => ({ path: [kind], thing: getAt(level, [kind]) }));
  const rest = kinds.flatMap((kind) =>
    listOf(level, kind).map((thing, index) => ({ path: [kind, index], thing })),
  );
  return [...ends, ...rest].filter(({ path, thing }) => isShown(viewer, path[0], thing));
}

/**
 * Where a stop's number is. It moves aside for the guard's body, so that either can be taken.
 * @param {Kit} kit
 * @param {Guard} guard
 * @returns {Point[]}
 */
export function badgesOf({ viewer, bodies }, guard) {
  const { scale } = viewer.camera;
  const [body, size] = [bodies.poseOf(guard).at, Math.max((guard.radius ?? 0.3) * scale, 6)];
  const aside = (0.75 * (size + 13)) / scale;
  return guard.route.map(({ at }) =>
    distance(at, body) * scale < size + 6 && !viewer.clock.isPlaying ? plus(at, [-aside, -aside]) : at,
  );
}

/**
 * What a click would select. `isBackdrop` tells that it is only the inside of an area.
 * @param {Kit} kit
 * @param {Point} at
 * @returns {{ path: Path, isBackdrop: boolean } | undefined}
 */
export function pick(kit, at) {
  const { viewer, bodies } = kit;
  const { level } = viewer;
  const [line, mark] = [LINE_REACH, MARK_REACH].map((pixels) => pixels / viewer.camera.scale);
  let best = { path: /** @type {Path} */ ([]), rank: Infinity, size: 0 };
  /** @type {(path: Path, rank: number, size: number) => void} Of two alike, the later is on top. */
  const offer = (path, rank, size) => {
    if (rank < best.rank || (rank === best.rank && size <= best.size)) best = { path, rank, size };
  };
  /** @type {(path: Path, point: Point, reach?: number) => void} */
  const offerMark = (path, point, reach = mark) => {
    if (distance(point, at) <= reach) offer(path, RANK.mark, distance(point, at));
  };
  /** @type {(path: Path, segment: readonly number[][]) => void} */
  const offerLine = (path, segment) => {
    if (distanceTo(segment, at) <= line) offer(path, RANK.line, distanceTo(segment, at));
  };

  const others = thingsNear(
    viewer,
    level,
    ["link", "light", "object", ...AREAS, ...SOLIDS],
    boxRound(at, mark),
  );
  for (const { path, thing } of [...others, ...thingsShown(viewer, ["objective", "start", "floor"])]) {
    const [kind, outline] = [String(path[0]), corners(thing)];
    const isAim = kind === "goal" || kind === "objective";
    if (isAim) offerMark(path, middleOf(thing));
    if (outline.length) {
      const [wide, high] = sizeOf(boxOf(outline));
      const rank = isAim ? RANK.aim : AREAS.includes(kind) ? RANK.inArea : RANK.inSolid;
      if (contains(outline, at)) offer(path, rank, wide * high);
      for (const edge of edgesOf(outline)) offerLine(path, edge);
    } else if (kind === "floor") {
      if (holds(level.bounds, at)) offer(path, RANK.inArea, Infinity);
    } else {
      for (const place of placesOf(thing)) offerMark(path, place.at);
      if (kind === "link") offerLine(path, pointsOf(thing));
      const radius = thing.radius ?? AIM_RADIUS;
      if (isAim && distance(middleOf(thing), at) <= radius) offer(path, RANK.aim, 4 * radius ** 2);
    }
  }
  level.guard?.forEach((guard, index) => {
    const [path, pose] = [["guard", index], bodies.poseOf(guard)];
    if (pose.isHere) offerMark(path, pose.at, Math.max(mark, guard.radius ?? 0.3));
    const poses = bodies.patrolOf(guard)?.poses ?? [];
    for (let key = 1; key < poses.length; key++) {
      const leg = [poses[key - 1].slice(1), poses[key].slice(1)];
      if (distanceTo(leg, at) <= line && viewer.isHere(leg[0][2])) offerLine(path, leg);
    }
    if (!kit.openGuards().includes(index)) return;
    if (isShown(viewer, "guard", guard)) for (const leg of legsOf(guard)) offerLine(path, leg);
    badgesOf(kit, guard).forEach((badge, stop) => {
      if (viewer.isHere(guard.route[stop].floor)) offerMark([...path, "route", stop], badge);
    });
  });
  return best.path.length ? { path: best.path, isBackdrop: best.rank === RANK.inArea } : undefined;
}

/**
 * What a marquee takes: the solids that it touches, and the marks, bodies and areas that it holds.
 * @param {Kit} kit
 * @param {Rect} box
 * @param {number[]} open Guards whose stops can be taken one by one.
 */
export function pickIn({ viewer, bodies }, box, open) {
  const near = thingsNear(viewer, viewer.level, LISTS, box).filter(({ path }) => path[0] !== "guard");
  const paths = [...thingsShown(viewer, []), ...near]
    .filter(({ path, thing }) => {
      const points = pointsOf(thing);
      if (!SOLIDS.includes(String(path[0]))) return points.length && points.every((at) => holds(box, at));
      return thing.rect || edgesOf(points).some((edge) => crosses(edge, box));
    })
    .map(({ path }) => path);
  viewer.level.guard?.forEach((guard, index) => {
    const pose = bodies.poseOf(guard);
    if (pose.isHere && holds(box, pose.at)) return void paths.push(["guard", index]);
    if (!open.includes(index)) return;
    guard.route.forEach(({ at, floor }, stop) => {
      if (holds(box, at) && viewer.isHere(floor)) paths.push(["guard", index, "route", stop]);
    });
  });
  return paths;
}
