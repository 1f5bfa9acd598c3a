// How the level is analysed and played, which is not saved in it.

import { h } from "../../../viewer/dom.js";
import { setAt } from "../../tree.js";
import { formFor } from "../fields/form.js";
import { remark, setText, together } from "../fields/row.js";
import { namesOf } from "../names.js";
import { schemaAt } from "../schema.js";
import { Slot } from "../slot.js";

/** @import { Settings } from "../../editor.js" */
/** @import { Field } from "../fields/row.js" */
/** @import { Inspector } from "../inspector.js" */
/** @import { Schema } from "../schema.js" */

/** @type {(title: string, description: string, usual: number, maximum: number) => Schema} */
const count = (title, description, usual, maximum) => ({
  title,
  description,
  type: "integer",
  minimum: 0,
  maximum,
  default: usual,
});

/** @type {Schema} The limits are those of the flags of `analyze`. */
const SETTINGS = {
  title: "Settings",
  properties: {
    strict: schemaAt(["rule", 0, "strict"]),
    difficulty: schemaAt(["rule", 0, "difficulty"]),
    start: {
      ...schemaAt(["rule", 0, "start"]),
      description: "The one start to try.",
      "x-unset": "any start",
    },
    start_time: { ...schemaAt(["player", "start_time"]), default: undefined },
    avoid: {
      title: "Avoid",
      description: "Zones that the player may not enter.",
      type: "array",
      items: { type: "string", "x-names": "zone" },
      default: [],
    },
    cell: {
      title: "Cell size",
      description: "Fixes the grid. Without it, the grid is refined while the verdict is undecided.",
      type: "number",
      minimum: 0.002,
      maximum: 100,
      examples: [0.25],
      "x-unit": "m",
      "x-unset": "chosen",
    },
    routes: count("Routes", "How many routes to draw for the heat maps.", 200, 100_000),
    bots: count("Bots", "How many simulated players of each skill try the level.", 40, 10_000),
    seed: count("Seed", "Decides which routes are drawn.", 0, Number.MAX_SAFE_INTEGER),
  },
};

/** @type {(inspector: Inspector) => Field} */
export function settingsSection(inspector) {
  const { editor } = inspector;
  const cell = () => ({ value: editor.settings, schema: SETTINGS });
  const dropped = h("p", { class: "dropped", role: "status" });
  const slot = new Slot({
    inspector,
    label: "Analysis",
    schema: SETTINGS,
    cells: () => [cell()],
    edit(change) {
      const settings = /** @type {Settings} */ (change(cell()));
      setText(dropped, "");
      if (settings !== editor.settings) editor.setSettings(settings);
    },
    paths: () => [],
    isLocked: () => false,
  });
  editor.changed.listen(() => {
    const { start, avoid = [] } = editor.settings;
    const isStartGone = start !== undefined && !namesOf(inspector, "start").includes(start);
    const zones = avoid.length ? namesOf(inspector, "zone") : [];
    const gone = [...(isStartGone ? [start] : []), ...avoid.filter((name) => !zones.includes(name))];
    if (!gone.length) return;
    setText(dropped, `No longer in the level, and so dropped from these settings: ${gone.join(", ")}.`);
    const kept = avoid.filter((name) => zones.includes(name));
    const settings = setAt(editor.settings, ["avoid"], kept.length ? kept : undefined);
    editor.setSettings(isStartGone ? setAt(settings, ["start"], undefined) : settings);
  });
  const note = remark("For trying things out. These are not saved.");
  return together([note, formFor(slot)], h("section", {}, h("h2", {}, "Analysis settings"), dropped));
}
