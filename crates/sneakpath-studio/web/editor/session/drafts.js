// Unsaved edits in the browser's storage: one draft for each level, which its tabs share.

/** @import { Level } from "../../viewer/level.js" */

/**
 * @typedef {object} Draft
 * @property {string} base
 * @property {Level} level
 * @property {string | null} [revision] That of the file which the edits were made to.
 * @property {string} [name] What to call it, while it has no file.
 */

export class Drafts {
  /** @param {string} key */
  constructor(key) {
    this.key = `sneakpath draft 1 ${key}`;
  }

  /** @returns {Draft | undefined} */
  read() {
    try {
      const draft = JSON.parse(localStorage.getItem(this.key) ?? "");
      return typeof draft.base === "string" && Array.isArray(draft.level.bounds) ? draft : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Gives false if the store is full or switched off. The last draft that fitted then stays.
   * @param {Draft} [draft] With none, it is removed.
   */
  keep(draft) {
    try {
      if (draft) localStorage.setItem(this.key, JSON.stringify(draft));
      else localStorage.removeItem(this.key);
      return true;
    } catch {
      return !draft;
    }
  }

  /**
   * Calls `listener` when another tab has changed the draft. A hidden tab hears once it is shown.
   * @param {() => void} listener
   */
  watch(listener) {
    let isDue = false;
    const tell = () => {
      if (!isDue || document.hidden) return;
      isDue = false;
      listener();
    };
    addEventListener("storage", ({ key }) => {
      isDue ||= key === this.key;
      tell();
    });
    document.addEventListener("visibilitychange", tell);
  }
}
