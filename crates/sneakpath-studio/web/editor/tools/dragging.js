// Telling a click from a drag, and making a drag one step to undo.

import { number } from "../../viewer/dom.js";
import { distance, sizeOf } from "./geometry.js";

/** @import { Level, Rect } from "../../viewer/level.js" */
/** @import { Drag, Pointer } from "../../viewer/viewer.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Path } from "../tree.js" */

/** A press that strays no more pixels than this is a click. */
export const SLOP = 4;

/**
 * @param {Pointer} first
 * @param {() => void} click
 * @param {() => Drag | undefined} begin
 * @returns {Drag}
 */
export function clickOrDrag(first, click, begin) {
  /** @type {Drag | undefined} */
  let drag;
  return {
    move(pointer) {
      if (distance(pointer.pixel, first.pixel) > SLOP) drag ??= begin();
      drag?.move(pointer);
    },
    end: (pointer) => (drag ? drag.end(pointer) : click()),
    cancel: () => drag?.cancel?.(),
  };
}

/**
 * A drag that changes the level. Every change reruns the analysis, so one is made only for a new state.
 * @template State
 * @param {Editor} editor
 * @param {State} rest The state in which the level is as it was.
 * @param {(pointer: Pointer) => State} read
 * @param {(state: State) => [Level, Path[]?] | undefined} apply With nothing, the last result stays.
 * @returns {Drag}
 */
export function editing(editor, rest, read, apply) {
  if (!editor.isDragging) editor.beginDrag();
  const { level, selection } = editor;
  let last = JSON.stringify(rest);
  return {
    move(pointer) {
      // A reload from the disk ends the drag, and what it began from is gone.
      if (!editor.isDragging) return;
      const state = read(pointer);
      if (JSON.stringify(state) === last) return;
      last = JSON.stringify(state);
      if (last === JSON.stringify(rest)) return editor.change(level, selection);
      const result = apply(state);
      if (result) editor.change(...result);
    },
    end: () => editor.endDrag(),
    cancel: () => editor.endDrag(false),
  };
}

/** @type {(value: number) => string} */
export const metres = (value) => `${number(value, 2)} m`;

/** @type {(box: Rect) => string} */
export const dimensions = (box) => `${number(sizeOf(box)[0], 2)} × ${metres(sizeOf(box)[1])}`;

/** @type {(at: number[]) => string} */
export const coordinates = ([x, y]) => `${number(x, 2)}, ${number(y, 2)}`;
