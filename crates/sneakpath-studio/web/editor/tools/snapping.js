// Pulling points on to the grid, and on to the corners and edges of other things.

import { corners } from "../../viewer/level.js";
import {
  boxBetween,
  crosses,
  distanceTo,
  edgesOf,
  grown,
  nearestOn,
  plus,
  roundTo,
  tidy,
} from "./geometry.js";
import { thingsNear } from "./picking.js";
import { AREAS, SOLIDS } from "./things.js";

/** @import { Level, Point, Rect } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */

/**
 * The things whose edges pull: those of `level`, but for the ones that are being changed.
 * @typedef {{ level: Level, except?: Set<string> }} Edges
 */

/** In pixels: how far an edge pulls, and how much nearer the grid must be to win. */
const [REACH, FAVOUR] = [7, 3];
/** With no snapping, places are still kept to this many metres. */
const FINEST = 0.01;

export class Snapping {
  isOn = true;
  /** Of the grid, in metres. At 0 there is none, and only edges pull. */
  step = 0.5;
  /** @type {Point[][]} The edges that pulled last. */
  guides = [];

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  /** How far an arrow key moves things. */
  get nudge() {
    return (this.isOn && this.step) || 0.1;
  }

  /** @param {MouseEvent} event */
  isBypassed(event) {
    return !this.isOn || event.ctrlKey || event.metaKey;
  }

  /**
   * @param {Point} at
   * @param {MouseEvent} event
   * @param {Edges} [edges]
   */
  point(at, event, edges) {
    return plus(at, this.pull(at, boxBetween(at, at), event, edges));
  }

  /**
   * The small move that puts `anchor` on the grid, or a side of `box` on an edge.
   * @param {Point} anchor
   * @param {Rect} box
   * @param {MouseEvent} event
   * @param {Edges} [edges]
   * @returns {Point}
   */
  pull(anchor, box, event, edges) {
    const [isFree, { scale }] = [this.isBypassed(event), this.viewer.camera];
    const [step, reach] = [isFree ? 0 : this.step, REACH / scale];
    const best = anchor.map((value) => {
      const by = roundTo(value, step || FINEST) - value;
      const cost = step ? Math.min(Math.abs(by) + FAVOUR / scale, reach) : reach;
      return { by, cost, edge: /** @type {Point[] | undefined} */ (undefined) };
    });
    const near = edges && !isFree ? this.#edgesIn(grown(box, reach), edges) : [];
    for (const edge of near) {
      for (const axis of [0, 1]) {
        for (const by of edge.flatMap((end) => [end[axis] - box[axis], end[axis] - box[axis + 2]])) {
          // An edge that lies along the line makes a better guide than one that ends on it.
          const cost = Math.abs(by) - (edge[0][axis] === edge[1][axis] ? 1e-9 : 0);
          if (cost < best[axis].cost) best[axis] = { by, cost, edge };
        }
      }
    }
    this.guides = best.flatMap(({ edge }) => (edge ? [edge] : []));
    const isPoint = box[0] === box[2] && box[1] === box[3];
    const slope = near.find(
      (edge) =>
        edge[0][0] !== edge[1][0] && edge[0][1] !== edge[1][1] && distanceTo(edge, anchor) < reach / 2,
    );
    if (!isPoint || !slope || this.guides.length) return [best[0].by, best[1].by];
    this.guides = [slope];
    const [x, y] = nearestOn(slope, anchor);
    return [roundTo(x, 0.001) - anchor[0], roundTo(y, 0.001) - anchor[1]];
  }

  /**
   * A length or an angle, on a step that suits it.
   * @param {number} value
   * @param {"m" | "°"} unit
   * @param {MouseEvent} event
   */
  amount(value, unit, event) {
    if (unit === "°") return roundTo(value, event.shiftKey ? 45 : this.isBypassed(event) ? 1 : 5);
    return roundTo(value, this.isBypassed(event) ? FINEST : this.nudge);
  }

  /**
   * @param {Rect} box
   * @param {Edges} edges
   */
  #edgesIn(box, { level, except }) {
    const things = thingsNear(this.viewer, level, [...SOLIDS, ...AREAS], box);
    return [...things, { path: ["bounds"], thing: { rect: level.bounds } }]
      .filter(({ path }) => !except?.has(String(path)))
      .flatMap(({ thing }) => edgesOf(corners(thing)).filter((edge) => crosses(edge, box)));
  }
}

/**
 * A move, turned to the nearest axis or diagonal.
 * @param {Point} move
 * @param {boolean} [isDiagonal] Whether only a diagonal will do, as for a square.
 * @returns {Point}
 */
export function constrained([x, y], isDiagonal = false) {
  const [most, least] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
  if (isDiagonal || least > most * Math.tan(Math.PI / 8))
    return [tidy(x < 0 ? -most : most), tidy(y < 0 ? -most : most)];
  return Math.abs(x) === most ? [x, 0] : [0, y];
}
