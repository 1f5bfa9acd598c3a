// The JSON Schemas from which the inspector is made, with their references followed.

import { getAt } from "../tree.js";

/**
 * The keywords that the inspector reads. Those that begin with `x-` are Sneakpath's own:
 * `x-unit`; `x-parts`, the names of a list's fixed items; `x-names`, the kind of thing that a name refers to;
 * `x-unset`, what leaving the key out means; `x-needs`, a key without which it cannot be given; `x-group`, a heading;
 * `x-choice`, what a table's alternatives are of; and `x-keys`, an alternative's optional keys.
 * @typedef {{
 *   type?: string, title?: string, description?: string, default?: any, examples?: any[], const?: unknown,
 *   minimum?: number, maximum?: number, minLength?: number, maxLength?: number, enum?: string[],
 *   items?: any, minItems?: number, maxItems?: number, oneOf?: Schema[], anyOf?: Schema[],
 *   properties?: Record<string, Schema>, required?: string[], additionalProperties?: Schema | false,
 *   "x-unit"?: string, "x-parts"?: string[], "x-names"?: string, "x-unset"?: string, "x-needs"?: string,
 *   "x-group"?: string, "x-choice"?: string, "x-keys"?: string[],
 * }} Schema
 */
/** @import { Path } from "../tree.js" */

const [level, profiles] = await Promise.all(
  ["level", "profiles"].map(async (name) => (await fetch(`web/schemas/${name}.schema.json`)).json()),
);

/** @type {(part: any) => any} What stands beside a reference overrides what it leads to. */
function resolved(part) {
  if (Array.isArray(part)) return part.map(resolved);
  if (typeof part !== "object") return part;
  const { $ref, ...rest } = part;
  const [file, pointer] = $ref?.split("#/") ?? [];
  const own = Object.entries(rest).map(([key, value]) => [key, resolved(value)]);
  return {
    ...($ref && resolved(getAt(file ? profiles : level, pointer.split("/")))),
    ...Object.fromEntries(own),
  };
}

/** @type {Schema & { properties: Record<string, Schema> }} */
export const LEVEL = resolved(level);

/** @type {(schema: Schema, step: string | number) => Schema} */
export function schemaOf(schema, step) {
  if (typeof step === "string")
    return getAt(schema.properties, [step]) ?? (schema.additionalProperties || {});
  return (Array.isArray(schema.items) ? schema.items[step] : schema.items) ?? {};
}

/** @type {(path: Path) => Schema} */
export const schemaAt = (path) => path.reduce(schemaOf, /** @type {Schema} */ (LEVEL));

/** @type {(schema: Schema) => Schema[]} The alternative sets of keys that a table may have. */
export const formsOf = (schema) => (schema["x-choice"] && (schema.oneOf ?? schema.anyOf)) || [];

/** @type {(form?: Schema) => string[]} */
export const keysOf = (form) => [...(form?.required ?? []), ...(form?.["x-keys"] ?? [])];

/** @type {(schema: Schema, table: unknown) => Schema | undefined} The alternative that a table has taken. */
export const formOf = (schema, table) =>
  formsOf(schema).findLast(({ required = [] }) =>
    required.every((key) => (getAt(table, [key]) ?? false) !== false),
  );

/** @type {(schema: Schema, value: unknown) => Schema | undefined} For a value that may be of several types. */
export const variantOf = (schema, value) =>
  schema.oneOf?.find(({ type }) => type === (Array.isArray(value) ? "array" : typeof value));

/** @type {(schema: Schema) => any} A value to begin with. */
export function seedOf(schema) {
  const tableOf = () =>
    Object.fromEntries((schema.required ?? []).map((key) => [key, seedOf(schemaOf(schema, key))]));
  return (
    schema.examples?.[0] ??
    schema.default ??
    schema.enum?.[0] ??
    (schema.properties ? tableOf() : schema.minimum)
  );
}

/** @type {(schema: Schema) => string} Such as "0 to 360°", or nothing. */
export function limitsOf({ minimum, maximum, "x-unit": unit }) {
  if (minimum === undefined || maximum === undefined) return "";
  const range = [minimum, maximum].map((limit) => limit.toLocaleString("en-GB")).join(" to ");
  return range + (!unit || unit === "×" ? "" : unit.startsWith("°") ? unit : ` ${unit}`);
}
