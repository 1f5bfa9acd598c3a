// Opening the level: from the file, from a draft that the browser kept, or from an example.

import { openViewer } from "../../viewer/main.js";
import { Editor } from "../editor.js";
import { readDisk } from "./disk.js";
import { Drafts } from "./drafts.js";
import { Session } from "./session.js";
import { addFileBar, addStandingNotices } from "./status.js";
import { awaitMending, chooseExample } from "./welcome.js";

/** @import { Draft } from "./drafts.js" */

/** Opens the file, and gives an editor once there is a level to edit. */
export async function openSession() {
  let disk = await readDisk();
  const drafts = new Drafts(disk.key);
  const kept = disk.isMap ? undefined : drafts.read();
  if (disk.name && !disk.level && !kept) disk = await awaitMending(disk);
  const first = /** @type {Draft} */ (disk.level ? disk : (kept ?? (await chooseExample(disk.key))));

  const editor = new Editor(openViewer(first.level), first.base);
  editor.isReadOnly = Boolean(disk.isMap);
  const session = new Session(editor, disk, drafts);
  session.suggestion = first.name;
  addFileBar(session);
  addStandingNotices(session);
  if (kept) restore(session, kept);
  session.begin();
  return editor;
}

/**
 * @param {Session} session
 * @param {Draft} draft
 */
function restore(session, draft) {
  session.adopt(draft);
  // The session asks what to do about a file that has changed meanwhile.
  if (session.isBehind) return;
  const discard = () => {
    if (session.disk.level) return session.revert();
    session.drafts.keep();
    location.reload();
  };
  session.notices.set("restored", {
    tone: "info",
    title: "Your unsaved edits are back.",
    text: ["This browser kept them from last time."],
    actions: { "Discard them": discard },
    mayClose: true,
  });
}
