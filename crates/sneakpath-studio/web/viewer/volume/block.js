// The still part of the volume: its frame, the floor, and the views and routes rising through time.

import { ROUTES, VERDICT } from "../answers/parts.js";
import { blend, CAST, poseAt } from "../cast.js";
import { number } from "../dom.js";
import { corners } from "../level.js";
import { roundStep } from "../plan/ground.js";
import { DEPTH } from "../viewer.js";
import { Sheet } from "./sheets.js";

/** @import { Paint, Style } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Projection } from "./orbit.js" */

const SLICES = 64;
const MOST_ROUTES = 40;
const MOST_GUARDS = 60;

export class Block {
  /**
   * @param {Viewer} viewer
   * @param {number} span The seconds from bottom to top.
   */
  constructor(viewer, span) {
    this.viewer = viewer;
    this.span = span;
    const fixed = [DEPTH.floor, DEPTH.wall, DEPTH.mark];
    this.floor = new Sheet(viewer, 640).show(0, (depth) => fixed.includes(depth));
    this.slices = Array.from({ length: SLICES + 1 }, (_, index) =>
      new Sheet(viewer, 300, true)
        .show((index * span) / SLICES, (depth) => depth === DEPTH.view)
        .solid("cone"),
    );
  }

  /**
   * From the bottom up, which is also from far to near.
   * @param {Paint} paint
   * @param {Projection} projection
   */
  draw(paint, projection) {
    const { parts } = this.viewer;
    const fastest = [parts.get(VERDICT)?.fastest?.points ?? []];
    const others =
      parts
        .get(ROUTES)
        ?.routes.slice(0, MOST_ROUTES)
        .map(({ points }) => points) ?? [];
    const guards = parts.get(CAST)?.guards.slice(0, MOST_GUARDS) ?? [];
    this.#drawFrame(paint, projection);
    this.floor.lay(paint.context, projection, 0);
    this.slices.forEach((slice, index) => {
      const [from, to] = [index, index + 1].map((step) => (step * this.span) / SLICES);
      slice.lay(paint.context, projection, from);
      if (index === SLICES) return;
      const times = [from, (from + to) / 2, to];
      const patrols = guards.map((guard) => times.map((time) => [time, ...poseAt(guard, time)]));
      this.#drawLines(paint, projection, patrols, [from, to], { stroke: "guard", width: 1.6 });
      this.#drawLines(paint, projection, others, [from, to], { stroke: "player", alpha: 0.4 });
    });
    // Over the rest, or a dense volume would bury it.
    this.#drawLines(paint, projection, fastest, [0, this.span], { stroke: "panel", width: 6, alpha: 0.8 });
    this.#drawLines(paint, projection, fastest, [0, this.span], { stroke: "player", width: 3.5 });
  }

  /**
   * The stretch of each line between two times. What is on another storey is faint.
   * @param {Paint} paint
   * @param {Projection} projection
   * @param {number[][][]} lines Of points `[t, x, y, z]`.
   * @param {[number, number]} times
   * @param {Style} style
   */
  #drawLines(paint, { point }, lines, [from, to], style) {
    const [here, elsewhere] = [new Path2D(), new Path2D()];
    for (const line of lines) {
      const end = Math.min(to, line.at(-1)?.[0] ?? 0);
      if (end <= from) continue;
      const stretch = [
        [from, ...blend(line, from)],
        ...line.filter(([time]) => from < time && time < end),
        [end, ...blend(line, end)],
      ];
      stretch.slice(1).forEach(([time, x, y, z], index) => {
        const [path, last] = [this.viewer.isHere(z) ? here : elsewhere, stretch[index]];
        path.moveTo(...point(last[1], last[2], last[0]));
        path.lineTo(...point(x, y, time));
      });
    }
    paint.draw(here, style);
    paint.draw(elsewhere, { ...style, alpha: 0.3 * (style.alpha ?? 1) });
  }

  /**
   * The edges of the box, with the time marked up the one furthest left.
   * @param {Paint} paint
   * @param {Projection} projection
   */
  #drawFrame(paint, { point }) {
    const [outline, edges, { context }] = [corners({ rect: this.viewer.level.bounds }), new Path2D(), paint];
    outline.forEach(([x, y], index) => {
      edges.moveTo(...point(x, y, 0));
      edges.lineTo(...point(x, y, this.span));
      edges.lineTo(...point(...outline[(index + 1) % 4], this.span));
    });
    const [x, y] = outline.reduce((a, b) => (point(...a, 0)[0] <= point(...b, 0)[0] ? a : b));
    const rise = (point(x, y, 0)[1] - point(x, y, this.span)[1]) / this.span;
    context.font = `11.5px ${paint.theme.ink("font")}`;
    context.fillStyle = paint.theme.ink("quiet");
    context.textAlign = "right";
    context.textBaseline = "middle";
    for (let time = 0; time <= this.span; time += roundStep(Math.min(34 / rise, 2 * this.span))) {
      const [left, top] = point(x, y, time);
      edges.moveTo(left, top);
      edges.lineTo(left - 5, top);
      context.fillText(`${number(time, 3)} s`, left - 9, top);
    }
    paint.draw(edges, { stroke: "low-wall", alpha: 0.8 });
  }
}
