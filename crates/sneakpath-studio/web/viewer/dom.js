// Making elements. Every string given here becomes a text node or an attribute, never markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * An attribute whose value is a function is a listener, as in `{ click: () => ... }`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name === "style") element.style.cssText = String(value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {string} path The strokes of an icon on a square of 24, as SVG path data. */
export function icon(path) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", "icon");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", path);
  return svg;
}

/**
 * @param {string} label
 * @param {string} path As for `icon`.
 * @param {() => void} click
 * @param {string} [keys] The shortcut, for the tooltip.
 */
export function iconButton(label, path, click, keys) {
  const title = keys ? `${label} (${keys})` : label;
  return h("button", { type: "button", class: "square", "aria-label": label, title, click }, icon(path));
}

/**
 * Whether a key press belongs to a field, a dialog or the control that has the focus, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isForControl(event) {
  const target = event.target;
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=range]")) return /^(Arrow|Home|End|Page)/.test(event.key);
  if (target.matches("button, summary, a, input[type=checkbox]")) return [" ", "Enter"].includes(event.key);
  return target.matches("input, select, textarea");
}

/**
 * Asks a question in a dialog, and gives the index of the answer. Escape gives the first.
 * @param {string} title
 * @param {Child} body
 * @param {string[]} answers
 * @returns {Promise<number>}
 */
export function ask(title, body, answers) {
  const buttons = answers.map((text, value) => h("button", { value, class: value ? "" : "primary" }, text));
  const form = h("form", { method: "dialog", class: "answers" }, ...buttons);
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), h("div", {}, body), form);
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(Number(dialog.returnValue));
    }),
  );
}

/**
 * With at most `digits` decimals, and no trailing zeros.
 * @param {number} value
 * @param {number} [digits]
 */
export function number(value, digits = 1) {
  return String(Number(value.toFixed(digits)));
}
