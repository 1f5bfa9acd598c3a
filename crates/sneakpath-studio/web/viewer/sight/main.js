/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addSight(viewer) {
  void viewer;
}
