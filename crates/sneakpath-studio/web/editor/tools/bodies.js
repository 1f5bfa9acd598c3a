// Where each guard stands at the time shown, even when the level has changed since its patrol was solved.

import { CAST, poseAt } from "../../viewer/cast.js";
import { distance, headingOf, minus, plus } from "./geometry.js";

/** @import { Patrol } from "../../viewer/cast.js" */
/** @import { Guard, Point } from "../../viewer/level.js" */
/** @import { Viewer } from "../../viewer/viewer.js" */

export class Bodies {
  /** @type {Map<string, { patrol: Patrol, guard: Guard }>} By name, from the last level that was valid. */
  #solved = new Map();

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    viewer.parts.watch([CAST], () => {
      const patrols = viewer.parts.get(CAST)?.guards;
      if (!patrols || viewer.parts.isStale(CAST)) return;
      const guards = new Map(viewer.level.guard?.map((guard) => [guard.name, guard]));
      this.#solved.clear();
      for (const patrol of patrols) {
        const guard = guards.get(patrol.name);
        if (guard) this.#solved.set(guard.name, { patrol, guard });
      }
    });
  }

  /**
   * Its patrol, if that is about the guard as it is now.
   * @param {Guard} guard
   */
  patrolOf(guard) {
    const solved = this.#solved.get(guard.name);
    return solved?.guard === guard ? solved.patrol : undefined;
  }

  /**
   * A guard that has been changed keeps its place beside the stop that was nearest.
   * @param {Guard} guard
   * @returns {{ at: Point, heading: number, isHere: boolean }}
   */
  poseOf(guard) {
    const { viewer } = this;
    const solved = this.#solved.get(guard.name);
    const [first, second] = guard.route;
    const facing = guard.facing ?? (second ? headingOf(first.at, second.at) : 0);
    if (solved?.guard.route.length !== guard.route.length) {
      return {
        at: first?.at ?? [0, 0],
        heading: facing,
        isHere: Boolean(first) && viewer.isHere(first.floor),
      };
    }
    const [x, y, z, heading] = poseAt(solved.patrol, viewer.clock.time);
    const isHere = viewer.isHere(z);
    if (solved.guard === guard) return { at: [x, y], heading, isHere };
    const gaps = solved.guard.route.map(({ at }) => distance(at, [x, y]));
    const nearest = gaps.indexOf(Math.min(...gaps));
    const at = plus([x, y], minus(guard.route[nearest].at, solved.guard.route[nearest].at));
    return { at, heading: guard.facing === solved.guard.facing ? heading : facing, isHere };
  }
}

/**
 * The straight lines from stop to stop. Each begins at the stop of its own index.
 * @param {Guard} guard
 * @returns {[Point, Point][]}
 */
export function legsOf({ route, patrol = "loop" }) {
  const isRing = patrol.toLowerCase() === "loop" && route.length > 2;
  return route
    .slice(0, isRing ? undefined : -1)
    .map(({ at }, index) => [at, (route[index + 1] ?? route[0]).at]);
}
