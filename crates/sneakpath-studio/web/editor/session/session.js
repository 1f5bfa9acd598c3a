// How the level in the editor stands to the file: saved or not, kept as a draft, and in step with the disk.

import { ask } from "../../viewer/dom.js";
import { Signal } from "../../viewer/signal.js";
import { readDisk, request, watchDisk } from "./disk.js";
import { Notices } from "./notices.js";

/** @import { Level } from "../../viewer/level.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Disk } from "./disk.js" */
/** @import { Draft, Drafts } from "./drafts.js" */

/** How often to look whether a drag has ended, in milliseconds. */
const GLANCE = 50;

export class Session {
  /** Whether the level differs from what was last read or saved. */
  isEdited = false;
  /** Whether the browser's storage holds the edits. */
  isKept = true;
  isStopped = false;
  /** @type {string | undefined} What to call a level that has no file. */
  suggestion;
  changed = new Signal();
  /** @type {Level | undefined} The level that was last read or saved, if that is known. */
  #clean;
  /** @type {Level | undefined} The level that the storage was last told of. */
  #noted;
  /** @type {string | undefined} A revision that the user has chosen not to load. */
  #declined;
  /** Whether the edits were all made in another tab. */
  #isMirror = false;
  #queue = Promise.resolve();

  /**
   * @param {Editor} editor
   * @param {Disk} disk
   * @param {Drafts} drafts
   */
  constructor(editor, disk, drafts) {
    this.editor = editor;
    this.disk = disk;
    this.drafts = drafts;
    /** That of the file which the edits were made to. */
    this.revision = disk.revision;
    this.notices = new Notices(editor.viewer.shell.notices);
    this.#clean = disk.level;
    this.#noted = editor.level;
    editor.changed.listen(() => {
      if (editor.isDragging || editor.level === this.#noted) return;
      this.#isMirror = false;
      for (const subject of ["restored", "replaced"]) this.notices.set(subject);
      this.#keep();
    });
  }

  /** Whether the file has a level other than the one that the edits were made to. */
  get isBehind() {
    return (
      this.isEdited && Boolean(this.disk.level && this.disk.revision) && this.disk.revision !== this.revision
    );
  }

  /** Begins to follow the disk and the other tabs. */
  begin() {
    let seen = 0;
    const changed = (profiles = seen) => {
      // New settings are a new question, so the old answers are no longer shown as current.
      if (profiles !== seen) this.editor.setSettings({ ...this.editor.settings });
      seen = profiles;
      this.inTurn(() => this.follow());
    };
    watchDisk(changed, () => {
      this.isStopped = true;
      this.changed.send();
    });
    this.drafts.watch(() => this.inTurn(() => this.#mirror()));
    addEventListener("beforeunload", (event) => this.isKept || event.preventDefault());
  }

  /**
   * Runs a job once the earlier ones are done, so that a save and a reload never cross.
   * @param {() => unknown} job
   */
  inTurn(job) {
    this.#queue = this.#queue.then(job).then(() => {}, reportError);
  }

  /**
   * Shows a draft that is in the storage already.
   * @param {Draft} draft
   */
  adopt({ base, level, revision, name }) {
    if (base !== this.editor.base || revision !== this.revision) this.#clean = undefined;
    [this.revision, this.suggestion, this.#noted] = [revision, name, level];
    if (base === this.editor.base) this.editor.change(level);
    else this.editor.open(base, level);
    [this.isEdited, this.isKept] = [true, true];
    this.changed.send();
  }

  /**
   * Notes that the file now says `level`. The editor keeps its base, so its history still holds.
   * @param {Level} level
   * @param {string | null | undefined} revision
   */
  noteSaved(level, revision) {
    [this.#clean, this.revision] = [level, revision];
    this.disk = { ...this.disk, revision };
    for (const subject of ["restored", "unsaved"]) this.notices.set(subject);
    this.#keep();
  }

  /** Gives up the edits for what is on the disk. */
  revert() {
    const draft = this.#draft();
    if (this.#load()) this.#offerBack(draft, "This is the file as it is on disk.");
  }

  /**
   * Offers edits that Undo cannot reach, until the next edit.
   * @param {Draft} draft
   * @param {string} title
   */
  #offerBack(draft, title) {
    const restore = () => {
      this.notices.set("replaced");
      this.#isMirror = false;
      this.adopt(draft);
      this.#keep();
    };
    const actions = { "Bring my edits back": restore };
    this.notices.set("replaced", { tone: "info", title, actions, mayClose: true });
  }

  /** Takes in what is on the disk now. It must be called in turn. */
  async follow() {
    const disk = await readDisk().catch(() => undefined);
    if (!disk) return;
    if (disk.key !== this.disk.key) return location.reload();
    this.disk = disk;
    const isOther = disk.level && disk.revision && disk.revision !== this.revision;
    await this.#stillness();
    if (isOther && !this.isEdited) this.#load();
    else if (isOther && disk.revision !== this.#declined) await this.#reconcile(disk);
    this.changed.send();
  }

  /** @param {Disk} disk It has changed, and so has the level. */
  async #reconcile(disk) {
    const { base, level } = this.editor;
    // Another tab may have saved these very edits.
    if ((await request("text", { base, level })).text === disk.base)
      return this.noteSaved(level, disk.revision);
    await this.#stillness();
    const choice = await ask(
      `${disk.name} has changed on disk`,
      "You also have edits here that are not saved. If you keep them, the file stays as it is until you save.",
      ["Keep my edits", "Load the file"],
    );
    if (choice) this.revert();
    else this.#declined = disk.revision ?? undefined;
  }

  /** A drag goes on from the level that it began with, so that must not be swapped under it. */
  async #stillness() {
    while (this.editor.isDragging) await new Promise((resolve) => setTimeout(resolve, GLANCE));
  }

  async #mirror() {
    await this.#stillness();
    const draft = this.drafts.read();
    if (draft && !this.editor.isReadOnly) {
      if (this.isEdited && !this.#isMirror && draft.base !== this.editor.base) {
        this.#offerBack(this.#draft(), "These edits were made in another tab.");
      }
      this.adopt(draft);
      this.#isMirror = true;
    } else if (!draft && this.#isMirror) {
      // The tab that made the edits has saved them or given them up.
      [this.isEdited, this.revision] = [false, undefined];
    }
    if (!this.isStopped && this.revision !== this.disk.revision) await this.follow();
  }

  #load() {
    const { base, level, revision } = this.disk;
    if (base === undefined || !level) return false;
    const hadEdits = this.isEdited;
    [this.#clean, this.#noted, this.revision, this.isEdited] = [level, level, revision, false];
    this.editor.open(base, level);
    for (const subject of ["restored", "unsaved"]) this.notices.set(subject);
    if (hadEdits) this.#keep();
    return true;
  }

  /** @returns {Draft} */
  #draft() {
    return {
      base: this.editor.base,
      level: this.editor.level,
      revision: this.revision,
      name: this.suggestion,
    };
  }

  #keep() {
    const level = (this.#noted = this.editor.level);
    this.isEdited = level !== this.#clean && JSON.stringify(level) !== JSON.stringify(this.#clean);
    this.isKept = this.drafts.keep(this.isEdited ? this.#draft() : undefined);
    this.changed.send();
  }
}
