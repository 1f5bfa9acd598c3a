// The tools that go from point to point: a run of walls, a link and a guard's stops.

import { corners, GROUND } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { clickOrDrag, editing, metres } from "./dragging.js";
import { aimOf, isAgain, showAim } from "./drawing.js";
import { distance, headingOf, wrapped } from "./geometry.js";
import { LOOK_WAIT } from "./guard-handles.js";
import { landing, linkBetween, segment, withNew } from "./making.js";
import { floorKey } from "./storeys.js";
import { added } from "./things.js";

/** @import { Point, Stop } from "../../viewer/level.js" */
/** @import { Pointer } from "../../viewer/viewer.js" */
/** @import { Gesture, Kit } from "./kit.js" */
/** @import { Place } from "./making.js" */

/** The cone of a new guard, in degrees and metres. */
const VIEW = { angle: 90, range: 6 };

/**
 * A gesture in which a drag is the same as a click at each of its ends.
 * @param {(pointer: Pointer) => void} click
 * @param {Gesture["hover"]} hover
 * @param {() => boolean} stop
 * @returns {Gesture}
 */
function stepwise(click, hover, stop) {
  let isByMouse = false;
  return {
    hover,
    stop,
    press(first) {
      isByMouse = true;
      click(first);
      return clickOrDrag(
        first,
        () => {},
        () => ({ move: hover, end: click, cancel: stop }),
      );
    },
    enter(centre) {
      if (!(isByMouse && stop())) click(centre);
      isByMouse = false;
    },
  };
}

/**
 * Each click adds a wall from the last. A click on the last point ends the run, and one on the first shuts it.
 * @param {Kit} kit
 */
export function run(kit) {
  const { editor } = kit;
  /** @type {{ at: Point, walls: unknown }[]} Each with the level's walls once it was added, so as to follow an undo. */
  let points = [];
  const last = () => points.findLast(({ walls }) => walls === editor.level.wall)?.at ?? points.at(-1)?.at;
  // Edges do not pull, as the points are on the walls' middle lines.
  /** @param {Pointer} pointer */
  const aim = (pointer) =>
    [points[0]?.at, last()].find((at) => at && isAgain(kit, at, pointer.at)) ??
    aimOf(kit, pointer, { isPulled: false, from: last() });
  const stop = () => points.splice(0).length > 0;
  /** @param {Pointer} pointer */
  const click = (pointer) => {
    const [from, at] = [last(), aim(pointer)];
    if (from && isAgain(kit, from, at)) return void stop();
    if (from) editor.change(...withNew(kit, editor.level, "wall", segment(from, at, kit.sizes.thickness)));
    points = from && isAgain(kit, points[0].at, at) ? [] : [...points, { at, walls: editor.level.wall }];
  };
  /** @param {Pointer} pointer */
  const hover = (pointer) => {
    const [from, at] = [last(), aim(pointer)];
    const ghost = from && corners(segment(from, at, kit.sizes.thickness));
    showAim(kit, at, { text: from && metres(distance(from, at)), ghost });
  };
  return stepwise(click, hover, stop);
}

/**
 * Two clicks give a link's ends. The floor that is shown may change between them.
 * @param {Kit} kit
 */
export function link(kit) {
  const { editor, viewer } = kit;
  /** @type {Place[]} The first end, once there is one. */
  const begun = [];
  /** @param {Pointer} pointer */
  const aim = (pointer) => aimOf(kit, pointer, { isPulled: false, from: begun[0]?.at });
  /** @param {Pointer} pointer */
  const click = (pointer) => {
    const [at, from] = [aim(pointer), begun.pop()];
    if (!from) return void begun.push({ at, ...floorKey(viewer, at) });
    const to = landing(viewer, from, at);
    if (to.floor === from.floor && isAgain(kit, from.at, at)) return;
    editor.change(...added(editor.level, [["link", linkBetween(viewer, from, to)]]));
  };
  /** @param {Pointer} pointer */
  const hover = (pointer) => {
    const [at, [from]] = [aim(pointer), begun];
    if (!from) return showAim(kit, at);
    const to = landing(viewer, from, at);
    const text = `${linkBetween(viewer, from, to).kind} to ${to.floor ?? GROUND} · ${metres(distance(from.at, at))}`;
    showAim(kit, at, { text, ghost: [from.at, at] });
  };
  return stepwise(click, hover, () => begun.splice(0).length > 0);
}

/**
 * The first click makes a guard, and each one after it adds a stop. A drag also gives the stop a heading.
 * @param {Kit} kit
 * @returns {Gesture}
 */
export function guard(kit) {
  const { editor, viewer, snapping } = kit;
  /** @type {number | undefined} */
  let index;
  let isByMouse = false;
  /** @returns {Stop[]} None if the guard has been undone or deleted. */
  const route = () => (index !== undefined && getAt(editor.level, ["guard", index, "route"])) || [];
  /** @param {Pointer} pointer */
  const aim = (pointer) => aimOf(kit, pointer, { isPulled: false, from: route().at(-1)?.at });
  /**
   * @param {Stop} stop
   * @param {Stop[]} before
   * @returns {ReturnType<typeof added>}
   */
  const withStop = (stop, before, level = editor.level) => {
    if (!before.length) index = level.guard?.length ?? 0;
    const path = ["guard", Number(index)];
    if (before.length) return [setAt(level, [...path, "route"], [...before, stop]), [path]];
    return added(level, [["guard", { name: "guard 1", view: VIEW, route: [stop] }]]);
  };
  const stop = () => {
    const isBegun = route().length > 0;
    if (isBegun) kit.take();
    return isBegun;
  };
  /** @param {Point} at */
  const click = (at) => {
    const [place, stops] = [{ at, ...floorKey(viewer, at) }, route()];
    const ends = [...stops.slice(0, 1), ...stops.slice(-1)];
    if (ends.some((end) => end.floor === place.floor && isAgain(kit, end.at, at))) stop();
    else editor.change(...withStop(place, stops));
  };
  /** @param {Point} at */
  const dragLook = (at) => {
    const [{ level }, before] = [editor, route()];
    /** @param {Pointer} pointer */
    const read = (pointer) => {
      const heading = wrapped(snapping.amount(headingOf(at, pointer.at), "°", pointer.event));
      kit.show({
        cursor: "crosshair",
        ghost: [at, pointer.at],
        reading: { text: `look ${heading}°`, at: pointer.at },
      });
      return heading;
    };
    return editing(editor, NaN, read, (heading) =>
      withStop({ at, ...floorKey(viewer, at), wait: LOOK_WAIT, look: [heading] }, before, level),
    );
  };
  return {
    stop,
    hover(pointer) {
      const [at, from] = [aim(pointer), route().at(-1)?.at];
      showAim(kit, at, from && { text: metres(distance(from, at)), ghost: [from, at] });
    },
    press(first) {
      const at = aim(first);
      isByMouse = true;
      return clickOrDrag(
        first,
        () => click(at),
        () => dragLook(at),
      );
    },
    enter(centre) {
      if (!(isByMouse && stop())) click(aim(centre));
      isByMouse = false;
    },
    back() {
      const last = route().length - 1;
      if (last > 0) editor.change(setAt(editor.level, ["guard", Number(index), "route", last], undefined));
      return last > 0;
    },
  };
}
