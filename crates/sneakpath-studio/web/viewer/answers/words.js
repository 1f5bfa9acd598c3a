// Numbers and reasons in words, as the command line has them.

/** @import { Reason } from "./parts.js" */

/** @param {number} time */
export function seconds(time) {
  return `${time.toFixed(1)}\u00a0s`;
}

/**
 * Rounded down, so that a bound or a slack still holds.
 * @param {number} time
 */
export function secondsDown(time) {
  return time > 0 && time < 0.1 ? `${time.toFixed(2)}\u00a0s` : seconds(Math.floor(time * 10 + 1e-6) / 10);
}

/**
 * Only none is 0%, and only all is 100%.
 * @param {number} share
 */
export function percent(share) {
  return `${share > 0 && share < 1 ? Math.min(Math.max(Math.round(share * 100), 1), 99) : share * 100}%`;
}

/**
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Reason} reason */
export function inWords(reason) {
  return reason?.replaceAll("-", " ") ?? "";
}
