// Getting about the plan: pointers, the wheel, the keys, and the choice of floor.

import { fill, h, iconButton, isForControl } from "./dom.js";
import { DEPTH } from "./viewer.js";

/** @import { Point } from "./level.js" */
/** @import { Drag, Pointer, Viewer } from "./viewer.js" */

/** @param {Viewer} viewer */
export function addNavigation(viewer) {
  const { camera, shell } = viewer;
  /** @param {() => void} change */
  const move = (change) => {
    change();
    viewer.isFitted = false;
    viewer.redraw();
  };
  /** @param {number} factor */
  const zoom = (factor) => move(() => camera.zoom(factor));

  followPointer(viewer, (first) => {
    let last = first.pixel;
    return {
      move({ pixel }) {
        move(() => camera.slide(pixel[0] - last[0], pixel[1] - last[1]));
        last = pixel;
      },
      end() {},
    };
  });
  shell.canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (viewer.mode === "volume") return;
    // A pinch comes as small steps with the control key, and some mice count in lines.
    const steps = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 6 : 1);
    move(() => camera.zoom(Math.exp(-steps / 600), [event.offsetX, event.offsetY]));
  });
  // On the window, so that the editor's listeners on the document come first.
  window.addEventListener("keydown", (event) => {
    if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey || viewer.mode === "volume")
      return;
    /** @type {Record<string, () => void>} */
    const actions = {
      "+": () => zoom(1.25),
      "=": () => zoom(1.25),
      "-": () => zoom(0.8),
      0: () => viewer.fit(),
    };
    actions.PageUp = () => viewer.setStorey(viewer.storey + 1);
    actions.PageDown = () => viewer.setStorey(viewer.storey - 1);
    if (event.target === shell.canvas && viewer.mode === "plan") {
      const slides = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
      for (const [key, [x, y]] of Object.entries(slides)) actions[key] = () => move(() => camera.slide(x, y));
    }
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  });

  shell.stage.append(
    floorChoice(viewer),
    h(
      "div",
      { class: "float zoom", role: "group", "aria-label": "Zoom" },
      iconButton("Zoom out", "M6 12h12", () => zoom(0.8), "-"),
      iconButton("Fit the level", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => viewer.fit(), "0"),
      iconButton("Zoom in", "M6 12h12M12 6v12", () => zoom(1.25), "+"),
    ),
  );
  markJumps(viewer);
}

/**
 * @param {Viewer} viewer
 * @param {(first: Pointer) => Drag} pan
 */
function followPointer(viewer, pan) {
  const { canvas } = viewer.shell;
  /** @type {Drag | undefined} */
  let drag;
  /** @param {PointerEvent} event */
  const pointer = (event) => {
    /** @type {Point} */
    const pixel = [event.offsetX, event.offsetY];
    return { at: viewer.camera.toWorld(pixel), pixel, event };
  };
  /** @param {Pointer} [over] */
  const hover = (over) => {
    viewer.hover = over;
    viewer.hoverChanged.send();
  };
  const cancel = () => {
    drag?.cancel?.();
    drag = undefined;
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (drag) return;
    canvas.setPointerCapture(event.pointerId);
    hover();
    for (const grab of viewer.grabbers) drag ??= grab(pointer(event));
    drag ??= pan(pointer(event));
  });
  canvas.addEventListener("pointermove", (event) =>
    drag ? drag.move(pointer(event)) : hover(pointer(event)),
  );
  canvas.addEventListener("pointerup", (event) => {
    drag?.end(pointer(event));
    drag = undefined;
  });
  canvas.addEventListener("pointercancel", cancel);
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !drag) return;
    event.preventDefault();
    cancel();
  });
  canvas.addEventListener("pointerleave", () => hover());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {Viewer} viewer */
function floorChoice(viewer) {
  const choice = h("select", { change: () => viewer.setStorey(choice.selectedIndex) });
  const box = h("label", { class: "float floors", title: "Page Up and Page Down" }, "Floor", choice);
  const show = () => {
    box.hidden = viewer.storeys.length < 2;
    fill(choice, ...viewer.storeys.map(({ name }) => h("option", {}, name)));
    choice.selectedIndex = viewer.storey;
  };
  viewer.storeyChanged.listen(show);
  show();
  return box;
}

/**
 * Rings a place that was jumped to, until the time or the level changes.
 * @param {Viewer} viewer
 */
function markJumps(viewer) {
  /** @type {{ at: Point, since: number } | undefined} */
  let mark;
  viewer.jumped.listen((at) => {
    mark = { at, since: performance.now() };
    viewer.redraw();
  });
  for (const signal of [viewer.clock.changed, viewer.levelChanged, viewer.storeyChanged]) {
    signal.listen(() => (mark = undefined));
  }
  viewer.addLayer({
    depth: DEPTH.overlay,
    draw(paint) {
      if (!mark) return;
      const left = Math.max(1 - (performance.now() - mark.since) / 450, 0);
      if (left > 0) viewer.redraw();
      paint.disc(mark.at, 20 + 60 * left * left, { stroke: "panel", width: 6 });
      paint.disc(mark.at, 20 + 60 * left * left, { stroke: "objective", width: 2.5 });
    },
  });
}
