// The sections about the level's parts: zones, bots, guards and places, and what the analysis leaves out.

import { CAST, poseAt } from "../../cast.js";
import { h } from "../../dom.js";
import { GROUND } from "../../level.js";
import { fact, tag } from "../panel.js";
import { BOTS, EFFECTS, PLACES, ROUTES, VERDICT, ZONES } from "../parts.js";
import { drawCatches, drawCrossing, drawPatch } from "../places.js";
import { capital, counted, percent, seconds } from "../words.js";
import { zoneTarget } from "./rules.js";

/** @import { Panel, Told } from "../panel.js" */
/** @import { Catch, Effect, Site, Skill } from "../parts.js" */

/** The weightiest first. The last three are found, and not proved. */
const EFFECT_WORDS = {
  closes: "closes it",
  slows: "slows",
  narrows: "narrows",
  redundant: "redundant",
  none: "no effect found",
  unknown: "not settled",
};

/** @param {Panel} panel */
export function tellLevel(panel) {
  const { viewer, ifSneakable } = panel;
  panel.add({
    title: "Zones",
    part: ZONES,
    awaited: () => Boolean(viewer.level.zone?.length) && ifSneakable(),
    tell(zones) {
      const hasRoutes = Boolean(viewer.parts.get(ROUTES)?.count);
      const rows = zones.map(({ name, need, share }) =>
        panel.row(() => ({ target: zoneTarget(viewer, name), blame: { zones: [name] } }), {
          text: name,
          note: hasRoutes && `${percent(share)} of routes`,
          tail: tag(need === "optional" ? "plain" : "warn", need, need !== "undecided"),
        }),
      );
      const required = zones.filter(({ need }) => need === "required").length;
      const gist = required ? `${required} of ${zones.length} required` : String(zones.length);
      return zones.length ? { gist, rows, most: 8 } : undefined;
    },
  });
  panel.add({
    title: "Bots",
    part: BOTS,
    awaited: ifSneakable,
    tell({ asked, skills }) {
      const runs = skills[0]?.runs ?? 0;
      const fewer = runs < asked ? ` (${asked} are too much work here)` : "";
      return {
        gist: skills.map((skill) => percent(skill.success_rate)).join(" · "),
        rows: skills.map((skill) => skillRow(panel, skill)),
        foot: `Simulated success of ${runs} bots of each skill${fewer}, with 95% intervals.`,
      };
    },
  });
  panel.add({
    title: "Guards",
    part: EFFECTS,
    awaited: () => Boolean(viewer.level.guard?.length) && { rows: [] },
    tell: (value) => effects(panel, value),
  });
  panel.add({
    title: "Places",
    part: PLACES,
    awaited: ifSneakable,
    tell({ always_crossed, never_entered, omitted, limited }) {
      // Floor that is walled off is seldom meant to be walked on.
      const patches = never_entered.filter((patch) => !patch.walled_off);
      const rows = [
        ...always_crossed.map((crossing) =>
          siteRow(panel, crossing, (paint) => drawCrossing(viewer, paint, crossing), [
            crossing.proved ? "Every route must pass" : "Every route found passes",
            `Within ${crossing.radius} m of`,
          ]),
        ),
        ...patches.map((patch) =>
          siteRow(panel, patch, (paint) => drawPatch(viewer, paint, patch), [
            patch.proved ? "No route can enter" : "No route found enters",
            `${patch.area.toFixed(0)} m² round`,
          ]),
        ),
      ];
      const notes = [
        omitted > 0 && `${omitted} smaller patches are left out.`,
        limited && "A limit on work cut the proof short. What is marked proved still is.",
      ];
      return { gist: String(rows.length || "none"), rows, most: 6, foot: notes.filter(Boolean).join(" ") };
    },
  });
  panel.add({
    title: "Left out",
    part: VERDICT,
    tell: ({ left_out }) => ({
      gist: counted(left_out.length, "action"),
      rows: left_out.map((action) => fact({ text: capital(action.replaceAll("-", " ")) })),
      foot: "No route here does these, and “impossible” says nothing of a player who does.",
    }),
  });
}

/**
 * @param {Panel} panel
 * @param {Site} site
 * @param {import("../evidence.js").Exhibit["draw"]} draw
 * @param {[claim: string, extent: string]} words
 */
function siteRow(panel, { at, floor, zones, proved }, draw, [claim, extent]) {
  const on = floor ?? GROUND;
  const within = zones.length ? ` in “${zones[0]}”` : on === GROUND ? "" : ` on “${on}”`;
  return panel.row(() => ({ target: { at, on }, draw }), {
    text: claim,
    tail: proved ? tag("plain", "proved") : tag("plain", "found", false),
    note: `${extent} (${at.map((metres) => metres.toFixed(1)).join(", ")})${within}`,
  });
}

/**
 * @param {Panel} panel
 * @param {Skill} skill
 */
function skillRow(panel, skill) {
  const { name, success_rate, interval, catches } = skill;
  const [low, high] = interval.map((share) => Math.round(share * 100));
  const bar = h(
    "span",
    { class: "interval", "aria-hidden": "true" },
    h("i", { style: `left: ${low}%; right: ${100 - high}%` }),
    h("b", { style: `left: ${success_rate * 100}%` }),
  );
  const words = {
    text: h("span", {}, capital(name), bar),
    tail: `${percent(success_rate)} (${low}–${high})`,
  };
  if (!catches.length) return fact(words);
  const own = commonest(catches);
  const { at, time, guard } = own[own.length >> 1];
  return panel.row(
    () => ({
      title: `Where ${name} bots are caught`,
      target: { at: [at[0], at[1]], on: at[2], time },
      blame: { guards: [guard] },
      draw: (paint) => drawCatches(panel.viewer, paint, skill),
    }),
    { ...words, note: `“${guard}” catches ${own.length} of ${catches.length}` },
  );
}

/**
 * Those of the guard who catches the most, in order of time.
 * @param {Catch[]} catches
 */
function commonest(catches) {
  /** @type {Map<string, Catch[]>} */
  const byGuard = new Map(catches.map(({ guard }) => [guard, []]));
  for (const caught of catches) byGuard.get(caught.guard)?.push(caught);
  return [...byGuard.values()].sort((a, b) => b.length - a.length)[0].sort((a, b) => a.time - b.time);
}

/**
 * @param {Panel} panel
 * @param {Effect[]} guards
 * @returns {Told | undefined}
 */
function effects(panel, guards) {
  const { viewer } = panel;
  // Where there is no way even with no guards, they are beside the point.
  if (guards.every(({ catches }) => catches === null)) return undefined;
  /** @param {Effect} guard */
  const rank = ({ effect }) => Object.keys(EFFECT_WORDS).indexOf(effect);
  // On a level with no route, nearly every guard only catches whom another would.
  const told = viewer.parts.get(VERDICT)?.fastest
    ? guards
    : guards.filter(({ effect }) => effect !== "redundant");
  const sorted = told.toSorted((a, b) => rank(a) - rank(b) || (b.saved ?? 0) - (a.saved ?? 0));
  const rows = sorted.map((guard) => {
    const { name, effect, duration, saved, catches } = guard;
    const exhibit = () => {
      const patrol = viewer.parts.get(CAST)?.guards.find((patrol) => patrol.name === name);
      const [x, y, on] = patrol ? poseAt(patrol, viewer.clock.time) : [];
      return {
        target: patrol ? { at: /** @type {[number, number]} */ ([x, y]), on } : {},
        blame: { guards: [name] },
      };
    };
    const note =
      (effect === "closes" && `A route without it${duration === null ? "" : `: ${seconds(duration)}`}`) ||
      (effect === "slows" && `${seconds(saved ?? 0)} faster without it`) ||
      (Boolean(catches) && `Catches ${percent(catches ?? 0)} of heedless routes`);
    const tone = effect === "closes" ? "bad" : effect === "slows" ? "warn" : "plain";
    return panel.row(exhibit, { text: name, note, tail: tag(tone, EFFECT_WORDS[effect], rank(guard) < 3) });
  });
  return {
    gist: `${guards.filter((guard) => rank(guard) < 3).length} of ${guards.length} shown to matter`,
    rows,
    most: 8,
    foot: "Each is taken away in turn, while the others stay. A heedless route is one drawn with no guards.",
  };
}
