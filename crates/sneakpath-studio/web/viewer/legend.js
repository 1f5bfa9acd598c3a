// The makings of legends. Colours are CSS, such as `var(--guard)`.

import { h } from "./dom.js";

/** @import { Ramp } from "./raster.js" */

/**
 * A row of samples with their meanings.
 * @param {...[shape: "box" | "frame" | "line" | "dashes" | "dot" | "ring", colour: string, text: string]} entries
 */
export function keys(...entries) {
  const rows = entries.map(([shape, colour, text]) =>
    h("span", { class: "key" }, h("i", { class: shape, style: `color: ${colour}` }), text),
  );
  return h("div", { class: "keys" }, ...rows);
}

/**
 * A bar of colour, with words spread evenly under it.
 * @param {Ramp} ramp
 * @param {...string} words
 */
export function scale(ramp, ...words) {
  const stops = ramp.map(([share, colour]) => `${colour} ${share * 100}%`).join();
  return h(
    "div",
    { class: "scale" },
    h("i", { style: `background: linear-gradient(90deg, ${stops}), var(--floor)` }),
    h("div", {}, ...words.map((word) => h("span", {}, word))),
  );
}
