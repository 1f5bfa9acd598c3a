// The verdict, the rules and the answers, in the report and in the editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, settled, verdict, withBench } from "./harness.js";

const [TITLE, GUARD, ZONE, RULE] = [1, 2, 3, 4].map((n) => `</script><script>window.ran = ${n}</script>`);

/** The straight way runs 17.5 m along y = 2 at 4 m/s. */
const HALL = `version = 1
name = '${TITLE}'
bounds = [0, 0, 20, 10]
player = { start = [1, 2], speed = 4 }
goal = { at = [19, 2], radius = 0.5 }
analysis = { horizon = 10 }
`;

/** It stands with its nose to the north wall, and so sees nobody. */
const IDLE_GUARD = `
[[wall]]
rect = [10, 9.8, 16, 10]

[[guard]]
name = '${GUARD}'
view = { angle = 60, range = 8 }
facing = 90
route = [{ at = [13, 9.4] }]

[[zone]]
name = '${ZONE}'
rect = [2, 6, 6, 9]

[[rule]]
sneakable = true

[[rule]]
name = '${RULE}'
must_pass = ['${ZONE}']
`;

/** It sees all round, from wall to wall. */
const OWL = `
[[guard]]
name = "owl"
view = { angle = 360, range = 6 }
route = [{ at = [10, 5] }]
`;

/**
 * Clicks a finding, and gives the place and the time that the view jumps to.
 * @param {import("playwright-core").Locator} finding
 */
async function jump(finding) {
  await finding
    .page()
    .evaluate(() => viewer.jumped.listen((at) => (window.jump = [...at, viewer.clock.time])));
  await finding.click();
  return finding.page().evaluate(() => window.jump);
}

function assertNear(found, expected, within) {
  assert(
    expected.every((value, index) => Math.abs(found[index] - value) <= within),
    `${found} is not ${expected}`,
  );
}

/** The plan's pixels, once it has been drawn again. */
function picture(page) {
  return page.evaluate(async () => {
    viewer.redraw();
    await new Promise(requestAnimationFrame);
    return viewer.shell.canvas.toDataURL();
  });
}

/** Asserts that switching a layer on changes the plan and shows a legend, and leaves it off. */
async function assertDraws(page, name) {
  const box = page.getByRole("checkbox", { name, exact: true });
  const legend = page.locator(".layer", { has: box }).locator(".legend");
  await box.uncheck();
  const without = await picture(page);
  await box.check();
  assert((await picture(page)) !== without, `"${name}" draws nothing`);
  assert.match(await legend.innerText(), /\w/, `"${name}" has no legend`);
  await box.uncheck();
}

test(
  "a report tells its findings offline, jumps to them, and keeps names as text",
  withBench(async (bench) => {
    bench.write("hall.toml", HALL + IDLE_GUARD);
    const page = await bench.report("hall.toml");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.reload();
    assert.equal(await verdict(page), "sneakable");
    assert.match(
      await page.locator(".verdict").innerText(),
      /Sneakable\s+4\.4\ss.*within the 10\ss horizon/s,
    );

    const section = (title) => page.locator(`.answer[data-title=${title}]`);
    assert.match(await section("Rules").innerText(), /1 of 2 broken.*broken.*passed/s);
    // The route that skips the zone is nearest to the guard 12 m from the start.
    assertNear(await jump(section("Rules").getByRole("button", { name: RULE })), [13, 2, 3], 0.15);
    assert.match(await page.locator(".exhibit").innerText(), /route on which the rule fails/);
    const warning = (name) => section("Warnings").getByRole("button", { name });
    assertNear(await jump(warning("Running straight")), [9.75, 2, 17.5 / 4 / 2], 0.05);
    assertNear(await jump(warning(GUARD)), [13, 9.4, 0], 0.001);
    assert(await page.locator(".exhibit").isHidden());

    for (const title of ["Zones", "Guards", "Bots"]) await section(title).locator("summary").click();
    assertNear(await jump(section("Zones").getByRole("button", { name: ZONE })), [4, 7.5], 0.001);
    assertNear(await jump(section("Guards").getByRole("button", { name: GUARD })), [13, 9.4], 0.001);
    assert.match(await section("Guards").innerText(), /no effect found/);
    assert.match(await section("Bots").innerText(), /Novice\s+100%/);
    assert(await page.locator(".verdict").evaluate((card) => card.getBoundingClientRect().top >= 48));

    assert.equal(await page.locator("h1").innerText(), TITLE);
    assert.deepEqual(await page.evaluate(() => [window.ran, document.body.querySelector("script")]), [
      undefined,
      null,
    ]);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith("data:")),
      [page.url()],
    );
  }),
);

test(
  "each layer of routes draws something, and has a legend",
  withBench(async (bench) => {
    bench.write("alcoves.toml", readFileSync(join(ROOT, "crates/sneakpath-cli/levels/alcoves.toml")));
    const page = await bench.report("alcoves.toml");
    await page.evaluate(() => viewer.clock.goTo(3));
    const names = await page.evaluate(() =>
      viewer.layers
        .filter(({ group, needs }) => group === "Routes" && needs !== "obstacle")
        .map(({ name }) => name),
    );
    assert(names.length >= 10);
    for (const name of names) await assertDraws(page, name);
  }),
);

test(
  "an impossible level gives its reason, and shows where the player is stopped",
  withBench(async (bench) => {
    bench.write("owl.toml", HALL + OWL);
    const page = await bench.report("owl.toml");
    assert.equal(await verdict(page), "impossible");
    assert.match(await page.locator(".verdict").innerText(), /Impossible\s+guarded.*"owl".*Proved/s);
    await page.evaluate(() => viewer.clock.goTo(3));
    for (const name of ["What is in the way", "Where the player can be"]) await assertDraws(page, name);
    // On the near edge of its view.
    const [x, y] = await jump(page.locator(".verdict").getByRole("button"));
    assertNear([Math.hypot(x - 10, y - 5)], [6], 0.6);
    assert(x < 10);
    assert(await page.locator(".answer[data-title=Families]").isHidden());
  }),
);

test(
  "an edit makes every finding stale at once, and an invalid level has no verdict",
  withBench(async (bench) => {
    bench.write("hall.toml", HALL + IDLE_GUARD);
    const page = await bench.edit("hall.toml");
    await settled(page);
    await page.getByRole("button", { name: RULE }).first().click();
    const current = await page.evaluate(() => {
      const shown = () =>
        [...document.querySelectorAll(".left > [aria-busy=false], .exhibit:not([hidden])")].length;
      const before = shown();
      editor.change({ ...editor.level, player: { start: [-5, 2] } });
      return [before > 10, shown()];
    });
    assert.deepEqual(current, [true, 0]);
    await settled(page);
    assert.match(
      await page.locator(".verdict[data-verdict=none][aria-busy=false]").innerText(),
      /No verdict/,
    );
    assert.equal(await page.locator(".answer:visible").count(), 0);
  }),
);

test(
  "a door stands open while the fastest route passes it",
  withBench(async (bench) => {
    const wall = `wall = [{ rect = [9.7, 6, 10.3, 10] }]\ndoor = [{ name = "gate", rect = [9.7, 0, 10.3, 6] }]\n`;
    bench.write("gate.toml", HALL + wall);
    const page = await bench.edit("gate.toml");
    await settled(page);
    const isShut = async (time) => {
      await page.evaluate((time) => viewer.clock.goTo(time), time);
      await picture(page);
      return page.evaluate(() => {
        const pixel = viewer.shell.canvas
          .getContext("2d")
          .getImageData(...viewer.camera.toScreen([10, 5]), 1, 1);
        const colour = [...pixel.data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0"));
        return `#${colour.join("")}` === viewer.theme.ink("door-leaf");
      });
    };
    const crossing = await page.evaluate(() => {
      const { points } = viewer.parts.get("verdict").fastest;
      const [from, to] = points.slice(points.findIndex(([, x]) => x > 10) - 1);
      return from[0] + ((to[0] - from[0]) * (10 - from[1])) / (to[1] - from[1]);
    });
    assert.deepEqual([await isShut(0), await isShut(crossing), await isShut(9)], [true, false, true]);
  }),
);
