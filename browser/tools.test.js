// Editing on the plan, with a real mouse and real keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { drag, pixel, verdict, withBench } from "./harness.js";

const EMPTY = `version = 1
bounds = [0, 0, 20, 12]
player = { start = [1, 6] }
goal = { at = [19, 6] }
analysis = { horizon = 30 }
`;

/** The only way is through the gap from y = 5 to 7. The sentry sees 2 m all round, and stands well clear. */
const GAP = `${EMPTY}
[[wall]]
rect = [9, 0, 11, 5]

[[wall]]
rect = [9, 7, 11, 12]

[[guard]]
name = "sentry"
view = { angle = 360, range = 2 }
route = [{ at = [15, 10] }]
`;

/** Opens a level, and gives the page with short ways to work it. Places are in metres. */
async function open(bench, text, options) {
  bench.write("level.toml", text);
  const page = await bench.edit("level.toml", options);
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  return {
    page,
    keys,
    point: async (at) => page.mouse.move(...(await pixel(page, at)), { steps: 3 }),
    async click(...places) {
      for (const at of places) await page.mouse.click(...(await pixel(page, at)));
    },
    async holding(key, work) {
      await page.keyboard.down(key);
      await work();
      await page.keyboard.up(key);
    },
    level: () =>
      page.evaluate(() =>
        JSON.parse(JSON.stringify(editor.level, (key, part) => (key[0] === "$" ? undefined : part))),
      ),
    selection: () => page.evaluate(() => editor.selection.map((path) => path.join(" "))),
  };
}

const rects = (things) => things.map(({ rect }) => rect);
const stops = (guard) => guard.route.map(({ at }) => at);

test(
  "a level is built from nothing, with every kind of thing",
  withBench(async (bench) => {
    const { page, keys, click, level } = await open(bench, EMPTY);
    await page.getByRole("toolbar").getByRole("button", { name: "Wall", exact: true }).click();
    assert.equal(await page.locator("body").getAttribute("data-tool"), "wall");
    await drag(page, [10.1, 0.1], [10.6, 11.9]);
    assert.equal(await verdict(page), "impossible");

    await keys("d");
    await drag(page, [10.1, 5], [10.4, 6.5]);
    assert.equal(await verdict(page), "sneakable");
    await keys("i");
    await click([10.2, 2]);
    await keys("w");
    await click([3, 9], [5, 9], [4, 11], [3, 9]);
    await keys("r");
    await click([6, 1], [6, 3], [8, 3]);
    await keys("Enter");
    for (const [key, x] of [
      ["z", 1],
      ["u", 3],
      ["n", 5],
    ]) {
      await keys(key);
      await drag(page, [x, 4], [x + 1, 5]);
    }
    await keys("l");
    await drag(page, [7, 7], [7, 10]);
    await keys("s");
    await click([1, 1]);
    await keys("o");
    await click([8, 10]);
    await keys("g");
    await click([13, 1]);
    assert.equal(await verdict(page), "sneakable", "a guard is valid from its first stop");
    await drag(page, [17, 1], [17, 3]);
    await keys("Enter", "b");
    await drag(page, [20, 3], [21, 3]);

    await keys("f");
    await drag(page, [15, 8], [20, 12]);
    await page.waitForFunction(() => viewer.storey === 1);
    await keys("w");
    await drag(page, [17, 11], [19, 11]);
    await keys("e");
    await click([19, 9]);
    assert.equal(await verdict(page), "impossible", "nothing leads upstairs yet");
    await keys("PageDown", "k");
    await click([12, 9], [16, 9]);
    assert.equal(await verdict(page), "sneakable");

    assert.deepEqual(await level(), {
      version: 1,
      bounds: [0, 0, 21, 12],
      player: { start: [1, 6] },
      goal: { at: [19, 9], floor: "floor 1" },
      analysis: { horizon: 30 },
      wall: [
        { rect: [10, 0, 10.5, 1.5] },
        { rect: [10, 2.5, 10.5, 5] },
        { rect: [10, 6.5, 10.5, 12] },
        {
          polygon: [
            [3, 9],
            [5, 9],
            [4, 11],
          ],
        },
        { rect: [5.9, 0.9, 6.1, 3.1] },
        { rect: [5.9, 2.9, 8.1, 3.1] },
        { rect: [17, 10.9, 19, 11.1], floor: "floor 1", height: 3 },
      ],
      door: [{ name: "door 1", rect: [10, 5, 10.5, 6.5] }],
      window: [{ rect: [10, 1.5, 10.5, 2.5] }],
      zone: [{ name: "zone 1", rect: [1, 4, 2, 5] }],
      surface: [{ rect: [3, 4, 4, 5], loudness: 2 }],
      noise: [{ rect: [5, 4, 6, 5], masking: 0.5 }],
      light: [{ name: "light 1", at: [7, 7], range: 3 }],
      start: [{ name: "start 1", at: [1, 1] }],
      objective: [{ name: "objective 1", at: [8, 10] }],
      guard: [
        {
          name: "guard 1",
          view: { angle: 90, range: 6 },
          route: [{ at: [13, 1] }, { at: [17, 1], wait: 2, look: [90] }],
        },
      ],
      floor: [{ name: "floor 1", rect: [15, 8, 20, 12], elevation: 3 }],
      // 4 m along and 3 m up is 5 m, at 1.5 m/s, to the nearest half second.
      link: [
        {
          name: "stairs 1",
          kind: "stairs",
          from: [12, 9],
          to: { at: [16, 9], floor: "floor 1" },
          duration: 3.5,
        },
      ],
    });

    // The long wall has no height, so a door upstairs must not open it on the ground.
    await keys("PageUp", "d");
    await click([10.2, 9]);
    assert.deepEqual((await level()).wall.slice(2, 5), [
      { rect: [10, 6.5, 10.5, 8.5] },
      { rect: [10, 9.5, 10.5, 12] },
      { rect: [10, 8.5, 10.5, 9.5], height: 3 },
    ]);
  }),
);

test(
  "the verdict flips while a guard is still held, and the drag is one step to undo",
  withBench(async (bench) => {
    const { page, keys, point, level } = await open(bench, GAP);
    const place = async () => (await level()).guard[0].route[0].at;
    assert.equal(await verdict(page), "sneakable");
    await point([15, 10]);
    await page.mouse.down();
    await point([10, 10]);
    await page.waitForFunction(() => editor.problem?.path.startsWith("guard[0].route[0]"));
    await point([10, 6]);
    assert.equal(await verdict(page), "impossible");
    assert.equal(await page.evaluate(() => editor.isDragging), true);

    const changes = await page.evaluateHandle(() => {
      const seen = [];
      editor.changed.listen(() => seen.push(editor.level));
      return seen;
    });
    await point([10.1, 6.1]);
    assert.equal(await changes.evaluate((seen) => seen.length), 0, "it snaps to the same place");
    await page.mouse.up();
    assert.deepEqual(await place(), [10, 6]);

    await keys("Control+z");
    assert.deepEqual([await place(), await verdict(page)], [[15, 10], "sneakable"]);
    assert.equal(await page.getByRole("button", { name: "Undo", exact: true }).isDisabled(), true);
    await page.getByRole("button", { name: "Redo", exact: true }).click();
    assert.deepEqual([await place(), await verdict(page)], [[10, 6], "impossible"]);

    await point([10, 6]);
    await page.mouse.down();
    await point([4, 2]);
    await keys("Escape");
    await point([5, 2]);
    await page.mouse.up();
    assert.deepEqual([await place(), await verdict(page)], [[10, 6], "impossible"]);
  }),
);

test(
  "things are selected together, snapped, resized, copied and deleted",
  withBench(async (bench) => {
    const odd = `${GAP}\n[[wall]]\nrect = [3.3, 9, 4.3, 11]\n\n[[zone]]\nname = "west"\nrect = [0, 0, 8, 12]\n`;
    const { page, keys, click, point, holding, level, selection } = await open(bench, odd, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const walls = async () => rects((await level()).wall);
    await click([2, 2]);
    assert.deepEqual(await selection(), ["zone 0"]);
    await click([4, 10]);
    await holding("Shift", () => click([10, 2], [15, 10], [4, 10]));
    assert.deepEqual(await selection(), ["wall 0", "guard 0"]);
    await drag(page, [7, 3], [12, 9]);
    assert.deepEqual(await selection(), ["wall 0", "wall 1"], "a marquee may begin inside a zone");
    await holding("Shift", () => drag(page, [10, 2], [12.1, 2.4]));
    assert.deepEqual((await walls()).slice(0, 2), [
      [11, 0, 13, 5],
      [11, 7, 13, 12],
    ]);

    await click([12, 9]);
    await drag(page, [11, 10], [4.35, 10]);
    assert.deepEqual((await walls())[1], [4.3, 7, 13, 12], "the side meets the other wall, off the grid");
    await holding("Control", () => drag(page, [13, 7], [13.13, 7.87]));
    const free = (await walls())[1];
    assert.ok(Math.abs(free[2] - 13.13) < 0.04 && Math.abs(free[1] - 7.87) < 0.04, String(free));
    await page.getByLabel("Snap").selectOption("0.1");
    await click([12, 2]);
    await keys("ArrowUp", "ArrowUp", "ArrowUp");
    assert.deepEqual((await walls())[0], [11, 0.3, 13, 5.3]);

    await page.mouse.dblclick(...(await pixel(page, [13, 2])));
    await drag(page, [13, 2], [15, 2]);
    await click([11, 5.3]);
    await keys("Delete");
    assert.deepEqual((await level()).wall[0], {
      polygon: [
        [11, 0.3],
        [13, 0.3],
        [15, 2],
        [13, 5.3],
      ],
    });

    await click([15, 10]);
    await keys("Control+d", "Control+c");
    await point([6, 3]);
    await keys("Control+v");
    const guards = (await level()).guard.map((guard) => [guard.name, ...stops(guard)]);
    assert.deepEqual(guards, [
      ["sentry", [15, 10]],
      ["sentry 2", [16, 9]],
      ["sentry 3", [6, 3]],
    ]);

    const before = await level();
    for (const text of ["a shopping list", '{"sneakpath":[["wall",{"rect":[1,2,"x"]}]]}']) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await keys("Control+v");
      await page.getByRole("dialog", { name: "Nothing to paste" }).getByRole("button").click();
    }
    assert.deepEqual(await level(), before);

    const centre = await page.evaluate(() => viewer.camera.centre);
    await point([18, 2]);
    await holding("Space", () => drag(page, [18, 2], [17, 2]));
    const [x, isPlaying] = await page.evaluate(() => [viewer.camera.centre[0], viewer.clock.isPlaying]);
    assert.deepEqual([Math.round(x - centre[0]), isPlaying], [1, false]);
    await keys("Space");
    assert.equal(await page.evaluate(() => viewer.clock.isPlaying), true);

    await keys("Control+a", "Delete");
    assert.deepEqual(Object.keys(await level()).sort(), ["analysis", "bounds", "goal", "player", "version"]);
  }),
);

test(
  "a patrol's stops, headings and cone have handles",
  withBench(async (bench) => {
    const guard = `[[guard]]\nname = "a"\nview = { angle = 90, range = 4 }\nroute = [{ at = [4, 2] }, { at = [16, 2] }]`;
    const { page, keys, click, level, selection } = await open(bench, EMPTY + guard);
    const only = async () => (await level()).guard[0];
    await page.getByRole("slider", { name: "Time" }).fill("2");
    // At 1.5 m/s it has walked 3 m.
    await drag(page, [7, 2], [7, 3]);
    assert.deepEqual(stops(await only()), [
      [4, 3],
      [16, 3],
    ]);
    const onCone = (range, degrees) =>
      [Math.cos, Math.sin].map((part, axis) => [7, 3][axis] + range * part((degrees * Math.PI) / 180));
    await drag(page, onCone(4, -20), [13, 3]);
    assert.equal((await only()).view.range, 6);
    await drag(page, onCone(6, 45), [7, 6]);
    assert.equal((await only()).view.angle, 180);

    await click([16, 3]);
    assert.deepEqual(await selection(), ["guard 0 route 1"]);
    await drag(page, [10, 3], [10, 9]);
    await drag(page, [16, 3], [17, 3]);
    assert.deepEqual(stops(await only()), [
      [4, 3],
      [10, 9],
      [17, 3],
    ]);
    await keys("Enter", "ArrowLeft");
    assert.deepEqual((await only()).route[2], { at: [17, 3], wait: 2, look: [100] });

    await keys("Escape", "Delete");
    await click([10, 9]);
    await keys("Delete");
    assert.deepEqual(stops(await only()), [[4, 3]]);
    await keys("]", "Delete");
    assert.equal((await level()).guard, undefined, "the last stop takes its guard");
  }),
);

test(
  "a level that is read-only can be inspected and panned, but not changed",
  withBench(async (bench) => {
    const { page, keys, click, level, selection } = await open(bench, GAP);
    const [before, centre] = [await level(), await page.evaluate(() => viewer.camera.centre[0])];
    await page.evaluate(() => ((editor.isReadOnly = true), editor.changed.send()));
    assert.equal(await page.getByRole("toolbar", { name: "Tools" }).isVisible(), false);
    await click([10, 2]);
    await keys("Delete", "w");
    await drag(page, [10, 2], [7, 2]);
    assert.deepEqual([await selection(), await level()], [["wall 0"], before]);
    assert.equal(Math.round((await page.evaluate(() => viewer.camera.centre[0])) - centre), 3);
  }),
);

test(
  "the keyboard alone draws, selects, moves and resizes",
  withBench(async (bench) => {
    const { page, keys, level, selection } = await open(bench, EMPTY);
    const [x, y] = await page.evaluate(() => viewer.camera.centre.map((value) => Math.round(value * 2) / 2));
    await page.getByRole("toolbar").getByRole("button", { name: "Select" }).focus();
    await keys("ArrowDown", "Enter", "Enter", "Escape");
    assert.deepEqual(rects((await level()).wall), [[x - 1, y - 1, x + 1, y + 1]]);
    await keys("Shift+ArrowLeft", "Control+ArrowUp", "Enter", "ArrowDown");
    assert.deepEqual(rects((await level()).wall), [[x - 6, y - 1.5, x - 4, y + 1.5]]);

    await keys("g", "Enter", "Shift+ArrowRight", "Enter", "Escape");
    assert.deepEqual(stops((await level()).guard[0]), [
      [x, y],
      [x + 5, y],
    ]);
    const seen = [];
    for (const key of "]]]]]") await keys(key).then(async () => seen.push(...(await selection())));
    assert.deepEqual(seen, ["guard 0 route 0", "guard 0 route 1", "wall 0", "player", "goal"]);
    await keys("ArrowUp", "Delete");
    assert.deepEqual((await level()).goal, { at: [19, 6.5] });
    assert.equal(await verdict(page), "sneakable");

    await keys("?");
    assert.match(await page.getByRole("dialog", { name: "Shortcuts" }).innerText(), /Duplicate\s+Ctrl D/);
    await keys("w", "Escape");
    assert.equal(await page.locator("body").getAttribute("data-tool"), "select");
  }),
);
