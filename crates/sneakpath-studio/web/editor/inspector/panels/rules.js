// The panel "Rules": what the level is meant to be, in plain words.

import { h, icon, iconButton } from "../../../viewer/dom.js";
import { added, replaced } from "../../tools/things.js";
import { getAt } from "../../tree.js";
import { formFor } from "../fields/form.js";
import { CROSS, PLUS, paged } from "../fields/list.js";
import { command, focusOn, fold, keyed, remark, together } from "../fields/row.js";
import { namesOf } from "../names.js";
import { schemaAt, seedOf } from "../schema.js";
import { keysIn } from "../slot.js";

/** @import { Field } from "../fields/row.js" */
/** @import { Inspector } from "../inspector.js" */

const RULE = schemaAt(["rule", 0]);
const KEYS = Object.keys(RULE.properties ?? {});

/** @type {Record<string, (value: any) => string>} What each key states. */
const CLAIMS = {
  sneakable: (is) => (is ? "there is a way through" : "there is no way through"),
  must_pass: (zones) => `every route passes ${[zones].flat().join(" and ")}`,
  must_pass_one_of: (zones) => `every route passes ${[zones].flat().join(" or ")}`,
  never_needs: (zones) => `some route avoids ${[zones].flat().join(" and ")}`,
  min_fastest: (time) => `no route takes under ${time} s`,
  max_fastest: (time) => `it can be done in ${time} s`,
  min_families: (count) => `there are ${count} or more ways through`,
  min_slack: (time) => `a player may be ${time} s late`,
};

/** @type {Record<string, (value: any) => string>} */
const CONDITIONS = {
  start: (name) => `from ${name}`,
  difficulty: (word) => `on ${word}`,
  strict: (is) => (is ? "without a glimpse" : ""),
  start_time: (time) =>
    typeof time === "string" ? "at any start time" : `starting at ${[time].flat().join(" to ")} s`,
};

/** @type {(rule: Record<string, unknown>) => string} */
function inWords(rule) {
  const [claims, conditions] = [CLAIMS, CONDITIONS].map((words) =>
    Object.keys(words).flatMap((key) => (key in rule && words[key](rule[key])) || []),
  );
  const text = [claims.join(", and ") || "nothing is stated", ...conditions].join(", ");
  return text[0].toUpperCase() + text.slice(1);
}

/** @type {(inspector: Inspector, key: string) => unknown} Missing if it needs a zone and there is none. */
function firstValue(inspector, key) {
  const schema = schemaAt(["rule", 0, key]);
  if (key === "start") return namesOf(inspector, "start")[0];
  if (schema.oneOf?.[0]["x-names"] !== "zone") return seedOf(schema);
  const zones = namesOf(inspector, "zone").slice(0, key === "must_pass_one_of" ? 2 : 1);
  return zones.length ? zones : undefined;
}

/** @type {(inspector: Inspector) => Field} */
export function rulesPanel(inspector) {
  const { editor } = inspector;
  const count = () => getAt(editor.level, ["rule"])?.length ?? 0;
  const heading = h("h2", { tabindex: -1 }, "Rules");
  const list = paged(count, (index) => ruleCard(inspector, index, () => heading.focus()));
  /** @type {(key: string, words: string, given?: unknown) => Field} */
  const template = (key, words, given) => {
    const value = () => given ?? firstValue(inspector, key);
    const click = () => {
      editor.change(added(editor.level, [["rule", { [key]: value() }]])[0]);
      const card = list.reach(count() - 1);
      card.open();
      card.element.querySelector("button")?.focus();
    };
    const button = h("button", { type: "button", class: "thing template", click }, icon(PLUS), words);
    return command(() => editor.isReadOnly || value() === undefined, button);
  };
  const templates = [
    template("sneakable", "There is a way through"),
    template("sneakable", "There is no way through", false),
    template("max_fastest", "It can be done within a time"),
    template("min_fastest", "It cannot be rushed"),
    template("min_families", "There are several ways through"),
    template("min_slack", "The timing is forgiving"),
    template("must_pass", "Every route passes a zone"),
    template("must_pass_one_of", "Every route passes one of some zones"),
    template("never_needs", "A zone can be avoided"),
    keyed(
      () => !editor.level.zone?.length,
      () => remark("Draw a zone to make rules about it."),
    ),
  ];
  const none = keyed(
    () => !count(),
    () => remark("A rule says what the level is meant to be, and is checked after every change."),
  );
  return together([
    together([none, list], h("section", { class: "rule-cards" }, heading)),
    together(templates, h("section", {}, h("h2", {}, "Add a rule"))),
  ]);
}

/**
 * @param {Inspector} inspector
 * @param {number} index
 * @param {() => void} removed
 */
function ruleCard(inspector, index, removed) {
  const { editor } = inspector;
  const slot = inspector.tables([["rule", index]], `Rule ${index + 1}`);
  const rule = () => getAt(editor.level, ["rule", index]) ?? {};
  /** @type {(key: string) => boolean} */
  const isShown = (key) => key === "name" || keysIn(rule()).includes(key);
  const remove = iconButton(`Remove rule ${index + 1}`, CROSS, () => {
    editor.change(replaced(editor.level, [["rule", index]], () => []));
    removed();
  });
  /** @type {(key: string) => Field} */
  const offer = (key) => {
    const own = slot.key(key);
    const click = () => {
      own.set(firstValue(inspector, key));
      card.element.querySelector("button")?.focus();
      focusOn(card.element, own.label);
    };
    const element = h(
      "button",
      { type: "button", class: "chip", "aria-label": `Add ${own.label}`, click },
      `+ ${own.schema.title}`,
    );
    return {
      element,
      update: () =>
        void (element.hidden = isShown(key) || editor.isReadOnly || firstValue(inspector, key) === undefined),
    };
  };
  const head = {
    title: () => String(rule().name ?? inWords(rule())),
    paths: slot.paths,
    tools: [command(slot.isLocked, remove)],
  };
  const card = fold(head, () =>
    together([formFor(slot, isShown), together(KEYS.map(offer), h("div", { class: "chips offers" }))]),
  );
  return card;
}
