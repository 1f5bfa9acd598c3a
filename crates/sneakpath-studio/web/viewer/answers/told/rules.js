// The rules and the warnings, which stand right under the verdict.

import { icon, number } from "../../dom.js";
import { middleOf } from "../../level.js";
import { along } from "../evidence.js";
import { fact, tag } from "../panel.js";
import { RULES, VERDICT, WARNINGS } from "../parts.js";
import { drawObstacle } from "../places.js";
import { capital } from "../words.js";

/** @import { Viewer } from "../../viewer.js" */
/** @import { Exhibit, Target } from "../evidence.js" */
/** @import { Panel } from "../panel.js" */
/** @import { Rule } from "../parts.js" */

/** The worst first. Only a proof or a replayed route makes a rule's standing sure. */
const STANDINGS = /** @type {const} */ ([
  { word: "broken", tone: "bad", isSure: true },
  { word: "unproved", tone: "warn", isSure: false },
  { word: "sampled", tone: "plain", isSure: false },
  { word: "passed", tone: "good", isSure: true },
]);
/** So many leave room for the warnings on a small screen. */
const MOST_RULES = 3;
const WARNING = "M12 4 2.5 20h19ZM12 10v4.5M12 17.3v.1";

/** @param {Rule} rule */
function rankOf({ outcome, is_sampled }) {
  return { broken: 0, undecided: 1, passed: is_sampled ? 2 : 3 }[outcome];
}

/** @param {Panel} panel */
export function tellRules(panel) {
  const { viewer } = panel;
  panel.add({
    title: "Rules",
    part: RULES,
    isOpen: true,
    awaited() {
      const { rule = [] } = /** @type {{ rule?: { name?: string }[] }} */ (viewer.level);
      const row = (name = "A rule") => fact({ text: capital(name), tail: tag("plain", "checking", false) });
      return rule.length > 0 && { rows: rule.map(({ name }) => row(name)), most: MOST_RULES };
    },
    tell({ rules, refusal }) {
      if (refusal) return { gist: tag("warn", "not checked", false), rows: [], foot: capital(refusal) };
      if (!rules.length) return undefined;
      const sorted = rules.toSorted((a, b) => rankOf(a) - rankOf(b) || b.warnings.length - a.warnings.length);
      const worst = rankOf(sorted[0]);
      const [{ word }, count] = [STANDINGS[worst], rules.filter((rule) => rankOf(rule) === worst).length];
      const rows = sorted.map((rule) => ruleRow(panel, rule));
      return { gist: `${count} of ${rules.length} ${word}`, rows, most: MOST_RULES };
    },
  });
  panel.add({
    title: "Warnings",
    part: WARNINGS,
    isOpen: true,
    awaited: () => ({ rows: [] }),
    tell: (warnings) => ({
      gist: String(warnings.length || "none"),
      most: 2,
      rows: warnings.map(({ text, guard, ...target }) =>
        panel.row(() => ({ target, blame: { guards: guard === null ? [] : [guard] } }), {
          lead: icon(WARNING),
          text,
        }),
      ),
    }),
  });
}

/**
 * @param {Panel} panel
 * @param {Rule} rule
 */
function ruleRow(panel, rule) {
  const { word, tone, isSure } = STANDINGS[rankOf(rule)];
  const isClean = word === "passed" && !rule.warnings.length;
  const notes = [
    ...rule.warnings.map((warning) => `Warning: ${warning}`),
    rule.why,
    rule.name !== null && `The rule: ${rule.statement}.`,
  ];
  const row = panel.row(() => exhibitOf(panel.viewer, rule), {
    text: capital(rule.name ?? rule.statement),
    tail: tag(rule.warnings.length && word === "passed" ? "warn" : tone, word, isSure),
    note: notes.filter(Boolean).join(" "),
  });
  row.classList.add(isClean ? "terse" : "brief");
  return row;
}

/**
 * @param {Viewer} viewer
 * @param {Rule} rule
 * @returns {Exhibit}
 */
function exhibitOf(viewer, { evidence, outcome, zones }) {
  const verdict = viewer.parts.get(VERDICT);
  if (!evidence) {
    const whole = verdict?.fastest ? along(verdict.fastest, 0) : (verdict?.obstacle ?? {});
    return { target: zones.length ? zoneTarget(viewer, zones[0]) : whole, blame: { zones } };
  }
  const { way, obstacle, time, start_time, difficulty, is_in_step } = evidence;
  const notes = [
    start_time !== verdict?.start_time && `The player sets off ${number(start_time, 2)} s into the patrols.`,
    !is_in_step && "The guards are not drawn at that timing.",
    difficulty !== verdict?.difficulty && `It is on ${difficulty}, and the guards' views are not.`,
  ];
  const note = notes.filter(Boolean).join(" ");
  if (way) {
    const title = outcome === "broken" ? "A route on which the rule fails" : "The route nearest to the rule";
    return { title, note, way, ink: "exhibit", target: along(way, time), blame: { zones } };
  }
  if (!obstacle) return { target: { time }, blame: { zones } };
  return {
    title:
      outcome === "broken" ? "What stands in the way of the rule" : "Where the rule is too close to call",
    note,
    target: { ...obstacle, time },
    blame: obstacle,
    draw: (paint) => drawObstacle(viewer, paint, obstacle, outcome === "broken"),
  };
}

/**
 * @param {Viewer} viewer
 * @param {string} name
 * @returns {Target}
 */
export function zoneTarget(viewer, name) {
  const zone = viewer.level.zone?.find((zone) => zone.name === name);
  return zone ? { at: middleOf(zone), on: zone.floor } : {};
}
