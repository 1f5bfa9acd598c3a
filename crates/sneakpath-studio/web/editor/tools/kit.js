// What the tools share: which one is in hand, what the pointer is over, and what to show beside it.

import { Signal } from "../../viewer/signal.js";
import { Bodies } from "./bodies.js";
import { Snapping } from "./snapping.js";
import { RISE } from "./storeys.js";

/** @import { Point, Rect } from "../../viewer/level.js" */
/** @import { Paint } from "../../viewer/paint.js" */
/** @import { Drag, Pointer } from "../../viewer/viewer.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Path } from "../tree.js" */

/**
 * @typedef {object} Tool
 * @property {string} id The body's `data-tool`, and mostly the kind of thing that it makes.
 * @property {string} name
 * @property {string} key
 * @property {string} icon
 * @property {string} hint
 * @property {(kit: Kit, id: string) => Gesture} begin
 * @property {boolean} [isFirstOfGroup]
 */
/**
 * A tool in use.
 * @typedef {object} Gesture
 * @property {(pointer: Pointer) => Drag} press
 * @property {(pointer: Pointer) => void} hover
 * @property {(centre: Pointer) => void} [enter] The key does at the middle of the view what a click would.
 * @property {() => boolean} [stop] Ends a series of clicks, and tells whether there was one.
 * @property {() => boolean} [back] Takes back the last click of an outline, and tells whether there was one.
 * @property {(paint: Paint) => void} [draw]
 */
/**
 * What is shown only while the pointer is where it is.
 * @typedef {object} Aids
 * @property {string} [cursor]
 * @property {Path} [over] The thing that a click would select.
 * @property {string} [handle] The id of the handle that a press would take.
 * @property {Point} [aim] Where a click would land.
 * @property {Point[]} [ghost] The outline that a click would make.
 * @property {Rect} [marquee]
 * @property {{ text: string, at: Point }} [reading]
 */

/** Stops are shown for a selection of no more things than this. */
const MOST_OPEN = 12;

export class Kit {
  /** @type {Aids} */
  aids = {};
  /** @type {string | undefined} The id of the handle that the arrow keys and Delete act on. */
  handle;
  /** Whether a button is down on the plan, so that keys must wait. */
  isPressed = false;
  /** Whether a key was used after the pointer, so that the middle of the view is where things go. */
  isByKeys = false;
  /** Of new walls and floors, in metres. */
  sizes = { thickness: 0.2, elevation: RISE };
  /** @type {string | undefined} The name of a new floor that the view is yet to go to. */
  climbTo;
  /** The tool, or the handle that the keys act on, is another. */
  changed = new Signal();

  /**
   * @param {Editor} editor
   * @param {Tool[]} tools The first selects.
   */
  constructor(editor, tools) {
    this.editor = editor;
    this.viewer = editor.viewer;
    this.tools = tools;
    this.snapping = new Snapping(this.viewer);
    this.bodies = new Bodies(this.viewer);
    this.tool = tools[0];
    this.gesture = this.tool.begin(this, this.tool.id);
  }

  get canEdit() {
    return this.viewer.mode === "plan" && !this.editor.isReadOnly;
  }

  get isSelecting() {
    return this.tool === this.tools[0];
  }

  /** @param {Tool} [tool] */
  take(tool = this.tools[0]) {
    this.tool = this.editor.isReadOnly ? this.tools[0] : tool;
    this.gesture = this.tool.begin(this, this.tool.id);
    document.body.dataset.tool = this.tool.id;
    this.hold();
    this.look();
  }

  /** @param {string} [handle] */
  hold(handle) {
    this.handle = handle;
    this.changed.send();
    this.viewer.redraw();
  }

  /**
   * Gives the plan the keys. Its focus ring is only for those who came by keyboard.
   * @param {boolean} isByKeys
   */
  focus(isByKeys) {
    const { canvas } = this.viewer.shell;
    canvas.focus({ preventScroll: true });
    canvas.classList.toggle("pointed-at", !isByKeys);
  }

  /** Works out the aids afresh, for wherever the pointer rests. */
  look() {
    if (this.isPressed) return;
    const { hover, mode } = this.viewer;
    this.snapping.guides = [];
    const pointer = this.isByKeys ? !this.isSelecting && this.centre() : hover;
    if (pointer && mode === "plan") this.gesture.hover(pointer);
    else this.show({});
  }

  /** @param {Aids} aids */
  show(aids) {
    if (JSON.stringify(aids) === JSON.stringify(this.aids)) return;
    this.aids = aids;
    this.viewer.shell.canvas.style.cursor = aids.cursor ?? "";
    this.viewer.redraw();
  }

  /** @returns {Pointer} One at the middle of the view. */
  centre() {
    const at = this.viewer.camera.centre;
    return { at, pixel: this.viewer.camera.toScreen(at), event: new PointerEvent("pointerdown") };
  }

  /** The indices of the guards whose stops are shown. */
  openGuards() {
    const { selection } = this.editor;
    if (selection.length > MOST_OPEN && selection.some((path) => path[2] !== "route")) return [];
    return [...new Set(selection.filter((path) => path[0] === "guard").map((path) => Number(path[1])))];
  }
}
