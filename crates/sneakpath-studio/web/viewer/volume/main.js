/** @import { Viewer } from "../viewer.js" */

/** @param {Viewer} viewer */
export function addVolume(viewer) {
  void viewer;
}
