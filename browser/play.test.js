import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { settled, withBench } from "./harness.js";

/** A corridor whose far end is behind a door. The owl watches the north end of a side passage by the start. */
const CORRIDOR = `version = 1
bounds = [0, 0, 10, 8]
player = { start = [1, 1] }
goal = { at = [8, 1], radius = 0.8 }
analysis = { horizon = 10 }
objective = [{ name = "key", rect = [2, 0, 3, 2] }]
wall = [{ rect = [2, 2, 10, 8] }]
door = [{ name = "<b>gate</b>", rect = [5, 0, 5.2, 2], time = 0.2 }]

[[guard]]
name = "<script>owl</script>"
view = { angle = 360, range = 3 }
route = [{ at = [1, 7] }]
`;

/** @param {import("./harness.js").Bench} bench */
async function playtest(bench) {
  bench.write("corridor.toml", CORRIDOR);
  const page = await bench.edit("corridor.toml");
  await settled(page);
  await page.getByRole("button", { name: "Playtest" }).click();
  await page.getByRole("heading", { name: "Ready" }).waitFor();
  return page;
}

/**
 * Holds a key until something is on the page.
 * @param {import("playwright-core").Page} page
 * @param {string} key
 * @param {import("playwright-core").Locator} awaited
 */
async function hold(page, key, awaited) {
  await page.keyboard.down(key);
  await awaited.waitFor();
  await page.keyboard.up(key);
}

/**
 * Downloads the run, and gives what `simulate` makes of it.
 * @param {import("./harness.js").Bench} bench
 * @param {import("playwright-core").Page} page
 */
async function simulated(bench, page) {
  const coming = page.waitForEvent("download");
  await page.getByRole("complementary", { name: "Playtest" }).getByText("Download scenario").click();
  const download = await coming;
  bench.write(download.suggestedFilename(), readFileSync(await download.path()));
  return JSON.parse(bench.run("simulate", "corridor-playtest.toml", "--json"));
}

test(
  "a player is caught, looks back, plays on, and `simulate` plays the same run",
  withBench(async (bench) => {
    const page = await playtest(bench);
    await hold(page, "ArrowUp", page.getByRole("heading", { name: "Caught" }));
    assert.match(await page.locator(".play-banner p").innerText(), /^<script>owl<\/script> spotted you at/);
    // The owl's range begins at y = 4, and a step is 5 cm.
    const north = () => page.evaluate(() => window.playtest.frame.feet[1]);
    assert(Math.abs((await north()) - 4) < 0.06);

    await page.getByRole("slider", { name: "Time" }).fill("0");
    assert.equal(await north(), 1);
    await page.locator("canvas.plan").press("Enter");
    await page.keyboard.press("KeyQ");
    await page.getByText("throws something").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("heading", { name: "Paused" }).waitFor();

    const again = await simulated(bench, page);
    const { noticed, time } = await page.evaluate(() => window.playtest.film.last);
    assert.deepEqual([again.noticed_at, again.duration], [noticed.time, time]);
    assert(again.events.some(({ kind }) => kind === "throw"));

    await page.getByRole("button", { name: "Plan", exact: true }).click();
    assert.deepEqual(await page.evaluate(() => [viewer.clock.time, viewer.clock.end]), [0, 10]);
  }),
);

test(
  "a player opens a door and wins unnoticed, and an edit ends the run",
  withBench(async (bench) => {
    const page = await playtest(bench);
    await hold(page, "KeyD", page.getByText("Open <b>gate</b>"));
    await page.keyboard.press("KeyE");
    await hold(page, "KeyD", page.getByRole("heading", { name: /^Goal reached in/ }));
    assert.match(await page.locator(".play-banner p").innerText(), /^Nobody noticed you\. The analyser's/);
    assert.equal(await page.locator(".play-aims .done").count(), 2);
    const { noticed_at, events } = await simulated(bench, page);
    assert.deepEqual([noticed_at, events.map(({ kind }) => kind)], [null, ["open"]]);

    await page.evaluate(() => editor.change({ ...editor.level, player: { start: [5, 5] } }));
    await page.getByRole("heading", { name: "The level cannot be played" }).waitFor();
    await page.evaluate(() => editor.change({ ...editor.level, player: { start: [6, 1] }, objective: [] }));
    await page.getByRole("heading", { name: "Ready" }).waitFor();
    await hold(page, "KeyD", page.getByRole("heading", { name: /^Goal reached in/ }));
    await page.locator(".play-panel").getByText("Download scenario").click();
    await page.getByRole("dialog", { name: "The level has unsaved edits" }).waitFor();
  }),
);
