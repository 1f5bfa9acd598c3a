// What can be done to the selection as a whole. Each is one step to undo.

import { copyOf, getAt } from "../tree.js";
import { added, isStop, outermost, replaced, shifted } from "./things.js";

/** @import { Point } from "../../viewer/level.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Path } from "../tree.js" */
/** @import { Thing } from "./things.js" */

/** @type {Point} Where a copy goes, in metres from its original. */
export const BESIDE = [1, -1];

/**
 * What of the selection is an item of a list. A level has one player and one goal, so those are not.
 * @param {Editor} editor
 */
export function selectedItems(editor) {
  return outermost(editor.selection).filter((path) => typeof path.at(-1) === "number");
}

/**
 * A guard goes with its last stop. The player and the goal stay.
 * @param {Editor} editor
 */
export function deleteSelection(editor) {
  const { level } = editor;
  const items = selectedItems(editor);
  const stops = items.filter(isStop);
  const guards = [...new Set(stops.map((path) => Number(path[1])))];
  const emptied = guards.filter(
    (index) => stops.filter((path) => path[1] === index).length === level.guard?.[index].route.length,
  );
  const gone = [...items, ...emptied.map((index) => ["guard", index])];
  const isOneGuardTrimmed = guards.length === 1 && gone.length === stops.length;
  editor.change(
    replaced(level, gone, () => []),
    isOneGuardTrimmed ? [["guard", guards[0]]] : [],
  );
}

/**
 * The copies become the selection. That of a stop follows it in its route.
 * @param {Editor} editor
 * @param {Point} [by]
 */
export function duplicateSelection(editor, by = BESIDE) {
  const items = selectedItems(editor);
  /** @param {Thing} thing */
  const copy = (thing) => shifted(copyOf(thing), by);
  const stops = items.filter(isStop);
  const [level, paths] = added(
    replaced(editor.level, stops, (stop) => [stop, copy(stop)]),
    items.filter((path) => !isStop(path)).map((path) => [String(path[0]), copy(getAt(editor.level, path))]),
  );
  /** @type {(stop: Path) => Path} */
  const copyPath = (stop) => {
    const upToIt = stops.filter((other) => other[1] === stop[1] && other[3] <= stop[3]);
    return stop.with(3, Number(stop[3]) + upToIt.length);
  };
  editor.change(level, [...paths, ...stops.map(copyPath)]);
}
