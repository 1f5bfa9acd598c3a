// Values for what is new: a thing, an item of a list, or the keys of a table's other form.

import { AIM_RADIUS, GROUND, boxOf, corners, middleOf, placeOf } from "../../viewer/level.js";
import { boxRound, plus } from "../tools/geometry.js";
import { added } from "../tools/things.js";
import { getAt, setAt } from "../tree.js";
import { namesOf } from "./names.js";
import { formsOf, keysOf, schemaAt, schemaOf, seedOf } from "./schema.js";

/** @import { Point, Rect } from "../../viewer/level.js" */
/** @import { Inspector } from "./inspector.js" */
/** @import { Schema } from "./schema.js" */

/**
 * The table in another form, in the same place.
 * @param {any} table
 * @param {Schema} schema
 * @param {Schema} form
 * @param {Rect} bounds The place of what has none.
 */
export function reformed(table, schema, form, bounds) {
  const spot = table.at ?? table.near ?? table.from;
  const { at, floor } = spot ? placeOf(spot) : { at: plus(middleOf(table), [0, 0]), floor: undefined };
  const outline = corners(table);
  const rect = spot ? boxRound(at, table.radius || AIM_RADIUS) : outline.length ? boxOf(outline) : bounds;
  const [here, beside] = [spot ?? at, floor ? { at: plus(at, [2, 0]), floor } : plus(at, [2, 0])];
  /** @type {Record<string, unknown>} */
  const places = { rect, polygon: corners({ rect }), at: here, near: here, from: here, to: beside };
  const unwanted = formsOf(schema)
    .flatMap(keysOf)
    .filter((key) => !keysOf(form).includes(key));
  const next = unwanted.reduce((next, key) => setAt(next, [key], undefined), { ...table });
  for (const key of form.required ?? []) next[key] ||= places[key] ?? seedOf(schemaOf(schema, key));
  // A change to a choke must change something.
  if (form.title === "Change" && next.walkable === undefined) next.loss ??= seedOf(schemaOf(schema, "loss"));
  return next;
}

/**
 * What to put at the end of a list.
 * @param {any[]} list
 * @param {Schema} schema An item's.
 */
export function nextItem(list, schema) {
  const [first, last] = [list[0], list.at(-1)];
  /** @type {(a: Point, b: Point) => Point} */
  const between = (a, b) => plus([a[0] / 2, a[1] / 2], [b[0] / 2, b[1] / 2]);
  switch (schema.title) {
    case "Stop": {
      const isApart = list.length > 1 && first.floor === last.floor;
      const at = isApart ? between(last.at, first.at) : plus(last?.at ?? [0, 0], [1, 0]);
      return setAt({ at }, ["floor"], last?.floor);
    }
    case "Corner":
      return between(last ?? [0, 0], first ?? [0, 0]);
    case "Heading":
      return last === undefined ? 0 : (last + 90) % 360;
    case "Shape":
      return { cone: seedOf(schemaOf(schema, "cone")), ...seedOf(schema) };
    default:
      return last;
  }
}

/**
 * Adds a thing in the middle of the view, and selects it.
 * @param {Inspector} inspector
 * @param {string} kind
 */
export function addThing(inspector, kind) {
  const { editor } = inspector;
  const { camera, storeys, storey } = editor.viewer;
  const schema = schemaAt([kind, 0]);
  const at = /** @type {Point} */ (camera.centre.map(Math.round));
  const floor = storeys[storey].floors.find((name, index) => !index && name !== GROUND);
  /** @type {(at: Point) => unknown} */
  const spot = (at) => (floor && !schema.properties?.floor ? { at, floor } : at);
  const need = namesOf(inspector, "need")[0];
  /** @type {Record<string, unknown>} */
  const values = {
    name: `new ${kind}`,
    at: spot(at),
    from: spot(at),
    to: spot(plus(at, [2, 0])),
    rect: boxRound(at, 1),
    route: [setAt({ at }, ["floor"], floor)],
    meets: { [need ?? "new need"]: 0.5 },
    elevation: Math.max(0, ...(editor.level.floor ?? []).map(({ elevation }) => elevation)) + 3,
  };
  const form = formsOf(schema).find(({ required }) => required?.length);
  const keys = [...(schema.required ?? []), ...(form?.required ?? [])];
  const thing = Object.fromEntries(keys.map((key) => [key, values[key] ?? seedOf(schemaOf(schema, key))]));
  if (floor && schemaOf(schema, "floor")["x-names"]) thing.floor = floor;
  if (floor && kind === "wall") thing.height = seedOf(schemaOf(schema, "height"));
  if (getAt(schema.properties, ["based_on"])) thing.based_on = namesOf(inspector, kind)[0];
  const [level] = added(editor.level, kind === "object" && !need ? [["need", { name: "new need" }]] : []);
  editor.change(...added(level, [[kind, thing]]));
}
