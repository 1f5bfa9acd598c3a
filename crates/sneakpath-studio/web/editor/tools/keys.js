// The shortcuts, and editing with the keyboard alone.

import { isForControl } from "../../viewer/dom.js";
import { AIM_RADIUS, boxOf, middleOf } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { deleteSelection, duplicateSelection } from "./commands.js";
import { boxBetween, holds, plus, roundTo, sizeOf, tidy } from "./geometry.js";
import { handlesOf } from "./handles.js";
import { showHelp } from "./help.js";
import { thingsShown } from "./picking.js";
import { LISTS, moved, pointsOf, replaced } from "./things.js";

/** @import { Point } from "../../viewer/level.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Thing } from "./things.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** Degrees for each press of an arrow. */
const TURN = 5;

/** @param {Kit} kit */
export function addKeys(kit) {
  document.addEventListener("keydown", (event) => {
    if (isForControl(event)) return;
    const action = event.key === "?" ? () => showHelp(kit.tools) : actionOf(kit, event);
    if (!action) return;
    // Escape also puts away whatever the viewer is showing.
    if (event.key !== "Escape") event.preventDefault();
    if (kit.isPressed) return;
    action();
    kit.look();
  });
}

/**
 * @param {Kit} kit
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf(kit, event) {
  const { editor, viewer, gesture } = kit;
  if (viewer.mode !== "plan") return undefined;
  const { shiftKey, key } = event;
  // Some keyboards make brackets with Alt, or with Ctrl and Alt.
  if ((key === "]" || key === "[") && !event.metaKey) return () => cycle(kit, key === "]" ? 1 : -1);
  if (event.altKey) return undefined;
  // A keyboard of another alphabet has its shortcuts where the Latin letters would be.
  const letter = /^[^ -~]$/.test(key) ? event.code.replace("Key", "") : key.toUpperCase();
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && letter === "A")
    return () => editor.select(thingsShown(viewer, LISTS).map(({ path }) => path));
  if (key === "Escape") return () => stepBack(kit);
  if (!kit.canEdit) return undefined;

  const isOnPlan = event.target === viewer.shell.canvas || event.target === document.body;
  if (Object.hasOwn(ARROWS, key))
    return isOnPlan ? arrowAction(kit, ARROWS[key], shiftKey, isCommand) : undefined;
  if (isCommand) {
    if (letter === "Z" && !shiftKey)
      return () => (kit.tool.id !== "guard" && gesture.back?.()) || editor.undo();
    if (letter === "Z" || letter === "Y") return () => editor.redo();
    return letter === "D" ? () => duplicateSelection(editor) : undefined;
  }
  if (key === "Delete" || key === "Backspace") return () => gesture.back?.() || remove(kit);
  if (key === "Enter")
    return () => (gesture.enter ? gesture.enter(kit.centre()) : nextHandle(kit, shiftKey ? -1 : 1));
  const tool = kit.tools.find((tool) => tool.key === letter);
  if (!tool) return undefined;
  return () => {
    kit.isByKeys = !viewer.hover;
    kit.take(tool);
    kit.focus(kit.isByKeys);
  };
}

/**
 * Lets go of the last thing that was taken up: the clicks so far, a handle, the tool, and then the selection.
 * @param {Kit} kit
 */
function stepBack(kit) {
  if (kit.gesture.stop?.()) kit.viewer.redraw();
  else if (kit.handle) kit.hold();
  else if (!kit.isSelecting) kit.take();
  else kit.editor.select([]);
}

/** @param {Kit} kit */
function remove(kit) {
  if (!kit.handle) return deleteSelection(kit.editor);
  const level = handlesOf(kit)
    .find(({ id }) => id === kit.handle)
    ?.remove?.();
  if (!level) return;
  kit.editor.change(level);
  kit.hold();
}

/**
 * Selects the next thing on the storey, with each guard's stops after it, and brings it into view.
 * @param {Kit} kit
 * @param {number} way
 */
function cycle(kit, way) {
  const { editor, viewer } = kit;
  const paths = thingsShown(viewer, LISTS).flatMap(({ path, thing }) => [
    path,
    ...(thing.route ?? []).flatMap(({ floor }, stop) =>
      viewer.isHere(floor) ? [[...path, "route", stop]] : [],
    ),
  ]);
  const now = String(editor.selection.at(-1));
  const index = paths.findIndex((path) => String(path) === now);
  const path = paths.at(index < 0 ? Math.min(way, 0) : (index + way) % paths.length);
  if (!path) return;
  kit.take();
  editor.select([path]);
  kit.focus(!viewer.hover);
  const { camera } = viewer;
  const at = middleOf({ polygon: pointsOf(getAt(editor.level, path)) });
  if (Number.isNaN(at[0]) || holds([60, 20, camera.width - 20, camera.height - 20], camera.toScreen(at)))
    return;
  [camera.centre, viewer.isFitted] = [at, false];
}

/**
 * After the last handle comes the thing as a whole.
 * @param {Kit} kit
 * @param {number} way
 */
function nextHandle(kit, way) {
  const ids = [undefined, ...handlesOf(kit).map(({ id }) => id)];
  kit.hold(ids.at((Math.max(ids.indexOf(kit.handle), 0) + way) % ids.length));
}

/**
 * The arrows move the handle that is held, or else the selection, or else the place at which Enter draws.
 * @param {Kit} kit
 * @param {Point} way
 * @param {boolean} isLong
 * @param {boolean} isResize
 */
function arrowAction(kit, way, isLong, isResize) {
  const { editor, viewer, snapping } = kit;
  const { level, selection } = editor;
  const step = snapping.nudge * (isLong ? 10 : 1);
  const by = plus([0, 0], [way[0] * step, way[1] * step]);
  const handle = kit.handle && handlesOf(kit).find(({ id }) => id === kit.handle);
  if (handle) {
    return () => {
      const { dial } = handle;
      const more = (way[0] + way[1]) * (dial?.unit === "°" ? (isLong ? 45 : TURN) : step);
      if (dial) return editor.change(dial.set(tidy(dial.value + more)));
      const made = handle.moveTo?.(plus(handle.at, by));
      if (!made || (handle.cursor === "ns-resize" && !by[1]) || (handle.cursor === "ew-resize" && !by[0]))
        return;
      editor.change(made.level, made.selection);
      if (!made.selection) kit.hold(made.handle ?? handle.id);
    };
  }
  if (kit.gesture.enter) {
    return () => {
      viewer.camera.centre = plus(viewer.camera.centre, by);
      [viewer.isFitted, kit.isByKeys] = [false, true];
      kit.hold();
    };
  }
  if (kit.tool.id === "bounds") {
    return () => editor.change(setAt(level, ["bounds"], resized("bounds", { rect: level.bounds }, by).rect));
  }
  if (!selection.length) return undefined;
  return () => {
    if (!isResize) return editor.change(moved(level, selection, by));
    const isResized = selection.some((path) => {
      const thing = getAt(level, path);
      return resized(path[0], thing, by) !== thing;
    });
    if (isResized) editor.change(replaced(level, selection, (thing, [kind]) => [resized(kind, thing, by)]));
  };
}

/**
 * An outline grows to the east and the north. What has a range or a radius grows in that.
 * @param {string | number} kind
 * @param {Thing} thing
 * @param {Point} by
 * @returns {Thing}
 */
function resized(kind, thing, by) {
  /** @param {number} length */
  const longer = (length) => (length + by[0] + by[1] > 1e-6 ? tidy(length + by[0] + by[1]) : length);
  if (thing.view) return { ...thing, view: { ...thing.view, range: longer(thing.view.range) } };
  if (thing.range !== undefined) return { ...thing, range: longer(thing.range) };
  if (thing.at && (kind === "goal" || kind === "objective")) {
    return { ...thing, radius: longer(thing.radius ?? AIM_RADIUS) };
  }
  if (!thing.rect && !thing.polygon) return thing;
  const box = boxOf(pointsOf(thing));
  const [before, after] = [sizeOf(box), plus(sizeOf(box), by)];
  if (Math.min(...before, ...after) <= 0) return thing;
  if (thing.rect) return { ...thing, rect: boxBetween(box, plus(box, after)) };
  /** @type {(at: Point, axis: number) => number} */
  const stretch = (at, axis) =>
    by[axis] ? roundTo(box[axis] + ((at[axis] - box[axis]) * after[axis]) / before[axis], 0.001) : at[axis];
  return { ...thing, polygon: pointsOf(thing).map((at) => [stretch(at, 0), stretch(at, 1)]) };
}
