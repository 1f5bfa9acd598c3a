// The tool that selects, moves and reshapes.

import { boxOf, corners } from "../../viewer/level.js";
import { getAt } from "../tree.js";
import { duplicateSelection } from "./commands.js";
import { dialReading } from "./dials.js";
import { clickOrDrag, coordinates, editing } from "./dragging.js";
import { boxBetween, distance, minus, plus } from "./geometry.js";
import { handleAt } from "./handles.js";
import { pick, pickIn } from "./picking.js";
import { constrained } from "./snapping.js";
import { moved, pointsOf } from "./things.js";

/** @import { Point } from "../../viewer/level.js" */
/** @import { Drag, Pointer } from "../../viewer/viewer.js" */
/** @import { Path } from "../tree.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Gesture, Kit } from "./kit.js" */

/**
 * @param {Kit} kit
 * @returns {Gesture}
 */
export function selecting(kit) {
  const { editor } = kit;
  /** @param {Path} path */
  const isSelected = (path) =>
    editor.selection.some((other) => other[1] === path[1] && String(other) === String(path));
  return {
    hover({ at }) {
      if (hoverHandle(kit, at)) return;
      const hit = pick(kit, at);
      const isLoose = hit && (!hit.isBackdrop || isSelected(hit.path));
      kit.show(isLoose ? { over: hit.path, cursor: kit.canEdit ? "move" : "pointer" } : {});
    },
    press(first) {
      const handle = handleAt(kit, first.at);
      if (handle) return pressHandle(kit, handle, first);
      kit.hold();
      const [hit, { shiftKey }] = [pick(kit, first.at), first.event];
      const click = () => {
        if (!hit) return shiftKey ? undefined : editor.select([]);
        const others = editor.selection.filter((path) => String(path) !== String(hit.path));
        editor.select(shiftKey && isSelected(hit.path) ? others : [...(shiftKey ? others : []), hit.path]);
      };
      return clickOrDrag(first, click, () => {
        if (editor.isReadOnly && !shiftKey) return pan(kit, first);
        const isHeld = hit && kit.canEdit && (!hit.isBackdrop || isSelected(hit.path));
        if (!isHeld || !pointsOf(getAt(editor.level, hit.path)).length) return marquee(kit, first);
        if (!isSelected(hit.path)) click();
        return move(kit, hit.path, first);
      });
    },
  };
}

/**
 * Whether there is a handle here, which is then lit.
 * @param {Kit} kit
 * @param {Point} at
 */
export function hoverHandle(kit, at) {
  const handle = handleAt(kit, at);
  if (!handle) return false;
  const { id, cursor = handle.shape === "plus" ? "copy" : "pointer", dial } = handle;
  const text = dial && handle.shape !== "plus" ? `${id}: ${dialReading(dial, dial.value)}` : undefined;
  kit.show({ handle: id, cursor, reading: text ? { text, at: handle.at } : undefined });
  return true;
}

/**
 * @param {Kit} kit
 * @param {Handle} handle
 * @param {Pointer} first
 */
export function pressHandle(kit, handle, first) {
  const { editor, snapping } = kit;
  const { dial, id, cursor = "grabbing" } = handle;
  const isNew = handle.shape === "plus";
  /** @param {Pointer} pointer */
  const placeOf = (pointer) => plus(handle.at, minus(pointer.at, first.at));
  const click = () => {
    const made = isNew ? handle.moveTo?.(handle.at) : undefined;
    if (made) editor.change(made.level, made.selection);
    else if (isNew && dial) editor.change(dial.set(dial.value));
    // A side that the arrow keys took over unasked would surprise, so only what Delete can remove is held.
    kit.hold(made ? made.handle : isNew || handle.remove ? id : undefined);
  };
  return clickOrDrag(first, click, () => {
    kit.hold();
    if (dial) {
      /** @param {Pointer} pointer */
      const read = (pointer) => {
        const value = snapping.amount(dial.read(placeOf(pointer)), dial.unit, pointer.event);
        kit.show({ cursor, handle: id, reading: { text: dialReading(dial, value), at: pointer.at } });
        return value;
      };
      return editing(editor, isNew ? NaN : dial.value, read, (value) => [dial.set(value)]);
    }
    const except = new Set(kit.isSelecting ? editor.selection.map(String) : ["bounds"]);
    const edges = handle.isBody ? undefined : { level: editor.level, except };
    /** @param {Pointer} pointer */
    const read = (pointer) => {
      const by = minus(snapping.point(placeOf(pointer), pointer.event, edges), handle.at);
      const step = pointer.event.shiftKey ? constrained(by) : by;
      // A side moves only across itself.
      const to = plus(handle.at, [
        cursor === "ns-resize" ? 0 : step[0],
        cursor === "ew-resize" ? 0 : step[1],
      ]);
      const text = handle.moveTo?.(to)?.reading;
      kit.show({ cursor, handle: id, reading: text ? { text, at: pointer.at } : undefined });
      return to;
    };
    return editing(editor, isNew ? undefined : handle.at, read, (to) => {
      const made = to && handle.moveTo?.(to);
      return made && [made.level, made.selection];
    });
  });
}

/**
 * Makes a corner on the side of a rectangle, which becomes a polygon.
 * @param {Kit} kit
 * @param {MouseEvent} event
 */
export function doubleClick(kit, event) {
  const at = kit.viewer.camera.toWorld([event.offsetX, event.offsetY]);
  const handle = kit.isSelecting ? handleAt(kit, at) : undefined;
  if (!handle?.edge || !handle.split) return;
  const to = kit.snapping.point(at, event);
  /** @type {Point} */
  const corner = handle.cursor === "ns-resize" ? [to[0], handle.at[1]] : [handle.at[0], to[1]];
  if (handle.edge.every((end) => distance(end, corner) > 0)) kit.editor.change(handle.split(corner));
}

/**
 * The thing in hand is what snaps, and the rest of the selection keeps its place beside it.
 * @param {Kit} kit
 * @param {Path} held
 * @param {Pointer} first
 * @returns {Drag}
 */
function move(kit, held, first) {
  const { editor, snapping } = kit;
  const thing = getAt(editor.level, held);
  const [points, isSolid] = [pointsOf(thing), corners(thing).length > 0 || held[0] === "light"];
  const anchor = points.reduce((a, b) => (distance(b, first.at) < distance(a, first.at) ? b : a));
  const box = boxOf(points);
  editor.beginDrag();
  if (first.event.altKey) duplicateSelection(editor, [0, 0]);
  const { level, selection } = editor;
  const edges = isSolid ? { level, except: new Set(selection.map(String)) } : undefined;
  /** @param {Pointer} pointer */
  const read = ({ at, event }) => {
    const raw = minus(at, first.at);
    const pull = snapping.pull(
      plus(anchor, raw),
      [...plus(box, raw), ...plus(box.slice(2), raw)],
      event,
      edges,
    );
    const by = event.shiftKey ? constrained(plus(raw, pull)) : plus(raw, pull);
    kit.show({ cursor: "move", reading: { text: coordinates(plus(anchor, by)), at } });
    return by;
  };
  return editing(editor, /** @type {Point} */ ([0, 0]), read, (by) => [moved(level, selection, by)]);
}

/**
 * @param {Kit} kit
 * @param {Pointer} first
 * @returns {Drag}
 */
function marquee(kit, first) {
  const { editor } = kit;
  const [before, open] = [editor.selection, kit.openGuards()];
  const kept = first.event.shiftKey ? before : [];
  const known = new Set(kept.map(String));
  return {
    move({ at }) {
      const box = boxBetween(first.at, at);
      kit.show({ marquee: box });
      const paths = [...kept, ...pickIn(kit, box, open).filter((path) => !known.has(String(path)))];
      if (String(paths) !== String(editor.selection)) editor.select(paths);
    },
    end() {},
    cancel: () => editor.select(before),
  };
}

/**
 * @param {Kit} kit
 * @param {Pointer} first
 * @returns {Drag}
 */
export function pan(kit, first) {
  const { viewer } = kit;
  kit.show({ cursor: "grabbing" });
  return {
    move({ pixel }) {
      const [x, y] = viewer.camera.toScreen(first.at);
      viewer.camera.slide(pixel[0] - x, pixel[1] - y);
      viewer.isFitted = false;
      viewer.redraw();
    },
    end() {},
  };
}
