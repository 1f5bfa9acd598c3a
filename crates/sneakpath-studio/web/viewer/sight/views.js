// Drawing what guards see.

/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {{ guards: ({ z: number, outline: number[][] } | null)[] }} Views */

/**
 * @param {Paint} paint
 * @param {Viewer} viewer
 * @param {Views} views
 * @param {{ light?: unknown, ink?: (guard: number) => string }} [options]
 */
export function drawViews(paint, viewer, views, { ink = () => "cone" } = {}) {
  views.guards.forEach((view, guard) => {
    if (view && viewer.isHere(view.z)) paint.polygon(view.outline, { fill: ink(guard), alpha: 0.25 });
  });
}
