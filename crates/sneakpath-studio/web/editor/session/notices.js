// The strips under the top bar. There is at most one on each subject.

import { h, iconButton } from "../../viewer/dom.js";

/** @import { Child } from "../../viewer/dom.js" */

/**
 * @typedef {object} Notice
 * @property {"info" | "warn" | "bad"} tone
 * @property {string} title
 * @property {Child[]} [text]
 * @property {Child} [more] Below the line.
 * @property {Record<string, () => void>} [actions] By their labels.
 * @property {boolean} [mayClose]
 */

export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();

  /** @param {HTMLElement} region */
  constructor(region) {
    this.region = region;
  }

  /**
   * @param {string} subject
   * @param {Notice | false} [notice] With none, the subject's strip goes.
   */
  set(subject, notice) {
    const old = this.#shown.get(subject);
    if (!notice) {
      this.#shown.delete(subject);
      return old?.remove();
    }
    const { tone, title, text = [], more, actions = {}, mayClose } = notice;
    const strip = h(
      "div",
      { class: `strip ${tone}`, role: tone === "info" ? "status" : "alert", "data-subject": subject },
      h("p", {}, h("b", {}, title), " ", ...text),
      ...Object.entries(actions).map(([label, click]) => h("button", { type: "button", click }, label)),
      mayClose && iconButton("Close this notice", "M7 7l10 10M17 7 7 17", () => this.set(subject)),
      more,
    );
    if (old) old.replaceWith(strip);
    else this.region.append(strip);
    this.#shown.set(subject, strip);
  }
}

/** @param {string} fault As the terminal would show it. */
export function faultBlock(fault) {
  return h("pre", { class: "file-fault", tabindex: 0, "aria-label": "The fault" }, fault);
}

/** @param {{ message: string, fix: string }} problem */
export function sentences({ message, fix }) {
  const whole = (/** @type {string} */ text) => (/[.?]$/.test(text) ? text : `${text}.`);
  return `${whole(message)} Fix: ${whole(fix)}`;
}
