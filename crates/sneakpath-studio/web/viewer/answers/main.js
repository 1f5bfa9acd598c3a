// The verdict, the rules and the answers: in words on the left, and as layers of the plan.

import { addCard } from "./card.js";
import { Evidence } from "./evidence.js";
import { addMapLayers } from "./maps.js";
import { Panel } from "./panel.js";
import * as names from "./parts.js";
import { addPlaceLayers } from "./places.js";
import { addChoiceLayers, addRouteLayers } from "./routes.js";
import { tellLevel } from "./told/level.js";
import { tellRoutes } from "./told/routes.js";
import { tellRules } from "./told/rules.js";

/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addAnswers(viewer) {
  followVerdict(viewer);
  const evidence = new Evidence(viewer);
  const panel = new Panel(viewer, evidence);
  for (const add of [addCard, tellRules, tellRoutes, tellLevel]) add(panel);
  addRouteLayers(viewer, evidence);
  addMapLayers(viewer);
  addChoiceLayers(viewer);
  addPlaceLayers(viewer);
}

/**
 * Once a level is known to have no route, what was said of its old routes goes at once, and does not merely fade.
 * @param {Viewer} viewer
 */
function followVerdict({ parts }) {
  const { VERDICT, ROUTES, HEAT, ZONES, FAMILIES, SLACK, SAFEST, BOTS, PLACES } = names;
  parts.watch([VERDICT], () => {
    const verdict = parts.get(VERDICT);
    if (!verdict || parts.isStale(VERDICT)) return;
    parts.set(names.FASTEST, verdict.fastest ?? undefined);
    parts.set(names.OBSTACLE, verdict.obstacle ?? undefined);
    for (const name of verdict.fastest ? [] : [ROUTES, HEAT, ZONES, FAMILIES, SLACK, SAFEST, BOTS, PLACES]) {
      if (parts.isStale(name)) parts.set(name, undefined);
    }
  });
}
