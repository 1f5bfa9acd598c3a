/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function addTools(editor) {
  void editor;
}
