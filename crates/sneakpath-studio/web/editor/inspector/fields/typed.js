// Fields that are typed in. What cannot be used stays in its field, with the reason, and the level is left alone.

import { h } from "../../../viewer/dom.js";
import { kindNamed, rename } from "../names.js";
import { limitsOf, seedOf } from "../schema.js";
import { inForce } from "../slot.js";

/** @import { Slot } from "../slot.js" */
/** @import { Field, Row } from "./row.js" */

/** @type {Record<string, number>} What one press of an arrow key adds, by unit. */
const STEPS = { m: 0.1, s: 0.1, "m/s": 0.1, "°": 1, "°/s": 5, dB: 1, "×": 0.05 };
/** How far a label is dragged for one step, in pixels. */
const STRIDE = 3;

/**
 * @param {Slot} slot
 * @param {Row} row
 * @param {(text: string) => string | undefined} apply It gives the reason if it does not.
 */
function typedInput(slot, row, apply) {
  const input = h("input", {
    type: "text",
    "aria-label": slot.label,
    autocomplete: "off",
    spellcheck: "false",
  });
  /** The level's value, as it was last shown. */
  let shown = "";
  const restore = () => {
    if (input.value !== shown) input.value = shown;
    delete input.dataset.typed;
    row.complain(input);
  };
  const update = () => {
    const { value, usual, isMixed } = slot.read();
    const [text, isTyping] = [String(value ?? ""), input.dataset.typed && input.matches(":focus")];
    input.placeholder = isMixed ? "mixed" : String(usual ?? slot.schema["x-unset"] ?? "");
    input.disabled = slot.isLocked();
    if (text === shown) return;
    shown = text;
    if (!isTyping) restore();
  };
  const commit = () => {
    if (!input.dataset.typed) return;
    // Applying it may remove the field, and so blur it.
    delete input.dataset.typed;
    const reason = apply(input.value.trim());
    if (!reason) return (update(), restore());
    input.dataset.typed = "yes";
    row.complain(input, reason);
  };
  input.addEventListener("input", () => (input.dataset.typed = "yes"));
  input.addEventListener("blur", commit);
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) commit();
    else if (key === "Escape" && input.dataset.typed) restore();
    else if (key === "Escape") slot.inspector.editor.viewer.shell.canvas.focus();
  });
  return { input, update, commit, restore };
}

/** @type {(slot: Slot, row: Row) => Field} */
export function textField(slot, row) {
  const { input, update } = typedInput(slot, row, (text) => {
    const [{ maxLength = Infinity }, [path]] = [slot.schema, slot.paths()];
    if (!text && !slot.isOptional) return "It cannot be empty.";
    if ([...text].length > maxLength) return `Use at most ${maxLength} characters.`;
    if (text === (slot.read().value ?? "") && !slot.read().isMixed) return;
    return path && kindNamed(path)
      ? rename(slot.inspector, path, text || undefined)
      : void slot.set(text || undefined);
  });
  return { element: h("label", { class: "box" }, input), update };
}

/**
 * The number in a text, which may have a decimal comma and may end in its unit. NaN if there is none.
 * @param {string} text
 * @param {string} unit
 */
function parsed(text, unit) {
  const bare = (unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text).trim().replace("−", "-");
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(bare) ? Number(bare.replace(",", ".")) : NaN;
}

/**
 * @param {Slot} slot
 * @param {Row} row
 * @param {string} [part] A caption inside the field, which is then what is dragged.
 * @returns {Field}
 */
export function numberField(slot, row, part) {
  const { minimum = -Infinity, maximum = Infinity, "x-unit": unit = "", type } = slot.schema;
  const { input, update, commit, restore } = typedInput(slot, row, (text) => {
    const canGo = slot.isOptional || slot.cells().every(({ usual }) => usual !== undefined);
    if (!text && canGo) return void slot.set(undefined);
    const value = parsed(text, unit);
    if (Number.isNaN(value)) return `Type a number, such as ${type === "integer" ? 3 : "3 or 1.5"}.`;
    // "1,500" is one and a half to some, and fifteen hundred to others.
    if (/^[-+]?[1-9]\d{0,2},\d{3}(?!\d)/.test(text)) return `Type ${value} or ${Math.round(value * 1000)}.`;
    if (type === "integer" && !Number.isInteger(value)) return "Use a whole number.";
    if (value < minimum || value > maximum) return `Use ${limitsOf(slot.schema)}.`;
    slot.set(value);
  });
  /** @type {(steps: number, keys: { shiftKey: boolean, altKey: boolean }) => void} */
  const nudge = (steps, { shiftKey, altKey }) => {
    const step =
      (type === "integer" ? 1 : (STEPS[unit] ?? 0.01)) *
      (shiftKey ? 10 : altKey && type !== "integer" ? 0.1 : 1);
    restore();
    slot.edit((cell) => {
      const from = typeof inForce(cell) === "number" ? inForce(cell) : seedOf(slot.schema);
      return Math.min(Math.max(Number((from + steps * step).toFixed(6)), minimum), maximum);
    });
  };
  input.inputMode = minimum < 0 ? "text" : "decimal";
  input.addEventListener("keydown", (event) => {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!steps) return;
    event.preventDefault();
    commit();
    if (!input.ariaInvalid) nudge(steps, event);
  });
  const caption = part ? h("span", { class: "part", "aria-hidden": "true" }, part) : undefined;
  scrub(caption ?? row.label, slot, input, nudge);
  const element = h(
    "label",
    { class: "box number" },
    caption,
    input,
    unit && h("span", { class: "unit" }, unit),
  );
  return { element, update };
}

/**
 * Dragging `handle` sideways changes the number, as one step to undo. Escape puts it back.
 * @param {HTMLElement} handle
 * @param {Slot} slot
 * @param {HTMLInputElement} input
 * @param {(steps: number, keys: PointerEvent) => void} nudge
 */
function scrub(handle, slot, input, nudge) {
  const { editor } = slot.inspector;
  handle.classList.add("scrub");
  handle.addEventListener("click", (event) => event.preventDefault());
  handle.addEventListener("pointerdown", (first) => {
    if (first.button || input.disabled || editor.isDragging) return;
    first.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    const [listening, { settings }] = [new AbortController(), editor];
    const options = { signal: listening.signal, capture: true };
    let [taken, isMoved] = [0, false];
    /** @param {boolean} isKept */
    const end = (isKept) => {
      listening.abort();
      if (!isMoved) return (input.select(), input.focus());
      editor.endDrag(isKept);
      if (settings !== editor.settings) editor.setSettings(isKept ? editor.settings : settings);
    };
    /** @param {PointerEvent} event */
    const move = (event) => {
      const steps = Math.trunc((event.clientX - first.clientX) / STRIDE) - taken;
      if (!steps) return;
      if (!isMoved) editor.beginDrag();
      [taken, isMoved] = [taken + steps, true];
      nudge(steps, event);
    };
    handle.setPointerCapture(first.pointerId);
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", () => end(true), options);
    addEventListener("pointercancel", () => end(false), options);
    addEventListener(
      "keydown",
      (event) => event.key === "Escape" && (event.stopPropagation(), end(false)),
      options,
    );
  });
}
