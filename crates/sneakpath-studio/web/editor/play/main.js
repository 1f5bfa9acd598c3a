/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function addPlaytest(editor) {
  void editor;
}
