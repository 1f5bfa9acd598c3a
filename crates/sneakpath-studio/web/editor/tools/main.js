// Editing on the plan: hands the pointer to the tool in hand, unless it is to pan.

import { isForControl } from "../../viewer/dom.js";
import { TOOLS } from "./catalogue.js";
import { addClipboard } from "./clipboard.js";
import { followNewFloors } from "./drawing.js";
import { addKeys } from "./keys.js";
import { Kit } from "./kit.js";
import { addOverlay } from "./overlay.js";
import { addRail, addStrip } from "./rail.js";
import { doubleClick, pan } from "./selecting.js";

/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export function addTools(editor) {
  const { viewer } = editor;
  const kit = new Kit(editor, TOOLS);
  for (const add of [addRail, addStrip, addOverlay, addKeys, addClipboard, followNewFloors, followPointer])
    add(kit);
  kit.take();
  editor.selectionChanged.listen(() => kit.handle && kit.hold());
  editor.changed.listen(() => editor.isReadOnly && !kit.isSelecting && kit.take());
  viewer.modeChanged.listen(() => kit.take());
  viewer.storeyChanged.listen(() => kit.look());
}

/** @param {Kit} kit */
function followPointer(kit) {
  const { viewer } = kit;
  const { canvas } = viewer.shell;
  /** @type {"up" | "down" | "used"} Space pans while it is held, so it plays only if it is let go unused. */
  let space = "up";

  viewer.grabbers.push((first) => {
    if (viewer.mode !== "plan") return undefined;
    // A field that is being typed in takes effect now, while the selection is still its own.
    kit.focus(false);
    getSelection()?.removeAllRanges();
    if (space === "down") space = "used";
    kit.isPressed = true;
    const drag = first.event.button || space !== "up" ? pan(kit, first) : kit.gesture.press(first);
    const release = () => {
      kit.isPressed = false;
      kit.look();
      viewer.redraw();
    };
    return {
      move: (pointer) => drag.move(pointer),
      end(pointer) {
        drag.end(pointer);
        release();
        if (pointer.event.pointerType !== "touch" && space === "up") kit.gesture.hover(pointer);
      },
      cancel() {
        drag.cancel?.();
        release();
      },
    };
  });
  viewer.hoverChanged.listen(() => {
    if (viewer.hover && kit.isByKeys) {
      kit.isByKeys = false;
      kit.changed.send();
    }
    if (space === "up") kit.look();
    else kit.show({ cursor: "grab" });
  });
  canvas.addEventListener(
    "blur",
    () => document.activeElement === canvas || canvas.classList.remove("pointed-at"),
  );
  canvas.addEventListener("dblclick", (event) => doubleClick(kit, event));

  document.addEventListener("keydown", (event) => {
    if (event.key !== " " || viewer.mode !== "plan" || isForControl(event)) return;
    event.preventDefault();
    if (space !== "up") return;
    space = kit.isPressed ? "used" : "down";
    if (!kit.isPressed) kit.show({ cursor: "grab" });
  });
  document.addEventListener("keyup", (event) => {
    if (event.key !== " " || space === "up") return;
    if (space === "down") viewer.clock[viewer.clock.isPlaying ? "pause" : "play"]();
    space = "up";
    kit.look();
  });
  window.addEventListener("blur", () => (space = "up"));
}
