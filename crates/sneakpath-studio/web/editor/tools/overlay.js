// What the tools draw over the plan: the selection, its handles, the thing at fault, and the aids.

import { CAST } from "../../viewer/cast.js";
import { AIM_RADIUS, boxOf, corners, middleOf } from "../../viewer/level.js";
import { body, bodySize } from "../../viewer/plan/symbols.js";
import { DEPTH } from "../../viewer/viewer.js";
import { getAt, parsePath } from "../tree.js";
import { drawAids, drawHandle, write } from "./aids.js";
import { legsOf } from "./bodies.js";
import { along, boxBetween, overlaps } from "./geometry.js";
import { handlesOf } from "./handles.js";
import { badgesOf, MARK_REACH } from "./picking.js";
import { isShown } from "./storeys.js";
import { isStop, LISTS, pointsOf } from "./things.js";

/** @import { Guard, Point } from "../../viewer/level.js" */
/** @import { Paint } from "../../viewer/paint.js" */
/** @import { Path } from "../tree.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Thing } from "./things.js" */

const FAULT = "tool-fault";
/** A larger selection is shown by one box round it all, as outlining each would slow every frame. */
const MOST_OUTLINES = 2000;

/** @param {Kit} kit */
export function addOverlay(kit) {
  const { editor, viewer } = kit;
  viewer.addLayer({ depth: DEPTH.guard - 1, draw: (paint) => drawLegs(kit, paint) });
  viewer.addLayer({ depth: DEPTH.guard + 1, draw: (paint) => drawUnsolved(kit, paint) });
  viewer.addLayer({
    depth: DEPTH.overlay + 1,
    draw(paint) {
      const fault = faultOf(kit);
      if (kit.aids.over) outline(kit, paint, [kit.aids.over], "accent", 0.6);
      if (editor.selection.length > MOST_OUTLINES) drawExtent(kit, paint);
      else outline(kit, paint, editor.selection, "accent", 1);
      if (editor.selection.length === 1) drawReach(kit, paint, editor.selection[0]);
      if (kit.tool.id === "bounds")
        paint.polygon(corners({ rect: editor.level.bounds }), { stroke: "accent", width: 2 });
      if (fault) outline(kit, paint, [fault], FAULT, 1);
      const open = new Set([...kit.openGuards(), ...(fault && isStop(fault) ? [Number(fault[1])] : [])]);
      const handles = handlesOf(kit);
      for (const { pivot, at, shape } of handles) {
        if (pivot && shape !== "plus") paint.line([pivot, at], { stroke: "accent", width: 1.5 });
      }
      for (const index of open) drawStops(kit, paint, index, fault);
      for (const handle of handles) drawHandle(kit, paint, handle);
      drawAids(kit, paint);
    },
  });
}

/**
 * @param {Kit} kit
 * @param {Paint} paint
 */
function drawLegs(kit, paint) {
  for (const index of kit.openGuards()) {
    const guard = getAt(kit.editor.level, ["guard", index]);
    if (!isShown(kit.viewer, "guard", guard)) continue;
    for (const leg of legsOf(guard)) paint.line(leg, { stroke: "accent", width: 1.5 });
  }
}

/**
 * The thing that the problem is about, if it has a place.
 * @param {Kit} kit
 */
function faultOf({ editor }) {
  const whole = parsePath(editor.problem?.path ?? "");
  const isListed = LISTS.includes(String(whole[0])) && whole.length > 1;
  if (!isListed && whole[0] !== "player" && whole[0] !== "goal") return undefined;
  const path = whole.slice(0, !isListed ? 1 : whole[2] === "route" && whole.length > 3 ? 4 : 2);
  return getAt(editor.level, path) ? path : undefined;
}

/**
 * The guards that the viewer cannot show where they are, as the program has not answered yet or has refused.
 * @param {Kit} kit
 * @param {Paint} paint
 */
function drawUnsolved({ viewer, bodies }, paint) {
  const hasCast = viewer.parts.get(CAST) !== undefined;
  for (const guard of viewer.level.guard ?? []) {
    if (hasCast && bodies.patrolOf(guard)) continue;
    const { at, heading, isHere } = bodies.poseOf(guard);
    if (isShown(viewer, "guard", guard)) {
      for (const leg of legsOf(guard)) paint.line(leg, { stroke: "guard", dash: [5, 5], alpha: 0.5 });
    }
    body(paint, at, heading, bodySize(paint, guard.radius), "guard", isHere);
  }
}

/**
 * @param {Kit} kit
 * @param {Paint} paint
 * @param {Path[]} paths
 * @param {string} ink
 * @param {number} alpha
 */
function outline({ viewer, bodies }, paint, paths, ink, alpha) {
  const { camera } = paint;
  const view = boxBetween(
    camera.toWorld([-20, -20]),
    camera.toWorld([camera.width + 20, camera.height + 20]),
  );
  const shapes = new Path2D();
  /** @type {(at: Point, radius: number) => void} */
  const ring = (at, radius) => {
    const [x, y] = camera.toScreen(at);
    shapes.moveTo(x + radius, y);
    shapes.arc(x, y, radius, 0, 2 * Math.PI);
  };
  for (const path of paths) {
    /** @type {Thing | undefined} */
    const thing = getAt(viewer.level, path);
    if (!thing || path[0] === "rule" || isStop(path)) continue;
    // A fault is marked from any storey, as its own floor may be what is missing.
    if (ink !== FAULT && !isShown(viewer, path[0], thing)) continue;
    const points =
      path[0] === "floor" && !corners(thing).length
        ? corners({ rect: viewer.level.bounds })
        : pointsOf(thing);
    if (!overlaps(boxOf(points), view)) continue;
    if (thing.route) {
      const pose = bodies.poseOf(/** @type {Guard} */ (thing));
      if (pose.isHere) ring(pose.at, bodySize(paint, thing.radius) + 5);
    } else if (points.length > 2) paint.path([...points, points[0]], false, shapes);
    else for (const at of points) ring(at, MARK_REACH + 2);
  }
  paint.draw(shapes, { fill: ink, alpha: 0.1 * alpha });
  paint.draw(shapes, { stroke: "panel", width: 4, alpha: 0.7 * alpha });
  paint.draw(shapes, { stroke: ink, width: 2, alpha });
}

/** @type {WeakMap<Path[], Point[]>} By selection, which is a new list after every change. */
const extents = new WeakMap();

/**
 * @param {Kit} kit
 * @param {Paint} paint
 */
function drawExtent({ editor: { level, selection } }, paint) {
  const extent =
    extents.get(selection) ??
    corners({ rect: boxOf(selection.flatMap((path) => pointsOf(getAt(level, path)))) });
  extents.set(selection, extent);
  paint.polygon(extent, { fill: "accent", alpha: 0.1 });
  paint.polygon(extent, { stroke: "accent", width: 2 });
}

/**
 * How far a guard's cone, a lamp or an aim reaches, as the file has it and with no regard for walls.
 * @param {Kit} kit
 * @param {Paint} paint
 * @param {Path} path
 */
function drawReach({ viewer, bodies }, paint, path) {
  /** @type {Thing} */
  const thing = getAt(viewer.level, path);
  /** @type {(at: Point, range: number, heading?: number, angle?: number) => void} */
  const cone = (at, range, heading = 0, angle = 360) => {
    const arc = Array.from({ length: 73 }, (_, step) =>
      along(at, heading + angle * (step / 72 - 0.5), range),
    );
    paint.polygon(angle < 360 ? [at, ...arc] : arc, { stroke: "accent", dash: [3, 4], alpha: 0.8 });
  };
  if (thing.view && thing.route) {
    const { at, heading, isHere } = bodies.poseOf(/** @type {Guard} */ (thing));
    if (isHere) cone(at, thing.view.range, heading, thing.view.angle);
  } else if (thing.at && viewer.isHere(thing.floor)) {
    if (path[0] === "light") cone(thing.at, thing.range ?? 0, thing.direction, thing.angle);
    if (path[0] === "goal" || path[0] === "objective") cone(middleOf(thing), thing.radius ?? AIM_RADIUS);
  }
}

/**
 * @param {Kit} kit
 * @param {Paint} paint
 * @param {number} index
 * @param {Path} [fault]
 */
function drawStops(kit, paint, index, fault) {
  const { editor, viewer, aids } = kit;
  /** @type {Guard} */
  const guard = getAt(editor.level, ["guard", index]);
  const selected = new Set(editor.selection.map(String));
  badgesOf(kit, guard).forEach((badge, stop) => {
    if (!viewer.isHere(guard.route[stop].floor)) return;
    const key = String(["guard", index, "route", stop]);
    const ink = key === String(fault) ? FAULT : "accent";
    const isFilled = selected.has(key) || key === String(fault);
    paint.disc(badge, key === String(aids.over) ? 10 : 8.5, {
      fill: isFilled ? ink : "panel",
      stroke: ink,
      width: 1.5,
    });
    write(paint, String(stop + 1), paint.camera.toScreen(badge), isFilled ? "panel" : ink);
    paint.reserve(badge, 10);
  });
}
