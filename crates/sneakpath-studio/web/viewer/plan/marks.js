// Zones, lamps, links, starts, objectives and the goal.

import { keys } from "../legend.js";
import { AIM_RADIUS, boxOf, corners, middleOf, placeOf } from "../level.js";
import { DEPTH } from "../viewer.js";
import { fixturesOf } from "./fixtures.js";
import * as symbols from "./symbols.js";

/** @import { Aim } from "../level.js" */
/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addMarks(viewer) {
  viewer.addLayer({
    name: "Zones",
    group: "Level",
    depth: DEPTH.wall + 1,
    draw(paint) {
      for (const zone of viewer.level.zone ?? []) {
        if (zone.floor !== undefined && !viewer.isHere(zone.floor)) continue;
        paint.polygon(corners(zone), { fill: "zone", alpha: 0.06 });
        paint.polygon(corners(zone), { stroke: "zone", width: 1.2, dash: [3, 4] });
        const [west, south, east, north] = boxOf(corners(zone));
        const isLarge = Math.max(east - west, north - south) * paint.camera.scale > 28;
        if (isLarge) paint.label(zone.name ?? "", middleOf(zone), { ink: "zone", rank: -2 });
      }
    },
  });
  viewer.addLayer({
    name: "Lamps, links and aims",
    group: "Level",
    depth: DEPTH.mark,
    modes: ["plan", "play"],
    draw(paint) {
      drawFittings(viewer, paint);
      drawAims(viewer, paint);
    },
    legend() {
      const { light, link, objective } = viewer.level;
      /** @type {Parameters<typeof keys>} */
      const entries = [
        ["dot", "var(--player)", "Start"],
        ["ring", "var(--goal)", "Goal"],
      ];
      if (objective?.length) entries.push(["dot", "var(--objective)", "Objective"]);
      if (light?.length) entries.push(["dot", "var(--lamp)", "Lamp"]);
      if (link?.length) entries.push(["line", "var(--link)", "Stairs, ladder, vent or drop"]);
      return keys(...entries);
    },
  });
}

/**
 * @param {Viewer} viewer
 * @param {Paint} paint
 */
function drawFittings(viewer, paint) {
  const { light = [], link = [], object = [], surface = [], noise = [] } = viewer.level;
  for (const patch of [...surface, ...noise].filter(({ floor }) => viewer.isHere(floor))) {
    const stroke = "masking" in patch ? "glass-edge" : "quiet";
    paint.polygon(corners(patch), { stroke, dash: [1, 4], width: 1.4, alpha: 0.8 });
  }
  light.forEach(({ at, floor, on = true }, index) => {
    if (viewer.isHere(floor)) symbols.lamp(paint, at, fixturesOf(viewer).isLit?.(index) ?? on);
  });
  for (const { kind, from, to } of link) {
    const ends = [from, to].map(placeOf);
    const here = ends.findIndex(({ floor }) => viewer.isHere(floor));
    if (here < 0) continue;
    const line = ends.map(({ at }) => at);
    paint.line(line, { stroke: "link", width: 9, alpha: 0.22 });
    paint.line(line, { stroke: "link", width: 1.5, dash: [4, 4] });
    for (const { at, floor } of ends) {
      paint.disc(at, 4.5, { fill: viewer.isHere(floor) ? "link" : "panel", stroke: "link", width: 1.5 });
    }
    const far = ends[1 - here].floor;
    const text = viewer.isHere(far) ? kind : `${kind} to ${far ?? "ground"}`;
    paint.label(text, line[here], { ink: "link", clear: 5, rank: -1 });
  }
  for (const { name = "", at } of object.filter(({ floor }) => viewer.isHere(floor))) {
    paint.disc(at, 4, { fill: "quiet" });
    paint.label(name, at, { ink: "quiet", clear: 4, rank: -3 });
  }
}

/**
 * @param {Viewer} viewer
 * @param {Paint} paint
 */
function drawAims(viewer, paint) {
  const { player, goal, start = [], objective = [] } = viewer.level;
  /**
   * @param {Aim} aim
   * @param {string} ink
   * @param {string} name
   */
  const reach = (aim, ink, name) => {
    for (const style of [
      { fill: ink, alpha: 0.14 },
      { stroke: ink, alpha: 0.7 },
    ]) {
      if (aim.at) paint.disc(aim.at, (aim.radius ?? AIM_RADIUS) * paint.camera.scale, style);
      else paint.polygon(corners(aim), style);
    }
    paint.label(name, middleOf(aim), { ink, clear: 10, rank: 2 });
  };
  objective.forEach((aim, index) => {
    if (!viewer.isHere(aim.floor) || fixturesOf(viewer).isCollected?.(index)) return;
    reach(aim, "objective", aim.name ?? "");
    symbols.star(paint, middleOf(aim));
  });
  if (viewer.isHere(goal.floor)) {
    reach(goal, "goal", "Goal");
    symbols.goal(paint, middleOf(goal));
  }
  if (viewer.mode === "play") return;
  for (const { name = "", at } of start.filter(({ floor }) => viewer.isHere(floor))) {
    paint.disc(at, 7, { fill: "panel", stroke: "player", width: 2.5 });
    paint.label(name, at, { ink: "player", clear: 8, rank: 1 });
  }
  if (!viewer.isHere(player.floor)) return;
  symbols.start(paint, player.start);
  paint.label(player.start_name ?? "Start", player.start, { ink: "player", clear: 10, rank: 2 });
}
