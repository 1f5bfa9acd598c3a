// The panel "Level": what holds for the level as a whole.

import { h, icon } from "../../../viewer/dom.js";
import { menu } from "../fields/chosen.js";
import { formFor } from "../fields/form.js";
import { PLUS } from "../fields/list.js";
import { command, keyed, remark, together } from "../fields/row.js";
import { addThing } from "../making.js";
import { KINDS, thingsOf } from "./contents.js";
import { isValueKey } from "./selection.js";
import { settingsSection } from "./settings.js";

/** @import { Field } from "../fields/row.js" */
/** @import { Inspector } from "../inspector.js" */

/** @type {(title: string, ...fields: Field[]) => Field} */
const section = (title, ...fields) => together(fields, h("section", {}, h("h2", {}, title)));

/** @type {(inspector: Inspector) => Field} */
export function levelPanel(inspector) {
  const { editor } = inspector;
  const elsewhere = [...KINDS, "rule", "player", "goal"];
  const level = formFor(inspector.level(), (key) => !elsewhere.includes(key));
  const add = h(
    "button",
    { type: "button", class: "plain", click: () => addThing(inspector, "floor") },
    icon(PLUS),
    "Add a floor",
  );
  return together([
    section("Level", level),
    settingsSection(inspector),
    section("Player", formFor(inspector.tables([["player"]], "Player"))),
    section(
      "Floors above the ground",
      thingsOf(editor, "floor"),
      command(() => editor.isReadOnly, add),
    ),
    section("Stances", remark("These matter only to graded senses."), stances(inspector)),
  ]);
}

/** @type {(inspector: Inspector) => Field} */
function stances(inspector) {
  const names = () => inspector.profiles.names("stance");
  let wanted = "";
  const name = () => (names().includes(wanted) ? wanted : names()[0]);
  const state = () => ({ texts: names(), chosen: names().indexOf(name()), isDisabled: false });
  const choice = menu("Stance to show", state, (index) => {
    wanted = names()[index];
    all.update();
  });
  const line = together(
    [choice],
    h("div", { class: "row" }, h("div", { class: "head" }, h("span", { class: "caption" }, "Stance"))),
  );
  const all = together([line, keyed(name, () => formFor(inspector.named("stance", name), isValueKey))]);
  return all;
}
