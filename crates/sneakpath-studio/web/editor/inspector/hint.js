// The description of the row that is pointed at or has the focus, beside the panel.

import { fill, h } from "../../viewer/dom.js";
import { hints } from "./fields/row.js";

/** @param {HTMLElement[]} panels */
export function showHints(panels) {
  const tip = h("div", { class: "float field-hint", id: "field-hint", role: "tooltip", hidden: true });
  document.body.append(tip);
  /** @type {Element | null | undefined} */
  let shown;
  const hide = () => {
    tip.hidden = true;
    shown = undefined;
  };
  /** @param {Event} event */
  const show = (event) => {
    const target = /** @type {Element} */ (event.target);
    const row = target.closest(".row");
    if (event.type === "focusin") target.setAttribute("aria-describedby", tip.id);
    if (row === shown || (event instanceof PointerEvent && event.buttons)) return;
    const hint = row && hints.get(row)?.();
    fill(tip, h("b", {}, hint?.title), h("p", {}, hint?.text), hint?.facts && h("small", {}, hint.facts));
    if (!row || !hint?.text) return hide();
    [shown, tip.hidden] = [row, false];
    const { left } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    tip.style.left = `${Math.max(left - tip.offsetWidth - 8, 0)}px`;
    tip.style.top = `${Math.min(row.getBoundingClientRect().top, innerHeight - tip.offsetHeight - 8)}px`;
  };
  for (const panel of panels) {
    for (const type of ["pointerover", "focusin"]) panel.addEventListener(type, show);
    // It lies over the plan, so it goes as soon as there may be something to watch there.
    for (const type of ["pointerdown", "input", "keydown"])
      panel.addEventListener(type, () => (tip.hidden = true));
    for (const type of ["pointerleave", "focusout", "wheel"])
      panel.addEventListener(type, hide, { passive: true });
  }
}
