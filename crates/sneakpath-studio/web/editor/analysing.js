// Keeps the viewer's parts in step with the level. Only the answer to the newest question is ever taken.

import { lines, post } from "./server.js";

/** @import { Editor } from "./editor.js" */

/** How long a drag must rest before more than the verdict is worked out, in milliseconds. */
const REST = 200;

/** @param {Editor} editor */
export function keepAnalysed(editor) {
  const { viewer } = editor;
  let running = new AbortController();
  let timer = 0;
  /** @type {Editor["draft"] | undefined} */
  let asked;

  /** @param {boolean} isVerdictOnly */
  const analyse = async (isVerdictOnly) => {
    running.abort();
    clearTimeout(timer);
    const { signal } = (running = new AbortController());
    viewer.setWorking(true);
    try {
      const question = { ...editor.draft, time: viewer.clock.time, verdict_only: isVerdictOnly };
      for await (const { part, value } of lines(await post("analyze", question, signal))) {
        if (signal.aborted) return;
        if (part === "problem") editor.setProblem(value);
        else if (part !== "done") {
          if (part === "verdict") editor.setProblem();
          viewer.parts.set(part, value);
        } else if (isVerdictOnly) return void (timer = setTimeout(() => analyse(false), REST));
      }
    } catch {
      if (signal.aborted) return;
    }
    viewer.setWorking(false);
    viewer.parts.settle();
  };

  const follow = () => {
    const { draft } = editor;
    if (draft.level !== asked?.level || draft.settings !== asked.settings) viewer.parts.outdate();
    asked = draft;
    analyse(editor.isDragging);
  };
  editor.changed.listen(follow);
  follow();
}
