// The tools that make one thing at a time: outlines, openings, points and the bounds.

import { CAST } from "../../viewer/cast.js";
import { corners } from "../../viewer/level.js";
import { clickOrDrag, coordinates, dimensions, editing, metres, SLOP } from "./dragging.js";
import { boxBetween, boxRound, distance, minus, plus } from "./geometry.js";
import { handleAt } from "./handles.js";
import { boxed, withNew } from "./making.js";
import { WIDTH } from "./openings.js";
import { hoverHandle, pressHandle } from "./selecting.js";
import { constrained } from "./snapping.js";

/** @import { Level, Point } from "../../viewer/level.js" */
/** @import { Drag, Pointer } from "../../viewer/viewer.js" */
/** @import { Path } from "../tree.js" */
/** @import { Gesture, Kit } from "./kit.js" */

/** The range of a lamp that is put down with a click, in metres. */
const LAMP_RANGE = 6;

/**
 * Where a click lands. With Shift it keeps to an axis or a diagonal from `from`.
 * @param {Kit} kit
 * @param {Pointer} pointer
 * @param {{ isPulled?: boolean, from?: Point }} [options] `isPulled` is whether edges pull it, as the grid does.
 */
export function aimOf(kit, { at, event }, { isPulled = true, from } = {}) {
  const aim = kit.snapping.point(at, event, isPulled ? { level: kit.editor.level } : undefined);
  return from && event.shiftKey ? plus(from, constrained(minus(aim, from))) : aim;
}

/** @type {(kit: Kit, a: Point, b: Point) => boolean} Whether a second click is meant for the place of the first. */
export const isAgain = (kit, a, b) => distance(a, b) * kit.viewer.camera.scale <= SLOP;

/**
 * @param {Kit} kit
 * @param {Point} aim
 * @param {{ text?: string, ghost?: Point[] }} [more]
 */
export function showAim(kit, aim, { text = coordinates(aim), ghost } = {}) {
  kit.show({ cursor: "crosshair", aim, ghost, reading: { text, at: aim } });
}

/**
 * A drag makes a rectangle, and clicks make the corners of a polygon.
 * @param {Kit} kit
 * @param {string} kind
 * @returns {Gesture}
 */
export function outlines(kit, kind) {
  /** @type {Point[]} */
  let points = [];
  const close = () => {
    const polygon = points;
    points = [];
    if (polygon.length > 2) put(kit, kind, withNew(kit, kit.editor.level, kind, { polygon }));
  };
  /** @param {Pointer} pointer */
  const aim = (pointer) =>
    points.length > 2 && distance(pointer.at, points[0]) * kit.viewer.camera.scale < 2 * SLOP
      ? points[0]
      : aimOf(kit, pointer, { from: points.at(-1) });
  return {
    hover(pointer) {
      const [at, last] = [aim(pointer), points.at(-1)];
      const isBox = kit.isByKeys && !last;
      showAim(kit, at, {
        text: last && metres(distance(last, at)),
        ghost: isBox ? corners({ rect: boxRound(at, 1) }) : [...points, at],
      });
    },
    press(first) {
      const at = aim(first);
      const click = () => {
        const ends = [...points.slice(0, 1), ...points.slice(-1)];
        if (!ends.some((end) => isAgain(kit, end, at))) points.push(at);
        else if (points.length > 2) close();
      };
      return clickOrDrag(first, click, () => (points.length ? undefined : dragBox(kit, kind, at)));
    },
    enter(centre) {
      if (points.length) return close();
      put(kit, kind, withNew(kit, kit.editor.level, kind, { rect: boxRound(aimOf(kit, centre), 1) }));
    },
    stop: () => points.splice(0).length > 0,
    back: () => points.pop() !== undefined,
    draw(paint) {
      paint.line(points, { stroke: "accent", width: 1.5 });
      for (const at of points) paint.disc(at, 3.5, { fill: "panel", stroke: "accent", width: 1.5 });
    },
  };
}

/**
 * A click lets a door or a window into the wall under it, and a drag gives its width.
 * @param {Kit} kit
 * @param {string} kind
 * @returns {Gesture}
 */
export function openings(kit, kind) {
  /** @param {Pointer} pointer */
  const plan = (pointer) => {
    const [at, { level }] = [aimOf(kit, pointer), kit.editor];
    // Snapping may carry the pointer off a thin wall, so it is also tried along each axis alone.
    const tried = [at, [at[0], pointer.at[1]], [pointer.at[0], at[1]]].map((at) => boxBetween(at, at));
    return [...tried, boxRound(at, WIDTH / 2, 0)].map((box) => boxed(kit, level, kind, box)).find(Boolean);
  };
  /** @param {Pointer} pointer */
  const click = (pointer) => put(kit, kind, plan(pointer)?.make());
  return {
    hover: (pointer) => showAim(kit, aimOf(kit, pointer), { ghost: corners(plan(pointer) ?? {}) }),
    press: (first) =>
      clickOrDrag(
        first,
        () => click(first),
        () => dragBox(kit, kind, aimOf(kit, first)),
      ),
    enter: click,
  };
}

/**
 * A click puts down a point. A drag gives a lamp its range, and an aim an outline.
 * @param {Kit} kit
 * @param {string} kind
 * @returns {Gesture}
 */
export function points(kit, kind) {
  const { editor, snapping } = kit;
  const isLamp = kind === "light";
  /** @param {Pointer} pointer */
  const aim = (pointer) => aimOf(kit, pointer, { isPulled: isLamp });
  /** @param {Pointer} pointer */
  const click = (pointer) =>
    put(
      kit,
      kind,
      withNew(kit, editor.level, kind, { at: aim(pointer), ...(isLamp && { range: LAMP_RANGE }) }),
    );
  /** @param {Point} at */
  const dragRange = (at) => {
    const { level } = editor;
    /** @param {Pointer} pointer */
    const read = (pointer) => {
      const range = snapping.amount(distance(at, pointer.at), "m", pointer.event);
      kit.show({ cursor: "crosshair", reading: { text: metres(range), at: pointer.at } });
      return range;
    };
    return editing(editor, 0, read, (range) => withNew(kit, level, kind, { at, range }));
  };
  return {
    hover: (pointer) => showAim(kit, aim(pointer)),
    press: (first) =>
      clickOrDrag(
        first,
        () => click(first),
        () =>
          kind === "start" ? undefined : isLamp ? dragRange(aim(first)) : dragBox(kit, kind, aim(first)),
      ),
    enter: click,
  };
}

/**
 * The bounds have a rectangle's handles, and can be drawn afresh.
 * @param {Kit} kit
 * @returns {Gesture}
 */
export function bounds(kit) {
  kit.editor.select([]);
  return {
    hover(pointer) {
      if (kit.isByKeys) kit.show({});
      else if (!hoverHandle(kit, pointer.at)) showAim(kit, aimOf(kit, pointer));
    },
    press(first) {
      const handle = handleAt(kit, first.at);
      if (handle) return pressHandle(kit, handle, first);
      return clickOrDrag(
        first,
        () => kit.hold(),
        () => dragBox(kit, "bounds", aimOf(kit, first)),
      );
    },
  };
}

/**
 * @param {Kit} kit
 * @param {string} kind
 * @param {Point} from
 * @returns {Drag}
 */
function dragBox(kit, kind, from) {
  const { editor } = kit;
  const { level } = editor;
  /** @type {ReturnType<typeof boxed>} */
  let plan;
  /** @param {Pointer} pointer */
  const read = ({ at, event }) => {
    const by = minus(kit.snapping.point(at, event, { level }), from);
    const to = plus(from, event.shiftKey ? constrained(by, true) : by);
    const box = boxBetween(from, to);
    plan = distance(from, to) ? boxed(kit, level, kind, box) : undefined;
    showAim(kit, to, { text: dimensions(plan?.rect ?? box), ghost: corners(plan ?? { rect: box }) });
    return plan?.rect;
  };
  const drag = editing(editor, undefined, read, () => plan?.make());
  return {
    ...drag,
    end(pointer) {
      drag.end(pointer);
      if (plan) carryOn(kit, kind);
    },
  };
}

/**
 * @param {Kit} kit
 * @param {string} kind
 * @param {[Level, Path[]] | undefined} made
 */
function put(kit, kind, made) {
  if (!made) return;
  kit.editor.change(...made);
  carryOn(kit, kind);
}

/**
 * A tool stays in hand for the next thing, but for those of which one is made at a time.
 * @param {Kit} kit
 * @param {string} kind
 */
function carryOn(kit, kind) {
  if (kind === "floor") kit.climbTo = kit.editor.level.floor?.at(-1)?.name;
  if (kind === "floor" || kind === "goal") kit.take();
}

/**
 * The view goes to a new floor as soon as the program has told which storey that is.
 * @param {Kit} kit
 */
export function followNewFloors(kit) {
  const { viewer } = kit;
  viewer.parts.watch([CAST], () => {
    if (!kit.climbTo || !viewer.parts.get(CAST) || viewer.parts.isStale(CAST)) return;
    if (viewer.level.floor?.some(({ name }) => name === kit.climbTo))
      viewer.setStorey(viewer.storeyOf(kit.climbTo));
    kit.climbTo = undefined;
  });
}
