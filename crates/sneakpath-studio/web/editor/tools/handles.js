// The handles that reshape the one thing that is selected, or the bounds.

import { AIM_RADIUS, boxOf, corners } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { headingHandle, lengthHandle, spotHandle, widthHandle } from "./dials.js";
import { coordinates, dimensions } from "./dragging.js";
import { along, boxBetween, distance, distanceTo, edgesOf, halfway, plus, sizeOf } from "./geometry.js";
import { guardHandles } from "./guard-handles.js";
import { LINE_REACH } from "./picking.js";
import { isShown } from "./storeys.js";

/** @import { Level, Point, Rect } from "../../viewer/level.js" */
/** @import { Path } from "../tree.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Thing } from "./things.js" */

/**
 * It stands for a place, and has `moveTo`, or for a number, and has `dial`. Each changes the level as it was
 * when the handle was made.
 * @typedef {object} Handle
 * @property {string} id What it is called.
 * @property {Point} at
 * @property {"square" | "round" | "plus" | "edge"} shape
 * @property {Point} [shownAt] Where it is drawn, if not at `at`.
 * @property {Point[]} [edge] It is also taken anywhere along this.
 * @property {Point} [pivot] A line joins it to this.
 * @property {string} [cursor]
 * @property {boolean} [isBody] It needs room to stand in, so edges must not pull it.
 * @property {(to: Point) => Reshaped | undefined} [moveTo]
 * @property {Dial} [dial]
 * @property {() => Level} [remove]
 * @property {(to: Point) => Level} [split] Makes a corner of it.
 */
/** @typedef {{ level: Level, reading: string, selection?: Path[], handle?: string }} Reshaped */
/** @typedef {{ value: number, unit: "m" | "°", read(at: Point): number, set(value: number): Level }} Dial */

/** In pixels: how near the pointer must be, and the thinnest box that has corner handles. */
const [REACH, THIN] = [7, 18];

/** @param {Kit} kit */
export function handlesOf(kit) {
  const { level, selection } = kit.editor;
  if (!kit.canEdit) return [];
  if (kit.tool.id === "bounds") return boxHandles(kit, ["bounds"]);
  if (!kit.isSelecting || selection.length !== 1) return [];
  const [path] = selection;
  /** @type {Thing} */
  const thing = getAt(level, path);
  if (path[0] === "rule" || !isShown(kit.viewer, path[0], thing)) return [];
  if (thing.rect) return boxHandles(kit, [...path, "rect"]);
  if (thing.polygon) return cornerHandles(kit, [...path, "polygon"]);
  if (path[0] === "guard") return guardHandles(kit, path);
  if (path[0] === "link")
    return ["from", "to"].map((end) => spotHandle(level, [...path, end], `"${end}" end`));
  if (thing.at && path[0] === "light") {
    const { at, range = 0, angle = 360, direction = 0 } = thing;
    const reach = lengthHandle(level, [...path, "range"], at, direction, range);
    if (angle >= 360) return [reach];
    return [
      reach,
      headingHandle(level, [...path, "direction"], "direction", at, direction, range / 2),
      widthHandle(level, [...path, "angle"], at, direction, range),
    ];
  }
  if (!thing.at || !["goal", "objective"].includes(String(path[0]))) return [];
  const radius = thing.radius ?? AIM_RADIUS;
  const shownAt = along(thing.at, 0, Math.max(radius, THIN / kit.viewer.camera.scale));
  return [{ ...lengthHandle(level, [...path, "radius"], thing.at, 0, radius), shownAt }];
}

/**
 * @param {Kit} kit
 * @param {Point} at
 */
export function handleAt(kit, at) {
  const [all, { scale }] = [handlesOf(kit), kit.viewer.camera];
  /** @param {Handle} handle */
  const gap = (handle) => distance(handle.shownAt ?? handle.at, at) * scale;
  const [nearest] = all.filter((handle) => gap(handle) <= REACH).sort((a, b) => gap(a) - gap(b));
  if (nearest && nearest.shape !== "edge") return nearest;
  return all.find(({ edge }) => edge && distanceTo(edge, at) * scale <= LINE_REACH);
}

/**
 * A box too thin for its own corners has its sides' handles outside it, so that it can still be picked up.
 * @param {Kit} kit
 * @param {Path} path
 * @returns {Handle[]}
 */
function boxHandles({ editor: { level }, viewer: { camera } }, path) {
  /** @type {Rect} */
  const box = getAt(level, path);
  const outline = corners({ rect: box });
  const isThin = sizeOf(box).map((size) => size * camera.scale < THIN);
  /** @type {(sides: number[]) => Handle["moveTo"]} Each is an index in the box. */
  const mover = (sides) => (to) => {
    const all = box.map((value, side) => (sides.includes(side) ? to[side % 2] : value));
    const rect = boxBetween(all, all.slice(2));
    return sizeOf(rect).includes(0)
      ? undefined
      : { level: setAt(level, path, rect), reading: dimensions(rect) };
  };
  const sides = edgesOf(outline).map((edge, index) => {
    const [side, at] = [(index + 1) % 4, halfway(...edge)];
    const [axis, out] = [side % 2, ((side < 2 ? -1 : 1) * (REACH + 3)) / camera.scale];
    /** @type {Handle} */
    const handle = {
      id: `${["west", "south", "east", "north"][side]} side`,
      at,
      shape: isThin.includes(true) ? "square" : "edge",
      cursor: axis ? "ns-resize" : "ew-resize",
      moveTo: mover([side]),
      ...(isThin[axis] ? { shownAt: plus(at, axis ? [0, out] : [out, 0]) } : { edge }),
    };
    if (path.length > 1) {
      const [owner, polygon] = [
        path.slice(0, -1),
        (/** @type {Point} */ to) => outline.toSpliced(index + 1, 0, to),
      ];
      handle.split = (to) => setAt(setAt(level, path, undefined), [...owner, "polygon"], polygon(to));
    }
    return handle;
  });
  if (isThin.includes(true)) return sides;
  const tips = outline.map((at, index) => ({
    id: `${["south-west", "south-east", "north-east", "north-west"][index]} corner`,
    at,
    shape: /** @type {const} */ ("square"),
    cursor: index % 2 ? "nwse-resize" : "nesw-resize",
    moveTo: mover([index, (index + 1) % 4]),
  }));
  return [...sides, ...tips];
}

/**
 * @param {Kit} kit
 * @param {Path} path
 * @returns {Handle[]}
 */
function cornerHandles({ editor: { level }, viewer: { camera } }, path) {
  /** @type {Point[]} */
  const outline = getAt(level, path);
  /** @type {(index: number, replaced: number) => Handle["moveTo"]} */
  const mover = (index, replaced) => (to) => {
    const polygon = outline.toSpliced(index, replaced, to);
    const reading = `${coordinates(to)} · ${dimensions(boxOf(polygon))}`;
    return { level: setAt(level, path, polygon), reading, handle: `corner ${index + 1}` };
  };
  return edgesOf(outline).flatMap(([at, next], index) => {
    /** @type {Handle} */
    const corner = { id: `corner ${index + 1}`, at, shape: "square", moveTo: mover(index, 1) };
    if (outline.length > 3) corner.remove = () => setAt(level, [...path, index], undefined);
    if (distance(at, next) * camera.scale < 2 * THIN) return [corner];
    const id = `new corner after ${index + 1}`;
    return [corner, { id, at: halfway(at, next), shape: "plus", moveTo: mover(index + 1, 0) }];
  });
}
