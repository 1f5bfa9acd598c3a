/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function addInspector(editor) {
  void editor;
}
