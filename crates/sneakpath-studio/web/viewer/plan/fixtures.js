// How doors, lamps and objectives stand at the moment shown, where that differs from the level's file.

/** @import { Viewer } from "../viewer.js" */

/**
 * Each takes an index in the level, and gives `undefined` to leave the thing as the file has it.
 * @typedef {object} Fixtures
 * @property {(door: number) => boolean | undefined} [isOpen]
 * @property {(light: number) => boolean | undefined} [isLit]
 * @property {(objective: number) => boolean | undefined} [isCollected]
 */

/** @type {Record<string, Fixtures>} By the viewer's mode. Whoever knows fills them in. */
export const fixtures = { plan: {}, play: {} };

/** @param {Viewer} viewer */
export function fixturesOf(viewer) {
  return fixtures[viewer.mode] ?? {};
}
