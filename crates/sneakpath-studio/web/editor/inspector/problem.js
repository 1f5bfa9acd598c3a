// Why the level cannot be analysed: in a card over the plan, and under the field at fault.

import { fill, h } from "../../viewer/dom.js";
import { getAt, parsePath, startsWith } from "../tree.js";
import { subjects } from "./fields/row.js";
import { KINDS, goTo } from "./panels/contents.js";

/** @import { Editor } from "../editor.js" */
/** @import { Path } from "../tree.js" */

/** @type {(text: string) => (Node | string)[]} A message as a sentence, with what it has in backticks as code. */
function sentence(text) {
  const whole = text.replace(/^./, (first) => first.toUpperCase()) + (/[.?]$|^$/.test(text) ? "" : ".");
  return whole.split(/`([^`]*)`/).map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
}

/**
 * The innermost frame in a panel that holds `path`.
 * @param {Element} panel
 * @param {Path} path
 */
function frameOf(panel, path) {
  const holds = (/** @type {Element} */ frame) =>
    subjects
      .get(frame)
      ?.paths()
      .some((own) => startsWith(path, own));
  return path.length ? [...panel.querySelectorAll(".row, .fold")].findLast(holds) : undefined;
}

/**
 * Gives a function that marks the field at fault, for when fields have come or gone.
 * @param {Editor} editor
 * @param {Record<string, HTMLElement>} panels
 */
export function showProblems(editor, panels) {
  const { shell } = editor.viewer;
  /** @type {HTMLElement[]} */
  let notes = [];
  const pathAtFault = () => parsePath(editor.problem?.path ?? "");

  const show = () => {
    const path = pathAtFault();
    const [kind] = path;
    const thing = path.slice(
      0,
      KINDS.includes(String(kind)) ? (path[2] === "route" && path.length > 3 ? 4 : 2) : 1,
    );
    const isThing = (thing.length > 1 || kind === "player" || kind === "goal") && getAt(editor.level, thing);
    const name = isThing ? "Inspect" : kind === "rule" ? "Rules" : "Level";
    if (isThing) goTo(editor, thing);
    shell.showPanel(name);
    let frame = frameOf(panels[name], path);
    for (let outer; frame && frame !== outer; frame = frameOf(panels[name], path))
      subjects.get((outer = frame))?.open?.();
    mark();
    const control =
      frame?.querySelector("input, select") ??
      frame?.querySelector("button") ??
      panels[name].querySelector("h3");
    /** @type {HTMLElement | null} */ (control)?.focus();
    frame?.scrollIntoView({ block: "nearest" });
  };
  const words = h("div", { role: "alert" });
  const buttons = {
    show: h("button", { type: "button", click: show }, "Show"),
    undo: h("button", { type: "button", click: () => editor.undo() }, "Undo"),
    reset: h("button", { type: "button", click: () => editor.setSettings({}) }, "Reset settings"),
  };
  const card = h(
    "div",
    { class: "float problem-card", hidden: true },
    words,
    h("div", { class: "buttons" }, ...Object.values(buttons)),
  );
  shell.stage.append(card);

  const mark = () => {
    const { problem } = editor;
    const frames = Object.values(panels).flatMap((panel) => frameOf(panel, pathAtFault()) ?? []);
    const marked = frames.flatMap((frame) => subjects.get(frame)?.note ?? []);
    for (const note of notes) fill(note);
    for (const note of marked)
      fill(note, ...sentence(problem?.message ?? ""), " ", ...sentence(problem?.fix ?? ""));
    notes = marked;
    buttons.show.hidden = !problem?.path;
    buttons.undo.hidden = !editor.canUndo;
    // A fault with no place may be in the settings, which are not undone.
    buttons.reset.hidden = Boolean(problem?.path) || !Object.keys(editor.settings).length;
  };
  const follow = () => {
    const { problem } = editor;
    card.hidden = !problem;
    fill(
      words,
      problem && h("b", {}, ...sentence(problem.message)),
      problem && h("p", {}, ...sentence(problem.fix)),
    );
    mark();
  };
  editor.problemChanged.listen(follow);
  follow();
  return mark;
}
