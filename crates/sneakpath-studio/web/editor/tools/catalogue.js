// The tools, in the order of the rail.

import { guard, link, run } from "./chaining.js";
import { bounds, openings, outlines, points } from "./drawing.js";
import { selecting } from "./selecting.js";

/** @import { Tool } from "./kit.js" */

const OUTLINE = "Drag a rectangle, or click corners and press Enter.";
const OPENING = "Click a wall, or drag along it, to cut the gap and fill it.";
const AIM = "Click for a point, or drag a rectangle.";

/** @type {[id: string, name: string, key: string, begin: Tool["begin"], hint: string, icon: string][][]} */
const GROUPS = [
  [
    [
      "select",
      "Select",
      "V",
      selecting,
      "Click a thing, or drag round several. Space and drag pans.",
      "m6 4 13 7.5-5.8 1.7L10.5 19Z",
    ],
  ],
  [
    ["wall", "Wall", "W", outlines, OUTLINE, "M4 6h16v12H4ZM4 12h16M12 6v6M8 12v6M16 12v6"],
    [
      "run",
      "Run of walls",
      "R",
      run,
      "Click from corner to corner. Enter ends the run.",
      "M4 20V10h7V4h9v4h-5v6H8v6Z",
    ],
    ["door", "Door", "D", openings, OPENING, "M4 20h16M7 20V4h10v16M13.5 12v.5"],
    ["window", "Window", "I", openings, OPENING, "M5 5h14v14H5ZM12 5v14M5 12h14"],
    ["floor", "Floor", "F", outlines, OUTLINE, "m12 5 9 4.5-9 4.5-9-4.5ZM3 14.5l9 4.5 9-4.5"],
    [
      "link",
      "Link",
      "K",
      link,
      "Click each end. It leads to the floor above or below, or is a vent.",
      "M3 19h5v-4.5h4.5V10H17V5.5h4",
    ],
  ],
  [
    [
      "guard",
      "Guard",
      "G",
      guard,
      "Click its stops, or drag from one to look that way. Enter ends.",
      "M2.5 12S6 6 12 6s9.5 6 9.5 6-3.5 6-9.5 6-9.5-6-9.5-6ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
    ],
    [
      "light",
      "Light",
      "L",
      points,
      "Click, or drag out its range. It shows where ambient light is under 1.",
      "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5ZM10 20.5h4",
    ],
    [
      "surface",
      "Surface",
      "U",
      outlines,
      `Changes how loud footsteps are. ${OUTLINE}`,
      "M5 5h14v14H5ZM5 13l8-8M11 19l8-8",
    ],
    [
      "noise",
      "Noise",
      "N",
      outlines,
      `Masks other sounds. ${OUTLINE}`,
      "M4 10.5v3M8 7v10M12 4v16M16 8v8M20 10.5v3",
    ],
  ],
  [
    [
      "start",
      "Start",
      "S",
      points,
      "Click to add another start. To move the main one, select it.",
      "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM10.3 9l4.7 3-4.7 3Z",
    ],
    [
      "objective",
      "Objective",
      "O",
      points,
      AIM,
      "m12 3.5 2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6L3.4 9.8l6-.7Z",
    ],
    ["goal", "Goal", "E", points, `Moves the goal. ${AIM}`, "M6 21V4h12l-3 4.5 3 4.5H6"],
    [
      "zone",
      "Zone",
      "Z",
      outlines,
      `A named place for rules. ${OUTLINE}`,
      "M4 7V4h3M10.5 4h3M17 4h3v3M20 10.5v3M20 17v3h-3M13.5 20h-3M7 20H4v-3M4 13.5v-3",
    ],
    [
      "bounds",
      "Bounds",
      "B",
      bounds,
      "Drag a side or a corner of the level, or draw its bounds afresh.",
      "M7 3v14h14M3 7h14v14",
    ],
  ],
];

/** @type {Tool[]} */
export const TOOLS = GROUPS.flatMap((group, place) =>
  group.map(([id, name, key, begin, hint, icon], index) => {
    return { id, name, key, begin, hint, icon, isFirstOfGroup: place > 0 && index === 0 };
  }),
);
