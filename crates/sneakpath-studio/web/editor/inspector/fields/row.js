// The frames that hold controls: a labelled row, and a section that folds away.

import { h, icon, iconButton } from "../../../viewer/dom.js";
import { limitsOf } from "../schema.js";

/** @import { Child } from "../../../viewer/dom.js" */
/** @import { Path } from "../../tree.js" */
/** @import { Slot } from "../slot.js" */

/**
 * `update` shows the present values without replacing elements, so the focus and the caret stay.
 * @typedef {{ element: HTMLElement, update(): void }} Field
 */
/**
 * `complain` says why what was typed in a control has not been applied, or takes that back.
 * @typedef {{ label: HTMLElement, complain(control: HTMLElement, reason?: string): void }} Row
 */

/** @type {WeakMap<Element, { paths(): Path[], note?: HTMLElement, open?(): void }>} What each frame is about. */
export const subjects = new WeakMap();

/** @type {WeakMap<Element, () => { title: string, text: string, facts: string }>} */
export const hints = new WeakMap();

/** @type {(element: Node, text: string) => void} It leaves the page alone if nothing is new. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(fields: Field[], element?: HTMLElement) => Field} Several as one. */
export function together(fields, element = h("div")) {
  element.append(...fields.map((field) => field.element));
  return { element, update: () => fields.forEach((field) => field.update()) };
}

/**
 * A field that is made again whenever `key` gives something new. With no key there is nothing.
 * @template Key
 * @param {() => Key} key
 * @param {(key: NonNullable<Key>) => Field} make
 * @param {HTMLElement} [element]
 * @returns {Field}
 */
export function keyed(key, make, element = h("div")) {
  /** @type {Field | undefined} */
  let field;
  /** @type {string | undefined} */
  let shown = "";
  const update = () => {
    const now = key();
    if (JSON.stringify(now) === shown) return field?.update();
    const focused = element.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
    shown = JSON.stringify(now);
    field = now ? make(now) : undefined;
    element.hidden = !field;
    element.replaceChildren(...(field ? [field.element] : []));
    field?.update();
    if (focused) focusOn(element, focused);
  };
  return { element, update };
}

/** @type {(within: Element, label: string) => void} */
export function focusOn(within, label) {
  /** @type {HTMLElement | null} */ (within.querySelector(`[aria-label="${CSS.escape(label)}"]`))?.focus();
}

/**
 * A button that changes the level.
 * @param {() => boolean} isDisabled
 * @param {HTMLButtonElement} element
 * @returns {Field}
 */
export function command(isDisabled, element) {
  return { element, update: () => void (element.disabled = isDisabled()) };
}

/**
 * @param {Slot} slot
 * @param {(row: Row) => Field} make Its controls.
 * @param {{ title?: string, isWide?: boolean }} [layout] A wide row has its controls under its label.
 * @returns {Field}
 */
export function row(slot, make, { title = slot.schema.title ?? "", isWide = false } = {}) {
  /** @type {Map<HTMLElement, string>} */
  const complaints = new Map();
  const [complaint, note] = [h("p", { class: "complaint", role: "alert" }), h("p", { class: "fault" })];
  const focus = () =>
    /** @type {HTMLElement} */ (
      field.element.querySelector("input, select, button") ?? field.element
    ).focus();
  const label = h("span", { class: "caption", click: () => label.matches(".scrub") || focus() }, title);
  const reset = iconButton(`Reset ${slot.label}`, "M5 5v5h5M5.5 10a7 7 0 1 1 .5 5.5", () => {
    slot.set(undefined);
    focus();
  });
  const field = make({
    label,
    complain(control, reason) {
      if (reason) complaints.set(control, `Not applied. ${reason}`);
      else complaints.delete(control);
      control.ariaInvalid = reason ? "true" : null;
      setText(complaint, [...complaints.values()][0] ?? "");
    },
  });
  const head = h("div", { class: "head" }, label, reset);
  const element = h("div", { class: isWide ? "row wide" : "row" }, head, field.element, complaint, note);
  subjects.set(element, { paths: slot.paths, note });
  hints.set(element, () => {
    const [{ usual }, limits] = [slot.read(), limitsOf(slot.schema) || limitsOf(slot.schema.items ?? {})];
    const isPlain = [usual].flat().every((part) => ["number", "string"].includes(typeof part));
    const otherwise = isPlain ? [usual].flat().join(", ") : slot.schema["x-unset"];
    const facts = [limits, slot.isOptional && otherwise && `Default: ${otherwise}`]
      .filter(Boolean)
      .join(" · ");
    return { title, text: slot.schema.description ?? "", facts };
  });
  const update = () => {
    reset.hidden = !slot.isOptional || slot.isLocked() || !slot.read().isWritten;
    field.update();
  };
  return { element, update };
}

/** @type {Map<string, boolean>} Which sections the user has opened or shut, by their `id`. */
const remembered = new Map();

/**
 * A section whose contents are made when it is first open.
 * @param {{ title(): string, aside?(): string, id?: string, isOpen?: boolean, paths?(): Path[], tools?: Field[] }} head
 * @param {() => Field} make
 * @returns {Field & { open(): void }}
 */
export function fold({ title, aside, id = "", isOpen = false, paths = () => [], tools = [] }, make) {
  const [name, extra] = [h("span", { class: "name" }), h("small")];
  const button = h(
    "button",
    { type: "button", class: "opener", click: () => turn(!isOpen) },
    icon("M10 7l5 5-5 5"),
    name,
    extra,
  );
  const [bar, body] = [
    together(tools, h("div", { class: "bar" }, button)),
    keyed(() => isOpen, make, h("div", { class: "body" })),
  ];
  const note = h("p", { class: "fault" });
  const element = h("div", { class: "fold" }, bar.element, note, body.element);
  isOpen = remembered.get(id) ?? isOpen;
  const update = () => {
    button.ariaExpanded = String(isOpen);
    setText(name, title());
    setText(extra, aside?.() ?? "");
    bar.update();
    body.update();
  };
  /** @param {boolean} isWanted */
  const turn = (isWanted) => {
    isOpen = isWanted;
    if (id) remembered.set(id, isOpen);
    update();
  };
  subjects.set(element, { paths, note, open: () => turn(true) });
  return { element, update, open: () => turn(true) };
}

/** @type {(...children: Child[]) => Field} Words that do not change. */
export const remark = (...children) => ({
  element: h("p", { class: "quiet remark" }, ...children),
  update() {},
});
