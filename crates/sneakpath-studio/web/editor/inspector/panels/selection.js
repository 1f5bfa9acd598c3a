// The panel "Inspect": the values of whatever is selected, or else the level's contents.

import { h, iconButton } from "../../../viewer/dom.js";
import { deleteSelection, duplicateSelection, selectedItems } from "../../tools/commands.js";
import { added, isStop, outermost, replaced } from "../../tools/things.js";
import { formFor } from "../fields/form.js";
import { command, keyed, remark, setText, together } from "../fields/row.js";
import { isSameName } from "../profiles.js";
import { schemaAt } from "../schema.js";
import { contents, nameAt } from "./contents.js";

/** @import { Path } from "../../tree.js" */
/** @import { Field } from "../fields/row.js" */
/** @import { Inspector } from "../inspector.js" */
/** @import { Slot } from "../slot.js" */

/** @type {(key: string) => boolean} Those of a profile or a stance that do not say which it is. */
export const isValueKey = (key) => key !== "name" && key !== "based_on";

/** @type {(inspector: Inspector) => Field} */
export function selectionPanel(inspector) {
  const { editor } = inspector;
  const list = contents(inspector);
  const panel = keyed(
    () => editor.selection,
    (paths) => (paths.length ? selected(inspector, outermost(paths)) : list),
  );
  const update = () => {
    const hadFocus = panel.element.contains(document.activeElement);
    panel.update();
    if (hadFocus && !panel.element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (panel.element.querySelector("h3, input"))?.focus();
    }
  };
  return { element: panel.element, update };
}

/** @type {(inspector: Inspector, paths: Path[]) => Field} */
function selected(inspector, paths) {
  const { editor } = inspector;
  const [slot, [path]] = [inspector.tables(paths), paths];
  const owner = paths.length === 1 && isStop(path) ? [path.slice(0, 2)] : [];
  const [title, kind] = [h("h3", { tabindex: -1 }), h("small")];
  const naming = () => {
    const own = slot.schema.title?.toLowerCase() ?? "thing";
    const name = paths.length > 1 ? `${paths.length.toLocaleString("en-GB")} ${own}s` : nameAt(editor, path);
    setText(title, name);
    setText(
      kind,
      owner.length ? `of ${nameAt(editor, owner[0])}` : name.toLowerCase().includes(own) ? "" : own,
    );
  };
  const hasItems = selectedItems(editor).length > 0;
  const isFixed = () => editor.isReadOnly || !hasItems;
  const back = iconButton(owner.length ? "Select its guard" : "List everything", "M14 6l-6 6 6 6", () =>
    editor.select(owner),
  );
  const head = together(
    [
      { element: h("div", { class: "title" }, title, kind), update: naming },
      command(
        isFixed,
        iconButton("Duplicate", "M9 9h11v11H9zM15 5H5v10", () => duplicateSelection(editor)),
      ),
      command(
        isFixed,
        iconButton("Delete", "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13", () => deleteSelection(editor)),
      ),
    ],
    h("div", { class: "heading" }, back),
  );
  const hasKeys = Object.keys(slot.schema.properties ?? {}).some((key) => key !== "name");
  const form = together([hasKeys ? formFor(slot) : remark("These have no values in common.")], h("section"));
  return together([
    head,
    form,
    ...(slot.schema === schemaAt(["guard", 0]) ? [senses(inspector, paths, slot.key("senses"))] : []),
  ]);
}

/** @type {(inspector: Inspector, paths: Path[], name: Slot) => Field} The profile that these guards share. */
function senses(inspector, paths, name) {
  const { editor, profiles } = inspector;
  const [title, users] = [h("h2"), h("p", { class: "quiet remark" })];
  const count = () =>
    (editor.level.guard ?? []).filter(({ senses }) => isSameName(senses, name.read().shown)).length;
  const separate = () => {
    const copy = { name: nameAt(editor, paths[0]), based_on: name.read().shown };
    while (profiles.inForce("profile", copy.name)) copy.name = `own ${copy.name}`;
    const [level] = added(editor.level, [["profile", copy]]);
    editor.change(replaced(level, paths, (guard) => [{ ...guard, senses: copy.name }]));
    title.focus();
  };
  const button = h("button", { type: "button", class: "plain", click: separate }, "Make a separate copy");
  title.tabIndex = -1;
  const update = () => {
    const others = count() - paths.length;
    setText(title, `Profile: ${name.read().shown}`);
    setText(
      users,
      `Changes are kept in this level${others ? `, and reach ${others} other guard${others > 1 ? "s" : ""} too` : ""}.`,
    );
    users.hidden = editor.isReadOnly;
    button.hidden = !others || editor.isReadOnly;
  };
  const isKnown = () => Boolean(name.read().shown && profiles.inForce("profile", name.read().shown));
  return keyed(isKnown, () => {
    const form = formFor(
      inspector.named("profile", () => name.read().shown),
      isValueKey,
    );
    return together([{ element: h("div", {}, title, users, button), update }, form], h("section"));
  });
}
