// The names of things, and renaming one together with everything that refers to it.

import { GROUND } from "../../viewer/level.js";
import { getAt, setAt } from "../tree.js";
import { isSameName } from "./profiles.js";
import { LEVEL, schemaOf, variantOf } from "./schema.js";

/** @import { Path } from "../tree.js" */
/** @import { Inspector } from "./inspector.js" */
/** @import { Schema } from "./schema.js" */

const MAIN = schemaOf(LEVEL.properties.player, "start_name").default;

/** @type {(kind: unknown) => boolean} Whether it is a kind of table that changes another of its name. */
export const isInherited = (kind) => kind === "profile" || kind === "stance";

/**
 * @param {Inspector} inspector
 * @param {string} kind
 * @returns {string[]}
 */
export function namesOf({ editor: { level }, profiles }, kind) {
  if (isInherited(kind)) return profiles.names(kind);
  const given = /** @type {{ name: string }[]} */ (getAt(level, [kind]) ?? []).map(({ name }) => name);
  return [
    ...(kind === "floor" ? [GROUND] : kind === "start" ? [level.player.start_name ?? MAIN] : []),
    ...given,
  ];
}

/** @type {(path: Path) => string | undefined} The kind of thing that the text at this path names. */
export function kindNamed([kind, ...rest]) {
  if (kind === "player" && rest[0] === "start_name") return "start";
  return kind !== "rule" && rest.length === 2 && rest[1] === "name" ? String(kind) : undefined;
}

/**
 * One step to undo. It gives the reason if the name cannot be had, since references that met could not be told apart.
 * @param {Inspector} inspector
 * @param {Path} path
 * @param {string | undefined} written Missing for the player's start under its usual name.
 */
export function rename(inspector, path, written) {
  const { editor, profiles } = inspector;
  const [kind, before, after] = [kindNamed(path) ?? "", getAt(editor.level, path) ?? MAIN, written ?? MAIN];
  /** @type {(a: unknown, b: unknown) => boolean} */
  const matches = (a, b) => (isInherited(kind) ? isSameName(a, b) : a === b);
  if (!matches(before, after) && namesOf(inspector, kind).some((name) => matches(name, after))) {
    return `Another ${kind} has this name.`;
  }
  /** @type {(name: string) => string} */
  const follow = (name) => (matches(name, before) ? after : name);
  let level = setAt(referring(editor.level, LEVEL, kind, follow), path, written);
  if (isInherited(kind) && !matches(before, after)) {
    // It, and those above it, go on starting from what they did.
    const own = profiles.own(kind);
    const bases = own.slice(0, Number(path[1]) + 1).map(({ based_on }) => based_on);
    if (profiles.inherited(kind, bases.length - 1)) bases[bases.length - 1] ??= before;
    bases.forEach((base, index) => (level = setAt(level, [kind, index, "based_on"], base)));
  }
  const { start, avoid } = editor.settings;
  // Not by `setSettings`, as the level and the settings must change as one.
  if (kind === "start" && start) editor.settings = { ...editor.settings, start: follow(start) };
  if (kind === "zone" && avoid) editor.settings = { ...editor.settings, avoid: avoid.map(follow) };
  editor.change(level);
}

/**
 * `value` with each reference to a thing of this kind followed. What has none is shared.
 * @param {any} value
 * @param {Schema} given
 * @param {string} kind
 * @param {(name: string) => string} follow
 * @returns {any}
 */
function referring(value, given, kind, follow) {
  const schema = given.type ? given : (variantOf(given, value) ?? given);
  const isReference = schema["x-names"] === kind;
  if (typeof value !== "object") return isReference ? follow(value) : value;
  const isList = Array.isArray(value);
  const before = Object.entries(value);
  const after = before.map(([key, part]) => [
    isReference ? follow(key) : key,
    key.startsWith("$") ? part : referring(part, schemaOf(schema, isList ? Number(key) : key), kind, follow),
  ]);
  if (after.every(([key, part], index) => key === before[index][0] && part === before[index][1]))
    return value;
  return isList ? after.map(([, part]) => part) : Object.fromEntries(after);
}
