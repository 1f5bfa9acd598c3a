// Drawing one route on the storey that is shown.

import { blend, keyAt } from "../cast.js";
import { number } from "../dom.js";
import { body, bodySize } from "../plan/symbols.js";

/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Way } from "./parts.js" */

/** @type {Record<string, string>} The colour along the middle of a leg. A walk has none. */
export const GAIT_INKS = { Running: "running", Crouching: "crouching", "In cover": "panel" };
const PAUSE = new Path2D("M-.3-.4v.8M.3-.4v.8");
const MOST_WAITS = 40;

/**
 * The legs that have an end on this storey, so that stairs belong to both of theirs.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {number[][]} points
 * @param {(leg: number) => boolean} [isWanted]
 */
export function legsHere(viewer, paint, points, isWanted) {
  const path = new Path2D();
  let last = -2;
  for (let leg = 0; leg + 1 < points.length; leg++) {
    const [from, to] = [points[leg], points[leg + 1]];
    if (isWanted?.(leg) === false || !(viewer.isHere(from[3]) || viewer.isHere(to[3]))) continue;
    if (last !== leg - 1) path.moveTo(...paint.camera.toScreen([from[1], from[2]]));
    path.lineTo(...paint.camera.toScreen([to[1], to[2]]));
    last = leg;
  }
  return path;
}

/**
 * The line alone, with a rim that sets it off from a map.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Way} way
 * @param {string} ink
 */
export function drawLine(viewer, paint, way, ink, width = 3) {
  const path = legsHere(viewer, paint, way.points);
  paint.draw(path, { stroke: "panel", width: width + 2.5, alpha: 0.85 });
  paint.draw(path, { stroke: ink, width });
}

/**
 * The seconds between the dots on a route.
 * @param {Way} way
 */
export function tickStep({ duration }) {
  return [1, 2, 5, 10, 30, 60].find((step) => duration <= 30 * step) ?? 60 * Math.ceil(duration / 1800);
}

/**
 * The line with its stances, its pace and its waits. What lies on other storeys is faint.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Way} way
 * @param {string} ink
 */
export function drawWay(viewer, paint, way, ink) {
  const { points, gaits, waits, duration } = way;
  if (viewer.storeys.length > 1) {
    const whole = points.map((point) => point.slice(1));
    paint.line(whole, { stroke: ink, width: 1.5, dash: [2, 5], alpha: 0.55 });
  }
  drawLine(viewer, paint, way, ink, gaits.length ? 4.5 : 3);
  for (const [gait, stroke] of Object.entries(GAIT_INKS)) {
    const legs = legsHere(viewer, paint, points, (leg) => gaits[leg] === gait);
    paint.draw(legs, { stroke, width: 2.2 });
  }
  for (let step = tickStep(way), time = step; time < duration; time += step) {
    const at = blend(points, points[0][0] + time);
    if (viewer.isHere(at[2])) paint.disc(at, 2.6, { fill: "panel", stroke: ink, width: 1.5 });
  }
  for (const { time, seconds } of waits.toSorted((a, b) => b.seconds - a.seconds).slice(0, MOST_WAITS)) {
    const at = blend(points, time);
    if (!viewer.isHere(at[2])) continue;
    // The start's own marker stays in view.
    if (time > points[0][0]) {
      paint.disc(at, 6.5, { fill: "panel", stroke: ink, width: 1.6 });
      paint.symbol(at, PAUSE, 6.5, 0, { stroke: ink, width: 1.5 });
    }
    const opensDoor = way.doors.some(({ opens }) => opens >= time && opens <= time + seconds + 2e-3);
    const text = `${opensDoor ? "door" : "wait"} ${number(seconds)} s`;
    if (seconds >= 0.3) paint.label(text, at, { ink, clear: 10, rank: 0.5 });
  }
}

/**
 * The player on a route at the clock's time, once they have set off.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Way} way
 * @param {string} ink
 * @param {boolean} [isNamed] Whether their stance is written beside them.
 */
export function drawRunner(viewer, paint, { points, stances }, ink, isNamed = false) {
  const { time } = viewer.clock;
  if (time <= points[0][0] || points.length < 2) return;
  const [at, leg] = [blend(points, time), Math.min(keyAt(points, time), points.length - 2)];
  /** @param {number} leg */
  const stride = (leg) => [1, 2].map((axis) => points[leg + 1][axis] - points[leg][axis]);
  // One who waits faces the way that they will go.
  let next = leg;
  while (next + 2 < points.length && !stride(next).some(Boolean)) next++;
  const [[east, north], isHere] = [stride(next), viewer.isHere(at[2])];
  const size = bodySize(paint, viewer.level.player.radius) + 1;
  body(paint, at, (Math.atan2(north, east) * 180) / Math.PI, size, ink, isHere);
  if (isHere) paint.reserve(at, size);
  const stance = time < points[points.length - 1][0] ? stances[leg] : undefined;
  if (isNamed && isHere && stance) paint.label(stance, at, { ink, clear: size + 3, rank: 4 });
}
