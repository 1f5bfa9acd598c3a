// What is being looked at, and the drawing of its layers. The report and the editor each make one.

import { Camera } from "./camera.js";
import { CAST } from "./cast.js";
import { Clock } from "./clock.js";
import { h } from "./dom.js";
import { GROUND } from "./level.js";
import { Paint } from "./paint.js";
import { Parts } from "./parts.js";
import { Shell } from "./shell.js";
import { Signal } from "./signal.js";
import { Theme } from "./theme.js";

/** @import { Storey } from "./cast.js" */
/** @import { Level, Point } from "./level.js" */

/**
 * @typedef {object} Layer
 * @property {number} depth One of `DEPTH`, or near it. Higher is on top.
 * @property {(paint: Paint) => void} draw
 * @property {string} [name] With a name it is listed, and can be switched.
 * @property {"Routes" | "Guards" | "Level"} [group] Where it is listed.
 * @property {boolean} [isOn] True unless it is given.
 * @property {boolean} [isMap] It colours the whole floor, so only one such is on at a time.
 * @property {string} [needs] A part. The layer is not drawn without it, and fades while it is stale.
 * @property {string[]} [modes] Those in which it is drawn: `plan` alone unless they are given.
 * @property {() => Node} [legend] What its colours mean, made with `legend.js`.
 */
/** @typedef {{ at: Point, pixel: Point, event: PointerEvent }} Pointer */
/** @typedef {{ move(pointer: Pointer): void, end(pointer: Pointer): void, cancel?(): void }} Drag */

export const DEPTH = { floor: 0, map: 10, view: 20, wall: 30, route: 40, mark: 50, guard: 60, overlay: 70 };
/** A stale layer fades to this opacity over this many milliseconds. */
const [FADED, FADING] = [0.25, 180];
/** The milliseconds between its steps. A browser that draws in every frame of a drag holds back the new results. */
const FADE_STEP = 60;

export class Viewer {
  theme = new Theme();
  shell = new Shell();
  camera = new Camera();
  clock = new Clock();
  parts = new Parts();
  /** @type {Layer[]} */
  layers = [];
  /** @type {Storey[]} From the ground up. */
  storeys = [{ name: GROUND, low: 0, high: Infinity, floors: [GROUND] }];
  /** The index of the storey that is shown. */
  storey = 0;
  /** `plan`, `volume` or `play`. It is also the body's `data-mode`, for the style sheets. */
  mode = "plan";
  /** @type {Pointer | undefined} Over the plan, with no button down. */
  hover;
  /** @type {((pointer: Pointer) => Drag | undefined)[]} Each is offered a press. If none takes it, it pans. */
  grabbers = [];
  /** Whether the camera is to keep the whole level in view, as nobody has moved it. */
  isFitted = true;
  /** Whether the program is still working out parts. */
  isWorking = false;

  levelChanged = new Signal();
  storeyChanged = new Signal();
  modeChanged = new Signal();
  layersChanged = new Signal();
  hoverChanged = new Signal();
  workChanged = new Signal();
  /** @type {Signal<Point>} The view has jumped to show this place. */
  jumped = new Signal();
  drawn = new Signal();
  #isDue = false;
  #fade = 0;
  /** The timer that ends a hold, and whether a drawing has been put off by one. */
  #hold = 0;
  #isOwed = false;

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.setLevel(level);
    this.addMode("plan", "Plan");
    this.setMode("plan");
    this.parts.watch([CAST], () => this.#followCast());
    for (const signal of [this.parts.changed, this.clock.changed, this.theme.changed, this.layersChanged]) {
      signal.listen(() => this.redraw());
    }
    new ResizeObserver(() => this.#resize()).observe(this.shell.stage);
  }

  /** @param {Level} level */
  setLevel(level) {
    this.level = level;
    const title = level.name || "Untitled level";
    if (this.shell.title.textContent !== title) {
      this.shell.title.textContent = title;
      document.title = `${title} · Sneakpath`;
    }
    this.levelChanged.send();
    this.redraw();
  }

  /** @param {Layer} layer */
  addLayer(layer) {
    layer.isOn ??= true;
    this.layers.push(layer);
    this.layersChanged.send();
    return layer;
  }

  /**
   * @param {Layer} layer
   * @param {boolean} isOn
   */
  switchLayer(layer, isOn) {
    for (const other of this.layers) if (isOn && layer.isMap && other.isMap) other.isOn = false;
    layer.isOn = isOn;
    this.layersChanged.send();
  }

  /** @param {Layer} layer */
  isDrawn({ isOn, modes = ["plan"], needs }) {
    return Boolean(isOn) && modes.includes(this.mode) && (!needs || this.parts.get(needs) !== undefined);
  }

  /**
   * @param {string} mode
   * @param {string} name
   */
  addMode(mode, name) {
    const button = h(
      "button",
      { type: "button", "aria-pressed": "false", click: () => this.setMode(mode) },
      name,
    );
    this.modeChanged.listen(() => (button.ariaPressed = String(this.mode === mode)));
    this.shell.modes.append(button);
    return button;
  }

  /** @param {string} mode */
  setMode(mode) {
    this.mode = document.body.dataset.mode = mode;
    this.modeChanged.send();
    this.redraw();
  }

  /** @param {number} index */
  setStorey(index) {
    this.storey = Math.min(Math.max(index, 0), this.storeys.length - 1);
    this.storeyChanged.send();
    this.redraw();
  }

  /** @param {boolean} isWorking */
  setWorking(isWorking) {
    if (isWorking === this.isWorking) return;
    this.isWorking = isWorking;
    this.workChanged.send();
  }

  /**
   * The index of the storey that holds feet at this height, or the floor of this name.
   * @param {number | string} [place]
   */
  storeyOf(place = GROUND) {
    const height =
      typeof place === "number" ? place : this.level.floor?.find(({ name }) => name === place)?.elevation;
    return Math.max(
      this.storeys.findLastIndex(({ low }) => low <= (height ?? 0) + 1e-3),
      0,
    );
  }

  /**
   * Whether this height, or the floor of this name, is on the storey that is shown.
   * @param {number | string} [place]
   */
  isHere(place) {
    return this.storeyOf(place) === this.storey;
  }

  /**
   * Shows a place and a moment. `on` is a height or the name of a floor.
   * @param {{ at?: Point | null, on?: number | string, time?: number | null }} target
   */
  jumpTo({ at, on, time }) {
    if (this.mode !== "plan") this.setMode("plan");
    if (typeof time === "number") {
      this.clock.pause();
      this.clock.goTo(time);
    }
    if (on !== undefined) this.setStorey(this.storeyOf(on));
    if (!at) return;
    if (!this.isFitted) this.camera.centre = [...at];
    this.jumped.send(at);
  }

  fit() {
    this.isFitted = true;
    this.camera.fit(this.level.bounds);
    this.redraw();
  }

  /** Asks for the plan to be drawn before the next frame. */
  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      [this.#isDue, this.#isOwed] = [false, this.#hold !== 0];
      if (!this.#isOwed) this.#draw();
    });
  }

  /**
   * Leaves the plan and the results as they are until `release`, or for this long at most, so that a change and its
   * results share a frame.
   * @param {number} milliseconds
   */
  hold(milliseconds) {
    if (this.#hold || this.#isOwed) return;
    this.#hold = setTimeout(() => this.release(), milliseconds);
    this.parts.hold();
  }

  release() {
    clearTimeout(this.#hold);
    this.#hold = 0;
    this.parts.release();
    if (this.#isOwed) this.redraw();
  }

  /**
   * Draws the plan's layers of some depths elsewhere, as they are at `time`.
   * @param {Paint} paint
   * @param {number} time
   * @param {(depth: number) => boolean} isWanted
   */
  drawPlan(paint, time, isWanted) {
    const [mode, now] = [this.mode, this.clock.time];
    [this.mode, this.clock.time] = ["plan", time];
    for (const layer of this.#drawnLayers().filter(({ depth }) => isWanted(depth))) {
      paint.context.save();
      layer.draw(paint);
      paint.context.restore();
    }
    [this.mode, this.clock.time] = [mode, now];
  }

  #drawnLayers() {
    return this.layers.filter((layer) => this.isDrawn(layer)).sort((a, b) => a.depth - b.depth);
  }

  #followCast() {
    const cast = this.parts.get(CAST);
    if (!cast) return;
    if (this.mode !== "play") this.clock.setEnd(cast.horizon);
    if (JSON.stringify(cast.storeys) === JSON.stringify(this.storeys)) return;
    this.storeys = cast.storeys;
    this.setStorey(this.storey);
  }

  #resize() {
    const { canvas, stage } = this.shell;
    [this.camera.width, this.camera.height] = [stage.clientWidth, stage.clientHeight];
    canvas.width = Math.round(stage.clientWidth * devicePixelRatio);
    canvas.height = Math.round(stage.clientHeight * devicePixelRatio);
    if (this.isFitted) this.camera.fit(this.level.bounds);
    this.#draw();
  }

  #draw() {
    clearTimeout(this.#fade);
    const { canvas } = this.shell;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    context.reset();
    context.fillStyle = this.theme.ink("stage");
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.scale(canvas.width / this.camera.width, canvas.height / this.camera.height);
    context.lineJoin = context.lineCap = "round";
    const paint = new Paint(context, this.camera, this.theme);
    let isFading = false;
    for (const layer of this.#drawnLayers()) {
      const age = layer.needs ? this.parts.staleFor(layer.needs) : 0;
      isFading ||= age > 0 && age < FADING;
      context.save();
      context.globalAlpha = 1 - (1 - FADED) * Math.min(age / FADING, 1);
      layer.draw(paint);
      context.restore();
    }
    paint.finish();
    if (isFading) this.#fade = setTimeout(() => this.redraw(), FADE_STEP);
    this.drawn.send();
  }
}
