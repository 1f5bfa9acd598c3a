// What the card says of a spot: who sees it, when, and why or why not at this moment.

import { h, number } from "../dom.js";
import { BEHIND_WALL, SEEN, SEEN_UPRIGHT, TOO_FAINT, runAt, stretches } from "./spots.js";

/** @import { Record, Run, Spots, Watcher } from "./spots.js" */

/** For each kind of finding short of being in plain view. */
const HIDDEN = [
  "Out of range",
  "Outside the view",
  "Behind a wall",
  "Behind a shut door",
  "A floor is in the way",
];
/** The most guards on a card, and the most stretches of time that are written out and drawn for each. */
const [MOST_GUARDS, MOST_WRITTEN, MOST_DRAWN] = [4, 3, 200];

/**
 * The guards that see a spot, those that do so for longest first. Failing any, those that come nearest to it.
 * `show` brings the words up to a time.
 * @param {Spots} spots
 * @param {Record[]} records
 */
export function tell(spots, records) {
  const all = records.map((record) => {
    const seen = stretches(record, spots.until, SEEN_UPRIGHT);
    const nearest = record.runs.reduce((most, run) => Math.max(most, run[1]), 0);
    return { record, seen, worth: nearest + 10 * seen.reduce((sum, [from, to]) => sum + to - from, 0) };
  });
  all.sort((a, b) => b.worth - a.worth);
  const seers = all.filter(({ seen }) => seen.length);
  const rows = (seers.length ? seers : all).map(({ record, seen }) => row(spots, record, seen));
  const [list, summary] = [h("ul"), h("p", { class: "spot-summary" })];
  const rest =
    seers.length > MOST_GUARDS && h("p", { class: "sight-note" }, `and ${seers.length - MOST_GUARDS} more`);
  /** @param {number} time */
  const show = (time) => {
    const seeing = rows.filter((row) => row.sees(time));
    // A guard who sees the spot now is never among those that are left off.
    const chosen = new Set(
      [...seeing, ...rows].filter((row, at, both) => both.indexOf(row) === at).slice(0, MOST_GUARDS),
    );
    const shown = rows.filter((row) => chosen.has(row));
    if (shown.some((row, at) => list.children[at] !== row.item))
      list.replaceChildren(...shown.map((row) => row.item));
    for (const row of shown) row.show(time);
    const state = seeing.length ? "seen" : seers.length ? "unseen" : "never";
    const never = records.length ? "Never seen" : "Never in any guard's range";
    summary.dataset.state = state;
    summary.textContent = { seen: "Seen now", unseen: "Not seen now", never }[state];
  };
  return { nodes: [summary, list, rest], show };
}

/**
 * @param {Spots} spots
 * @param {Record} record
 * @param {[number, number][]} seen
 */
function row(spots, record, seen) {
  /** @param {number} time */
  const along = (time) => `${(100 * time) / spots.until}%`;
  /** @param {string} kind */
  const bar =
    (kind) =>
    (/** @type {[number, number]} */ [from, to]) =>
      h("i", { class: kind, style: `left: ${along(from)}; width: ${along(to - from)}` });
  const [now, why] = [h("i", { class: "spot-now" }), h("span", { class: "spot-why" })];
  const bars = [
    ...seen.slice(0, MOST_DRAWN).map(bar("spot-upright")),
    ...stretches(record, spots.until, SEEN).slice(0, MOST_DRAWN).map(bar("spot-seen")),
  ];
  const written = seen.slice(0, MOST_WRITTEN).map((ends) => ends.map((time) => number(time)).join("–"));
  const more = seen.length > MOST_WRITTEN ? ` and ${seen.length - MOST_WRITTEN} more` : "";
  const item = h(
    "li",
    {},
    h("b", {}, record.guard.name),
    why,
    seen.length > 0 && h("div", { class: "spot-strip", "aria-hidden": "true" }, ...bars, now),
    h(
      "span",
      { class: "spot-when" },
      seen.length ? `Sees it ${written.join(", ")} s${more}` : whyNever(record),
    ),
  );
  return {
    item,
    /** @param {number} time */
    sees: (time) => runAt(record, time)[1] >= SEEN_UPRIGHT,
    /** @param {number} time */
    show(time) {
      now.style.left = along(time);
      why.textContent = reason(spots, record.guard, runAt(record, time));
      why.classList.toggle("is-seen", this.sees(time));
    },
  };
}

/** @param {Record} record */
function whyNever({ runs }) {
  if (runs.some((run) => run[1] === TOO_FAINT)) return "Has a clear view at times, but it is too dark";
  return runs.some((run) => run[1] >= BEHIND_WALL)
    ? "Looks this way, but has no clear line"
    : "Never looks this way in range";
}

/**
 * @param {Spots} spots
 * @param {Watcher} guard
 * @param {Run} run
 */
function reason({ quickest, ratio }, { shapes }, [, kind, shape, delay]) {
  if (kind < TOO_FAINT) return HIDDEN[kind];
  const name = shapes && `“${shapes[shape]}”`;
  if (kind === TOO_FAINT) return `Too dark for ${name}`;
  const seconds = quickest * ratio ** (delay - 1);
  const soon = delay ? `in about ${number(seconds, seconds < 3 ? 1 : 0)} s` : "at once";
  // A guard with one cone has one shape, and any other way of catching a player is by touch.
  const how = name
    ? `In ${name}: detected ${soon}`
    : shape
      ? "Near enough to bump into"
      : "In view: caught at once";
  return kind === SEEN ? how : `${how}, but unseen crouching`;
}
