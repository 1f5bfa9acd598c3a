// What the playtest says while it is not running, and what can be done next.

import { h } from "../../viewer/dom.js";
import { download } from "./download.js";
import { kept } from "./hud.js";

/** @import { Playtest } from "./playtest.js" */

/** @param {number} time */
const seconds = (time) => `${time.toFixed(1)} s`;

/**
 * The heading, the text and the buttons' names.
 * @param {Playtest} playtest
 * @returns {[string, string, string[]]}
 */
function words(playtest) {
  const { state, film, problem, route } = playtest;
  const after = ["Restart", ...(playtest.isDownloadable ? ["Download scenario"] : [])];
  if (problem) {
    const text = `${problem.message[0].toUpperCase()}${problem.message.slice(1)}. To fix it: ${problem.fix}.`;
    return film ? ["The run has stopped", text, after] : ["The level cannot be played", text, ["Try again"]];
  }
  if (!film) return ["Starting…", "", []];
  const { time, noticed, caught } = film.last;
  if (state === "ready")
    return ["Ready", "Move with W A S D or the arrows. The guards start when you do.", []];
  if (state === "caught" && caught) {
    const text = `${playtest.nameOf(caught.guard)} spotted you at ${seconds(caught.time)}. Play on to see what the guards do.`;
    return ["Caught", text, ["Play on", ...after]];
  }
  if (state !== "won")
    return ["Paused", "Drag the time slider to look back over the run.", ["Resume", ...after]];
  const seen = caught ?? noticed;
  const notice = seen
    ? `${playtest.nameOf(seen.guard)} ${caught ? "caught" : "noticed"} you at ${seconds(seen.time)}.`
    : "Nobody noticed you.";
  const fastest = route?.points.at(-1)?.[0];
  // From the times as they are shown, so that the three add up.
  const lag = Number(time.toFixed(1)) - Number(fastest?.toFixed(1));
  const gap =
    Math.abs(lag) < 0.05
      ? "as you did"
      : `so you were ${seconds(Math.abs(lag))} ${lag > 0 ? "slower" : "faster"}`;
  const pace =
    fastest === undefined ? "" : ` The analyser's fastest route takes ${seconds(fastest)}, ${gap}.`;
  return [`Goal reached in ${seconds(time)}`, notice + pace, after];
}

/** @param {Playtest} playtest */
export function addBanner(playtest) {
  const { viewer } = playtest;
  const banner = h("div", { class: "float play-banner play-only", role: "status" });
  viewer.shell.stage.append(banner);
  /** @param {string} name */
  const button = (name) => {
    if (name === "Download scenario")
      return h("button", { type: "button", click: () => download(playtest) }, name);
    const isAnew = name === "Restart" || name === "Try again";
    const click = () => {
      viewer.shell.canvas.focus();
      if (isAnew) playtest.start();
      else playtest.resume();
    };
    const key = h("kbd", { "aria-hidden": "true" }, isAnew ? "R" : "Enter");
    return h("button", { type: "button", click }, name, key);
  };
  const show = kept(banner, (/** @type {ReturnType<typeof words>} */ [heading, text, names]) => {
    const buttons = names.map(button);
    buttons[0]?.classList.add("primary");
    return [h("h3", {}, heading), h("p", {}, text), h("div", {}, ...buttons)];
  });
  viewer.drawn.listen(() => {
    if (!playtest.isShown) return;
    const { state, frame, film } = playtest;
    // It would hide what is being looked back at.
    banner.hidden = state === "running" || viewer.clock.time < (film?.last.time ?? 0) - 0.1;
    if (banner.hidden) return;
    banner.dataset.state = state;
    show(words(playtest));
    const isPlayerHigh = frame && viewer.camera.toScreen(frame.feet)[1] < banner.offsetHeight + 70;
    banner.classList.toggle("low", Boolean(isPlayerHigh));
  });
}
