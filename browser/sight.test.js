import assert from "node:assert/strict";
import { test } from "node:test";

import { pixel, withBench } from "./harness.js";

const NAME = "<script>window.hacked = 1</script>";

// The guard walks east at 1 m/s from x = 1, and sees 3 m ahead. The horizon comes before it turns.
const LEVEL = `version = 1
bounds = [0, 0, 12, 6]
player = { start = [11, 5.5] }
goal = { at = [10, 5.5] }
analysis = { horizon = 9 }
wall = [{ rect = [4, 3.6, 8, 3.8] }, { rect = [4, 2.4, 8, 2.6], height = 1.3 }]

[[guard]]
name = "${NAME}"
speed = 1
radius = 0
view = { angle = 90, range = 3 }
route = [{ at = [1, 3.125] }, { at = [11, 3.125] }]
`;

test(
  "pointing at a spot in the report tells who sees it, when and why",
  withBench(async (bench) => {
    bench.write("level.toml", LEVEL);
    const page = await bench.report("level.toml");
    const card = page.getByRole("status", { name: "This spot" });
    const told = async (at, time) => {
      await page.evaluate((time) => viewer.clock.goTo(time), time);
      await page.mouse.move(...(await pixel(page, at)));
      await card.getByText(at.map((metres) => Number(metres.toFixed(2))).join(", ")).waitFor();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return card.locator(".spot-summary, b, .spot-why, .spot-when").allTextContents();
    };

    // On its way, a spot is in range from 3 m off, at 2.125 s, until it is passed at 5.125 s.
    const onTheWay = [6.125, 3.125];
    const [summary, name, why, when] = await told(onTheWay, 3);
    assert.deepEqual([summary, name, why], ["Seen now", NAME, "In view: caught at once"]);
    const [from, to] = when.match(/^Sees it ([\d.]+)–([\d.]+) s$/).slice(1);
    assert(Math.abs(from - 2.125) < 0.1 && Math.abs(to - 5.125) < 0.1, when);
    assert.deepEqual((await told(onTheWay, 1)).slice(0, 3), ["Not seen now", NAME, "Out of range"]);
    assert.equal((await told(onTheWay, 6))[2], "Outside the view");

    assert.deepEqual((await told([6.125, 4.125], 3)).slice(0, 3), ["Never seen", NAME, "Behind a wall"]);
    // The line to a crouching head is down to 1.18 m where it leaves the low wall.
    assert.equal((await told([6.125, 2.125], 3))[2], "In view: caught at once, but unseen crouching");

    await page.mouse.move(0, 0);
    await card.waitFor({ state: "hidden" });
    await page.evaluate(() => (viewer.camera.centre = [6.1, 3.1]));
    await page.keyboard.press("q");
    await card.getByText("6.13, 3.13 m").waitFor();
    assert.equal(await page.evaluate(() => window.hacked), undefined);
  }),
);
