// The viewer with everything that the report and the editor share.

import { addAnswers } from "./answers/main.js";
import { addLayerList } from "./layer-list.js";
import { addNavigation } from "./navigation.js";
import { addGround } from "./plan/ground.js";
import { addGuards } from "./plan/guards.js";
import { addMarks } from "./plan/marks.js";
import { addWalls } from "./plan/walls.js";
import { addSight } from "./sight/main.js";
import { addTimebar } from "./timebar.js";
import { Viewer } from "./viewer.js";
import { addVolume } from "./volume/main.js";

/** @import { Level } from "./level.js" */

/** @param {Level} level */
export function openViewer(level) {
  const viewer = new Viewer(level);
  const all = [
    addNavigation,
    addTimebar,
    addGround,
    addWalls,
    addMarks,
    addGuards,
    addSight,
    // After the sight, as a route opens doors besides those that the guards do.
    addAnswers,
    addVolume,
  ];
  for (const add of all) add(viewer);
  addLayerList(viewer);
  viewer.shell.actions.append(viewer.theme.button());
  // For the browser's console, and for tests that need to know where on the screen a place is.
  Object.assign(window, { viewer });
  return viewer;
}
