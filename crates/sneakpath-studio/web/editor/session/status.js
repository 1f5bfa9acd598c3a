// The file's name, state and Save button in the top bar, and the notices that follow from the session's state.

import { h } from "../../viewer/dom.js";
import { request } from "./disk.js";
import { faultBlock } from "./notices.js";
import { save } from "./saving.js";

/** @import { Level } from "../../viewer/level.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Session } from "./session.js" */

/** How long edits must rest before their text is fetched, in milliseconds. */
const REST = 400;

/** @param {Session} session */
export function addFileBar(session) {
  const [name, state] = [
    h("span", { class: "file-name" }),
    h("span", { class: "file-state", role: "status" }),
  ];
  const title = `Save (${/Mac/.test(navigator.platform) ? "⌘" : "Ctrl+"}S)`;
  const button = h("button", { type: "button", title, click: () => save(session) }, "Save");
  session.editor.viewer.shell.file.append(name, state, button);
  const show = () => {
    const { disk, isEdited, isStopped } = session;
    const isSaved = !isEdited && Boolean(disk.revision);
    [name.textContent, name.title, name.hidden] = [disk.name ?? "", disk.key, !disk.name];
    state.dataset.state = disk.isMap ? "read-only" : isSaved ? "saved" : "unsaved";
    state.textContent = disk.isMap ? "Read-only" : isSaved ? "Saved" : "Unsaved";
    [button.hidden, button.disabled] = [Boolean(disk.isMap), isStopped];
    button.classList.toggle("primary", !isSaved);
  };
  session.changed.listen(show);
  show();
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    if (!event.repeat) save(session);
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {Session} session */
export function addStandingNotices(session) {
  const download = keepText(session);
  /** @type {Map<string, string>} */
  const facts = new Map();
  /**
   * A notice is made again only when what it tells has changed, so it keeps the focus and is read out once.
   * @param {string} subject
   * @param {unknown} fact With none, there is no notice.
   * @param {() => Notice} make
   */
  const tell = (subject, fact, make) => {
    if (facts.get(subject) === JSON.stringify(fact)) return;
    facts.set(subject, JSON.stringify(fact));
    session.notices.set(subject, Boolean(fact) && make());
  };
  const show = () => {
    const { disk, isEdited, isKept, isStopped } = session;
    const offer = download();
    tell("stopped", isStopped && [isEdited, isKept, Boolean(offer)], () => stopped(session, offer));
    tell("map", disk.account, () => ofMap(session));
    // The editor itself points at what is wrong with a level that it is editing.
    tell("fault", !(disk.level && isEdited) && disk.fault, () => ({
      tone: "bad",
      title: disk.level ? `${disk.name} has a fault.` : `${disk.name} cannot be read as it is now.`,
      text: [
        disk.level
          ? "Mend it here or on disk."
          : "What you see is the level from before, until the file is mended.",
      ],
      more: faultBlock(disk.fault ?? ""),
      mayClose: Boolean(disk.level),
    }));
    tell("gone", disk.revision === null && session.revision, () => ({
      tone: "warn",
      title: `${disk.name} is no longer on disk.`,
      text: ["Save writes it again."],
    }));
    tell("behind", session.isBehind, () => ({
      tone: "warn",
      title: `${disk.name} has changed on disk.`,
      text: ["You are looking at your own edits."],
      actions: { "Load the file": () => session.revert() },
    }));
    tell("full", !isKept && !isStopped, () => ({
      tone: "warn",
      title: "The browser cannot keep these edits.",
      text: ["Its storage is full or switched off, so save before you close this tab."],
      mayClose: true,
    }));
    tell("unwatched", disk.unwatched, () => ({
      tone: "warn",
      title: "Changes on disk show only when you come back to this window.",
      text: [`The folder cannot be watched: ${disk.unwatched}`],
      mayClose: true,
    }));
  };
  session.changed.listen(show);
  show();
}

/**
 * Only the program can write the level's text, so it is fetched after each edit, in case the program stops.
 * @param {Session} session
 * @returns {() => (() => void) | undefined} Gives a way to download the level as it stands, if there is one.
 */
function keepText(session) {
  const { editor } = session;
  /** @type {{ level?: Level, text?: string }} */
  let last = {};
  let timer = 0;
  const renew = async () => {
    const { base, level } = editor;
    if (!session.isEdited || session.isStopped || editor.isDragging || level === last.level) return;
    const { text } = await request("text", { base, level });
    if (text) last = { level, text };
  };
  session.changed.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(renew, REST);
  });
  const download = () => {
    const href = URL.createObjectURL(new Blob([last.text ?? ""], { type: "application/toml" }));
    h("a", { href, download: session.disk.name ?? `${session.suggestion ?? "level"}.toml` }).click();
  };
  return () => (session.isEdited && last.level === editor.level ? download : undefined);
}

/**
 * @param {Session} session
 * @param {(() => void) | undefined} download
 * @returns {Notice}
 */
function stopped({ disk, isEdited, isKept }, download) {
  const file = disk.name?.includes(" ") ? `"${disk.name}"` : disk.name;
  const command = h(
    "code",
    {},
    ["sneakpath edit", file, `--port ${location.port}`].filter(Boolean).join(" "),
  );
  const edits = isKept
    ? "Your unsaved edits are kept in this browser. "
    : "Your latest edits are only in this tab. ";
  return {
    tone: "bad",
    title: "Sneakpath has stopped.",
    text: [
      isEdited && edits,
      ...(disk.isMap
        ? ["Start it again to follow the map."]
        : ["To carry on, run ", command, " in the level's folder."]),
    ],
    actions: download && { "Download the level": download },
  };
}

/**
 * @param {Session} session
 * @returns {Notice}
 */
function ofMap(session) {
  const [[, [manner]], ...findings] = session.disk.account ?? [];
  // What was left out or changed matters most, so it comes first.
  const parts = findings.filter(([, sentences]) => sentences.length).reverse();
  const part = (/** @type {[string, string[]]} */ [heading, sentences]) =>
    h("section", {}, h("h2", {}, heading), h("ul", {}, ...sentences.map((text) => h("li", {}, text))));
  const open = session.notices.region.querySelector("details")?.open ?? true;
  const account = h("div", { class: "map-account", tabindex: 0 }, ...parts.map(part));
  return {
    tone: "info",
    title: "This is a live view of a map.",
    text: ["Change it in its own editor, and it updates here each time you save."],
    actions: { "Save a copy to edit": () => save(session) },
    more: h("details", { open }, h("summary", {}, manner), account),
  };
}
