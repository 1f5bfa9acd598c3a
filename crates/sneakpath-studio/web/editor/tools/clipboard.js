// Cut, copy and paste through the system's clipboard, so that things can go from one level to another.

import { ask } from "../../viewer/dom.js";
import { boxOf, middleOf } from "../../viewer/level.js";
import { copyOf, getAt } from "../tree.js";
import { BESIDE, deleteSelection, selectedItems } from "./commands.js";
import { minus, roundTo } from "./geometry.js";
import { floorKey, isShown, wallKeys } from "./storeys.js";
import { added, isStop, LISTS, placesOf, pointsOf, shifted } from "./things.js";

/** @import { Point } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Thing } from "./things.js" */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isNumber = (value) => typeof value === "number" && Math.abs(value) <= 1e6;
/** @type {(check: Check, least?: number, most?: number) => Check} */
const listOf =
  (check, least = 0, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(...needed: string[]) => Check} */
const tableOf =
  (...needed) =>
  (value) =>
    isObject(value) &&
    needed.every((key) => key.split("|").some((key) => Object.hasOwn(value, key))) &&
    Object.entries(value).every(([key, part]) => (CHECKS.get(key) ?? isNumber)(part));
const isPoint = listOf(isNumber, 2, 2);
/** @type {Check} */
const isSpot = (value) =>
  isPoint(value) ||
  (tableOf("at")(value) && Object.keys(value).every((key) => key === "at" || key === "floor"));

/**
 * The form of each key that is not a number. That much makes a thing safe to draw, and the program checks the rest.
 * @type {Map<string, Check>}
 */
const CHECKS = new Map(
  /** @type {[string, Check][]} */ ([
    ["name floor kind senses patrol signal", isText],
    ["open on one_way", (value) => typeof value === "boolean"],
    ["blocks opened_by used_by", (value) => isText(value) || listOf(isText)(value)],
    ["at", isPoint],
    ["rect", listOf(isNumber, 4, 4)],
    ["polygon", listOf(isPoint, 3)],
    ["start from to", isSpot],
    ["look", listOf(isNumber)],
    ["route", listOf((stop) => !stop?.route && tableOf("at")(stop), 1)],
    ["view", (view) => !view?.view && tableOf("angle", "range")(view)],
    ["meets", (value) => isObject(value) && Object.values(value).every(isNumber)],
  ]).flatMap(([keys, check]) => keys.split(" ").map((key) => [key, check])),
);

/** @type {Record<string, string[]>} The keys that a kind cannot be drawn without, if it is not an outline. */
const NEEDED = {
  guard: ["name", "route"],
  link: ["kind", "from", "to"],
  light: ["at", "range"],
  start: ["at"],
  object: ["at"],
  objective: ["at|rect|polygon"],
  floor: ["name", "elevation"],
};

/** @param {Kit} kit */
export function addClipboard(kit) {
  const { editor, viewer } = kit;
  /** @param {ClipboardEvent} event */
  const isForPlan = ({ target }) =>
    viewer.mode === "plan" &&
    !kit.isPressed &&
    !document.querySelector("dialog[open]") &&
    !(target instanceof Element && target.matches("input, textarea"));
  /** @param {ClipboardEvent} event */
  const copy = (event) => {
    const paths = selectedItems(editor).filter((path) => !isStop(path) && LISTS.includes(String(path[0])));
    if (!isForPlan(event) || !paths.length || String(getSelection())) return false;
    const things = paths.map((path) => [path[0], copyOf(getAt(editor.level, path))]);
    event.clipboardData?.setData("text/plain", JSON.stringify({ sneakpath: things }));
    event.preventDefault();
    return paths;
  };
  document.addEventListener("copy", copy);
  document.addEventListener("cut", (event) => {
    const paths = copy(event);
    if (!paths || !kit.canEdit) return;
    editor.select(paths);
    deleteSelection(editor);
  });
  document.addEventListener("paste", (event) => {
    if (!isForPlan(event) || !kit.canEdit) return;
    event.preventDefault();
    const things = read(event.clipboardData?.getData("text/plain") ?? "");
    if (things) return paste(kit, things);
    const text =
      "The clipboard holds nothing that this editor can place. Select things on a plan and copy them first.";
    ask("Nothing to paste", text, ["Close"]);
  });
}

/**
 * @param {string} text
 * @returns {[string, Thing][] | undefined}
 */
function read(text) {
  /** @type {Check} */
  const isEntry = (entry) =>
    LISTS.includes(entry[0]) && tableOf(...(NEEDED[entry[0]] ?? ["rect|polygon"]))(entry[1]);
  try {
    const things = copyOf(JSON.parse(text).sneakpath);
    return listOf(isEntry, 1)(things) ? things : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Things land under the pointer. Without it they keep their places, or go beside what is there already.
 * @param {Kit} kit
 * @param {[string, Thing][]} things
 */
function paste(kit, things) {
  const { editor, viewer, snapping } = kit;
  const points = things.flatMap(([, thing]) => pointsOf(thing));
  /** @type {Point} */
  let by = [0, 0];
  if (viewer.hover && !kit.isByKeys && points.length) {
    const [x, y] = minus(viewer.hover.at, middleOf({ rect: boxOf(points) }));
    by = [roundTo(x, snapping.nudge), roundTo(y, snapping.nudge)];
  } else {
    const [[kind, first]] = things;
    const alike = /** @type {Thing[]} */ (getAt(editor.level, [kind]) ?? []).filter((thing) =>
      isShown(viewer, kind, thing),
    );
    const taken = new Set(alike.map((thing) => String(pointsOf(thing))));
    while (pointsOf(first).length && taken.has(String(pointsOf(shifted(first, by))))) {
      by = [by[0] + BESIDE[0], by[1] + BESIDE[1]];
    }
  }
  const floors = things.flatMap(([kind, { name }]) => (kind === "floor" ? [name] : []));
  kit.take();
  editor.change(
    ...added(
      editor.level,
      things.map(([kind, thing]) => [
        kind,
        floors.length ? shifted(thing, by) : broughtHere(viewer, kind, shifted(thing, by)),
      ]),
    ),
  );
}

/**
 * A thing from another storey, or from a floor that this level lacks, is put on the floor that is shown.
 * @param {Viewer} viewer
 * @param {string} kind
 * @param {Thing} thing
 * @returns {Thing}
 */
function broughtHere(viewer, kind, thing) {
  const known = new Set([undefined, "ground", ...(viewer.level.floor ?? []).map(({ name }) => name)]);
  const isAtHome = isShown(viewer, kind, thing) && placesOf(thing).every(({ floor }) => known.has(floor));
  if (isAtHome || kind === "link") return thing;
  /** @type {<T extends Thing>(part: T, floor?: string) => T} */
  const on = (part, floor) => copyOf({ ...part, floor });
  if (kind === "wall") return on(thing, wallKeys(viewer).floor);
  if (!thing.route)
    return on(thing, floorKey(viewer, middleOf(thing)).floor ?? (kind === "zone" ? "ground" : undefined));
  const [start] = placesOf(thing).slice(thing.route.length);
  /** @type {<T extends { at: Point }>(place: T) => T} */
  const stood = (place) => on(place, floorKey(viewer, place.at).floor);
  return { ...thing, route: thing.route.map(stood), ...(start && { start: stood(start) }) };
}
