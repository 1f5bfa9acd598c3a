// Reading and changing a level by paths. A level is never changed in place, so each version can be kept.

/** @typedef {(string | number)[]} Path Such as `["guard", 0, "route", 1]`. */

/**
 * @param {any} tree
 * @param {Path} path
 * @returns {any}
 */
export function getAt(tree, path) {
  return path.reduce((part, step) => (part && Object.hasOwn(part, step) ? part[step] : undefined), tree);
}

/**
 * A tree that has `value` at `path`, and shares the rest. `undefined` removes the key, or the item of a list.
 * @template T
 * @param {T} tree
 * @param {Path} path
 * @param {unknown} value
 * @returns {T}
 */
export function setAt(tree, path, value) {
  if (!path.length) return /** @type {T} */ (value);
  const [step, ...rest] = path;
  const part = setAt(getAt(tree, [step]), rest, value);
  if (typeof step === "number") {
    const list = /** @type {unknown[]} */ (tree ?? []);
    return /** @type {T} */ (list.toSpliced(step, 1, ...(part === undefined ? [] : [part])));
  }
  const table = /** @type {Record<string, unknown>} */ ({ ...tree, [step]: part });
  if (part === undefined) delete table[step];
  return /** @type {T} */ (table);
}

/**
 * A copy that is a new thing. Keys that begin with `$` tie a table to its lines in the file, so they are left out.
 * @template T
 * @param {T} part
 * @returns {T}
 */
export function copyOf(part) {
  return JSON.parse(JSON.stringify(part, (key, value) => (key.startsWith("$") ? undefined : value)));
}

/**
 * @param {string} text Such as `guard[0].speed`.
 * @returns {Path}
 */
export function parsePath(text) {
  return [...text.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([key, index]) => (index ? Number(index) : key));
}

/**
 * Whether `path` is `prefix` or leads on from it.
 * @param {Path} path
 * @param {Path} prefix
 */
export function startsWith(path, prefix) {
  return prefix.every((step, index) => path[index] === step);
}
