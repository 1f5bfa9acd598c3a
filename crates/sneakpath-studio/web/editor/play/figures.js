// What a playtest draws on the plan.

import { blend, keyAt } from "../../viewer/cast.js";
import { fixtures } from "../../viewer/plan/fixtures.js";
import * as symbols from "../../viewer/plan/symbols.js";
import { drawViews } from "../../viewer/sight/views.js";
import { DEPTH } from "../../viewer/viewer.js";

/** @import { Paint } from "../../viewer/paint.js" */
/** @import { Frame, GuardFrame } from "./film.js" */
/** @import { Playtest } from "./playtest.js" */
/** @typedef {(paint: Paint, frame: Frame, playtest: Playtest) => void} Drawing */

/** @type {Record<string, string>} The sign over a guard's head, by its stage. */
const SIGNS = { suspicious: "?", sure: "!", hunting: "!", combat: "!!" };
const CROSS = new Path2D("M-.5-.5.5.5M-.5.5.5-.5");
/** The seconds for which a ring spreads. */
const RINGING = 0.7;
/** Of a thrown thing, in m/s. It only times the picture. */
const FLIGHT = 15;
/** Half of a detection arc, in radians. */
const ARC = 0.5;

/** @param {Playtest} playtest */
export function addFigures(playtest) {
  /** @type {[number, Drawing][]} */
  const drawings = [
    [DEPTH.view, views],
    [DEPTH.view + 1, search],
    [DEPTH.route, ghost],
    [DEPTH.route + 1, rings],
    [DEPTH.guard, guards],
    [DEPTH.guard + 1, player],
  ];
  for (const [depth, drawing] of drawings) {
    /** @param {Paint} paint */
    const draw = (paint) => {
      const { frame } = playtest;
      if (frame) drawing(paint, frame, playtest);
    };
    playtest.viewer.addLayer({ depth, modes: ["play"], draw });
  }
  fixtures.play = {
    isOpen: (door) => playtest.frame?.switches[0][door],
    isLit: (light) => playtest.frame?.switches[1][light],
    isCollected: (objective) => Boolean(((playtest.frame?.collected ?? 0) >> objective) & 1),
  };
}

/** @param {GuardFrame | null} guard */
export function isAlarmed(guard) {
  return Boolean(guard && SIGNS[guard.stage]?.startsWith("!"));
}

/** @param {GuardFrame} guard */
export function stateOf({ stage, task }) {
  return `${stage} · ${task}`.replaceAll("-", " ");
}

/** @type {Drawing} */
function views(paint, frame, { viewer, shows }) {
  if (!frame.views || !shows.views) return;
  const ink = (/** @type {number} */ guard) => (isAlarmed(frame.guards[guard]) ? "play-alarm" : "cone");
  drawViews(paint, viewer, frame.views, { light: frame.light, ink });
}

/** @type {Drawing} */
function search(paint, { chances }, { viewer, shows }) {
  if (!shows.search) return;
  // The places are a metre apart.
  for (const place of chances.filter((place) => viewer.isHere(place[2]))) {
    const radius = Math.max(0.3 * Math.sqrt(place[3]) * paint.camera.scale, 1);
    paint.disc(place, radius, { fill: "play-search", alpha: 0.25 + 0.25 * place[3] });
  }
}

/** @type {Drawing} */
function ghost(paint, { time }, { viewer, shows, route }) {
  if (!shows.ghost || !route) return;
  const [{ points, stances }, path] = [route, new Path2D()];
  points.slice(1).forEach((to, index) => {
    const leg = [points[index].slice(1), to.slice(1)];
    if (leg.some((end) => viewer.isHere(end[2]))) paint.path(leg, false, path);
  });
  paint.draw(path, { stroke: "player", width: 2, dash: [1, 6], alpha: 0.7 });
  const [at, size] = [blend(points, time), symbols.bodySize(paint, viewer.level.player.radius)];
  paint.disc(at, size, { stroke: "player", width: 1.5, dash: [3, 3] });
  if (!viewer.isHere(at[2])) return;
  paint.disc(at, size, { fill: "player", alpha: 0.3 });
  const stance = stances[keyAt(points, time)];
  paint.label(stance ? `Ghost · ${stance}` : "Ghost", at, { ink: "player", clear: size + 2, rank: 2 });
}

/** @type {Drawing} */
function rings(paint, { time }, { viewer, film }) {
  // Nothing flies for longer than 2 s.
  const all = film?.rings ?? [];
  for (const { kind, time: began, at, range, to } of all.slice(
    all.findLastIndex((ring) => ring.time < time - 3) + 1,
  )) {
    const age = time - began;
    if (age < 0 || !(viewer.isHere(at[2]) || (to && viewer.isHere(to[2])))) continue;
    if (kind === "shot" && to && age < 0.2) paint.line([at, to], { stroke: "play-alarm", width: 2 });
    if (kind === "throw" && to) {
      const flight = Math.hypot(...to.map((end, axis) => end - at[axis])) / FLIGHT;
      if (age > flight) continue;
      paint.symbol(to, CROSS, 8, 0, { stroke: "text", width: 1.5 });
      paint.disc(
        blend(
          [
            [0, ...at],
            [flight, ...to],
          ],
          age,
        ),
        3.5,
        { fill: "text" },
      );
    }
    if (range > 0 && age < RINGING) {
      const [left, isStep] = [1 - age / RINGING, kind === "step"];
      const style = {
        stroke: isStep ? "player" : "text",
        width: isStep ? 1.2 : 2,
        alpha: 0.7 * Math.sqrt(left),
      };
      paint.disc(at, range * (1 - left ** 3) * paint.camera.scale, style);
    }
  }
}

/** @type {Drawing} */
function guards(paint, frame, playtest) {
  const { viewer, shows } = playtest;
  const sizeOf = (/** @type {number} */ guard) =>
    symbols.bodySize(paint, viewer.level.guard?.[guard]?.radius);
  for (const [guard, at] of frame.bodies.filter(([, at]) => viewer.isHere(at[2]))) {
    paint.disc(at, sizeOf(guard), { fill: "quiet" });
    paint.symbol(at, CROSS, sizeOf(guard) * 0.8, 0, { stroke: "panel", width: 1.6 });
  }
  frame.guards.forEach((guard, index) => {
    if (!guard) return;
    const [size, isHere] = [sizeOf(index), viewer.isHere(guard.at[2])];
    const ink = isAlarmed(guard) ? "play-alarm" : "guard";
    symbols.body(paint, guard.at, guard.heading, size, ink, isHere);
    if (!isHere) return;
    const name = [playtest.nameOf(index), SIGNS[guard.stage]].join(" ").trim();
    paint.label(name, guard.at, { ink, clear: size + 3, rank: 4 });
    if (shows.states) paint.label(stateOf(guard), guard.at, { clear: size + 3, rank: 3 });
  });
}

/** @type {Drawing} */
function player(paint, { feet, facing, guards }, { viewer, state }) {
  const size = symbols.bodySize(paint, viewer.level.player.radius);
  if (state === "ready") paint.label("You", feet, { ink: "player", clear: size + 3, rank: 5 });
  paint.disc(feet, size + 5, { fill: "player", alpha: 0.18 });
  symbols.body(paint, feet, facing, size, "player", viewer.isHere(feet[2]));
  for (const guard of guards) {
    if (!guard?.meter) continue;
    const towards = -Math.atan2(guard.at[1] - feet[1], guard.at[0] - feet[0]);
    /** @param {number} share */
    const arc = (share) => {
      const path = new Path2D();
      path.arc(...paint.camera.toScreen(feet), size + 20, towards - ARC * share, towards + ARC * share);
      return path;
    };
    paint.draw(arc(1), { stroke: "text", width: 8, alpha: 0.75 });
    paint.draw(arc(1), { stroke: "panel", width: 6 });
    paint.draw(arc(guard.meter), { stroke: guard.meter >= 1 ? "play-alarm" : "cone", width: 5 });
  }
}
