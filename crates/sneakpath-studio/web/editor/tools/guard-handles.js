// The handles of a guard: its headings, new stops on its legs, and its cone.

import { placeOf } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { legsOf } from "./bodies.js";
import { headingHandle, lengthHandle, spotHandle, widthHandle } from "./dials.js";
import { coordinates } from "./dragging.js";
import { distance, halfway, wrapped } from "./geometry.js";
import { isStop } from "./things.js";

/** @import { Guard, Point } from "../../viewer/level.js" */
/** @import { Path } from "../tree.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Kit } from "./kit.js" */

/** The length of a heading's arm, in pixels. */
const ARM = 38;
/** A heading is held for this many seconds, at a stop that had no wait. */
export const LOOK_WAIT = 2;

/**
 * @param {Kit} kit
 * @param {Path} path It leads to a guard or to one of its stops.
 */
export function guardHandles({ editor, viewer, bodies }, path) {
  const [{ level }, top, arm] = [editor, path.slice(0, 2), ARM / viewer.camera.scale];
  /** @type {Guard} */
  const guard = getAt(level, top);
  const { route, view } = guard;
  /** @type {Handle[]} */
  const handles = [];
  route.forEach((stop, index) => {
    if (!viewer.isHere(stop.floor)) return;
    const own = [...top, "route", index];
    const looks = stop.look ?? [];
    looks.forEach((heading, turn) => {
      const look = [...own, "look", turn];
      const handle = headingHandle(
        level,
        look,
        `look ${turn + 1} of stop ${index + 1}`,
        stop.at,
        heading,
        arm,
      );
      handles.push({
        ...handle,
        remove: () => setAt(level, looks.length > 1 ? look : look.slice(0, -1), undefined),
      });
    });
    if (!isStop(path) || path[3] !== index) return;
    const waiting = setAt(level, [...own, "wait"], stop.wait || LOOK_WAIT);
    const [id, heading] = [
      `look ${looks.length + 1} of stop ${index + 1}`,
      wrapped((looks.at(-1) ?? 45) + 60),
    ];
    handles.push({
      ...headingHandle(waiting, [...own, "look", looks.length], id, stop.at, heading, arm),
      shape: "plus",
    });
  });
  legsOf(guard).forEach(([from, to], index) => {
    const { floor } = route[index];
    if (!viewer.isHere(floor) || distance(from, to) < 1.5 * arm) return;
    /** @param {Point} at */
    const moveTo = (at) => ({
      level: setAt(level, [...top, "route"], route.toSpliced(index + 1, 0, floor ? { at, floor } : { at })),
      reading: coordinates(at),
      selection: [[...top, "route", index + 1]],
    });
    // The guard's own body has the first claim on a press.
    if (distance(halfway(from, to), bodies.poseOf(guard).at) < arm / 2) return;
    handles.push({
      id: `new stop after ${index + 1}`,
      at: halfway(from, to),
      shape: "plus",
      isBody: true,
      moveTo,
    });
  });
  if (isStop(path)) return handles;

  if (guard.start) handles.push(spotHandle(level, [...top, "start"], "starting place"));
  const first = guard.start ? placeOf(guard.start) : route[0];
  if (
    viewer.isHere(first.floor) &&
    (guard.facing !== undefined || (route.length < 2 && !route[0].look?.length))
  ) {
    handles.push(headingHandle(level, [...top, "facing"], "facing", first.at, guard.facing ?? 0, 0.8 * arm));
  }
  const { at, heading, isHere } = bodies.poseOf(guard);
  if (view && isHere && !viewer.clock.isPlaying) {
    // Straight ahead is the leg that it walks, with handles of its own.
    const aside = heading - Math.min(view.angle / 2, 20);
    handles.push(lengthHandle(level, [...top, "view", "range"], at, aside, view.range));
    handles.push(widthHandle(level, [...top, "view", "angle"], at, heading, view.range));
  }
  return handles;
}
