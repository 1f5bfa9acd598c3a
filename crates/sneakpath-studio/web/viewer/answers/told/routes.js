// The sections about routes: the starts, the fastest, the families, the slack and the safest.

import { h } from "../../dom.js";
import { GROUND } from "../../level.js";
import { along, cruxOf } from "../evidence.js";
import { fact, tag } from "../panel.js";
import { FAMILIES, ROUTES, SAFEST, SLACK, VERDICT } from "../parts.js";
import { familyInk } from "../routes.js";
import { capital, inWords, percent, seconds, secondsDown } from "../words.js";

/** @import { Panel, Told } from "../panel.js" */
/** @import { Slack, Verdict, Way } from "../parts.js" */

const VERBS = { door: "Opens", link: "Takes", objective: "Collects" };
/** A shorter stop, in seconds, is not worth telling. */
const LEAST_WAIT = 0.5;

/** @param {Panel} panel */
export function tellRoutes(panel) {
  const { ifSneakable: awaited } = panel;
  panel.add({ title: "Starts", part: VERDICT, isOpen: true, tell: (verdict) => starts(panel, verdict) });
  panel.add({ title: "Fastest", part: VERDICT, tell: (verdict) => fastest(panel, verdict) });
  panel.add({
    title: "Routes",
    part: ROUTES,
    awaited,
    tell({ count, times }) {
      if (!times) return undefined;
      const names = ["Quickest", "Median", "Slowest"];
      const rows = times.map((time, index) => fact({ text: names[index], tail: seconds(time) }));
      return { gist: `${count} drawn`, rows };
    },
  });
  panel.add({
    title: "Families",
    part: FAMILIES,
    isOpen: true,
    awaited,
    tell: (families) => ({
      gist: `${families.length} found`,
      most: 3,
      rows: families.map(({ name, share, way }, index) => {
        const [ink, title] = [familyInk(index), `A typical route of family ${index + 1}`];
        const row = panel.row(() => ({ title, way, ink, target: cruxOf(way) }), {
          lead: h("b", { class: "family", style: `background: var(--${ink})` }, String(index + 1)),
          text: capital(name),
          tail: percent(share),
          note: `A typical route takes ${seconds(way.duration)}.`,
        });
        row.classList.add("terse");
        return row;
      }),
    }),
  });
  panel.add({ title: "Slack", part: SLACK, awaited, tell: (value) => slack(panel, value) });
  panel.add({
    title: "Safest",
    part: SAFEST,
    awaited,
    tell({ way, safest, fastest, is_fastest, unmeasured }) {
      const exhibit = () => ({ title: "The safest route found", way, ink: "safest", target: cruxOf(way) });
      /**
       * @param {string} text
       * @param {keyof typeof safest} key
       * @param {number} digits
       */
      const measure = (text, key, digits) => {
        const other = is_fastest ? "" : ` (fastest ${fastest[key].toFixed(digits)})`;
        return fact({ text, tail: safest[key].toFixed(digits) + other });
      };
      return {
        gist: is_fastest ? "the fastest" : seconds(way.duration),
        rows: [
          panel.row(exhibit, { text: "Safest route found", tail: seconds(way.duration) }),
          measure("Distance", "distance", 3),
          measure("Sight", "sight", 2),
          measure("Near miss", "near_miss", 0),
        ],
        foot: `Lower risk is safer.${unmeasured ? ` ${unmeasured} of the routes were not measured.` : ""}`,
      };
    },
  });
}

/**
 * @param {Panel} panel
 * @param {Verdict} verdict
 * @returns {Told | undefined}
 */
function starts(panel, { starts, start: told }) {
  if (starts.length < 2) return undefined;
  const rows = starts.map(({ name, verdict, reason, duration }) => {
    const exhibit = () => {
      const { player, start = [] } = panel.viewer.level;
      const { at, floor } = start.find((it) => it.name === name) ?? { at: player.start, floor: player.floor };
      return { target: { at, on: floor ?? GROUND, time: 0 } };
    };
    const failure = reason ? tag("bad", inWords(reason)) : tag("warn", verdict, false);
    const text = h("span", {}, name, name === told && h("small", {}, " · shown"));
    return panel.row(exhibit, { text, tail: duration === null ? failure : seconds(duration) });
  });
  const good = starts.filter(({ verdict }) => verdict === "sneakable").length;
  return { gist: `${good} of ${starts.length} sneakable`, rows, most: 4 };
}

/**
 * @param {Panel} panel
 * @param {Verdict} verdict
 * @returns {Told | undefined}
 */
function fastest(panel, { fastest: way, lower_bound }) {
  if (lower_bound === null) return undefined;
  const bound = fact({ text: "No route can beat", tail: secondsDown(lower_bound) });
  if (!way) return { gist: "none found", rows: [bound] };
  /** @param {number} time */
  const opensDoor = (time) => way.doors.some(({ opens }) => Math.abs(opens - time) < 2e-3);
  const waits = way.waits.filter((it) => it.seconds >= LEAST_WAIT && !opensDoor(it.time + it.seconds));
  const events = [
    ...waits.map((wait) => ({ time: wait.time, text: `Waits ${seconds(wait.seconds)}` })),
    ...way.deeds.map(({ kind, name, time }) => ({ time, text: `${VERBS[kind]} “${name}”` })),
    { time: way.duration, text: "Arrives" },
  ].sort((a, b) => a.time - b.time);
  const rows = events.map(({ time, text }) =>
    panel.row(() => ({ target: along(way, time) }), { text, tail: `at ${seconds(time)}` }),
  );
  return { gist: seconds(way.duration), rows: [bound, ...rows], most: 10, foot: stances(way) };
}

/** @param {Way} way */
function stances({ stances, points }) {
  /** @type {Map<string, number>} */
  const times = new Map();
  stances.forEach((name, leg) =>
    times.set(name, (times.get(name) ?? 0) + points[leg + 1][0] - points[leg][0]),
  );
  const longestFirst = [...times].sort((a, b) => b[1] - a[1]);
  return (
    times.size > 0 && `Stances: ${longestFirst.map(([name, time]) => `${name} ${seconds(time)}`).join(", ")}.`
  );
}

/**
 * @param {Panel} panel
 * @param {Slack} slack
 * @returns {Told}
 */
function slack(panel, { route: way, tightest, limit, least_speed, notices_slower, on_fastest, ...slack }) {
  const late = secondsDown(slack.seconds) + (limit === "cap" ? " or more" : "");
  const route = { title: "The most forgiving route found", way, ink: "forgiving" };
  const rows = [
    panel.row(() => ({ ...route, target: cruxOf(way) }), {
      text: "A player may be late by",
      tail: late,
      note: `On a route of ${seconds(way.duration)}.${limit === "horizon" ? " The horizon limits it." : ""}`,
    }),
    least_speed < 1 &&
      fact({
        text: "Or slow to",
        tail: `${percent(least_speed)} of top speed`,
        note: notices_slower !== null && `“${notices_slower}” notices a slower player.`,
      }),
    fact({ text: "On the fastest route", tail: secondsDown(on_fastest) }),
  ];
  if (tightest) {
    const { guard, at, floor: on, time, caught_at } = tightest;
    rows.push(
      panel.row(() => ({ ...route, target: { at, on, time }, blame: { guards: [guard] } }), {
        text: time > 0 ? `Tightest passing “${guard}”` : "Tightest at the start",
        tail: `at ${seconds(time)}`,
        note: `“${guard}” catches a player who is there at ${seconds(caught_at)}.`,
      }),
    );
  }
  return { gist: late, rows };
}
