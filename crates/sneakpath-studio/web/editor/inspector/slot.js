// Where a field reads and writes: one value in each of the things that are being edited.

import { getAt, setAt } from "../tree.js";
import { usualOf } from "./defaults.js";
import { formsOf, schemaOf } from "./schema.js";

/** @import { Path } from "../tree.js" */
/** @import { Inspector } from "./inspector.js" */
/** @import { Schema } from "./schema.js" */

/**
 * `value` is what is written, and `usual` is what holds if nothing is.
 * @typedef {{ value: any, usual?: any, schema: Schema }} Cell
 */
/**
 * @typedef {object} Source
 * @property {Inspector} inspector
 * @property {Schema} schema
 * @property {() => Cell[]} cells
 * @property {(change: (cell: Cell) => unknown) => void} edit
 * @property {() => Path[]} paths Where it is in the level, if it is.
 * @property {string} [label] For those who cannot see the headings above it.
 * @property {boolean} [isOptional]
 * @property {() => boolean} [isLocked]
 */

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

/** @type {(cell: Cell) => any} */
export const inForce = ({ value, usual }) => value ?? usual;

/** @type {(table: unknown) => string[]} Without those that tie it to the file's lines. */
export const keysIn = (table) => Object.keys(table ?? {}).filter((key) => !key.startsWith("$"));

/** @type {(inspector: Inspector, cells: () => Cell[]) => () => Cell[]} Read once for each version of the level. */
function remembered({ editor, profiles }, cells) {
  /** @type {{ from: unknown[], cells: Cell[] } | undefined} */
  let last;
  return () => {
    const from = [editor.level, editor.settings, profiles.beneath];
    if (!last || last.from.some((part, index) => part !== from[index])) last = { from, cells: cells() };
    return last.cells;
  };
}

export class Slot {
  /** @param {Source} source */
  constructor({ inspector, schema, cells, edit, paths, label = "", isOptional = false, isLocked }) {
    this.inspector = inspector;
    this.schema = schema;
    this.cells = remembered(inspector, cells);
    this.edit = edit;
    this.paths = paths;
    this.label = label;
    this.isOptional = isOptional;
    this.isLocked = isLocked ?? (() => inspector.editor.isReadOnly);
  }

  /** What the things have in common. `value` is missing unless one of them has it written. */
  read() {
    const cells = this.cells();
    const [first = { value: undefined, usual: undefined, schema: this.schema }] = cells;
    const isMixed = cells.some((cell) => !isSame(inForce(cell), inForce(first)));
    const isWritten = cells.some(({ value }) => value !== undefined);
    const shown = isMixed ? undefined : inForce(first);
    return { shown, value: isWritten ? shown : undefined, usual: first.usual, isMixed, isWritten };
  }

  /** @param {unknown} value */
  set(value) {
    this.edit(() => value);
  }

  /**
   * Like `set`, but what holds anyway is left out of the file.
   * @param {unknown} value
   */
  choose(value) {
    this.edit(({ usual }) => (isSame(value, usual) ? undefined : value));
  }

  /**
   * A key of the table.
   * @param {string} key
   */
  key(key) {
    const { schema } = this;
    const isRequired = [schema, ...formsOf(schema)].some(({ required }) => required?.includes(key));
    return this.#step(key, schemaOf(schema, key).title ?? key, {
      isOptional: !isRequired,
      isLocked: () =>
        this.isLocked() ||
        this.cells().some(({ value, schema }) => {
          const needs = schemaOf(schema, key)["x-needs"];
          return needs && [needs, key].every((key) => getAt(value, [key]) === undefined);
        }),
      down: (cell) => ({
        value: getAt(cell.value, [key]),
        usual: getAt(cell.usual, [key]) ?? usualOf(this.inspector, cell, key),
        schema: schemaOf(cell.schema, key),
      }),
      up: (cell, value) => {
        const needing = keysIn(cell.value).filter((other) => schemaOf(cell.schema, other)["x-needs"] === key);
        let table = setAt(cell.value ?? {}, [key], value);
        if (value === undefined) for (const other of needing) table = setAt(table, [other], undefined);
        return this.isOptional && !keysIn(table).length ? undefined : table;
      },
    });
  }

  /**
   * An item of the list. A list is written whole, so changing one that is inherited makes a copy.
   * @param {number} index
   */
  item(index) {
    return this.#step(index, "", {
      label: `${this.label.replace(/\S+$/, "")}${schemaOf(this.schema, index).title} ${index + 1}`,
      down: (cell) => ({ value: getAt(inForce(cell), [index]), schema: schemaOf(cell.schema, index) }),
      up: (cell, value) => setAt(inForce(cell), [index], value),
    });
  }

  /**
   * One of a fixed number of numbers, such as a point's x.
   * @param {number} index
   */
  part(index) {
    return this.#step(index, this.schema["x-parts"]?.[index] ?? "", {
      down: ({ value, usual, schema }) => ({
        value: getAt(value, [index]),
        usual: getAt(usual, [index]),
        schema: schemaOf(schema, index),
      }),
      up(cell, value) {
        const parts = setAt(inForce(cell), [index], value ?? cell.usual[index]);
        return isSame(parts, cell.usual) ? undefined : parts;
      },
    });
  }

  /**
   * The same value in another form, for one that may be written in several.
   * @param {Schema} form
   * @param {(cell: Cell) => Omit<Cell, "schema">} [down]
   * @param {(cell: Cell, value: any) => unknown} [up]
   */
  as(form, down = (cell) => cell, up = (_, value) => value) {
    const schema = { ...form, title: this.schema.title, description: this.schema.description };
    return this.#derived({ schema, down: (cell) => ({ ...down(cell), schema }), up });
  }

  /** @typedef {Partial<Source> & { down(cell: Cell): Cell, up(cell: Cell, value: any): unknown }} Lens */

  /**
   * @param {string | number} step
   * @param {string} title
   * @param {Lens} lens
   */
  #step(step, title, lens) {
    return this.#derived({
      schema: schemaOf(this.schema, step),
      label: this.label ? `${this.label} ${title.toLowerCase()}` : title,
      paths: () => this.paths().map((path) => [...path, step]),
      isOptional: false,
      ...lens,
    });
  }

  /** @param {Lens} lens */
  #derived({ down, up, ...rest }) {
    return new Slot({
      ...this,
      cells: () => this.cells().map(down),
      edit: (change) =>
        this.edit((cell) => {
          const before = down(cell);
          const value = change(before);
          return isSame(value, before.value) ? cell.value : up(cell, value);
        }),
      ...rest,
    });
  }
}
