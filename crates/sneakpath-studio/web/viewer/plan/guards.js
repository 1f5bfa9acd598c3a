// Guards on their patrols.

import { CAST, poseAt } from "../cast.js";
import { keys } from "../legend.js";
import { DEPTH } from "../viewer.js";
import * as symbols from "./symbols.js";

/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addGuards(viewer) {
  const guards = () => viewer.parts.get(CAST)?.guards ?? [];
  viewer.addLayer({
    name: "Patrols",
    group: "Guards",
    depth: DEPTH.route - 1,
    needs: CAST,
    draw(paint) {
      for (const { poses } of guards()) {
        // A leg walked both ways is drawn once, or its dashes would fill each other's gaps.
        const [path, drawn] = [new Path2D(), new Set()];
        poses.slice(1).forEach((to, index) => {
          const ends = [poses[index], to];
          const leg = ends.map((pose) => pose.slice(1, 3));
          const name = String(leg.map(String).sort());
          if (String(leg[0]) === String(leg[1]) || drawn.has(name)) return;
          drawn.add(name);
          if (ends.some((pose) => viewer.isHere(pose[3]))) paint.path(leg, false, path);
        });
        paint.draw(path, { stroke: "guard", width: 1.3, dash: [5, 5], alpha: 0.65 });
      }
    },
    legend: () => keys(["dashes", "var(--guard)", "The way that a guard walks"]),
  });
  viewer.addLayer({
    depth: DEPTH.guard,
    needs: CAST,
    draw(paint) {
      for (const guard of guards()) {
        const [pose, size] = [poseAt(guard, viewer.clock.time), symbols.bodySize(paint, guard.radius)];
        const isHere = viewer.isHere(pose[2]);
        symbols.body(paint, pose, pose[3], size, "guard", isHere);
        if (isHere && paint.camera.scale > 4)
          paint.label(guard.name, pose, { ink: "guard", clear: size + 3, rank: 3 });
      }
    },
  });
}
