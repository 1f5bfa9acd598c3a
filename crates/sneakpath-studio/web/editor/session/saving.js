// Saving, with the questions that it may have to ask.

import { ask, h } from "../../viewer/dom.js";
import { request } from "./disk.js";
import { sentences } from "./notices.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function save(session) {
  if (session.isStopped || document.querySelector("dialog[open]")) return;
  // A field gives its value to the level when it loses the focus.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) {
    field.blur();
    field.focus();
  }
  const { name, isMap } = session.disk;
  session.inTurn(() => (name && !isMap ? replace(session, session.revision) : create(session)));
}

/**
 * @param {Session} session
 * @param {string | null | undefined} expected The revision that may be written over.
 * @returns {Promise<void>}
 */
async function replace(session, expected) {
  const { base, level } = session.editor;
  const { problem, conflict, revision } = await request("save", { base, level, revision: expected });
  if (problem) {
    const text = [sentences(problem), " Your edits are still here, and the file is as it was."];
    session.notices.set("unsaved", { tone: "bad", title: "Not saved:", text, mayClose: true });
  } else if (conflict) {
    const choice = await ask(
      `Save over the changes to ${session.disk.name}?`,
      "The file has changed on disk since you began these edits. Saving replaces those changes with your level.",
      ["Cancel", "Save over them"],
    );
    if (choice) await replace(session, conflict);
  } else {
    session.noteSaved(level, revision);
  }
}

/** @param {Session} session */
async function create(session) {
  const { disk, editor } = session;
  let name = `${disk.name?.replace(/\.[^.]*$/, "") ?? session.suggestion ?? "level"}.toml`;
  for (let refusal = ""; ;) {
    const field = h("input", { type: "text", value: name, spellcheck: "false", autofocus: true });
    const body = h(
      "div",
      { class: "naming-form" },
      h("label", {}, "File name", field),
      refusal && h("p", { class: "refusal", role: "alert" }, refusal),
      h("p", { class: "quiet" }, "It goes in the folder where you started Sneakpath."),
    );
    const asked = ask(disk.isMap ? "Save a copy to edit" : "Save the level", body, ["Save", "Cancel"]);
    const dialog = /** @type {HTMLDialogElement} */ (field.closest("dialog"));
    // Escape closes a dialog with the value that it has.
    dialog.returnValue = "1";
    field.setSelectionRange(0, name.replace(/\.toml$/, "").length);
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      dialog.close("0");
    });
    if (await asked) return;
    name = field.value;
    const { base, level } = editor;
    const { problem, revision } = await request("save", { base, level, name });
    if (!problem) {
      session.noteSaved(level, revision);
      return session.follow();
    }
    refusal = `Not saved: ${sentences(problem)}`;
  }
}
