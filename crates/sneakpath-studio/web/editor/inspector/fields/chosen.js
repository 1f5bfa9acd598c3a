// Fields that offer a choice: one of some words, any of them, or yes and no.

import { h } from "../../../viewer/dom.js";
import { isInherited, namesOf } from "../names.js";
import { inForce, isSame } from "../slot.js";
import { keyed, remark, together } from "./row.js";

/** @import { Schema } from "../schema.js" */
/** @import { Slot } from "../slot.js" */
/** @import { Field } from "./row.js" */

/**
 * `chosen` is an index into `texts`, or -1 where the things differ.
 * @param {string} label
 * @param {() => { texts: string[], chosen: number, isDisabled: boolean, isUsual?: boolean }} state
 * @param {(index: number) => void} choose
 * @returns {Field}
 */
export function menu(label, state, choose) {
  const element = h("select", { "aria-label": label, change: () => choose(Number(element.value)) });
  /** @type {unknown} */
  let shown;
  const update = () => {
    const { texts, chosen, isDisabled, isUsual } = state();
    if (!isSame(shown, texts)) {
      const mixed = h("option", { value: -1, hidden: true, disabled: true }, "mixed");
      element.replaceChildren(mixed, ...texts.map((text, value) => h("option", { value }, text)));
    }
    shown = texts;
    element.value = String(chosen);
    element.disabled = isDisabled;
    element.classList.toggle("usual", Boolean(isUsual) || chosen < 0);
  };
  return { element, update };
}

/**
 * What may be chosen, and a way to spell what is written as it is offered.
 * @param {Slot} slot
 * @param {Schema} schema
 */
function offer({ inspector, paths }, { enum: words, "x-names": kind = "", type }) {
  const [, index, key] = paths()[0] ?? [];
  const names = () =>
    key === "based_on" ? inspector.profiles.names(kind, Number(index)) : namesOf(inspector, kind);
  /** @type {unknown[]} */
  const known = type === "boolean" ? [true, false] : (words ?? names());
  /** @type {(word: unknown) => unknown} */
  const folded = (word) => (isInherited(kind) ? String(word).toLowerCase() : word);
  /** @type {(word: unknown) => unknown} */
  const spelt = (word) =>
    known.includes(word) ? word : (known.find((other) => folded(other) === folded(word)) ?? word);
  /** @type {(word: unknown) => string} */
  const text = (word) =>
    typeof word === "boolean"
      ? word
        ? "yes"
        : "no"
      : known.includes(word)
        ? `${word}`
        : `${word} (missing)`;
  return { known, spelt, text };
}

/** @type {(slot: Slot) => Field} */
export function choiceField(slot) {
  /** @type {unknown[]} */
  let values = [];
  const state = () => {
    const [{ shown, usual, isMixed, isWritten }, { known, spelt, text }] = [
      slot.read(),
      offer(slot, slot.schema),
    ];
    const [value, canBeUnset] = [
      shown === undefined ? shown : spelt(shown),
      slot.isOptional && usual === undefined,
    ];
    values = [...new Set([...(canBeUnset ? [undefined] : []), ...known, ...(isMixed ? [] : [value])])];
    const texts = values.map((value) =>
      value === undefined ? (slot.schema["x-unset"] ?? "not set") : text(value),
    );
    return {
      texts,
      chosen: isMixed ? -1 : values.indexOf(value),
      isDisabled: slot.isLocked(),
      isUsual: !isWritten,
    };
  };
  return menu(slot.label, state, (index) => slot.choose(values[index]));
}

/** @type {(slot: Slot) => Field} */
export function flagField(slot) {
  const box = h("input", {
    type: "checkbox",
    "aria-label": slot.label,
    change: () => slot.choose(box.checked),
  });
  const update = () => {
    const { shown, isMixed } = slot.read();
    [box.checked, box.indeterminate, box.disabled] = [Boolean(shown), isMixed, slot.isLocked()];
  };
  return { element: h("label", { class: "flag" }, box), update };
}

/** @type {(slot: Slot) => Field} A name that has gone is still shown, so that it can be taken out. */
export function setField(slot) {
  const { items, minItems = 0 } = slot.schema;
  let offered = offer(slot, items);
  /** @type {(list: unknown) => unknown[]} */
  const members = (list) => [list ?? []].flat().map(offered.spelt);
  /** @type {unknown[][]} */
  let lists = [];
  const words = () => {
    offered = offer(slot, items);
    lists = slot.cells().map((cell) => members(inForce(cell)));
    return [...new Set([...offered.known, ...lists.flat()])].map((word) => ({
      word,
      text: offered.text(word),
    }));
  };
  /** @type {(choice: { word: unknown, text: string }) => Field} */
  const chip = ({ word, text }) => {
    const click = () => {
      const isWanted = element.ariaPressed !== "true";
      slot.edit((cell) => {
        const before = members(inForce(cell));
        const after = [...new Set([...offered.known, ...before])].filter((one) =>
          one === word ? isWanted : before.includes(one),
        );
        return after.length < minItems || isSame(after, cell.usual) ? undefined : after;
      });
    };
    const element = h(
      "button",
      { type: "button", class: "chip", "aria-label": `${slot.label}: ${text}`, click },
      text,
    );
    const update = () => {
      const count = lists.filter((list) => list.includes(word)).length;
      element.ariaPressed = count === lists.length ? "true" : count ? "mixed" : "false";
      element.disabled = slot.isLocked();
    };
    return { element, update };
  };
  return keyed(words, (all) =>
    all.length
      ? together(all.map(chip), h("div", { class: "chips" }))
      : remark(`No ${items["x-names"]}s yet`),
  );
}
