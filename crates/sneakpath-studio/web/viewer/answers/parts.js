// The names and types of the parts that `src/scene/answers` works out.

/** @import { Point, Rect } from "../level.js" */
/** @import { PartName } from "../parts.js" */
/** @import { Grid, Raster } from "../raster.js" */

/**
 * One route, told in full.
 * @typedef {object} Way
 * @property {number} duration
 * @property {number[][]} points Each `[t, x, y, z]`.
 * @property {string[]} stances The name of each leg's, or none.
 * @property {string[]} gaits The kind of each of those: `Running`, `Walking`, `Crouching` or `In cover`.
 * @property {{ time: number, seconds: number }[]} waits
 * @property {{ door: number, opens: number, shuts: number }[]} doors
 * @property {{ kind: "door" | "link" | "objective", index: number, name: string, time: number }[]} deeds
 */
/** @typedef {{ guards?: string[], walls?: number[], zones?: string[] }} Blame */
/** @typedef {Blame & { text: string, at: Point, on: number, time: number | null }} Obstacle */
/** @typedef {"sneakable" | "impossible" | "undecided"} Outcome */
/** @typedef {"walled-off" | "out-of-time" | "guarded" | null} Reason */
/**
 * @typedef {object} Verdict
 * @property {Outcome} verdict
 * @property {Reason} reason
 * @property {Way | null} fastest
 * @property {Obstacle | null} obstacle
 * @property {number | null} lower_bound
 * @property {boolean} is_graded Whether any guard has graded senses.
 * @property {boolean} strict
 * @property {number} horizon
 * @property {string[]} avoid
 * @property {string} difficulty
 * @property {string} start
 * @property {number} start_time
 * @property {{ name: string, verdict: Outcome, reason: Reason, duration: number | null }[]} starts
 * @property {string[]} left_out
 */
/**
 * @typedef {object} Routes
 * @property {{ points: number[][], family: number | null }[]} routes Families come with the answers.
 * @property {number} count How many were drawn, which may be more than are sent.
 * @property {[least: number, median: number, most: number] | null} times
 */
/**
 * @typedef {object} Rule
 * @property {string | null} name
 * @property {string} statement
 * @property {"passed" | "undecided" | "broken"} outcome
 * @property {string} why
 * @property {string[]} warnings
 * @property {boolean} is_sampled
 * @property {string[]} zones Those that it names.
 * @property {RuleEvidence | null} evidence
 */
/**
 * @typedef {object} RuleEvidence
 * @property {Way | null} way
 * @property {Obstacle | null} obstacle
 * @property {number} time The moment worth showing.
 * @property {number} start_time
 * @property {boolean} is_in_step Whether the guards on the screen are where this player would meet them.
 * @property {string} difficulty
 */
/**
 * @typedef {object} Slack
 * @property {number} seconds
 * @property {"guard" | "horizon" | "cap"} limit
 * @property {{ time: number, caught_at: number, at: Point, floor: string, guard: string } | null} tightest
 * @property {number} least_speed
 * @property {string | null} notices_slower
 * @property {number} on_fastest
 * @property {Way} route
 */
/** @typedef {{ distance: number, sight: number, near_miss: number }} Risk */
/** @typedef {{ at: [number, number, number], time: number, guard: string }} Catch */
/** @typedef {{ name: string, runs: number, success_rate: number, interval: Point, catches: Catch[] }} Skill */
/**
 * @typedef {object} Effect
 * @property {string} name
 * @property {"closes" | "slows" | "narrows" | "redundant" | "none" | "unknown"} effect
 * @property {number | null} duration
 * @property {number | null} saved
 * @property {number | null} catches
 */
/** @typedef {{ at: Point, floor: string | null, zones: string[], proved: boolean }} Site */
/** @typedef {Site & { area: number, walled_off: boolean, boxes: Rect[] }} Patch */
/** @typedef {Site & { radius: number }} Crossing */
/**
 * @typedef {object} Frames
 * @property {number} step The seconds from one frame to the next.
 * @property {string[][]} frames For each moment and storey, the runs of its cells.
 * @property {boolean} is_generous Whether it is what a proof cannot rule out, and not what a sweep has found.
 * @property {boolean} tells_finishers Whether those who may still finish are told apart.
 * @property {boolean} is_cut_short Whether it stops before the horizon for want of work.
 */

/** @type {PartName<Verdict>} */
export const VERDICT = "verdict";
/** @type {PartName<Routes>} Missing if none was drawn. */
export const ROUTES = "routes";
/** @type {PartName<Way>} The verdict's, as a part of its own so that a layer can need it. */
export const FASTEST = "fastest";
/** @type {PartName<Obstacle>} Likewise. */
export const OBSTACLE = "obstacle";
/** @type {PartName<number>} When the guard who is to blame looks at the obstacle. */
export const TELLING_MOMENT = "telling-moment";
/** @type {PartName<Raster[]>} For each storey, the square root of the share of routes. */
export const HEAT = "heat";
/** @type {PartName<Grid & Frames>} */
export const REACH = "reach";
/** @type {PartName<{ name: string, need: string, share: number }[]>} */
export const ZONES = "zones";
/** @type {PartName<{ rules: Rule[], refusal: string | null }>} */
export const RULES = "rules";
/** @type {PartName<{ text: string, at: Point, on: number, time: number, guard: string | null }[]>} */
export const WARNINGS = "warnings";
/** @type {PartName<{ name: string, share: number, way: Way }[]>} */
export const FAMILIES = "families";
/** @type {PartName<Slack>} */
export const SLACK = "slack";
/** @type {PartName<{ way: Way, safest: Risk, fastest: Risk, is_fastest: boolean, unmeasured: number }>} */
export const SAFEST = "safest";
/** @type {PartName<{ asked: number, skills: Skill[] }>} */
export const BOTS = "bots";
/** @type {PartName<Effect[]>} */
export const EFFECTS = "effects";
/** @type {PartName<{ never_entered: Patch[], always_crossed: Crossing[], omitted: number, limited: boolean }>} */
export const PLACES = "places";
