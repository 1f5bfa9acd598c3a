// Keeps the viewer's parts in step with the level. Only the answer to the newest question counts as current.

import { lines, post } from "./server.js";

/** @import { Editor } from "./editor.js" */

/** How long a drag must rest before more than the verdict is worked out, in milliseconds. */
const REST = 250;
/** How long a question of a drag may take to show the guards before the next replaces it, in milliseconds. */
const PATIENCE = 120;
/** How long the picture of a drag waits for its verdict, in milliseconds. Drawing twice would delay that. */
const HOLD = 24;

/** @param {Editor} editor */
export function keepAnalysed(editor) {
  const { viewer } = editor;
  let running = new AbortController();
  let timer = 0;
  /** @type {Editor["draft"] | undefined} */
  let latest;
  // A quick drag would cancel every question before its first line, and the guards would stand still. So one
  // that has yet to show the guards is let do that much, as stale parts.
  let [isGlancing, isOvertaken] = [false, false];

  /** @param {boolean} isVerdictOnly */
  const analyse = async (isVerdictOnly) => {
    running.abort();
    clearTimeout(timer);
    const { signal } = (running = new AbortController());
    [isGlancing, isOvertaken] = [isVerdictOnly, false];
    viewer.setWorking(true);
    try {
      const question = { ...editor.draft, time: viewer.clock.time, verdict_only: isVerdictOnly };
      for await (const { part, value } of lines(await post("analyze", question, signal))) {
        if (signal.aborted) return;
        if (part === "glanced" || part === "problem") {
          isGlancing = false;
          if (isOvertaken) return void analyse(editor.isDragging);
          if (part === "problem") {
            viewer.release();
            editor.setProblem(value);
          }
        } else if (part !== "done") {
          if (part === "verdict") editor.setProblem();
          viewer.parts.set(part, value);
          if (part === "verdict") viewer.release();
          if (isOvertaken) viewer.parts.outdate();
        } else if (isVerdictOnly) {
          timer = setTimeout(() => analyse(false), REST);
          return;
        }
      }
    } catch {
      if (signal.aborted) return;
    }
    isGlancing = false;
    viewer.setWorking(false);
    viewer.parts.settle();
  };

  const follow = () => {
    const { draft } = editor;
    if (editor.isDragging) viewer.hold(HOLD);
    else viewer.release();
    if (draft.level !== latest?.level || draft.settings !== latest.settings) viewer.parts.outdate();
    latest = draft;
    if (!isGlancing || !editor.isDragging) return void analyse(editor.isDragging);
    if (!isOvertaken) timer = setTimeout(() => analyse(editor.isDragging), PATIENCE);
    isOvertaken = true;
  };
  editor.changed.listen(follow);
  follow();
}
