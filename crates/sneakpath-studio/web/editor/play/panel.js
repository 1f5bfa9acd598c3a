// The right-hand column in a playtest: what to show, the guards, and the timeline.

import { h } from "../../viewer/dom.js";
import { keys } from "../../viewer/legend.js";
import { download } from "./download.js";
import { isAlarmed, stateOf } from "./figures.js";
import { kept } from "./hud.js";

/** @import { Line } from "./film.js" */
/** @import { Playtest } from "./playtest.js" */

const [MOST_GUARDS, MOST_LINES] = [8, 200];

/** @param {Playtest} playtest */
export function addPanel(playtest) {
  const sections = [switches(playtest), guards(playtest), timeline(playtest), buttons(playtest)];
  const panel = h("aside", { class: "play-panel play-only", "aria-label": "Playtest" }, ...sections);
  playtest.viewer.shell.left.parentElement?.append(panel);
}

/** @param {Playtest} playtest */
function buttons(playtest) {
  /**
   * @param {string} name
   * @param {() => void} action
   */
  const button = (name, action) => {
    const click = () => {
      playtest.viewer.shell.canvas.focus();
      action();
    };
    return h("button", { type: "button", click }, name);
  };
  const toggle = button("Play", () => (playtest.state === "running" ? playtest.pause() : playtest.resume()));
  const save = button("Download scenario", () => download(playtest));
  playtest.stateChanged.listen(() => {
    const { state } = playtest;
    toggle.textContent = state === "running" ? "Pause" : state === "ready" ? "Start" : "Resume";
    toggle.disabled = ["starting", "won", "failed"].includes(state);
  });
  playtest.changed.listen(() => (save.disabled = !playtest.isDownloadable));
  return h(
    "section",
    {},
    toggle,
    button("Restart", () => playtest.start()),
    save,
  );
}

/** @param {Playtest} playtest */
function switches(playtest) {
  /**
   * @param {keyof Playtest["shows"]} what
   * @param {string} name
   * @param {() => string} [lack] Why there is nothing to show.
   * @param {Node} [legend]
   */
  const row = (what, name, lack, legend) => {
    const change = () => {
      playtest.shows[what] = box.checked;
      playtest.changed.send();
    };
    const box = h("input", { type: "checkbox", checked: playtest.shows[what], change });
    const [note, key] = [h("small", { "aria-hidden": "true" }), h("div", { class: "legend" }, legend)];
    playtest.changed.listen(() => {
      [note.textContent, key.hidden] = [(playtest.frame && lack?.()) ?? "", !box.checked];
    });
    return h("div", { class: "layer" }, h("label", {}, box, h("span", {}, name), note), key);
  };
  const { viewer } = playtest;
  return h(
    "section",
    {},
    h("h2", {}, "Show"),
    row("views", "What guards see", () => (playtest.frame?.views ? "" : "too many")),
    row("states", "Guards' states"),
    row(
      "search",
      "Search map",
      () => (playtest.frame?.chances.length ? "" : "no search"),
      keys(["dot", "var(--play-search)", "Where they think you may be"]),
    ),
    row("ghost", "Ghost of the fastest route", () =>
      playtest.route ? "" : viewer.isWorking ? "working…" : "none",
    ),
  );
}

/** @param {Playtest} playtest */
function guards(playtest) {
  const list = h("div", { class: "play-guards" });
  const section = h("section", {}, h("h2", {}, "Guards"), list);
  const show = kept(list, (/** @type {[string, string, number, boolean][]} */ rows) =>
    rows.map(([name, state, meter, isRed]) =>
      h(
        "div",
        { class: isRed ? "alarmed" : "" },
        h("b", {}, name),
        h("small", {}, state),
        h("i", {
          role: "meter",
          "aria-label": `Meter of ${name}`,
          "aria-valuenow": meter,
          style: `--full: ${meter}%`,
        }),
      ),
    ),
  );
  playtest.changed.listen(() => {
    const all = (playtest.frame?.guards ?? []).map((guard, index) => ({ guard, index }));
    section.hidden = !playtest.shows.states || !all.length;
    if (section.hidden) return;
    /** @param {(typeof all)[0]} own */
    const concern = ({ guard }) => (guard ? guard.meter + Number(guard.task !== "patrol") : 0);
    const listed = all.sort((a, b) => concern(b) - concern(a)).slice(0, MOST_GUARDS);
    show(
      listed
        .sort((a, b) => a.index - b.index)
        .map(({ guard, index }) => [
          playtest.nameOf(index),
          guard ? stateOf(guard) : "down",
          Math.round(100 * (guard?.meter ?? 0)),
          isAlarmed(guard),
        ]),
    );
  });
  return section;
}

/** @param {Playtest} playtest */
function timeline(playtest) {
  const list = h("div", { class: "play-timeline" });
  /** @param {Line} line */
  const row = ([time, guard, text]) => {
    const click = () => {
      playtest.pause();
      playtest.viewer.clock.goTo(time + 0.05);
    };
    const who = h("b", {}, guard === null ? "Player" : playtest.nameOf(guard));
    return h(
      "button",
      { type: "button", click },
      h("small", {}, time.toFixed(1)),
      h("span", {}, who, ` ${text}`),
    );
  };
  /** @type {Line[] | undefined} */
  let shown;
  playtest.changed.listen(() => {
    const story = playtest.film?.story;
    if (story === shown && list.firstChild) return;
    shown = story;
    const rows = story?.slice(-MOST_LINES).reverse().map(row) ?? [];
    list.replaceChildren(...(rows.length ? rows : [h("p", { class: "quiet" }, "Nothing has happened yet.")]));
  });
  return h("section", { class: "grows" }, h("h2", {}, "Timeline"), list);
}
