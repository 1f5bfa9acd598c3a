// Drawing what guards see: each one's footprint, turned as it faces, inside the outlook from where it stands.

import { keyAt, lapTime } from "../cast.js";
import { h, number } from "../dom.js";
import { keys, scale } from "../legend.js";
import { boxOf } from "../level.js";
import { fixtures } from "../plan/fixtures.js";
import { DEPTH } from "../viewer.js";
import { clipTo, clipToBox, clipToFloor, moved, overlap } from "./clips.js";
import { pathsOf, through } from "./footprint.js";
import { LIGHT, lightAt, litPattern, showLiveLight, thinned } from "./light.js";

/** @import { Paint } from "../paint.js" */
/** @import { PartName } from "../parts.js" */
/** @import { Ramp, Raster } from "../raster.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Rings } from "./clips.js" */
/** @import { Footprint } from "./footprint.js" */
/** @import { Light } from "./light.js" */

/**
 * Where a body shows on the floors of one height: an outline, then its holes. A corner is `x, y, vx, vy`.
 * @typedef {{ height: number, footprint: number, walking: Rings, crouching?: Rings }} Outlook
 */
/**
 * @typedef {object} Views
 * @property {[number, number]} span The times that it covers.
 * @property {number | null} coarse The metres walked between outlooks, if that is enough to show.
 * @property {{ lap: [number, number] | null, keys: number[][] }[]} guards Each key is
 *   `[begins, time, x, y, heading, vx, vy, spin, outlook]`, with angles in radians.
 * @property {Outlook[][]} outlooks
 * @property {Footprint[]} footprints
 * @property {number[][]} doors Each a time, and then the doors that patrols hold open from then.
 */

/** @type {PartName<Views>} */
export const VIEWS = "views";
/** The share of a view's colour that is left where a crouching player is hidden. */
const COVERED = 0.35;

/** @param {number} seconds To detect. */
const strength = (seconds) => 0.06 + 0.36 / (1 + seconds / 2);

/** @param {Viewer} viewer */
export function addViews(viewer) {
  const current = () => {
    const [views, { time }] = [viewer.parts.get(VIEWS), viewer.clock];
    return views && views.span[0] <= time + 1e-6 && time <= views.span[1] + 1e-6 ? views : undefined;
  };
  fixtures.plan.isOpen = (door) => {
    const doors = viewer.parts.isStale(VIEWS) ? undefined : current()?.doors;
    return doors?.[keyAt(doors, viewer.clock.time)].includes(door, 1) || undefined;
  };
  viewer.addLayer({
    name: "Views",
    group: "Guards",
    depth: DEPTH.view,
    needs: VIEWS,
    draw(paint) {
      const views = current();
      if (views) drawViews(paint, viewer, views, { time: viewer.clock.time });
    },
    legend: () => legend(viewer, /** @type {Views} */ (viewer.parts.get(VIEWS))),
  });
}

/**
 * Without a `time`, the views are those of one moment of live play.
 * @param {Paint} paint
 * @param {Viewer} viewer
 * @param {Views} views
 * @param {{ time?: number, light?: Light | null, ink?: (guard: number) => string }} [options]
 */
export function drawViews(paint, viewer, views, { time = views.span[0], light, ink = () => "cone" } = {}) {
  const { context, camera } = paint;
  if (viewer.mode === "play") showLiveLight(viewer, light);
  const lamps = lightAt(viewer, light ?? viewer.parts.get(LIGHT), time);
  const { ambient = 1 } = viewer.level;
  const onStage = boxOf(
    [camera.toWorld([0, 0]), camera.toWorld([camera.width, camera.height])].map(([x, y]) => [
      100 * x,
      100 * y,
    ]),
  );
  context.save();
  // Smoothing the mask of light would take most of a frame with no graphics card.
  context.imageSmoothingEnabled = false;
  context.translate(...camera.toScreen([0, 0]));
  context.scale(camera.scale / 100, -camera.scale / 100);
  views.guards.forEach((guard, index) => {
    if (!guard.keys.length) return;
    const now = lapTime(guard, time);
    const [, then, x, y, heading, vx, vy, spin, outlook] = guard.keys[keyAt(guard.keys, now)];
    const later = now - then;
    const pose = new DOMMatrix()
      .translate(100 * (x + vx * later), 100 * (y + vy * later))
      .rotate(((heading + spin * later) * 180) / Math.PI);
    for (const floor of views.outlooks[outlook].filter(({ height }) => viewer.isHere(height))) {
      const footprint = views.footprints[floor.footprint];
      const box = boxOf(through(pose, pathsOf(footprint).corners));
      if (!overlap(box, onStage)) continue;
      context.save();
      clipToBox(context, box);
      clipToFloor(context, viewer, floor.height);
      drawView(paint, { floor, footprint, pose, later, lamps, ambient, ink: ink(index) });
      context.restore();
    }
  });
  context.restore();
}

/**
 * @param {Paint} paint
 * @param {{ floor: Outlook, footprint: Footprint, pose: DOMMatrix, later: number, lamps?: Raster, ambient: number, ink: string }} view
 */
function drawView(paint, { floor, footprint, pose, later, lamps, ambient, ink }) {
  const { context, camera, theme } = paint;
  const [paths, alpha] = [pathsOf(footprint), context.globalAlpha];
  /** @param {Path2D} shape */
  const placed = (shape) => {
    const path = new Path2D();
    path.addPath(shape, pose);
    return path;
  };
  const zones = paths.zones.map(placed);
  /** @param {number} share */
  const fill = (share) =>
    footprint.zones.forEach(({ seconds, least_light }, zone) => {
      context.globalAlpha = alpha * share * strength(seconds);
      context.fillStyle =
        lamps && least_light > ambient ? litPattern(paint, lamps, ink, least_light) : theme.ink(ink);
      context.fill(zones[zone]);
    });
  const inverse = pose.inverse();
  /**
   * @param {Rings} rings
   * @param {Rings} done Those that are in force already.
   */
  const clip = ([outline, ...holes], done) => {
    const known = done.map(String);
    const fresh = holes.filter((ring) => !known.includes(String(ring))).map((ring) => moved(ring, later));
    const near = fresh.filter((hole) => overlap(boxOf(through(inverse, hole)), paths.box));
    clipTo(context, known[0] === String(outline) ? undefined : moved(outline, later), near);
  };
  clip(floor.walking, []);
  if (footprint.beam.length) {
    const glow = context.createRadialGradient(pose.e, pose.f, 0, pose.e, pose.f, paths.beamReach);
    glow.addColorStop(0, theme.ink("beam"));
    glow.addColorStop(1, thinned(theme.ink("beam"), 0.15));
    context.fillStyle = glow;
    context.fill(placed(paths.beam));
  }
  paint.draw(placed(paths.rim), { stroke: ink, width: 100 / camera.scale, alpha: 0.75 });
  fill(floor.crouching ? COVERED : 1);
  if (!floor.crouching?.length) return;
  clip(floor.crouching, floor.walking);
  fill(1 - 0.85 * COVERED);
}

/**
 * @param {Viewer} viewer
 * @param {Views} views
 */
function legend(viewer, { footprints, coarse, span }) {
  const { guard = [], wall = [], window: panes = [] } = viewer.level;
  /** @param {number} share */
  const tint = (share) => `color-mix(in srgb, var(--cone) ${100 * share}%, var(--floor))`;
  const isGraded = guard.some(({ senses }) => senses);
  /** @type {Parameters<typeof keys>} */
  const entries = isGraded ? [] : [["box", tint(strength(0)), "A player here is caught"]];
  if (wall.some(({ height }) => height !== undefined) || panes.length) {
    entries.push(["box", tint(COVERED * strength(0)), "Paler behind cover: crouching hides"]);
  }
  if (isGraded && viewer.parts.get(LIGHT)) entries.push(["frame", "var(--cone)", "In view, but too dark"]);
  if (footprints.some(({ beam }) => beam.length)) entries.push(["box", "var(--beam)", "Flashlight"]);
  /** @type {Ramp} */
  const ramp = [0, 1, 2, 3, 4].map((seconds) => [seconds / 4, tint(strength(seconds))]);
  const isCut = span[1] - span[0] > 1 && span[1] < viewer.clock.end;
  return h(
    "div",
    {},
    isGraded && scale(ramp, "Detected at once", "in 4 s"),
    keys(...entries),
    coarse !== null &&
      h("p", { class: "sight-note" }, `A large level: shadows are found every ${number(coarse)} m walked.`),
    isCut && h("p", { class: "sight-note" }, `A large level: views are shown up to ${number(span[1], 0)} s.`),
  );
}
