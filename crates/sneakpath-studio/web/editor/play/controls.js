// The playtest's keyboard and pointer. Keys go by their place, so the four that move are the same on any layout.

import { isForControl } from "../../viewer/dom.js";

/** @import { Playtest, Press } from "./playtest.js" */

/** @type {Record<string, [number, number]>} */
const WAYS = { KeyW: [0, 1], KeyA: [-1, 0], KeyS: [0, -1], KeyD: [1, 0] };
Object.assign(WAYS, {
  ArrowUp: WAYS.KeyW,
  ArrowLeft: WAYS.KeyA,
  ArrowDown: WAYS.KeyS,
  ArrowRight: WAYS.KeyD,
});
/** How far ahead the keyboard throws, in metres. */
const TOSS = 8;

/** Each as its keys and what they do. */
export const KEYS = [
  ["W A S D", "Move"],
  ["Shift", "Run"],
  ["C", "Crouch"],
  ["E", "Use"],
  ["F", "Take down"],
  ["Q", "or click: throw"],
  ["Esc", "Pause"],
  ["R", "Restart"],
];

/** @param {Playtest} playtest */
export function addControls(playtest) {
  const { viewer } = playtest;
  /** @type {Set<string>[]} A key that is tapped between two frames still counts for one. */
  const [held, tapped] = [new Set(), new Set()];
  /** @type {Press[]} */
  const presses = [];
  let isHurried = false;

  playtest.read = () => {
    const ways = [...new Set([...held, ...tapped])].map((code) => WAYS[code]);
    const [x, y] = [0, 1].map((axis) => Math.sign(ways.reduce((sum, way) => sum + way[axis], 0)));
    tapped.clear();
    const heading = x || y ? (Math.round((Math.atan2(y, x) * 180) / Math.PI) + 360) % 360 : null;
    return { heading, stance: isHurried ? "run" : playtest.stance, press: presses.shift() };
  };
  playtest.stateChanged.listen(() => {
    if (playtest.state === "running") return;
    presses.length = 0;
    tapped.clear();
  });

  const isLive = () => playtest.state === "ready" || playtest.state === "running";
  /** @param {Press} what */
  const press = (what) => {
    if (!isLive()) return;
    presses.push(what);
    playtest.resume();
  };
  /** @param {string | undefined} stance */
  const choose = (stance) => {
    playtest.stance = stance ?? playtest.stance;
    playtest.changed.send();
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    KeyE: () => press("use"),
    KeyF: () => press("take_down"),
    KeyQ() {
      const { feet = [0, 0], facing = 0 } = playtest.frame ?? {};
      const angle = (facing * Math.PI) / 180;
      press({ throw: [feet[0] + TOSS * Math.cos(angle), feet[1] + TOSS * Math.sin(angle)] });
    },
    KeyC: () => choose(playtest.stance === "crouch" ? "walk" : "crouch"),
    KeyR: () => playtest.start(),
    Escape: () => (playtest.state === "paused" ? playtest.resume() : playtest.pause()),
    Enter: () => playtest.resume(),
  };
  for (let digit = 1; digit <= 9; digit++)
    actions[`Digit${digit}`] = () => choose(playtest.stances[digit - 1]?.name);

  /** @param {KeyboardEvent} event */
  const onDown = (event) => {
    isHurried = event.shiftKey;
    if (!playtest.isShown || isForControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(WAYS, event.code)) {
      held.add(event.code);
      if (isLive() && !event.repeat) {
        // Or a control that was clicked earlier would take Enter and Space.
        viewer.shell.canvas.focus();
        tapped.add(event.code);
        playtest.resume();
      }
    } else if (!Object.hasOwn(actions, event.code)) return;
    else if (!event.repeat) actions[event.code]();
    event.preventDefault();
  };
  // Captured, so that the editor's own shortcuts see these keys as taken.
  window.addEventListener("keydown", onDown, { capture: true });
  window.addEventListener("keyup", (event) => {
    isHurried = event.shiftKey;
    held.delete(event.code);
  });
  const letGo = () => {
    held.clear();
    isHurried = false;
    playtest.pause();
  };
  window.addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);

  viewer.grabbers.unshift(({ at, event }) => {
    if (!playtest.isShown || playtest.state !== "running" || event.button !== 0) return undefined;
    press({ throw: at });
    return { move() {}, end() {} };
  });
}
