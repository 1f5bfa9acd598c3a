// The fields for a schema: which control each kind of value gets, and a table's rows in order.

import { h } from "../../../viewer/dom.js";
import { placeOf } from "../../../viewer/level.js";
import { getAt } from "../../tree.js";
import { reformed } from "../making.js";
import { namesOf } from "../names.js";
import { formOf, formsOf, keysOf, seedOf, variantOf } from "../schema.js";
import { keysIn } from "../slot.js";
import { choiceField, flagField, menu, setField } from "./chosen.js";
import { listField } from "./list.js";
import { fold, hints, keyed, row, together } from "./row.js";
import { numberField, textField } from "./typed.js";

/** @import { Schema } from "../schema.js" */
/** @import { Slot } from "../slot.js" */
/** @import { Field, Row } from "./row.js" */

/** The groups of keys that are open at first. */
const OPEN = ["Patrol", "Sight"];

/** @type {(slot: Slot, row: Row) => Field} */
function control(slot, row) {
  const { type, "x-parts": parts, "x-names": names, enum: words, "x-unset": unset } = slot.schema;
  if (parts)
    return together(
      parts.map((part, index) => numberField(slot.part(index), row, part)),
      h("div", { class: "parts" }),
    );
  if (type === "array") return setField(slot);
  if (type === "boolean") return unset ? choiceField(slot) : flagField(slot);
  if (type === "string") return words || names ? choiceField(slot) : textField(slot, row);
  return numberField(slot, row);
}

/** @type {(schema: Schema) => boolean} Whether it is a list of any length, and not of words. */
const isList = ({ type, items, "x-parts": parts }) => type === "array" && !parts && items.type !== "string";

/**
 * @param {Slot} slot
 * @param {string} [title]
 * @returns {Field}
 */
export function fieldOf(slot, title = slot.schema.title) {
  const { schema } = slot;
  if (!schema.type) return variedField(slot);
  if (schema.properties) return formFor(slot);
  if (schema.type === "object") return namedField(slot);
  if (isList(schema)) return listField(slot, fieldOf);
  const isWide = Boolean(schema["x-parts"]?.some((part) => part.length > 1)) && !/^\d/.test(title ?? "");
  return row(slot, (row) => control(slot, row), { title, isWide });
}

/**
 * The rows of a table, for those of its keys that apply.
 * @param {Slot} slot
 * @param {(key: string) => boolean} [isWanted]
 * @returns {Field}
 */
export function formFor(slot, isWanted = () => true) {
  const { schema, inspector } = slot;
  const [varying, isMany] = [formsOf(schema).flatMap(keysOf), slot.cells().length > 1];
  /** @type {(key: string, own: Schema) => boolean} */
  const applies = (key, own) => {
    const cells = slot.cells();
    if (!isWanted(key) || own.const || (isMany && (key === "name" || isList(own)))) return false;
    // The choice of form stands for `remove`.
    if (varying.includes(key) && own.type === "boolean" && !own["x-unset"]) return false;
    if (cells.every(({ value }) => getAt(value, [key]) !== undefined)) return true;
    if (own["x-names"] === "floor") return Boolean(inspector.editor.level.floor?.length);
    return !varying.includes(key) || cells.every(({ value }) => keysOf(formOf(schema, value)).includes(key));
  };
  const entries = Object.entries(schema.properties ?? {});
  const firstVarying = entries.find(([key]) => varying.includes(key));
  /** @type {(group?: string) => typeof entries} */
  const inGroup = (group) => entries.filter(([, own]) => own["x-group"] === group);
  /** @type {(group?: string) => Field[]} */
  const rows = (group) =>
    inGroup(group).flatMap((entry) => [
      ...(entry === firstVarying ? [formChoice(slot)] : []),
      keyed(
        () => applies(...entry),
        () => fieldOf(slot.key(entry[0])),
      ),
    ]);
  const groups = [...new Set(entries.flatMap(([, own]) => own["x-group"] ?? []))].map((group) => {
    const paths = () => inGroup(group).flatMap(([key]) => slot.key(key).paths());
    return fold({ title: () => group, id: group, isOpen: OPEN.includes(group), paths }, () =>
      together(rows(group)),
    );
  });
  const own = together([...rows(), ...groups]);
  // A table within a table has no row of its own, and the names of the sounds would say little without one.
  return schema.title === "Alarm" ? row(slot, () => own, { isWide: true }) : own;
}

/** @type {(slot: Slot) => Field} Which of its forms a table has. */
function formChoice(slot) {
  const { schema, inspector } = slot;
  const [forms, title] = [formsOf(schema), schema["x-choice"] ?? ""];
  const state = () => {
    const [first, ...others] = new Set(slot.cells().map(({ value }) => formOf(schema, value)));
    const chosen = first && !others.length ? forms.indexOf(first) : -1;
    return { texts: forms.map(({ title = "" }) => title.toLowerCase()), chosen, isDisabled: slot.isLocked() };
  };
  const { element, update } = menu(`${slot.label} ${title}`.trim(), state, (index) =>
    slot.edit(({ value }) =>
      formOf(schema, value) === forms[index]
        ? value
        : reformed(value, schema, forms[index], inspector.editor.level.bounds),
    ),
  );
  const line = h(
    "div",
    { class: "row" },
    h("div", { class: "head" }, h("span", { class: "caption" }, title)),
    element,
  );
  const text =
    title === "Senses" ? "One cone catches at once. Graded senses heed light, sound and time." : "";
  hints.set(line, () => ({ title, text, facts: "" }));
  return { element: line, update };
}

/** @type {(slot: Slot) => Field} A table whose keys are names, with a row for each name that there is. */
function namedField(slot) {
  const given = () => slot.cells().flatMap(({ value }) => keysIn(value));
  const names = () => [...new Set([...namesOf(slot.inspector, slot.schema["x-names"] ?? ""), ...given()])];
  const rows = keyed(names, (names) => together(names.map((name) => fieldOf(slot.key(name), name))));
  return row(slot, () => rows, { isWide: true });
}

/** @type {(slot: Slot) => Field} A value that may be written in several ways. */
function variedField(slot) {
  const [first, second, ...more] = slot.schema.oneOf ?? [];
  if (more.length) return variantField(slot);
  if (first.type === "boolean") return switchedField(slot, first, second);
  if (first.type === "array") return spotField(slot, second);
  // One value stands for a list: of one name, or of the same number twice.
  /** @type {(value: unknown) => unknown} */
  const listed = (value) =>
    value === undefined || Array.isArray(value) ? value : Array(second.minItems).fill(value);
  return fieldOf(slot.as(second, ({ value, usual }) => ({ value: listed(value), usual: listed(usual) })));
}

/** @type {(slot: Slot, schema: Schema) => Field} A point, which needs a table only if it names a floor. */
function spotField(slot, schema) {
  const table = slot.as(
    schema,
    ({ value, usual }) => (value ? { value: placeOf(value) } : { value, usual }),
    ({ value, usual }, table) => {
      const whole = value || !table ? table : { ...usual, ...table };
      return whole?.floor || (value && !Array.isArray(value)) ? whole : whole?.at;
    },
  );
  const [at, floor] = [table.key("at"), table.key("floor")];
  const hasFloors = () => Boolean(slot.inspector.editor.level.floor?.length) || floor.read().isWritten;
  return row(slot, (row) =>
    together([control(at, row), keyed(hasFloors, () => choiceField(floor))], h("div", { class: "stack" })),
  );
}

/** @type {(slot: Slot, flag: Schema, schema: Schema) => Field} A table, or `true` or `false` for having one. */
function switchedField(slot, flag, schema) {
  const isOn = slot.as(flag, ({ value, usual }) => ({
    value: value === undefined ? value : Boolean(value),
    usual: Boolean(usual),
  }));
  const table = slot.as(
    schema,
    ({ value, usual }) => ({ value: value === true ? undefined : value, usual }),
    ({ usual }, table) => table ?? (usual ? undefined : true),
  );
  return together([
    fieldOf(isOn),
    keyed(
      () => isOn.read().shown,
      () => formFor(table),
      h("div", { class: "within" }),
    ),
  ]);
}

/** @type {(slot: Slot) => Field} A choice of type, and then the value. */
function variantField(slot) {
  const variants = slot.schema.oneOf ?? [];
  const chosen = () => variants.indexOf(variantOf(slot.schema, slot.read().shown) ?? {});
  const state = () => ({
    texts: variants.map(({ title = "" }) => title.toLowerCase()),
    chosen: chosen(),
    isDisabled: slot.isLocked(),
  });
  const choice = menu(`${slot.label} kind`, state, (index) => slot.set(seedOf(variants[index])));
  const variant = () => (variants[chosen()]?.enum ? undefined : variants[chosen()]);
  return row(slot, (row) => {
    const value = keyed(variant, (schema) => control(slot.as(schema), { ...row, label: h("span") }));
    return together([choice, value], h("div", { class: "stack" }));
  });
}
