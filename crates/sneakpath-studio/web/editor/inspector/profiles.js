// The stances and profiles in force: the level's own tables, on top of those that the program resolves.

import { Signal } from "../../viewer/signal.js";
import { post } from "../server.js";
import { getAt } from "../tree.js";

/** @import { Editor } from "../editor.js" */

/** @typedef {{ name: string, based_on?: string } & Record<string, any>} Table */

/** @type {(a: unknown, b: unknown) => boolean} Their names match in any letter case. */
export const isSameName = (a, b) => String(a).toLowerCase() === String(b).toLowerCase();

export class Profiles {
  /** @type {Record<string, Table[]>} The built-in ones and those of the level's profile file, by kind. */
  beneath = { profile: [], stance: [] };
  changed = new Signal();

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    let [asked, isBuiltIn] = [0, false];
    // A profile file may have changed on disk, so it is asked for after every edit.
    const follow = async () => {
      const hasFile = "profiles" in editor.level;
      if (editor.isDragging || (isBuiltIn && !hasFile)) return;
      const [turn, level] = [++asked, { profiles: getAt(editor.level, ["profiles"]) }];
      isBuiltIn = !hasFile;
      try {
        const beneath = await (await post("profiles", { base: "", level })).json();
        if (turn !== asked) return;
        this.beneath = beneath;
        this.changed.send();
      } catch {
        isBuiltIn = false;
      }
    };
    editor.changed.listen(follow);
    follow();
  }

  /** @type {(kind: string) => Table[]} The level's own tables. */
  own = (kind) => getAt(this.editor.level, [kind]) ?? [];

  /**
   * @param {string} kind
   * @param {number} [count] How many of the level's own tables to take in.
   * @returns {string[]}
   */
  names(kind, count = Infinity) {
    const names = [...this.beneath[kind], ...this.own(kind).slice(0, count)].map(({ name }) => String(name));
    return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
  }

  /**
   * @param {string} kind
   * @param {string} name
   * @param {number} [count] As for `names`.
   * @returns {Table | undefined}
   */
  inForce(kind, name, count = Infinity) {
    const index = this.own(kind).findLastIndex(
      (table, index) => index < count && isSameName(table.name, name),
    );
    if (index < 0) return this.beneath[kind].find((table) => isSameName(table.name, name));
    const [table, inherited] = [this.own(kind)[index], this.inherited(kind, index)];
    const merged = { ...inherited, ...table, based_on: undefined };
    // These two are changed key by key, and everything else as a whole.
    for (const key of ["alarm", "flashlight"].filter((key) => table[key])) {
      Reflect.set(merged, key, { ...inherited?.[key], ...table[key] });
    }
    return merged;
  }

  /**
   * What one of the level's own tables starts from.
   * @param {string} kind
   * @param {number} index
   */
  inherited(kind, index) {
    const { name, based_on } = this.own(kind)[index];
    return this.inForce(kind, based_on ?? name, index);
  }
}
