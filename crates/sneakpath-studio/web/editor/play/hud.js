// The gem, the stances, the aims and the time under the plan, and the prompts and subtitles over it.

import { fill, h } from "../../viewer/dom.js";
import { KEYS } from "./controls.js";

/** @import { Child } from "../../viewer/dom.js" */
/** @import { Playtest } from "./playtest.js" */

const MOST_SUBTITLES = 3;

/**
 * Fills an element from some facts, and again only when they change, so that focus and screen readers are not upset.
 * @template Facts
 * @param {Element} element
 * @param {(facts: Facts) => Child[]} make
 */
export function kept(element, make) {
  let shown = "";
  return (/** @type {Facts} */ facts) => {
    const now = JSON.stringify(facts);
    if (now !== shown) fill(element, ...make(facts));
    shown = now;
  };
}

/** @param {Playtest} playtest */
export function addHud(playtest) {
  const { shell } = playtest.viewer;
  const hints = KEYS.map(([keys, text]) =>
    h("span", {}, ...keys.split(" ").map((key) => h("kbd", {}, key)), text),
  );
  shell.foot.prepend(
    h("div", { class: "play-hud play-only" }, gem(playtest), stances(playtest), ...aims(playtest)),
  );
  shell.foot.append(h("div", { class: "play-keys play-only" }, ...hints));
  shell.stage.append(prompts(playtest), subtitles(playtest));
}

/** @param {Playtest} playtest */
function gem(playtest) {
  const [stone, reading] = [h("i"), h("span")];
  const title = "How much you show: the light on you, your stance and your speed";
  const meter = h(
    "div",
    { class: "play-gem", role: "meter", "aria-label": "Light gem", title },
    stone,
    reading,
  );
  playtest.changed.listen(() => {
    const value = playtest.frame?.gem ?? null;
    meter.ariaValueNow = String(Math.round(100 * (value ?? 0)));
    stone.style.setProperty("--shown", `${meter.ariaValueNow}%`);
    meter.classList.toggle("unknown", value === null);
    reading.textContent = value === null ? "Light gem" : `${meter.ariaValueNow}% visible`;
  });
  return meter;
}

/** @param {Playtest} playtest */
function stances(playtest) {
  const group = h("div", { class: "segments", role: "group", "aria-label": "Stance" });
  /** @param {string} name */
  const choose = (name) => {
    playtest.stance = name;
    playtest.changed.send();
  };
  const show = kept(group, (/** @type {Playtest["stances"]} */ all) =>
    all.map(({ name, speed }, index) => {
      const title = `${speed} m/s${index < 9 ? ` (${index + 1})` : ""}`;
      return h("button", { type: "button", title, click: () => choose(name) }, name);
    }),
  );
  playtest.changed.listen(() => {
    const { frame, film, state } = playtest;
    const stance = state === "running" || frame !== film?.last ? frame?.stance : playtest.stance;
    show(playtest.stances);
    for (const button of group.children) button.ariaPressed = String(button.textContent === stance);
  });
  return group;
}

/** @param {Playtest} playtest */
function aims(playtest) {
  const [list, time] = [h("div", { class: "play-aims" }), h("b", { class: "play-time", role: "timer" })];
  const show = kept(list, (/** @type {[string, boolean][]} */ all) =>
    all.map(([name, isDone]) =>
      h("span", { class: isDone ? "done" : "", title: name }, `${isDone ? "✓" : "○"} ${name}`),
    ),
  );
  playtest.changed.listen(() => {
    const { collected = 0, won = false, time: now = 0 } = playtest.frame ?? {};
    const { objective = [] } = playtest.viewer.level;
    /** @type {[string, boolean][]} */
    const objectives = objective.map(({ name = "" }, index) => [name, Boolean((collected >> index) & 1)]);
    show([...objectives, ["Goal", won]]);
    time.textContent = `${now.toFixed(1)} s`;
  });
  return [list, time];
}

/** @param {Playtest} playtest */
function prompts(playtest) {
  const box = h("div", { class: "play-prompts play-only", role: "status" });
  const show = kept(box, (/** @type {string[][]} */ all) =>
    all.map(([key, text]) => h("p", {}, key && h("kbd", {}, key), text)),
  );
  playtest.viewer.drawn.listen(() => {
    if (!playtest.isShown) return;
    const frame = ["ready", "running"].includes(playtest.state) ? playtest.frame : undefined;
    const all = [];
    if (frame?.use) all.push(frame.busy ? ["", `${frame.use}…`] : ["E", frame.use]);
    if (typeof frame?.victim === "number") all.push(["F", `Take down ${playtest.nameOf(frame.victim)}`]);
    show(all);
    if (!frame || !all.length) return;
    const { camera } = playtest.viewer;
    const [[x, y], half] = [camera.toScreen(frame.feet), box.offsetWidth / 2];
    const top = y + 36 + box.offsetHeight < camera.height ? y + 36 : y - 36 - box.offsetHeight;
    box.style.translate = `${Math.round(Math.min(Math.max(x, half), camera.width - half) - half)}px ${Math.round(top)}px`;
  });
  return box;
}

/** @param {Playtest} playtest */
function subtitles(playtest) {
  const box = h("div", { class: "play-subtitles play-only", "aria-live": "polite" });
  const show = kept(box, (/** @type {string[][]} */ all) =>
    all.map(([name, text]) => h("p", {}, h("b", {}, `${name}: `), text)),
  );
  playtest.changed.listen(() => {
    const { guards = [], feet = [] } = playtest.frame ?? {};
    const lines = guards.flatMap((guard, index) => {
      if (!guard?.say) return [];
      return [{ index, say: guard.say, away: Math.hypot(...guard.at.map((own, axis) => own - feet[axis])) }];
    });
    const nearest = lines.sort((a, b) => a.away - b.away).slice(0, MOST_SUBTITLES);
    show(nearest.sort((a, b) => a.index - b.index).map(({ index, say }) => [playtest.nameOf(index), say]));
  });
  return box;
}
