// The pages that come before the editor: the choice of a level to start from, and a file that cannot be read.

import { fill, h, icon } from "../../viewer/dom.js";
import { Theme } from "../../viewer/theme.js";
import { readDisk, watchDisk } from "./disk.js";
import { faultBlock } from "./notices.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Child } from "../../viewer/dom.js" */
/** @import { Level } from "../../viewer/level.js" */
/** @import { Disk } from "./disk.js" */

/** @typedef {{ name: string, about: string, base: string, level: Level }} Example */

/** @param {...Child} children */
function showPage(...children) {
  const mark = h("span", { class: "mark" }, icon("M5 18h6v-6h3V6h5"));
  const brand = h("div", { class: "brand" }, mark, h("b", {}, "Sneakpath"));
  // Making a theme puts it to use.
  new Theme();
  fill(document.body, h("main", { class: "porch" }, h("div", {}, brand, ...children)));
}

/**
 * The first example is the empty level.
 * @param {string} folder
 * @returns {Promise<Example>}
 */
export async function chooseExample(folder) {
  /** @type {Example[]} */
  const examples = await (await fetch("api/examples")).json();
  return new Promise((resolve) => {
    const card = (/** @type {Example} */ example) =>
      h(
        "button",
        { type: "button", class: "example", click: () => resolve(example) },
        thumbnail(example.level),
        h("b", {}, example.level.name ?? "Empty level"),
        h("span", {}, example.about.replaceAll("`", "")),
      );
    showPage(
      h("h1", {}, "Choose a level to start from"),
      h(
        "p",
        { class: "lede" },
        "Move a wall or a guard, and see at once whether the player can still get through unseen.",
      ),
      h("div", { class: "examples" }, ...examples.map(card)),
      h(
        "p",
        { class: "quiet" },
        "Nothing is written until you save, in ",
        h("code", {}, folder),
        ". To open a level or a Tiled, LDtk or glTF map of your own, run ",
        h("code", {}, "sneakpath edit FILE"),
        ".",
      ),
    );
  });
}

/**
 * Shows what is wrong with the file until it can be read.
 * @param {Disk} first
 * @returns {Promise<Disk>}
 */
export function awaitMending(first) {
  const [fault, advice] = [h("div", { role: "alert" }), h("p", { class: "lede" })];
  let shown = first.fault;
  advice.textContent = "Mend the file and save it. The level then opens here by itself.";
  fill(fault, faultBlock(shown ?? ""));
  showPage(h("h1", {}, `${first.name} cannot be opened yet`), advice, fault);
  return new Promise((resolve) => {
    const look = async () => {
      const disk = await readDisk().catch(() => undefined);
      if (disk?.level) {
        end();
        resolve(disk);
      } else if (disk && disk.fault !== shown) fill(fault, faultBlock((shown = disk.fault ?? "")));
    };
    const end = watchDisk(
      look,
      () => (advice.textContent = "Sneakpath has stopped. Mend the file, and start it again."),
    );
  });
}
