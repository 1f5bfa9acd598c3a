// The frames of a run, kept so that it can be scrubbed.

/** @import { Views } from "../../viewer/sight/views.js" */

/**
 * @typedef {object} GuardFrame
 * @property {number[]} at
 * @property {number} heading
 * @property {number} meter From 0 to 1.
 * @property {boolean} sees
 * @property {string} stage
 * @property {string} task
 * @property {string | null} say
 */
/** @typedef {{ guard: number, time: number }} Moment */
/** @typedef {{ kind: string, time: number, at: number[], range: number, to: number[] | null }} Ring */
/** @typedef {[time: number, guard: number | null, text: string]} Line */
/**
 * @typedef {object} Frame
 * @property {number} time
 * @property {number[]} feet
 * @property {number} facing The way that the player last moved.
 * @property {string} stance
 * @property {number | null} gem How much the player shows, from 0 to 1.
 * @property {(GuardFrame | null)[]} guards Null once it is down.
 * @property {[number, number[]][]} bodies
 * @property {Views | null} views
 * @property {any} light
 * @property {[doors: boolean[], lamps: boolean[]]} switches
 * @property {number[][]} chances Each `[x, y, z, share of the likeliest]`.
 * @property {number} collected A bit for each objective.
 * @property {string | null} use What the key would do, or is doing.
 * @property {boolean} busy
 * @property {number | null} victim
 * @property {Moment | null} noticed
 * @property {Moment | null} caught
 * @property {boolean} won
 */
/** @typedef {Frame & { rings: Ring[], story?: { kept: number, lines: Line[] } }} Told */

/** Once the frames kept are this many characters of JSON, every other one goes. */
const BUDGET = 40e6;

export class Film {
  /** @type {Ring[]} */
  rings = [];
  /** @type {Line[]} */
  story = [];
  /** @type {Frame[]} */
  #frames = [];
  /** The least seconds between the frames that are kept. */
  #interval = 0.03;
  #size = 0;

  /** @param {Told} first */
  constructor(first) {
    /** @type {Frame} */
    this.last = first;
    this.first = first;
    this.add(first, 0);
  }

  /**
   * @param {Told} told What it leaves out is as it was.
   * @param {number} size
   */
  add({ rings, story, ...told }, size) {
    this.last = { ...this.last, ...told };
    this.rings.push(...rings);
    if (story) this.story = this.story.slice(0, story.kept).concat(story.lines);
    if (told.time < (this.#frames.at(-1)?.time ?? -Infinity) + this.#interval) return;
    this.#frames.push(this.last);
    this.#size += size;
    if (this.#size < BUDGET) return;
    this.#frames = this.#frames.filter((_, index) => index % 2 === 0);
    [this.#interval, this.#size] = [(told.time / this.#frames.length) * 0.9, this.#size / 2];
  }

  /** @param {number} time */
  at(time) {
    if (time >= this.last.time) return this.last;
    return this.#frames.findLast((frame) => frame.time <= time + 1e-6) ?? this.first;
  }
}
