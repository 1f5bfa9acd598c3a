// The verdict and its reason, which are always in sight.

import { fill, h, icon, number } from "../dom.js";
import { along } from "./evidence.js";
import { TELLING_MOMENT, VERDICT } from "./parts.js";
import { capital, inWords, seconds } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Verdict } from "./parts.js" */

const ICONS = {
  sneakable: "M6 12.5l4 4 8-9",
  impossible: "M7 7l10 10M17 7 7 17",
  undecided: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.1M12 18v.1",
  none: "M7 12h10",
};

/** @param {Panel} panel */
export function addCard(panel) {
  const { viewer, evidence } = panel;
  const body = h("div", { class: "says" });
  const updating = h("span", { class: "updating", "aria-hidden": "true" }, "Updating…");
  const card = h("section", { class: "verdict", role: "status", "aria-label": "Verdict" }, body, updating);
  viewer.shell.left.append(card);
  /** @type {Verdict | undefined} */
  let shown;
  const show = () => {
    const verdict = viewer.parts.get(VERDICT);
    const isBusy = verdict ? viewer.parts.isStale(VERDICT) : viewer.isWorking;
    card.dataset.verdict = verdict?.verdict ?? "none";
    [card.ariaBusy, body.inert] = [String(isBusy), isBusy];
    if (isBusy || verdict !== shown) evidence.clear(card);
    if (verdict && verdict === shown) return;
    shown = verdict;
    fill(body, ...(verdict ? told(panel, verdict) : untold(isBusy)));
  };
  viewer.workChanged.listen(show);
  viewer.parts.watch([VERDICT], show);
}

/**
 * @param {keyof ICONS} kind
 * @param {string} title
 * @param {Child} [tail]
 */
function headline(kind, title, tail) {
  return h("div", { class: "headline" }, icon(ICONS[kind]), h("strong", {}, title), h("span", {}, tail));
}

/** @param {boolean} isAwaited */
function untold(isAwaited) {
  const [title, text] = isAwaited
    ? ["Analysing…", "Looking for a route, or a proof that there is none."]
    : ["No verdict", "The level cannot be analysed as it stands, or the program has stopped."];
  return [headline("none", title), h("p", {}, text)];
}

/**
 * @param {Panel} panel
 * @param {Verdict} verdict
 */
function told(panel, verdict) {
  const { parts } = panel.viewer;
  const { verdict: kind, fastest, obstacle } = verdict;
  const exhibit = () => {
    if (!obstacle) return { target: fastest ? along(fastest, 0) : {} };
    const telling = parts.isStale(TELLING_MOMENT) ? undefined : parts.get(TELLING_MOMENT);
    return { target: { ...obstacle, time: telling ?? obstacle.time }, blame: obstacle };
  };
  const tail = fastest ? seconds(fastest.duration) : inWords(verdict.reason) || "not proved";
  const claim = claimOf(verdict);
  return [
    headline(kind, capital(kind), tail),
    panel.row(exhibit, obstacle ? { text: obstacle.text, note: claim } : { text: claim }),
  ];
}

/**
 * What is claimed, with every term that is not as usual.
 * @param {Verdict} verdict
 */
function claimOf({ verdict, is_graded, strict, horizon, avoid, start, starts, start_time, difficulty }) {
  const unseen = is_graded ? (strict ? "unseen and unnoticed" : "unnoticed") : "unseen";
  const claims = {
    sneakable: `It can be crossed ${unseen}`,
    impossible: `Proved: it cannot be crossed ${unseen}`,
    undecided: "It may or may not be possible",
  };
  const terms = [
    `${claims[verdict]} within the ${number(horizon, 3)}\u00a0s horizon`,
    avoid.length > 0 && `avoiding “${avoid.join("” and “")}”`,
    (starts.length > 1 ? verdict === "sneakable" : start !== "main") && `from “${start}”`,
    start_time > 0 && `setting off ${number(start_time, 3)}\u00a0s into the patrols`,
    difficulty !== "normal" && `on ${difficulty}`,
  ];
  return `${terms.filter(Boolean).join(", ")}.`;
}
