// A small plan of a level, drawn from its tree alone.

import { corners, middleOf } from "../../viewer/level.js";

/** @import { Level, Point, Shaped } from "../../viewer/level.js" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function figure(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @param {Level} level */
export function thumbnail(level) {
  const [west, south, east, north] = level.bounds;
  const dot = Math.max(east - west, 1.6 * (north - south)) / 64;
  const flipped = (/** @type {Point[]} */ points) => points.map(([x, y]) => `${x},${-y}`).join(" ");
  const outline = (/** @type {string} */ kind, /** @type {Shaped} */ shaped) =>
    figure("polygon", { class: kind, points: flipped(corners(shaped)) });
  const disc = (/** @type {string} */ kind, /** @type {Point} */ [cx, y]) =>
    figure("circle", { class: kind, cx, cy: -y, r: dot });
  const viewBox = [west - dot, -north - dot, east - west + 2 * dot, north - south + 2 * dot].join(" ");
  const svg = figure("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" });
  svg.append(
    outline("ground", { rect: level.bounds }),
    ...(level.floor ?? []).map((floor) => outline("raised", floor)),
    ...(level.wall ?? []).map((wall) =>
      outline(wall.blocks || (wall.height ?? 2) < 1.8 ? "low" : "wall", wall),
    ),
    ...(level.guard ?? []).flatMap(({ route, patrol = "loop" }) => [
      figure(patrol === "loop" ? "polygon" : "polyline", {
        class: "round",
        points: flipped(route.map(({ at }) => at)),
      }),
      disc("guard", route[0].at),
    ]),
    disc("player", level.player.start),
    disc("goal", middleOf(level.goal)),
  );
  return svg;
}
