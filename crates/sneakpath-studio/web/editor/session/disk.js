// What the program says is on the disk, and hearing when that changes.

import { lines, post } from "../server.js";

/** @import { Level } from "../../viewer/level.js" */
/** @import { Problem } from "../server.js" */

/**
 * @typedef {object} Disk
 * @property {string} key The file's path, or the folder's while there is no file.
 * @property {string} [name] Missing while there is no file.
 * @property {boolean} [isMap] Whether it is another program's, and so only to be looked at.
 * @property {string | null} [revision] It differs when the content does. It is null for a file that is not there.
 * @property {string} [base]
 * @property {Level} [level] Missing if the file cannot be read as one.
 * @property {string | null} fault What is wrong with the file, as the terminal would show it.
 * @property {[string, string[]][]} [account] What was made of a map, as sentences under headings. The first
 *   says how it was read.
 * @property {string | null} unwatched Why changes may go unseen.
 */

/**
 * It rejects if the program has stopped.
 * @returns {Promise<Disk>}
 */
export async function readDisk() {
  const disk = await (await fetch("api/file")).json();
  if (disk.problem) throw new Error(disk.problem.message);
  // A level that has just been given a name has a port of its own, where its drafts belong.
  if (!disk.address || new URL(disk.address).port === location.port) return disk;
  location.replace(disk.address);
  return new Promise(() => {});
}

/**
 * Asks the program to do something with a draft. It does not reject.
 * @param {"save" | "text"} name
 * @param {object} body
 * @returns {Promise<{ problem?: Problem, conflict?: string, revision?: string, text?: string }>}
 */
export async function request(name, body) {
  try {
    return await (await post(name, body)).json();
  } catch {
    return { problem: { message: "Sneakpath did not answer", fix: "start it again", path: "" } };
  }
}

/**
 * Calls `changed` at once and whenever a file may have changed, with a count of the profile file's changes.
 * A hidden tab does not listen, as a browser has only six connections for all of them.
 * @param {(profiles?: number) => void} changed
 * @param {() => void} stopped
 * @returns {() => void} Ends the watch.
 */
export function watchDisk(changed, stopped) {
  const whole = new AbortController();
  let part = new AbortController();
  const end = () => [whole, part].forEach((watch) => watch.abort());
  const listen = async () => {
    part.abort();
    if (document.hidden) return;
    const { signal } = (part = new AbortController());
    try {
      for await (const { profiles } of lines(await fetch("api/changes", { signal }))) changed(profiles);
    } catch {
      // However the stream has ended, it means the same.
    }
    if (signal.aborted) return;
    end();
    stopped();
  };
  document.addEventListener("visibilitychange", listen, { signal: whole.signal });
  // A network drive may tell nobody of a change.
  addEventListener("focus", () => changed(), { signal: whole.signal });
  listen();
  return end;
}
