// The page's regions, which the parts of the viewer and the editor fill.

import { h, icon } from "./dom.js";

export class Shell {
  title = h("h1");
  /** Beside the title: the file and its buttons. */
  file = h("div", { class: "file" });
  modes = h("div", { class: "segments", role: "group", "aria-label": "View" });
  actions = h("div", { class: "actions" });
  /** Strips across the page, for what must not be missed. */
  notices = h("div", { class: "notices" });
  /** The verdict, the rules, the warnings and the answers. */
  left = h("aside", { class: "left", "aria-label": "Findings" });
  canvas = h("canvas", {
    class: "plan",
    tabindex: 0,
    role: "application",
    "aria-label": "Plan of the level",
  });
  /** Holds the canvas and whatever floats over it. */
  stage = h("div", { class: "stage" }, this.canvas);
  foot = h("div", { class: "foot" });
  #tabs = h("div", { class: "tabs", role: "tablist", "aria-label": "Panels" });
  #right = h("aside", { class: "right", "aria-label": "Panels" }, this.#tabs);
  /** @type {{ name: string, tab: HTMLElement, panel: HTMLElement }[]} */
  #panels = [];

  constructor() {
    const mark = h("span", { class: "mark", title: "Sneakpath" }, icon("M5 18h6v-6h3V6h5"));
    document.body.replaceChildren(
      h("header", {}, h("div", { class: "naming" }, mark, this.title, this.file), this.modes, this.actions),
      this.notices,
      h("div", { class: "columns" }, this.left, h("main", {}, this.stage, this.foot), this.#right),
    );
    this.#tabs.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const index = this.#panels.findIndex(({ panel }) => !panel.hidden) + step;
      const { name, tab } = this.#panels[(index + this.#panels.length) % this.#panels.length];
      this.showPanel(name);
      tab.focus();
    });
  }

  /**
   * Adds a tab on the right, before the others, and gives its panel.
   * @param {string} name
   */
  addPanel(name) {
    const tab = h("button", { type: "button", role: "tab", click: () => this.showPanel(name) }, name);
    const panel = h("div", { class: "panel", role: "tabpanel", "aria-label": name });
    this.#tabs.prepend(tab);
    this.#right.append(panel);
    this.#panels.unshift({ name, tab, panel });
    this.showPanel(name);
    return panel;
  }

  /** @param {string} wanted */
  showPanel(wanted) {
    for (const { name, tab, panel } of this.#panels) {
      panel.hidden = name !== wanted;
      tab.tabIndex = panel.hidden ? -1 : 0;
      tab.ariaSelected = String(!panel.hidden);
    }
  }
}
