// The level as a volume of space and time, after Tremblay and others (2013): a route is a line that rises
// through it and touches no view.

import { VERDICT } from "../answers/parts.js";
import { blend, CAST, poseAt } from "../cast.js";
import { h, iconButton, isForControl } from "../dom.js";
import { keys } from "../legend.js";
import { corners } from "../level.js";
import { Paint } from "../paint.js";
import { DEPTH } from "../viewer.js";
import { Block } from "./block.js";
import { Orbit } from "./orbit.js";
import { Sheet } from "./sheets.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Projection } from "./orbit.js" */

/** @param {Viewer} viewer */
export function addVolume(viewer) {
  const { camera, clock, parts, shell, theme } = viewer;
  const orbit = new Orbit();
  const isWhole = h("input", { type: "checkbox", change: () => viewer.redraw() });
  /** @type {{ block: Block, now: Sheet, key?: string } | undefined} */
  let kept;
  const picture = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  for (const signal of [
    parts.changed,
    theme.changed,
    viewer.storeyChanged,
    viewer.layersChanged,
    viewer.levelChanged,
  ]) {
    signal.listen(() => (kept = undefined));
  }

  viewer.addMode("volume", "Space and time");
  viewer.addLayer({
    depth: DEPTH.map,
    modes: ["volume"],
    needs: CAST,
    draw(paint) {
      // The whole horizon is usually too dense to read, so the volume ends soon after the fastest route.
      const short = Math.min(1.2 * (parts.get(VERDICT)?.fastest?.duration || 25), clock.end);
      const span = isWhole.checked || clock.time > short ? clock.end : short;
      if (kept?.block.span !== span) kept = { block: new Block(viewer, span), now: new Sheet(viewer, 480) };
      const projection = orbit.project(viewer.level.bounds, span, camera.width, camera.height);
      const { width, height } = shell.canvas;
      const key = String([orbit.yaw, orbit.tilt, orbit.zoom, width, height]);
      if (kept.key !== key) {
        Object.assign(picture.canvas, { width, height });
        picture.setTransform(paint.context.getTransform());
        picture.lineCap = "round";
        kept.block.draw(new Paint(picture, camera, theme), projection);
        kept.key = key;
      }
      paint.context.drawImage(picture.canvas, 0, 0, camera.width, camera.height);
      drawMoment(viewer, paint, projection, kept.now);
    },
  });

  /** @param {() => void} change */
  const move = (change) => {
    change();
    viewer.redraw();
  };
  addControls(viewer, orbit, move);
  shell.stage.append(
    h(
      "div",
      { class: "float volume-legend" },
      keys(
        ["box", "var(--cone)", "Seen"],
        ["line", "var(--guard)", "Guards"],
        ["line", "var(--player)", "Routes, the fastest in bold"],
      ),
      h("label", {}, isWhole, "Whole horizon"),
      iconButton("Reset the view", "M4 5v5h5M4.6 10A8 8 0 1 1 5 15.5", () => move(() => orbit.reset()), "0"),
    ),
    h("p", { class: "volume-hint" }, "Time runs upwards. Drag, or use the arrow keys, to turn."),
  );
}

/**
 * @param {Viewer} viewer
 * @param {Orbit} orbit
 * @param {(change: () => void) => void} move
 */
function addControls(viewer, orbit, move) {
  viewer.grabbers.unshift(({ pixel: first }) => {
    if (viewer.mode !== "volume") return undefined;
    let last = first;
    return {
      move({ pixel }) {
        move(() => orbit.turn((pixel[0] - last[0]) * 0.4, (pixel[1] - last[1]) * 0.3));
        last = pixel;
      },
      end() {},
    };
  });
  viewer.shell.canvas.addEventListener("wheel", (event) => {
    if (viewer.mode === "volume")
      move(() => orbit.magnify(Math.exp(-event.deltaY / (event.deltaMode ? 20 : 600))));
  });
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => orbit.turn(-10, 0),
    ArrowRight: () => orbit.turn(10, 0),
    ArrowUp: () => orbit.turn(0, -5),
    ArrowDown: () => orbit.turn(0, 5),
    "+": () => orbit.magnify(1.25),
    "=": () => orbit.magnify(1.25),
    "-": () => orbit.magnify(0.8),
    0: () => orbit.reset(),
  };
  window.addEventListener("keydown", (event) => {
    if (viewer.mode !== "volume" || isForControl(event) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    move(actions[event.key]);
  });
}

/**
 * The plan at the clock's time, as a pane across the volume.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Projection} projection
 * @param {Sheet} sheet
 */
function drawMoment(viewer, paint, projection, sheet) {
  const { time } = viewer.clock;
  const pane = new Path2D();
  for (const [x, y] of corners({ rect: viewer.level.bounds })) pane.lineTo(...projection.point(x, y, time));
  pane.closePath();
  paint.draw(pane, { stroke: "accent", width: 1.2, alpha: 0.7 });
  if (time > 0) {
    paint.draw(pane, { fill: "panel", alpha: 0.3 });
    paint.context.globalAlpha *= 0.35;
    sheet
      .show(time, (depth) => depth === DEPTH.view || depth === DEPTH.wall)
      .lay(paint.context, projection, time);
    paint.context.globalAlpha /= 0.35;
  }
  /**
   * @param {number[]} place
   * @param {string} fill
   */
  const dot = ([x, y, z], fill) => {
    const at = viewer.camera.toWorld(projection.point(x, y, time));
    paint.disc(at, 5, { fill, stroke: "panel", width: 1.5, alpha: viewer.isHere(z) ? 1 : 0.3 });
  };
  for (const guard of viewer.parts.get(CAST)?.guards ?? []) dot(poseAt(guard, time), "guard");
  const fastest = viewer.parts.get(VERDICT)?.fastest;
  if (fastest && time <= fastest.duration) dot(blend(fastest.points, time), "player");
}
