// Times dragging and playback in the editor, and weighs the report, for each level in a folder.
// `docs/benchmarks.md` gives the method.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import { Bench, closeBrowser, pixel, settled } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** Where a guard is dragged to, in metres from where it stood. */
const STEPS = [
  [0.5, 0],
  [1, 0],
  [1, 0.5],
  [0.5, 0.5],
  [0, 0.5],
  [-0.5, 0.5],
  [-1, 0.5],
  [-1, 0],
  [-0.5, 0],
  [-0.5, -0.5],
  [0, -0.5],
  [0.5, -0.5],
];

/**
 * @param {number[]} values
 * @param {number} share
 */
function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

/**
 * Moves the mouse, and gives the milliseconds from that event to the end of the frame that shows the new
 * verdict. It is null if the move made the level invalid.
 * @param {Page} page
 * @param {[number, number]} to
 * @returns {Promise<number | null>}
 */
async function timeMove(page, to) {
  await page.evaluate(() => void (window.shown = new Promise((resolve) => (window.tell = resolve))));
  await page.mouse.move(...to);
  return page.evaluate(() => window.shown);
}

/**
 * @param {Page} page
 * @returns {Promise<(number | null)[]>}
 */
async function timeDrag(page) {
  await page.evaluate(() => {
    let moved = 0;
    addEventListener("pointermove", (event) => (moved = event.timeStamp), true);
    viewer.workChanged.listen(() => editor.problem && window.tell?.(null));
    viewer.parts.changed.listen((name) => {
      if (name !== "verdict" || !viewer.parts.get(name) || viewer.parts.isStale(name)) return;
      const { tell } = window;
      // A task queued during a frame runs once that frame has been painted.
      requestAnimationFrame(() =>
        scheduler.postTask(() => tell?.(performance.now() - moved), { priority: "user-blocking" }),
      );
    });
  });
  const [x, y] = await page.evaluate(() => viewer.parts.get("cast").guards[0].poses[0].slice(1, 3));
  await page.mouse.move(...(await pixel(page, [x, y])));
  await page.mouse.down();
  const times = [];
  for (const [east, north] of STEPS)
    times.push(await timeMove(page, await pixel(page, [x + east, y + north])));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  return times;
}

/**
 * Frames a second over three seconds.
 * @param {Page} page
 * @param {boolean} isPlaying
 * @returns {Promise<number>}
 */
function frameRate(page, isPlaying) {
  return page.evaluate(async (isPlaying) => {
    const frame = () => new Promise(requestAnimationFrame);
    if (isPlaying) viewer.clock.play();
    const first = await frame();
    let [now, frames] = [first, 0];
    for (; now < first + 3000; frames++) now = await frame();
    viewer.clock.pause();
    viewer.clock.goTo(0);
    return (1000 * frames) / (now - first);
  }, isPlaying);
}

const folder = process.argv[2];
console.log("| Guards | Drag to verdict | Playback | Report |\n|---|---|---|---|");
for (const [form, name] of [
  ["cone", "One cone"],
  ["graded", "Graded senses"],
]) {
  const [drags, rates, sizes] = [[], [], []];
  let idle = 0;
  for (const file of readdirSync(folder).filter((file) => file.startsWith(form))) {
    const bench = new Bench();
    try {
      bench.write(file, readFileSync(join(folder, file)));
      bench.run("analyze", file, "--out", "out");
      sizes.push(statSync(join(bench.folder, "out/report.html")).size / 1e6);
      const page = await bench.edit(file);
      await settled(page);
      idle ||= await frameRate(page, false);
      rates.push(await frameRate(page, true));
      drags.push(...(await timeDrag(page)));
    } finally {
      await bench.close();
    }
  }
  const times = drags.filter((time) => time !== null);
  const cells = [
    name,
    `**${quantile(times, 0.5).toFixed(0)} ms**; 90% within ${quantile(times, 0.9).toFixed(0)} ms; ${times.length} moves`,
    `${quantile(rates, 0.5).toFixed(1)} frames a second of ${idle.toFixed(1)}; least ${Math.min(...rates).toFixed(1)}`,
    `${quantile(sizes, 0.5).toFixed(2)} MB; most ${Math.max(...sizes).toFixed(2)}`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
await closeBrowser();
