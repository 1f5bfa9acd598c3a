// The level being edited, with its history, the selection and the settings of the analysis.

import { Signal } from "../viewer/signal.js";
import { getAt } from "./tree.js";

/** @import { Level } from "../viewer/level.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Problem } from "./server.js" */
/** @import { Path } from "./tree.js" */

/**
 * How the level is analysed and played. These are not saved in it.
 * @typedef {object} Settings
 * @property {boolean} [strict]
 * @property {string} [difficulty]
 * @property {string} [start]
 * @property {number} [start_time]
 * @property {string[]} [avoid]
 * @property {number} [cell]
 * @property {number} [routes]
 * @property {number} [bots]
 * @property {number} [seed]
 */
/** @typedef {{ level: Level, selection: Path[] }} Version */

const MOST_UNDOS = 500;

export class Editor {
  /** @type {Path[]} Each leads to a table, such as `["wall", 2]`, `["guard", 0, "route", 1]` or `["goal"]`. */
  selection = [];
  /** @type {Settings} */
  settings = {};
  /** @type {Problem | undefined} Why the level as it stands cannot be analysed. */
  problem;
  isReadOnly = false;
  /** Whether a drag is under way, so that more changes will follow at once. */
  isDragging = false;

  /** The level or the settings have changed, or a drag has ended. */
  changed = new Signal();
  selectionChanged = new Signal();
  problemChanged = new Signal();
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} */
  #future = [];
  /** @type {Version | undefined} From before the drag. */
  #held;

  /**
   * @param {Viewer} viewer
   * @param {string} base The file's text when it was opened, to which the level's `$` keys refer.
   */
  constructor(viewer, base) {
    this.viewer = viewer;
    this.base = base;
  }

  get level() {
    return this.viewer.level;
  }

  /** What the program needs in order to work on the level as it stands. */
  get draft() {
    return { base: this.base, level: this.level, settings: this.settings };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Takes up another text, and forgets the history.
   * @param {string} base
   * @param {Level} level
   */
  open(base, level) {
    [this.base, this.#past, this.#future, this.#held, this.isDragging] = [base, [], [], undefined, false];
    this.#show({ level, selection: this.selection });
  }

  /**
   * One step that can be undone, or part of one during a drag.
   * @param {Level} level
   * @param {Path[]} [selection]
   */
  change(level, selection = this.selection) {
    if (this.isReadOnly || level === this.level) return;
    if (!this.isDragging) this.#remember(this.#now());
    this.#show({ level, selection });
  }

  beginDrag() {
    [this.#held, this.isDragging] = [this.#now(), true];
  }

  /** @param {boolean} [isKept] If not, the level goes back to what it was. */
  endDrag(isKept = true) {
    const held = this.#held;
    [this.#held, this.isDragging] = [undefined, false];
    if (!held || held.level === this.level) return;
    if (isKept) this.#remember(held);
    this.#show(isKept ? this.#now() : held);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Path[]} selection */
  select(selection) {
    this.selection = selection.filter((path) => getAt(this.level, path) !== undefined);
    this.selectionChanged.send();
    this.viewer.redraw();
  }

  /** @param {Settings} settings */
  setSettings(settings) {
    this.settings = settings;
    this.changed.send();
  }

  /** @param {Problem} [problem] */
  setProblem(problem) {
    if (JSON.stringify(problem) === JSON.stringify(this.problem)) return;
    this.problem = problem;
    this.problemChanged.send();
    this.viewer.redraw();
  }

  #now() {
    return { level: this.level, selection: this.selection };
  }

  /** @param {Version} version */
  #remember(version) {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), version];
    this.#future = [];
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #travel(from, to) {
    const version = this.isDragging ? undefined : from.pop();
    if (!version) return;
    to.push(this.#now());
    this.#show(version);
  }

  /** @param {Version} version */
  #show({ level, selection }) {
    const before = this.selection;
    this.selection = selection.filter((path) => getAt(level, path) !== undefined);
    this.viewer.setLevel(level);
    this.changed.send();
    if (JSON.stringify(before) !== JSON.stringify(this.selection)) this.selectionChanged.send();
  }
}
