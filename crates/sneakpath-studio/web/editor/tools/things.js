// What the tools can take hold of in a level, and changing many such things at once.

import { corners, placeOf } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { plus } from "./geometry.js";

/** @import { Aim, Guard, Level, Point, Spot, Stop } from "../../viewer/level.js" */
/** @import { Path } from "../tree.js" */

/**
 * Any table that has a place, with the keys that the tools read.
 * @typedef {Aim & Partial<Guard & Stop & Fitting>} Thing
 */
/**
 * @typedef {object} Fitting
 * @property {Spot} from
 * @property {Spot} to
 * @property {number} range
 * @property {number} angle
 * @property {number} direction
 * @property {number} height
 * @property {number} base
 */

/** These lie under the rest, so a drag inside one that is not selected begins a marquee. */
export const AREAS = ["zone", "surface", "noise", "floor"];
export const SOLIDS = ["door", "window", "wall"];
/** The lists of things that have a place, in the order in which the keys go through them. */
export const LISTS = ["guard", "objective", "start", "light", "link", "object", ...SOLIDS, ...AREAS];

/** @type {(level: Level, kind: string | number) => Thing[]} */
export const listOf = (level, kind) => getAt(level, [kind]) ?? [];

/** @type {(path: Path) => boolean} */
export const isStop = (path) => path[0] === "guard" && path.length === 4;

/**
 * Every point of a thing, with its floor.
 * @param {Thing} thing
 * @returns {{ at: Point, floor?: string }[]}
 */
export function placesOf(thing) {
  const { at, floor, start, route, from, to } = thing;
  if (route) return start ? [...route, placeOf(start)] : route;
  if (from && to) return [from, to].map(placeOf);
  const point = at ?? (start && placeOf(start).at);
  return (point ? [point] : corners(thing)).map((at) => ({ at, floor }));
}

/** @type {(thing: Thing) => Point[]} */
export const pointsOf = (thing) => placesOf(thing).map(({ at }) => at);

/** @type {(spot: Spot, at: Point) => Spot} In the form that it had. */
export const spotAt = (spot, at) => (Array.isArray(spot) ? at : { ...spot, at });

/**
 * @param {Thing} thing
 * @param {Point} by
 * @returns {Thing}
 */
export function shifted(thing, by) {
  const moved = { ...thing };
  if (thing.rect) moved.rect = [...plus(thing.rect, by), ...plus(thing.rect.slice(2), by)];
  if (thing.polygon) moved.polygon = thing.polygon.map((at) => plus(at, by));
  if (thing.at) moved.at = plus(thing.at, by);
  if (thing.route) moved.route = thing.route.map((stop) => ({ ...stop, at: plus(stop.at, by) }));
  for (const key of /** @type {const} */ (["start", "from", "to"])) {
    // A rule's `start` is a name.
    const spot = thing[key];
    if (typeof spot === "object") moved[key] = spotAt(spot, plus(placeOf(spot).at, by));
  }
  return moved;
}

/**
 * Without the stops of guards that are there whole.
 * @param {Path[]} paths
 */
export function outermost(paths) {
  const guards = new Set(paths.filter((path) => path[0] === "guard" && !isStop(path)).map((path) => path[1]));
  return paths.filter((path) => !isStop(path) || !guards.has(path[1]));
}

/**
 * Replaces each thing by any number of others. A list is copied once, however many of its items change.
 * @param {Level} level
 * @param {Path[]} paths
 * @param {(thing: Thing, path: Path) => Thing[]} replace
 */
export function replaced(level, paths, replace) {
  /** @type {Map<string, { list: Path, items: Set<unknown> }>} */
  const groups = new Map();
  for (const path of outermost(paths)) {
    if (path.length === 1) level = setAt(level, path, replace(getAt(level, path), path)[0]);
    else {
      const list = path.slice(0, -1);
      const group = groups.get(String(list)) ?? { list, items: new Set() };
      groups.set(String(list), group);
      group.items.add(path.at(-1));
    }
  }
  // Stops go first, while their guards still have the same places in the list.
  for (const { list, items } of [...groups.values()].sort((a, b) => b.list.length - a.list.length)) {
    const things = /** @type {Thing[]} */ (getAt(level, list)).flatMap((thing, index) =>
      items.has(index) ? replace(thing, [...list, index]) : [thing],
    );
    level = setAt(level, list, things.length ? things : undefined);
  }
  return level;
}

/** @type {(level: Level, paths: Path[], by: Point) => Level} */
export const moved = (level, paths, by) =>
  by[0] || by[1] ? replaced(level, paths, (thing) => [shifted(thing, by)]) : level;

/**
 * Adds things at the ends of their lists. A name that is taken is given a number.
 * @param {Level} level
 * @param {[string, Thing][]} things Each with its kind.
 * @returns {[Level, Path[]]}
 */
export function added(level, things) {
  /** @type {Path[]} */
  const paths = [];
  for (const kind of new Set(things.map(([kind]) => kind))) {
    const list = [...listOf(level, kind)];
    const fresh = namer(level, kind);
    for (const [, thing] of things.filter((entry) => entry[0] === kind)) {
      paths.push([kind, list.length]);
      list.push(thing.name === undefined ? thing : { ...thing, name: fresh(thing.name) });
    }
    level = setAt(level, [kind], list);
  }
  return [level, paths];
}

/**
 * @param {Level} level
 * @param {string} kind
 */
function namer(level, kind) {
  const taken = new Set(listOf(level, kind).map(({ name }) => name));
  if (kind === "floor") taken.add("ground");
  if (kind === "start") taken.add(level.player.start_name ?? "main");
  /** @param {string} wanted */
  return (wanted) => {
    // A name may have 200 characters.
    const stem = [...wanted.replace(/ \d+$/, "")].slice(0, 190).join("");
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
    taken.add(name);
    return name;
  };
}
