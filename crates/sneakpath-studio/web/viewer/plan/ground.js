// The floor of the storey that is shown, with its grid, and the scale bar.

import { h } from "../dom.js";
import { corners } from "../level.js";
import { DEPTH } from "../viewer.js";

/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * The least of 1, 2 and 5 times a power of ten that is at least `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * Keeps what is drawn next to the floors of an upper storey. The ground is everywhere.
 * @param {Viewer} viewer
 * @param {Paint} paint
 */
export function clipToStorey(viewer, { context, camera }) {
  if (!viewer.storey) return;
  const { bounds, floor = [] } = viewer.level;
  const path = new Path2D();
  for (const slab of floor.filter(({ elevation }) => viewer.isHere(elevation))) {
    const outline = corners(slab.rect || slab.polygon ? slab : { rect: bounds });
    const area = outline.reduce((sum, [x, y], index) => {
      const [nextX, nextY] = outline[(index + 1) % outline.length];
      return sum + x * nextY - y * nextX;
    }, 0);
    // Outlines that wind opposite ways would cancel where they overlap.
    (area < 0 ? [...outline].reverse() : outline).forEach((at, index) =>
      path[index ? "lineTo" : "moveTo"](...camera.toScreen(at)),
    );
  }
  context.clip(path);
}

/** @param {Viewer} viewer */
export function addGround(viewer) {
  viewer.addLayer({
    depth: DEPTH.floor,
    modes: ["plan", "play"],
    draw(paint) {
      const { bounds, floor = [] } = viewer.level;
      const whole = corners({ rect: bounds });
      paint.polygon(whole, { fill: "floor", alpha: viewer.storey ? 0.3 : 1 });
      for (const slab of floor.filter(({ elevation }) => viewer.isHere(elevation))) {
        const isRaised = slab.elevation > viewer.storeys[viewer.storey].low;
        const outline = slab.rect || slab.polygon ? corners(slab) : whole;
        paint.polygon(outline, { fill: isRaised ? "raised" : "floor", stroke: "low-wall" });
      }
      drawGrid(paint, bounds);
      paint.polygon(whole, { stroke: "low-wall", width: 1.5 });
    },
  });
  // Maps and views end at the bounds, as the player does.
  viewer.addLayer({
    depth: DEPTH.wall - 1,
    modes: ["plan", "play"],
    draw({ context, camera, theme }) {
      const [west, south, east, north] = viewer.level.bounds;
      const [[left, top], [right, bottom]] = [camera.toScreen([west, north]), camera.toScreen([east, south])];
      context.fillStyle = theme.ink("stage");
      context.globalAlpha = 0.75;
      context.beginPath();
      context.rect(0, 0, camera.width, camera.height);
      context.rect(left - 1, top - 1, right - left + 2, bottom - top + 2);
      context.fill("evenodd");
    },
  });

  const bar = h("div", { class: "scale-bar" });
  viewer.shell.stage.append(bar);
  viewer.drawn.listen(() => {
    const metres = roundStep(48 / viewer.camera.scale);
    bar.style.width = `${metres * viewer.camera.scale}px`;
    if (bar.textContent !== `${metres} m`) bar.textContent = `${metres} m`;
  });
}

/**
 * @param {Paint} paint
 * @param {number[]} bounds
 */
function drawGrid({ camera, context, theme }, bounds) {
  const step = Math.max(roundStep(12 / camera.scale), 0.5);
  const [low, high] = [camera.toWorld([0, camera.height]), camera.toWorld([camera.width, 0])];
  const [west, south] = low.map((edge, axis) => Math.max(edge, bounds[axis]));
  const [east, north] = high.map((edge, axis) => Math.min(edge, bounds[axis + 2]));
  if (west >= east || south >= north) return;
  const [[left, top], [right, bottom]] = [camera.toScreen([west, north]), camera.toScreen([east, south])];
  context.fillStyle = theme.ink("grid");
  for (let x = Math.ceil(west / step) * step; x < east; x += step) {
    context.fillRect(Math.round(camera.toScreen([x, 0])[0] - 0.5), top, 1, bottom - top);
  }
  for (let y = Math.ceil(south / step) * step; y < north; y += step) {
    context.fillRect(left, Math.round(camera.toScreen([0, y])[1] - 0.5), right - left, 1);
  }
}
