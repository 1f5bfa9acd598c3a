// Walls, doors and windows.

import { keys } from "../legend.js";
import { corners } from "../level.js";
import { DEPTH } from "../viewer.js";
import { fixturesOf } from "./fixtures.js";

/** @import { Level, Point } from "../level.js" */
/** @import { Style } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {NonNullable<Level["wall"]>[number]} Wall */

/** Walls lower than this, in metres, are drawn as cover. */
const TALL = 1.8;

/** @type {Record<string, Style>} From the bottom up. */
const STYLES = {
  Overhead: { stroke: "low-wall", dash: [2, 4] },
  "Stops only sound": { fill: "wall", alpha: 0.14 },
  "Hides, but is walked through": { fill: "curtain-fill", stroke: "curtain" },
  "Is seen through": { fill: "glass", stroke: "glass-edge" },
  "Low cover": { fill: "low-wall", stroke: "low-wall" },
  Wall: { fill: "wall", stroke: "wall", width: 0.6 },
};

/**
 * Whether a wall stands on the storey that is shown, or reaches up into it.
 * @param {Viewer} viewer
 * @param {Wall} wall
 */
export function isWallHere(viewer, wall) {
  if (wall.height === undefined) return true;
  const [bottom, top] = heightsOf(viewer, wall);
  const { low, high } = viewer.storeys[viewer.storey];
  return bottom < high && top > low + 1e-6;
}

/**
 * @param {Viewer} viewer
 * @param {Wall} wall
 */
function heightsOf(viewer, { floor, base = 0, height = Infinity }) {
  const bottom = (viewer.level.floor?.find(({ name }) => name === floor)?.elevation ?? 0) + base;
  return [bottom, bottom + height];
}

/**
 * @param {Viewer} viewer
 * @param {Wall} wall
 */
function kindOf(viewer, wall) {
  const [moves, sees] = ["movement", "sight"].map((what) => !(wall.blocks?.includes(what) ?? true));
  if ((wall.base ?? 0) >= TALL) return "Overhead";
  if (moves) return sees ? "Stops only sound" : "Hides, but is walked through";
  if (sees) return "Is seen through";
  return heightsOf(viewer, wall)[1] - viewer.storeys[viewer.storey].low < TALL ? "Low cover" : "Wall";
}

/**
 * Turned one way, so that outlines which overlap in one path leave no holes.
 * @param {Point[]} outline
 */
export function anticlockwise(outline) {
  const turn = outline.reduce((sum, [x, y], index) => {
    const next = outline[(index + 1) % outline.length];
    return sum + x * next[1] - y * next[0];
  }, 0);
  return turn < 0 ? outline.toReversed() : outline;
}

/** @param {Viewer} viewer */
export function addWalls(viewer) {
  /** @type {{ walls?: Wall[], floors?: unknown, storey?: unknown, paths: Map<string, Path2D> }} In metres. */
  let kept = { paths: new Map() };
  const paths = () => {
    const [{ wall: walls, floor: floors }, storey] = [viewer.level, viewer.storeys[viewer.storey]];
    if (kept.walls === walls && kept.floors === floors && kept.storey === storey) return kept.paths;
    kept = { walls, floors, storey, paths: new Map() };
    for (const wall of walls?.filter((wall) => isWallHere(viewer, wall)) ?? []) {
      const kind = kindOf(viewer, wall);
      const path = kept.paths.get(kind) ?? new Path2D();
      kept.paths.set(kind, path);
      const outline = anticlockwise(corners(wall));
      // `closePath` takes longer the more a path holds, so each outline returns to its start instead.
      [...outline, ...outline.slice(0, 1)].forEach(([x, y], index) =>
        path[index ? "lineTo" : "moveTo"](x, y),
      );
    }
    return kept.paths;
  };

  viewer.addLayer({
    name: "Walls and doors",
    group: "Level",
    depth: DEPTH.wall,
    modes: ["plan", "play"],
    draw(paint) {
      const { context, camera } = paint;
      context.save();
      context.translate(...camera.toScreen([0, 0]));
      context.scale(camera.scale, -camera.scale);
      for (const [kind, style] of Object.entries(STYLES)) {
        const [path, dash] = [paths().get(kind), style.dash?.map((pixels) => pixels / camera.scale)];
        if (path) paint.draw(path, { ...style, dash, width: (style.width ?? 1) / camera.scale });
      }
      context.restore();
      for (const pane of viewer.level.window ?? []) {
        if (viewer.isHere(pane.floor)) paint.polygon(corners(pane), { fill: "glass", stroke: "glass-edge" });
      }
      viewer.level.door?.forEach((door, index) => {
        if (!viewer.isHere(door.floor)) return;
        const isOpen = fixturesOf(viewer).isOpen?.(index) ?? door.open;
        const fill = door.opened_by?.includes("player") === false ? "door" : "door-leaf";
        paint.polygon(corners(door), isOpen ? { stroke: "door", dash: [2, 3] } : { fill, stroke: "door" });
      });
    },
    legend() {
      /** @type {Parameters<typeof keys>} */
      const entries = Object.entries(STYLES)
        .filter(([kind]) => paths().has(kind))
        .map(([kind, { fill, stroke }]) => [fill ? "box" : "frame", `var(--${fill ?? stroke})`, kind]);
      const { door = [], window: panes = [] } = viewer.level;
      if (panes.length) entries.unshift(["box", "var(--glass)", "Window"]);
      if (door.some((door) => door.opened_by?.includes("player") === false)) {
        entries.unshift(["box", "var(--door)", "Locked door"]);
      }
      if (door.length) entries.unshift(["box", "var(--door-leaf)", "Door"]);
      return keys(...entries.reverse());
    },
  });
}
