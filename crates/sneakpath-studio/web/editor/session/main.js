import { openViewer } from "../../viewer/main.js";
import { Editor } from "../editor.js";

/** Opens the file, and gives an editor once there is a level to edit. */
export async function openSession() {
  const { base, level } = await (await fetch("api/file")).json();
  return new Editor(openViewer(level), base);
}
