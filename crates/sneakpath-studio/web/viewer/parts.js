// The results that the program has worked out, by name, and which of them are about an older level.

import { Signal } from "./signal.js";

/**
 * The name of a part, which carries its type.
 * @template T
 * @typedef {string & { type?: T }} PartName
 */

export class Parts {
  /** @type {Map<string, unknown>} */
  #values = new Map();
  /** @type {Map<string, number>} When each stale part became so. */
  #stale = new Map();
  /** @type {Signal<string>} A part has come, gone or become stale. */
  changed = new Signal();
  /** @type {Set<string> | undefined} While they are held, the parts whose changes have not been told. */
  #untold;

  /**
   * It may be stale.
   * @template T
   * @param {PartName<T>} name
   */
  get(name) {
    return /** @type {T | undefined} */ (this.#values.get(name));
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.#values.set(name, value);
    this.#stale.delete(name);
    this.#tell(name);
  }

  /**
   * Calls `listener` now, and whenever one of these parts comes, goes or becomes stale.
   * @param {string[]} names
   * @param {() => void} listener
   */
  watch(names, listener) {
    this.changed.listen((name) => names.includes(name) && listener());
    listener();
  }

  /** @param {string} name */
  isStale(name) {
    return this.#stale.has(name);
  }

  /**
   * For how many milliseconds it has been stale, or 0.
   * @param {string} name
   */
  staleFor(name) {
    const now = performance.now();
    return now - (this.#stale.get(name) ?? now);
  }

  /** The level has changed, so every part is stale until it is set again. */
  outdate() {
    const fresh = [...this.#values.keys()].filter((name) => !this.#stale.has(name));
    for (const name of fresh) this.#stale.set(name, performance.now());
    for (const name of fresh) this.#tell(name);
  }

  /** Keeps back the news of changes until `release`, which tells of each part once. */
  hold() {
    this.#untold ??= new Set();
  }

  release() {
    const names = this.#untold ?? [];
    this.#untold = undefined;
    for (const name of names) this.changed.send(name);
  }

  /** @param {string} name */
  #tell(name) {
    if (this.#untold) this.#untold.add(name);
    else this.changed.send(name);
  }

  /** No more parts are coming, so the stale ones go. */
  settle() {
    const gone = [...this.#stale.keys()];
    for (const name of gone) this.#values.delete(name);
    this.#stale.clear();
    for (const name of gone) this.#tell(name);
  }
}
