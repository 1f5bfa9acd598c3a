// What holds when a key is left out, including the defaults that depend on a table's other keys.

import { schemaOf } from "./schema.js";

/** @import { Inspector } from "./inspector.js" */
/** @import { Cell } from "./slot.js" */

/** @type {Record<string, (table: any, inspector: Inspector) => unknown>} By the table's title and the key. */
const DEPENDENT = {
  "Guard.eye_height": ({ senses }, { profiles }) =>
    senses ? profiles.inForce("profile", senses)?.eye_height : 1.65,
  "Guard.start": ({ route }) => route?.[0] && { at: route[0].at, floor: route[0].floor },
  "Link.one_way": ({ kind }) => kind === "drop",
  "Link.used_by": ({ kind }) => (["vent", "drop"].includes(kind) ? ["player"] : ["player", "guards"]),
  "Choke.loss": ({ near }) => (near ? undefined : 0),
  "Choke.walkable": ({ near }) => (near ? undefined : false),
  "Shape.name": ({ coffin }) => (coffin ? "coffin" : "cone"),
  "Settings.start_time": (_, { editor }) => Reflect.get(editor.level.player, "start_time") ?? 0,
};

/**
 * @param {Inspector} inspector
 * @param {Cell} table
 * @param {string} key
 */
export function usualOf(inspector, { value, schema }, key) {
  return schemaOf(schema, key).default ?? DEPENDENT[`${schema.title}.${key}`]?.(value ?? {}, inspector);
}
