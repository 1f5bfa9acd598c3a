// The layers that draw routes, and the doors and objectives that the leading one uses.

import { blend } from "../cast.js";
import { keys } from "../legend.js";
import { middleOf } from "../level.js";
import { fixtures } from "../plan/fixtures.js";
import { DEPTH } from "../viewer.js";
import { FAMILIES, FASTEST, ROUTES, SAFEST, SLACK } from "./parts.js";
import { GAIT_INKS, drawLine, drawRunner, drawWay, legsHere, tickStep } from "./trail.js";
import { percent, seconds, secondsDown } from "./words.js";

/** @import { Paint } from "../paint.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Evidence } from "./evidence.js" */
/** @import { Way } from "./parts.js" */

/** @typedef {Parameters<typeof keys>} Keys */

const TICK = new Path2D("M-.45 0-.1.35.45-.35");

/** @param {number} family */
export function familyInk(family) {
  return `family-${(family % 6) + 1}`;
}

/**
 * The fastest route, or the one that is shown in its place, and all the others.
 * @param {Viewer} viewer
 * @param {Evidence} evidence
 */
export function addRouteLayers(viewer, evidence) {
  const { parts } = viewer;
  const fastest = viewer.addLayer({
    name: "Fastest route",
    group: "Routes",
    depth: DEPTH.route + 3,
    needs: FASTEST,
    draw(paint) {
      const way = parts.get(FASTEST);
      if (way && !evidence.shown?.way) drawWay(viewer, paint, way, "fastest");
    },
    legend() {
      const way = /** @type {Way} */ (parts.get(FASTEST));
      /** @type {Keys} */
      const entries = [["line", "var(--fastest)", way.gaits.length ? "Walking" : "Route"]];
      for (const [gait, ink] of Object.entries(GAIT_INKS)) {
        if (!way.gaits.includes(gait)) continue;
        entries.push(ink === "panel" ? ["frame", "var(--fastest)", gait] : ["line", `var(--${ink})`, gait]);
      }
      return keys(...entries, ["ring", "var(--fastest)", `Every ${tickStep(way)} s`]);
    },
  });
  viewer.addLayer({
    depth: DEPTH.route + 4,
    draw(paint) {
      const { way, ink = "exhibit" } = evidence.shown ?? {};
      if (way) drawWay(viewer, paint, way, ink);
    },
  });
  const leading = () =>
    evidence.shown?.way ?? (fastest.isOn && !parts.isStale(FASTEST) ? parts.get(FASTEST) : undefined);
  followDeeds(viewer, leading);
  viewer.addLayer({
    depth: DEPTH.guard - 1,
    draw(paint) {
      const way = leading();
      if (!way) return;
      drawCollected(viewer, paint, way);
      drawRunner(viewer, paint, way, (evidence.shown?.way && evidence.shown.ink) || "fastest", true);
    },
  });
  addCrowd(viewer);
}

/**
 * @param {Viewer} viewer
 * @param {() => Way | undefined} leading
 */
function followDeeds({ clock }, leading) {
  const { isOpen } = fixtures.plan;
  fixtures.plan.isOpen = (index) =>
    leading()?.doors.some(
      ({ door, opens, shuts }) => door === index && opens <= clock.time && clock.time < shuts,
    ) || isOpen?.(index);
  fixtures.plan.isCollected = (index) =>
    leading()?.deeds.some(
      (deed) => deed.kind === "objective" && deed.index === index && deed.time <= clock.time,
    );
}

/**
 * An objective that has been collected leaves a mark, so that it can still be found.
 * @param {Viewer} viewer
 * @param {Paint} paint
 * @param {Way} way
 */
function drawCollected(viewer, paint, way) {
  for (const { kind, index, name, time } of way.deeds) {
    const aim = kind === "objective" && time <= viewer.clock.time && viewer.level.objective?.[index];
    if (!aim || !viewer.isHere(aim.floor)) continue;
    paint.disc(middleOf(aim), 8, { fill: "panel", stroke: "objective", width: 1.5 });
    paint.symbol(middleOf(aim), TICK, 8, 0, { stroke: "objective", width: 1.8 });
    paint.label(name, middleOf(aim), { ink: "objective", clear: 10, rank: 2 });
  }
}

/** @param {Viewer} viewer */
function addCrowd(viewer) {
  const all = () => viewer.parts.get(ROUTES)?.routes ?? [];
  viewer.addLayer({
    name: "Other routes",
    group: "Routes",
    depth: DEPTH.route,
    needs: ROUTES,
    isOn: false,
    draw(paint) {
      // Faint enough that the busy ways come out darker.
      let alpha = Math.min(3 / Math.sqrt(all().length), 0.8);
      // Otherwise so many faded lines would add up to a bright one.
      if (viewer.parts.isStale(ROUTES)) alpha *= paint.context.globalAlpha ** 2;
      for (const { points } of all()) paint.draw(legsHere(viewer, paint, points), { stroke: "crowd", alpha });
      for (const at of runnersHere(viewer))
        paint.disc(at, 2.8, { fill: "crowd", stroke: "panel", width: 0.8 });
    },
    legend() {
      const [sent, count] = [all().length, viewer.parts.get(ROUTES)?.count ?? 0];
      const text = `${sent < count ? `${sent} of ` : ""}${count} drawn`;
      return keys(["line", "var(--crowd)", text], ["dot", "var(--crowd)", "Their players now"]);
    },
  });
}

/**
 * Where the players of the drawn routes are, if they are still on their way and on this storey.
 * @param {Viewer} viewer
 */
export function runnersHere(viewer) {
  const { time } = viewer.clock;
  const underWay = viewer.parts
    .get(ROUTES)
    ?.routes.filter(({ points }) => time <= points[points.length - 1][0]);
  return underWay?.map(({ points }) => blend(points, time)).filter((at) => viewer.isHere(at[2])) ?? [];
}

/**
 * The routes that the answers pick out.
 * @param {Viewer} viewer
 */
export function addChoiceLayers(viewer) {
  const { parts } = viewer;
  const layer = /** @type {const} */ ({ group: "Routes", depth: DEPTH.route + 1, isOn: false });
  /**
   * @param {Paint} paint
   * @param {Way | undefined} way
   * @param {string} ink
   */
  const draw = (paint, way, ink) => {
    if (!way) return;
    drawLine(viewer, paint, way, ink);
    drawRunner(viewer, paint, way, ink);
  };
  viewer.addLayer({
    ...layer,
    name: "Route families",
    needs: FAMILIES,
    draw(paint) {
      const ways = parts.get(FAMILIES)?.map(({ way }) => way) ?? [];
      for (let family = ways.length - 1; family >= 0; family--) draw(paint, ways[family], familyInk(family));
      ways.forEach((way, family) => {
        const at = loneliest(viewer, way, ways);
        if (at) paint.label(`family ${family + 1}`, at, { ink: familyInk(family), rank: 1 });
      });
    },
    legend() {
      /** @type {Keys} */
      const entries = (parts.get(FAMILIES) ?? []).map(({ share }, family) => [
        "line",
        `var(--${familyInk(family)})`,
        `${family + 1}: ${percent(share)}`,
      ]);
      return keys(...entries);
    },
  });
  viewer.addLayer({
    ...layer,
    name: "Safest route",
    needs: SAFEST,
    draw: (paint) => draw(paint, parts.get(SAFEST)?.way, "safest"),
    legend() {
      const { way, is_fastest } = parts.get(SAFEST) ?? {};
      const text = is_fastest ? "It is the fastest too" : `Takes ${seconds(way?.duration ?? 0)}`;
      return keys(["line", "var(--safest)", text]);
    },
  });
  viewer.addLayer({
    ...layer,
    name: "Most forgiving route",
    needs: SLACK,
    draw(paint) {
      const { route, tightest } = parts.get(SLACK) ?? {};
      draw(paint, route, "forgiving");
      if (!tightest || !viewer.isHere(tightest.floor)) return;
      paint.disc(tightest.at, 11, { stroke: "forgiving", width: 2 });
      paint.label("tightest", tightest.at, { ink: "forgiving", clear: 12, rank: 1 });
    },
    legend: () =>
      keys(["line", "var(--forgiving)", `${secondsDown(parts.get(SLACK)?.seconds ?? 0)} of slack`]),
  });
}

/** @type {WeakMap<Way, number[][]>} */
const ranked = new WeakMap();

/**
 * The place on a route and on this storey that is furthest from the other routes, where its name cannot be mistaken.
 * @param {Viewer} viewer
 * @param {Way} way
 * @param {Way[]} ways
 */
function loneliest(viewer, way, ways) {
  /** @param {Way} way */
  const samples = ({ points, duration }) =>
    Array.from({ length: 59 }, (_, n) => blend(points, (duration * (n + 1)) / 60));
  if (!ranked.has(way)) {
    const ends = [way.points[0], way.points[way.points.length - 1]].map((point) => point.slice(1));
    const others = [...ends, ...ways.filter((other) => other !== way).flatMap(samples)];
    const withGaps = samples(way).map(([x, y, z]) => {
      return [x, y, z, Math.min(...others.map((at) => Math.hypot(at[0] - x, at[1] - y, at[2] - z)))];
    });
    ranked.set(
      way,
      withGaps.sort((a, b) => b[3] - a[3]),
    );
  }
  return ranked.get(way)?.find((at) => viewer.isHere(at[2]));
}
