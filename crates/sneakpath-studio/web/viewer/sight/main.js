// What the guards see and hear, as layers, and the card that tells of the spot which is pointed at.

import { addAreas } from "./areas.js";
import { addCard } from "./card.js";
import { addLight } from "./light.js";
import { addNoise } from "./noise.js";
import { addSafety } from "./safety.js";
import { addViews } from "./views.js";

/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addSight(viewer) {
  for (const add of [addViews, addSafety, addCard, addLight, addNoise, addAreas]) add(viewer);
}
