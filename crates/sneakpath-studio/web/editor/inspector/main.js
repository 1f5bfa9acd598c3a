// The right-hand panels that edit values, made from the level's JSON Schema.

import { showHints } from "./hint.js";
import { Inspector } from "./inspector.js";
import { levelPanel } from "./panels/level.js";
import { rulesPanel } from "./panels/rules.js";
import { selectionPanel } from "./panels/selection.js";
import { showProblems } from "./problem.js";

/** @import { Editor } from "../editor.js" */

/** With more than this selected, values are shown only when a drag on the plan ends. */
const MOST_LIVE = 500;

/** @param {Editor} editor */
export function addInspector(editor) {
  const { shell } = editor.viewer;
  const inspector = new Inspector(editor);
  const all = Object.entries({ Rules: rulesPanel, Level: levelPanel, Inspect: selectionPanel }).map(
    ([name, make]) => {
      const [panel, field] = [shell.addPanel(name), make(inspector)];
      panel.classList.add("inspector");
      panel.append(field.element);
      panel.addEventListener("keydown", (event) => travel(editor, event));
      panel.addEventListener("click", () => mark());
      return { name, panel, field };
    },
  );
  const mark = showProblems(editor, Object.fromEntries(all.map(({ name, panel }) => [name, panel])));
  showHints(all.map(({ panel }) => panel));

  const refresh = () => {
    if (editor.isDragging && editor.selection.length > MOST_LIVE) return;
    for (const { panel, field } of all) if (!editor.isDragging || !panel.hidden) field.update();
    mark();
  };
  // In a drag it waits for the plan's frame, as laying it out any sooner would hold up the verdict.
  let isBehind = false;
  editor.changed.listen(() => (isBehind = editor.isDragging) || refresh());
  editor.viewer.drawn.listen(() => {
    if (isBehind) refresh();
    isBehind = false;
  });
  inspector.profiles.changed.listen(refresh);
  editor.selectionChanged.listen(() => {
    if (editor.selection.length) shell.showPanel("Inspect");
    refresh();
  });
  // What has been typed is applied before a press on the plan can select something else.
  const leave = () =>
    /** @type {HTMLElement | null} */ (document.querySelector(".inspector input:focus"))?.blur();
  shell.stage.addEventListener("pointerdown", leave, { capture: true });
  refresh();
}

/**
 * Undo and redo, which in a field are the browser's own only while it holds something that is not yet applied.
 * @param {Editor} editor
 * @param {KeyboardEvent} event
 */
function travel(editor, event) {
  const [key, target] = [event.key.toLowerCase(), /** @type {Element} */ (event.target)];
  const isIdleField = target.matches("select, input[type=text]:not([data-typed])");
  if (!isIdleField || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) editor.redo();
  else editor.undo();
}
