// The makings of the column on the left: sections that fold, each of which follows one part, and their rows.

import { fill, h } from "../dom.js";
import { VERDICT } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { PartName } from "../parts.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Evidence, Exhibit } from "./evidence.js" */

/**
 * @typedef {object} Told
 * @property {Child} [gist] Beside the title, so that it shows while the section is folded.
 * @property {Child[]} rows
 * @property {number} [most] The rows that show before more are asked for.
 * @property {Child} [foot]
 */
/**
 * @template T
 * @typedef {object} Section
 * @property {string} title
 * @property {PartName<T>} part
 * @property {boolean} [isOpen]
 * @property {(value: T) => Told | undefined} tell With nothing to tell, the section is hidden.
 * @property {() => Told | false | undefined} [awaited] What keeps its place until the part comes.
 */

export class Panel {
  /**
   * @param {Viewer} viewer
   * @param {Evidence} evidence
   */
  constructor(viewer, evidence) {
    this.viewer = viewer;
    this.evidence = evidence;
  }

  /** For `awaited`, of a part that only a level with a route gets. */
  ifSneakable = () => Boolean(this.viewer.parts.get(VERDICT)?.fastest) && { rows: [] };

  /**
   * @template T
   * @param {Section<T>} section
   */
  add({ title, part, isOpen = false, tell, awaited }) {
    const { viewer } = this;
    const [gist, body] = [h("span", { class: "gist" }), h("div", { class: "rows" })];
    const heading = h("summary", {}, h("h2", {}, title), gist);
    const box = h(
      "details",
      { class: "answer", "data-title": title, open: isOpen, hidden: true },
      heading,
      body,
    );
    viewer.shell.left.append(box);
    /** @type {T | undefined} */
    let shown;
    let isWhole = false;

    /** @param {Told} told */
    const lay = (told) => {
      const [rows, most] = [told.rows.filter(Boolean), told.most ?? Infinity];
      const unfold = () => {
        isWhole = true;
        lay(told);
        if (rows[most] instanceof HTMLElement) rows[most].focus();
      };
      // The button would take as much room as one more row.
      const isCut = !isWhole && rows.length > most + 1;
      const more = h(
        "button",
        { type: "button", class: "more", click: unfold },
        `${rows.length - most} more`,
      );
      fill(gist, told.gist);
      fill(body, ...(isCut ? [...rows.slice(0, most), more] : rows), told.foot && h("p", {}, told.foot));
    };
    const show = () => {
      const value = viewer.parts.get(part);
      const isBusy = value === undefined || viewer.parts.isStale(part);
      [box.ariaBusy, body.inert] = [String(isBusy), isBusy];
      if (isBusy || value !== shown) this.evidence.clear(box);
      if (value !== undefined && value === shown) return;
      shown = value;
      const told = value === undefined ? viewer.isWorking && awaited?.() : tell(value);
      box.hidden = !told;
      lay(told || { rows: [] });
    };
    viewer.workChanged.listen(show);
    viewer.parts.watch([part, VERDICT], show);
  }

  /**
   * A row that shows its evidence when it is clicked.
   * @param {() => Exhibit} exhibit
   * @param {{ lead?: Child, text: Child, tail?: Child, note?: Child }} words
   */
  row(exhibit, words) {
    const button = h("button", { type: "button", class: "finding" }, ...cells(words));
    button.addEventListener("click", () => this.evidence.show(exhibit(), button));
    return button;
  }
}

/**
 * A row with nothing to show on the plan.
 * @param {Parameters<typeof cells>[0]} words
 */
export function fact(words) {
  return h("div", { class: "finding" }, ...cells(words));
}

/** @param {Parameters<Panel["row"]>[1]} words */
function cells({ lead, text, tail, note }) {
  return [
    lead && h("span", { class: "lead" }, lead),
    h("span", { class: "text" }, text),
    tail && h("span", { class: "tail" }, tail),
    note && h("small", {}, note),
  ];
}

/**
 * A word in a coloured capsule. What is not proved has only a dashed rim.
 * @param {"good" | "bad" | "warn" | "plain"} tone
 * @param {string} text
 * @param {boolean} [isSure]
 */
export function tag(tone, text, isSure = true) {
  return h("span", { class: `capsule ${tone}${isSure ? "" : " unsure"}` }, text);
}
