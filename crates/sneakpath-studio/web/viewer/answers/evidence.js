// The finding that was last clicked: it is drawn on the plan, and named in a note that can be closed.

import { CAST, blend, poseAt } from "../cast.js";
import { fill, h, iconButton, isForControl } from "../dom.js";
import { corners } from "../level.js";
import { bodySize } from "../plan/symbols.js";
import { isWallHere } from "../plan/walls.js";
import { Signal } from "../signal.js";
import { DEPTH } from "../viewer.js";

/** @import { Point } from "../level.js" */
/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Blame, Way } from "./parts.js" */

/** @typedef {Parameters<Viewer["jumpTo"]>[0]} Target */
/**
 * @typedef {object} Exhibit
 * @property {Target} target
 * @property {string} [title] Without one, it is only jumped to.
 * @property {string} [note]
 * @property {Way | null} [way] It takes the place of the fastest route.
 * @property {string} [ink] The colour of that.
 * @property {Blame} [blame]
 * @property {(paint: Paint) => void} [draw]
 */

export class Evidence {
  /** @type {Exhibit | undefined} */
  shown;
  changed = new Signal();
  /** @type {HTMLElement | undefined} The button that showed it. */
  #source;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    const note = h("div", { class: "float exhibit", role: "status", hidden: true });
    const close = iconButton("Stop showing this", "M7 7l10 10M17 7 7 17", () => this.clear(), "Esc");
    viewer.shell.stage.append(note);
    this.changed.listen(() => {
      const { title, note: more, way, ink } = this.shown ?? {};
      note.hidden = !title;
      const sample = way && h("i", { style: `background: var(--${ink})` });
      fill(note, sample, h("div", {}, h("b", {}, title), more && h("small", {}, more)), close);
      viewer.redraw();
    });
    window.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !isForControl(event)) this.clear();
    });
    viewer.addLayer({
      depth: DEPTH.mark - 1,
      draw: (paint) => {
        if (this.shown?.blame) drawBlame(viewer, paint, this.shown.blame);
        this.shown?.draw?.(paint);
      },
    });
  }

  /**
   * @param {Exhibit} exhibit
   * @param {HTMLElement} source
   */
  show(exhibit, source) {
    this.#use(exhibit, source);
    this.viewer.jumpTo(exhibit.target);
  }

  /** @param {Element} [within] If it is given, only what a button in it showed is cleared. */
  clear(within) {
    if (this.#source && (!within || within.contains(this.#source))) this.#use();
  }

  /**
   * @param {Exhibit} [exhibit]
   * @param {HTMLElement} [source]
   */
  #use(exhibit, source) {
    this.#source?.removeAttribute("aria-current");
    source?.setAttribute("aria-current", "true");
    [this.shown, this.#source] = [exhibit, source];
    this.changed.send();
  }
}

/**
 * Where the player on a route is at a moment.
 * @param {Way} way
 * @param {number} time
 * @returns {Target}
 */
export function along(way, time) {
  const [x, y, on] = blend(way.points, time);
  return { at: [x, y], on, time };
}

/**
 * A route's start, or its longest wait if it has one, which is what a player must get right.
 * @param {Way} way
 */
export function cruxOf(way) {
  const [longest] = way.waits.toSorted((a, b) => b.seconds - a.seconds);
  return along(way, longest ? longest.time + longest.seconds : way.points[0][0]);
}

/**
 * Marks guards, walls and zones.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Blame} blame
 */
export function drawBlame(viewer, paint, { guards = [], walls = [], zones = [] }) {
  /** @param {Point[]} outline */
  const mark = (outline) => {
    paint.polygon(outline, { fill: "blame", alpha: 0.16 });
    paint.polygon(outline, { stroke: "blame", width: 2.5 });
  };
  for (const wall of walls.map((index) => viewer.level.wall?.[index])) {
    if (wall && isWallHere(viewer, wall)) mark(corners(wall));
  }
  for (const zone of viewer.level.zone ?? []) {
    const isHere = zone.floor === undefined || viewer.isHere(zone.floor);
    if (isHere && zones.includes(zone.name ?? "")) mark(corners(zone));
  }
  for (const guard of viewer.parts.get(CAST)?.guards.filter(({ name }) => guards.includes(name)) ?? []) {
    const [pose, radius] = [poseAt(guard, viewer.clock.time), bodySize(paint, guard.radius) + 7];
    if (!viewer.isHere(pose[2])) continue;
    paint.disc(pose, radius, { fill: "blame", alpha: 0.3 });
    paint.disc(pose, radius, { stroke: "blame", width: 2.5 });
  }
}
