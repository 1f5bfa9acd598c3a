// The time slider, with play, step and speed.

import { fill, h, icon, iconButton, isForControl, number } from "./dom.js";

/** @import { Viewer } from "./viewer.js" */

const [PLAY, PAUSE] = ["M8 5v14l11-7Z", "M8 5v14M16 5v14"];
const STEP = 0.1;

/** @param {Viewer} viewer */
export function addTimebar({ clock, shell }) {
  const toggle = () => (clock.isPlaying ? clock.pause() : clock.play());
  /** @param {number} time */
  const hold = (time) => {
    clock.pause();
    clock.goTo(time);
  };
  /** @param {number} steps */
  const step = (steps) => hold((Math.round(clock.time / STEP) + steps) * STEP);

  const play = iconButton("Play", PLAY, toggle, "Space");
  play.classList.add("primary");
  const slider = h("input", { type: "range", min: 0, step: STEP, "aria-label": "Time" });
  slider.addEventListener("input", () => hold(slider.valueAsNumber));
  const reading = h("span", { class: "reading" });
  const speeds = [0.25, 0.5, 1, 2, 4, 8].map((value) =>
    h("option", { value, selected: value === 1 }, `${value}×`),
  );
  const speed = h(
    "select",
    { "aria-label": "Speed", change: () => (clock.speed = Number(speed.value)) },
    ...speeds,
  );
  const bar = h(
    "div",
    { class: "timebar", role: "group", "aria-label": "Playback" },
    iconButton("Step back", "M7 6v12M18 6v12l-8-6Z", () => step(-1), ","),
    play,
    iconButton("Step forward", "M17 6v12M6 6v12l8-6Z", () => step(1), "."),
    slider,
    reading,
    speed,
  );
  shell.foot.append(bar);

  const show = () => {
    const name = clock.isPlaying ? "Pause" : "Play";
    if (play.ariaLabel !== name) {
      [play.ariaLabel, play.title] = [name, `${name} (Space)`];
      fill(play, icon(clock.isPlaying ? PAUSE : PLAY));
    }
    [slider.max, slider.value] = [String(clock.end), String(clock.time)];
    slider.ariaValueText = `${clock.time.toFixed(1)} seconds`;
    reading.textContent = `${clock.time.toFixed(1)} / ${number(clock.end)} s`;
  };
  clock.changed.listen(show);
  show();

  window.addEventListener("keydown", (event) => {
    if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey || !bar.checkVisibility())
      return;
    const steps = { ",": -1, ".": 1, "<": -10, ">": 10 }[event.key];
    if (steps) step(steps);
    else if (event.key === " ") toggle();
    else if (event.key === "Home") hold(0);
    else return;
    event.preventDefault();
  });
}
