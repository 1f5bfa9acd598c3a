// Saving a run as a scenario for `sneakpath simulate`.

import { ask, h } from "../../viewer/dom.js";

/** @import { Playtest } from "./playtest.js" */

/** @param {Playtest} playtest */
export async function download(playtest) {
  const scenario = await playtest.scenario();
  if (!scenario) return;
  const { text, file, is_saved: isSaved } = scenario;
  if (!isSaved) {
    const [title, body] = file
      ? [
          "The level has unsaved edits",
          `The scenario names ${file}, so it plays this run only once they are saved.`,
        ]
      : [
          "The level is not a file yet",
          "The scenario names level.toml. Save the level, and put its name there.",
        ];
    if (!(await ask(title, body, ["Cancel", "Download anyway"]))) return;
  }
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  h("a", { href, download: `${(file ?? "level").replace(/\.[^.]*$/, "")}-playtest.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
