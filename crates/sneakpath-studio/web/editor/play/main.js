// The playtest: the viewer's mode `play`.

import { VERDICT } from "../../viewer/answers/parts.js";
import { CAST } from "../../viewer/cast.js";
import { addBanner } from "./banner.js";
import { addControls } from "./controls.js";
import { addFigures } from "./figures.js";
import { addHud } from "./hud.js";
import { addPanel } from "./panel.js";
import { Playtest } from "./playtest.js";

/** @import { Editor } from "../editor.js" */

/** When zoomed in, the player strays no further from the middle than this share of the stage. */
const LEASH = 0.15;

/** @param {Editor} editor */
export function addPlaytest(editor) {
  const [{ viewer }, playtest] = [editor, new Playtest(editor)];
  const { clock, parts } = viewer;
  viewer.addMode("play", "Playtest");
  for (const add of [addControls, addFigures, addHud, addBanner, addPanel, followPlayer]) add(playtest);
  playtest.stateChanged.listen(() => (document.body.dataset.play = playtest.state));
  parts.watch([VERDICT], () => playtest.isShown && playtest.changed.send());
  viewer.workChanged.listen(() => playtest.isShown && playtest.changed.send());
  editor.changed.listen(() => playtest.isShown && !playtest.isCurrent && playtest.start());

  /** @type {{ time: number, end: number, storey: number } | undefined} What the plan was showing. */
  let before;
  viewer.modeChanged.listen(() => {
    if (playtest.isShown) {
      before ??= { time: clock.time, end: clock.end, storey: viewer.storey };
      // With nothing played there is nothing to keep, and the files that the level names may have changed.
      if (playtest.isCurrent && playtest.film?.last.time) playtest.setClock();
      else playtest.start();
      viewer.shell.canvas.focus();
    } else if (before) {
      playtest.pause();
      clock.pause();
      clock.setEnd(parts.get(CAST)?.horizon ?? before.end);
      clock.goTo(before.time);
      viewer.setStorey(before.storey);
      before = undefined;
    }
  });
  Object.assign(window, { playtest });
}

/** @param {Playtest} playtest */
function followPlayer(playtest) {
  const { viewer } = playtest;
  /** @type {unknown} */
  let followed;
  playtest.changed.listen(() => {
    const [frame, { camera }] = [playtest.isShown ? playtest.frame : undefined, viewer];
    if (frame === followed) return;
    followed = frame;
    if (!frame) return;
    if (!viewer.isHere(frame.feet[2])) viewer.setStorey(viewer.storeyOf(frame.feet[2]));
    if (viewer.isFitted) return;
    const [x, y] = [camera.width, camera.height].map((side, axis) => {
      const slack = (LEASH * side) / camera.scale;
      return Math.min(Math.max(camera.centre[axis], frame.feet[axis] - slack), frame.feet[axis] + slack);
    });
    camera.centre = [x, y];
  });
  viewer.modeChanged.listen(() => (followed = undefined));
}
