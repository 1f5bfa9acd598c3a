// The rail of tools, the strip that says what the one in hand does, and the buttons for undo and help.

import { fill, h, icon, iconButton } from "../../viewer/dom.js";
import { getAt } from "../tree.js";
import { handlesOf } from "./handles.js";
import { COMMAND, showHelp } from "./help.js";
import { RISE } from "./storeys.js";
import { isStop } from "./things.js";

/** @import { Kit } from "./kit.js" */

const STEPS = [0.1, 0.25, 0.5, 1, 2];

/** @param {Kit} kit */
export function addRail(kit) {
  const { editor, viewer } = kit;
  const buttons = kit.tools.map((tool) => {
    /** @param {MouseEvent} event */
    const click = (event) => {
      // The keys that go on from here are the plan's.
      kit.isByKeys = event.detail === 0;
      kit.take(tool);
      kit.focus(kit.isByKeys);
    };
    return h(
      "button",
      { type: "button", class: "square", "aria-label": tool.name, "aria-keyshortcuts": tool.key, click },
      icon(tool.icon),
      h("span", { class: "tool-tip", "aria-hidden": "true" }, tool.name, h("kbd", {}, tool.key)),
    );
  });
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    const at = buttons.findIndex((button) => button === event.target);
    const to = {
      ArrowUp: at - 1,
      ArrowLeft: at - 1,
      ArrowDown: at + 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  };
  const rail = h(
    "div",
    {
      class: "float tool-rail",
      role: "toolbar",
      "aria-label": "Tools",
      "aria-orientation": "vertical",
      keydown,
    },
    ...buttons.flatMap((button, index) => [kit.tools[index].isFirstOfGroup && h("hr"), button]),
  );
  viewer.shell.stage.prepend(rail);

  const undo = iconButton(
    "Undo",
    "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    () => editor.undo(),
    `${COMMAND}+Z`,
  );
  const redo = iconButton(
    "Redo",
    "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
    () => editor.redo(),
    `${COMMAND}+Shift+Z`,
  );
  const query =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.3-1 .8-1 1.5M12 16.5v.1";
  viewer.shell.actions.prepend(
    undo,
    redo,
    iconButton("Shortcuts", query, () => showHelp(kit.tools), "?"),
  );

  const show = () => {
    rail.hidden = !kit.canEdit;
    undo.disabled = !kit.canEdit || !editor.canUndo;
    redo.disabled = !kit.canEdit || !editor.canRedo;
    buttons.forEach((button, index) => {
      button.ariaPressed = String(kit.tools[index] === kit.tool);
      button.tabIndex = kit.tools[index] === kit.tool ? 0 : -1;
    });
  };
  for (const signal of [kit.changed, editor.changed, viewer.modeChanged]) signal.listen(show);
  show();
}

/** @param {Kit} kit */
export function addStrip(kit) {
  const { editor, viewer, snapping, sizes } = kit;
  /** @type {(label: string, size: keyof typeof sizes, most: number) => [HTMLElement, HTMLInputElement]} */
  const sizeField = (label, size, most) => {
    const change = () => {
      if (input.checkValidity()) sizes[size] = input.valueAsNumber;
      input.valueAsNumber = sizes[size];
    };
    const input = h("input", {
      type: "number",
      required: true,
      min: 0.01,
      max: most,
      step: "any",
      value: sizes[size],
      change,
    });
    return [h("label", {}, label, input, "m"), input];
  };
  const [thickness] = sizeField("Thickness", "thickness", 100);
  const [elevation, height] = sizeField("Elevation", "elevation", 1000);
  const change = () => {
    [snapping.isOn, snapping.step] = [choice.value !== "off", Number(choice.value) || 0];
    viewer.redraw();
  };
  const choice = h(
    "select",
    { change, title: `Hold ${COMMAND} in a drag to go without` },
    h("option", { value: "off" }, "Off"),
    h("option", { value: 0 }, "Edges"),
    ...STEPS.map((value) => h("option", { value, selected: value === snapping.step }, `${value} m`)),
  );
  const snap = h("label", {}, "Snap", choice);
  const hint = h("p", { role: "status" });
  const strip = h("div", { class: "tool-strip" }, hint, thickness, elevation, snap);
  viewer.shell.stage.before(strip);

  const show = () => {
    strip.hidden = viewer.mode !== "plan";
    snap.hidden = !kit.canEdit;
    thickness.hidden = kit.tool.id !== "run";
    if (elevation.hidden) height.valueAsNumber = sizes.elevation = viewer.storeys[viewer.storey].low + RISE;
    elevation.hidden = kit.tool.id !== "floor";
    const [subject, text] = hintOf(kit);
    if (hint.textContent !== `${subject} ${text}`) fill(hint, h("b", {}, subject), ` ${(hint.title = text)}`);
  };
  const signals = [
    kit.changed,
    editor.changed,
    editor.selectionChanged,
    viewer.modeChanged,
    viewer.storeyChanged,
  ];
  for (const signal of signals) signal.listen(show);
  show();
}

/**
 * What is in hand, and what can be done with it.
 * @param {Kit} kit
 */
function hintOf(kit) {
  const { tool, editor } = kit;
  const [path, ...more] = editor.selection;
  const handle = kit.handle && handlesOf(kit).find(({ id }) => id === kit.handle);
  if (handle) {
    const text = `The arrows move it${handle.remove ? " and Delete removes it" : ""}. Enter takes the next handle.`;
    return [capital(handle.id), text];
  }
  if (editor.isReadOnly) return ["Read-only", "Click a thing to inspect it. Drag to pan."];
  if (!kit.isSelecting && kit.isByKeys && kit.gesture.enter) {
    return [tool.name, `${tool.hint} Or aim with the arrows and Enter.`];
  }
  if (!kit.isSelecting || !path) return [tool.name, tool.hint];
  const moving = "Drag or use the arrows to move";
  if (more.length) return [`${more.length + 1} things`, `${moving} them. Alt and drag makes copies.`];
  const thing = getAt(editor.level, path);
  if (isStop(path))
    return [`Stop ${Number(path[3]) + 1}`, `${moving} it. Drag a + to add a heading or a stop.`];
  const name = thing.name ?? capital(path.length > 1 ? `${path[0]} ${Number(path[1]) + 1}` : String(path[0]));
  if (path[0] === "guard")
    return [name, "Drag its body to move the patrol, a number to move a stop, a + to add one."];
  if (thing.rect) return [name, `${moving} it. Double-click a side to add a corner.`];
  return [name, thing.polygon ? `${moving} it. Drag a + to add a corner.` : `${moving} it.`];
}

/** @param {string} text */
function capital(text) {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}
