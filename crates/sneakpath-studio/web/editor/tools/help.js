// The list of every shortcut.

import { h, icon } from "../../viewer/dom.js";

/** @import { Tool } from "./kit.js" */

export const COMMAND = /Mac|iP/.test(navigator.platform) ? "Cmd" : "Ctrl";

/** @type {Record<string, [string, string][]>} Keys are in braces. */
const SHORTCUTS = {
  Select: [
    ["Add or take away", "{Shift} click"],
    ["Next or previous thing", "{]} {[}"],
    ["All on this floor", `{${COMMAND}} {A}`],
    ["None, or cancel", "{Esc}"],
  ],
  Change: [
    ["Undo", `{${COMMAND}} {Z}`],
    ["Redo", `{${COMMAND}} {Shift} {Z}`],
    ["Cut, copy, paste", `{${COMMAND}} {X} {C} {V}`],
    ["Duplicate", `{${COMMAND}} {D}`],
    ["Delete", "{Delete}"],
    ["Save", `{${COMMAND}} {S}`],
  ],
  "In a drag": [
    ["No snapping", `{${COMMAND}}`],
    ["Straight, or square", "{Shift}"],
    ["Drag a copy", "{Alt}"],
  ],
  "Without a mouse": [
    ["Move by a step", "{Arrows}"],
    ["Move by ten", "{Shift} {Arrows}"],
    ["Resize", `{${COMMAND}} {Arrows}`],
    ["Next handle", "{Enter}"],
    ["Place at the centre", "a tool, {Enter}"],
  ],
  View: [
    ["Pan", "right, middle or {Space} drag"],
    ["Pan, with none selected", "{Arrows}"],
    ["Zoom", "wheel, {+} {-}"],
    ["Fit the level", "{0}"],
    ["Floor", "{PgUp} {PgDn}"],
    ["Who sees the centre", "{Q}"],
  ],
  Time: [
    ["Play or pause", "{Space}"],
    ["Step by 0.1 s", "{,} {.}"],
    ["Step by 1 s", "{<} {>}"],
    ["Back to 0", "{Home}"],
  ],
};

/** @param {Tool[]} tools */
export function showHelp(tools) {
  /** @type {(title: string, rows: [string, string, string?][]) => HTMLElement} */
  const section = (title, rows) => {
    const entries = rows.map(([what, keys, picture]) => {
      const pieces = keys.split(/[{}]/).map((text, index) => (index % 2 ? h("kbd", {}, text) : text));
      return h("div", {}, h("dt", {}, picture && icon(picture), what), h("dd", {}, ...pieces));
    });
    return h("section", {}, h("h2", {}, title), h("dl", {}, ...entries));
  };
  const dialog = h(
    "dialog",
    { class: "shortcuts", "aria-label": "Shortcuts", closedby: "any", close: () => dialog.remove() },
    h("h2", {}, "Shortcuts"),
    h(
      "div",
      {},
      section(
        "Tools",
        tools.map(({ name, key, icon }) => [name, `{${key}}`, icon]),
      ),
      ...Object.entries(SHORTCUTS).map(([title, rows]) => section(title, rows)),
    ),
    h("form", { method: "dialog", class: "answers" }, h("button", { class: "primary" }, "Close")),
  );
  document.body.appendChild(dialog).showModal();
}
