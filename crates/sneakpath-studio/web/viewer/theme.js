// Light and dark. The colours live in the style sheets, and the canvas reads them from there.

import { iconButton } from "./dom.js";
import { Signal } from "./signal.js";

export class Theme {
  changed = new Signal();
  /** @type {Map<string, string>} */
  #inks = new Map();

  constructor() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    system.addEventListener("change", () => this.#use(system.matches));
    this.#use(system.matches);
  }

  get isDark() {
    return document.documentElement.dataset.theme === "dark";
  }

  /** @param {string} name That of a custom property, without its dashes. */
  ink(name) {
    const ink =
      this.#inks.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    this.#inks.set(name, ink);
    return ink;
  }

  button() {
    const moon = "M20 14.5A8 8 0 0 1 9.5 4 8 8 0 1 0 20 14.5Z";
    return iconButton("Switch between light and dark", moon, () => this.#use(!this.isDark));
  }

  /** @param {boolean} isDark */
  #use(isDark) {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    this.#inks.clear();
    this.changed.send();
  }
}
