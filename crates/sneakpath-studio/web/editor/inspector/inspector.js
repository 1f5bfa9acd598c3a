// What the panels share: the editor, the profiles in force, and slots for the level's tables.

import { replaced } from "../tools/things.js";
import { getAt, setAt } from "../tree.js";
import { Profiles, isSameName } from "./profiles.js";
import { LEVEL, formsOf, keysOf, schemaAt } from "./schema.js";
import { Slot, isSame, keysIn } from "./slot.js";

/** @import { Editor } from "../editor.js" */
/** @import { Path } from "../tree.js" */
/** @import { Schema } from "./schema.js" */
/** @import { Cell } from "./slot.js" */

export class Inspector {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.profiles = new Profiles(editor);
  }

  /** The whole level. */
  level() {
    const { editor } = this;
    const cell = () => ({ value: editor.level, schema: LEVEL });
    return new Slot({
      inspector: this,
      schema: LEVEL,
      cells: () => [cell()],
      edit: (change) => editor.change(/** @type {any} */ (change(cell()))),
      paths: () => [[]],
    });
  }

  /**
   * The tables at these paths, with the keys that they share.
   * @param {Path[]} paths
   * @param {string} [label]
   */
  tables(paths, label) {
    const { editor } = this;
    /** @type {(path: Path) => Cell} */
    const cell = (path) => {
      const [value, [kind, index]] = [getAt(editor.level, path), path];
      const isInheriting = value && (kind === "profile" || kind === "stance");
      const usual = isInheriting ? this.profiles.inherited(kind, Number(index)) : undefined;
      return { value, usual, schema: schemaAt(path) };
    };
    return new Slot({
      inspector: this,
      label,
      schema: shared([...new Set(paths.map(schemaAt))]),
      cells: () => paths.map(cell),
      edit(change) {
        let isChanged = false;
        const level = replaced(editor.level, paths, (before, path) => {
          const after = /** @type {typeof before} */ (change(cell(path)));
          isChanged ||= after !== before;
          return [after];
        });
        if (isChanged) editor.change(level);
      },
      paths: () => paths,
    });
  }

  /**
   * A profile or a stance by its name. The level has a table for it only while something in it is changed.
   * @param {"profile" | "stance"} kind
   * @param {() => string} name
   */
  named(kind, name) {
    const { editor, profiles } = this;
    const schema = schemaAt([kind, 0]);
    const find = () => profiles.own(kind).findLastIndex((table) => isSameName(table.name, name()));
    const cell = () => {
      const index = find();
      const usual = index < 0 ? profiles.inForce(kind, name()) : profiles.inherited(kind, index);
      return { value: profiles.own(kind)[index], usual, schema };
    };
    return new Slot({
      inspector: this,
      label: schema.title,
      schema,
      cells: () => [cell()],
      edit(change) {
        const [before, own, index] = [cell(), profiles.own(kind), find()];
        const after = /** @type {object} */ (change(before));
        if (after === before.value) return;
        const table = { name: name(), ...after };
        const kept = before.usual && keysIn(table).length === 1 ? [] : [table];
        const list = index < 0 ? [...own, ...kept] : own.toSpliced(index, 1, ...kept);
        editor.change(setAt(editor.level, [kind], list.length ? list : undefined));
      },
      paths: () => (find() < 0 ? [] : [[kind, find()]]),
    });
  }
}

/**
 * The keys that mean the same in all of these tables, but for their shapes.
 * @param {Schema[]} schemas
 * @returns {Schema}
 */
function shared([first, ...others]) {
  if (!others.length) return first;
  /** @type {(schema?: Schema) => unknown} */
  const meaning = (schema) => schema && [schema.title, schema.type, schema["x-unit"], schema.enum];
  /** @type {(table: Schema, key: string) => boolean} */
  const has = (table, key) =>
    isSame(meaning(table.properties?.[key]), meaning(first.properties?.[key])) &&
    !formsOf(table).flatMap(keysOf).includes(key);
  const keys = Object.entries(first.properties ?? {}).filter(([key]) =>
    [first, ...others].every((table) => has(table, key)),
  );
  return {
    properties: Object.fromEntries(keys),
    required: [first, ...others].flatMap(({ required = [] }) => required),
  };
}
