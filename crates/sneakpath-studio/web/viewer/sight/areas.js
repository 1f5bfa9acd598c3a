// Areas, the chokes between them, and the posts from which guards would watch those.

import { keys } from "../legend.js";
import { DEPTH } from "../viewer.js";

/** @import { Point } from "../level.js" */
/** @import { PartName } from "../parts.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * @typedef {object} Area
 * @property {string} name
 * @property {number} height That of its floor.
 * @property {Point | null} middle
 * @property {Point[][]} rings Its outline, then its holes.
 * @property {{ at: Point, is_cover: boolean, watches: Point[] }[]} posts
 */

/** @type {PartName<{ areas: Area[], chokes: { areas: number[], ends: Point[], walkable: boolean }[] }>} */
const AREAS = "areas";
/** Degrees of hue from one area to the next. The golden angle keeps any few of them apart. */
const HUE_STEP = 137.5;

/** @param {Viewer} viewer */
export function addAreas(viewer) {
  const here = () => viewer.parts.get(AREAS)?.areas.filter(({ height }) => viewer.isHere(height)) ?? [];
  viewer.addLayer({
    name: "Areas and chokes",
    group: "Level",
    depth: DEPTH.map,
    isMap: true,
    isOn: false,
    needs: AREAS,
    draw(paint) {
      const { areas = [], chokes = [] } = viewer.parts.get(AREAS) ?? {};
      here().forEach(({ name, middle, rings }, index) => {
        const path = rings.reduce((path, ring) => paint.path(ring, true, path), new Path2D());
        paint.context.fillStyle = `oklch(0.7 0.11 ${200 + index * HUE_STEP} / 0.27)`;
        paint.context.fill(path, "evenodd");
        if (middle) paint.label(name, middle, { rank: 1 });
      });
      for (const choke of chokes.filter((choke) =>
        choke.areas.some((area) => viewer.isHere(areas[area].height)),
      )) {
        const ink = choke.walkable ? "goal" : "curtain";
        paint.line(choke.ends, { stroke: ink, width: 3, dash: choke.walkable ? [] : [1, 6] });
        for (const end of choke.ends) paint.disc(end, 3.5, { fill: ink });
      }
    },
    legend: () =>
      keys(["line", "var(--goal)", "Choke"], ["dashes", "var(--curtain)", "One that guards cannot pass"]),
  });
  viewer.addLayer({
    name: "Posts in a fight",
    group: "Guards",
    depth: DEPTH.mark - 1,
    isOn: false,
    needs: AREAS,
    draw(paint) {
      for (const { at, is_cover, watches } of here().flatMap(({ posts }) => posts)) {
        for (const choke of watches) paint.line([at, choke], { stroke: "link", dash: [4, 3], alpha: 0.55 });
        paint.disc(at, 4, { fill: is_cover ? "link" : "panel", stroke: "link", width: 2 });
      }
    },
    legend: () =>
      keys(
        ["dot", "var(--link)", "In cover"],
        ["ring", "var(--link)", "In the open"],
        ["dashes", "var(--link)", "The choke that it watches"],
      ),
  });
}
