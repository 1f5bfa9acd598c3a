import { h } from "../dom.js";

/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addAnswers(viewer) {
  const card = h("section", { class: "verdict", role: "status" });
  viewer.shell.left.append(card);
  viewer.parts.watch(["verdict"], () => {
    const part = /** @type {{ verdict: string } | undefined} */ (viewer.parts.get("verdict"));
    card.textContent = card.dataset.verdict = part?.verdict ?? "none";
    card.ariaBusy = String(viewer.parts.isStale("verdict"));
  });
}
