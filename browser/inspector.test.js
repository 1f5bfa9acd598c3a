// The inspector's panels, used as a designer would use them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, verdict, withBench } from "./harness.js";

/**
 * A corridor 4 m wide, with a guard on its north side who faces across it. The player's centre can keep 3.6 m from
 * the guard and no further, so sight of 2 m leaves a way and sight of 6 m does not.
 * @param {string} sight
 * @param {string} [rest]
 */
const corridor = (sight, rest = "") => `version = 1
bounds = [0, 0, 16, 4]
player = { start = [1, 2] }
goal = { at = [15, 2] }
analysis = { horizon = 12 }
${rest}
[[guard]]
name = "sentry"
facing = 270
route = [{ at = [8, 3.9] }]
${sight}
`;
const CONE = "view = { angle = 90, range = 2 }";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const field = (page, name) => page.getByRole("tabpanel").getByLabel(name, { exact: true });

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const press = (page, name) => page.getByRole("tabpanel").getByRole("button", { name }).first().click();

/** @type {(page: Page, name: string) => Promise<void>} */
const tab = (page, name) => page.getByRole("tab", { name }).click();

/** @type {(page: Page, name: string, text: string) => Promise<void>} */
async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

/** @type {(page: Page) => Promise<any>} Without the keys that tie it to the file's lines. */
const levelOf = (page) =>
  page.evaluate(() =>
    JSON.parse(JSON.stringify(editor.level, (key, value) => (key[0] === "$" ? undefined : value))),
  );

/** @type {(bench: import("./harness.js").Bench, text: string) => Promise<Page>} */
function open(bench, text) {
  bench.write("level.toml", text);
  return bench.edit("level.toml");
}

test(
  "a cone's range flips the verdict, whether typed or dragged",
  withBench(async (bench) => {
    const page = await open(bench, corridor(CONE));
    assert.equal(await verdict(page), "sneakable");
    await press(page, /^sentry/);
    await enter(page, "View range", "6,5");
    assert.equal(await verdict(page), "impossible");
    assert.equal(await field(page, "View range").and(page.locator(":focus")).inputValue(), "6.5");

    // Three pixels are a tenth of a metre.
    const { x, y } = await page.locator(".caption", { hasText: /^Range$/ }).boundingBox();
    await page.mouse.move(x + 20, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 20 - 135, y + 10, { steps: 5 });
    assert.equal(await verdict(page), "sneakable");
    await page.mouse.up();
    assert.equal(await field(page, "View range").inputValue(), "2");
    await field(page, "View range").press("Control+z");
    assert.equal(await field(page, "View range").inputValue(), "6.5");
  }),
);

test(
  "tuning a profile flips the verdict, and writes only what was changed",
  withBench(async (bench) => {
    const eye = { name: "eye", range: 2, detect: [0, 0], cone: [180, 180], light: 0 };
    bench.write(
      "senses.toml",
      `version = 1\n[[profile]]\nname = "statue"\nhearing = 0
      shape = [{ name = "eye", range = 2, detect = 0, cone = [180, 180], light = 0 }]`,
    );
    const page = await open(bench, corridor('senses = "statue"', 'profiles = "senses.toml"'));
    assert.equal(await verdict(page), "sneakable");
    await press(page, /^sentry/);
    await press(page, "Hearing and smell");
    assert.equal(await field(page, "Profile hearing").getAttribute("placeholder"), "0");
    await press(page, /^eye/);
    await enter(page, "Profile Shape 1 range", "6");
    assert.equal(await verdict(page), "impossible");
    assert.deepEqual((await levelOf(page)).profile, [{ name: "statue", shape: [{ ...eye, range: 6 }] }]);

    await field(page, "Reset Profile shapes").click();
    assert.equal(await verdict(page), "sneakable");
    assert.equal((await levelOf(page)).profile, undefined);
  }),
);

test(
  "an invalid value shows its error in place and loses nothing",
  withBench(async (bench) => {
    const page = await open(bench, corridor(CONE, "wall = [{ rect = [3, 3, 4, 4] }]"));
    const rowOf = (name) => page.locator(".row", { has: page.getByLabel(name, { exact: true }) }).last();
    await press(page, /^sentry/);
    await enter(page, "Speed", "brisk");
    await enter(page, "View angle", "400");
    await enter(page, "Phase", "2 s");
    assert.equal(await field(page, "Speed").inputValue(), "brisk");
    assert.match(await rowOf("Speed").innerText(), /Not applied\. Type a number/);
    assert.match(await rowOf("View angle").innerText(), /Use 0 to 360°/);
    const [{ speed, view, phase }] = (await levelOf(page)).guard;
    assert.deepEqual([speed, view.angle, phase], [undefined, 90, 2]);

    // Only the program knows that this is in the wall.
    await press(page, /^Stop 1/);
    await enter(page, "Stop 1 position x", "3.5");
    await rowOf("Stop 1 position x").getByText(/wall/).waitFor();
    await field(page, "List everything").click();
    const card = page.locator(".problem-card");
    await card.getByRole("button", { name: "Show" }).click();
    assert.equal(await field(page, "Position x").and(page.locator(":focus")).inputValue(), "3.5");
    await card.getByRole("button", { name: "Undo" }).click();
    assert.equal(await verdict(page), "sneakable");
    await card.waitFor({ state: "hidden" });
    assert.equal((await levelOf(page)).guard[0].phase, 2);
  }),
);

test(
  "a rule is added from a template, changed and removed",
  withBench(async (bench) => {
    const page = await open(bench, corridor(CONE));
    await tab(page, "Rules");
    await press(page, "It can be done within a time");
    // 13.5 m at 3 m/s take 4.5 s.
    await enter(page, "Rule 1 at most", "4");
    await field(page, "Add Rule 1 strict").click();
    assert.deepEqual((await levelOf(page)).rule, [{ max_fastest: 4, strict: true }]);
    await page.getByRole("button", { name: "It can be done in 4 s, without a glimpse" }).waitFor();
    await page
      .getByRole("complementary", { name: "Findings" })
      .getByText(/broken/i)
      .first()
      .waitFor();
    await field(page, "Remove rule 1").click();
    assert.equal((await levelOf(page)).rule, undefined);
  }),
);

test(
  "a new name is followed by its references and the settings, and stays text",
  withBench(async (bench) => {
    const tag = "<script>alert(1)</script>";
    const tables = `floor = [{ name = "loft", elevation = 3, rect = [0, 0, 4, 4] }]
      link = [{ name = "up", kind = "ladder", from = [2, 1], to = { at = [2, 1], floor = "loft" }, duration = 1 }]
      zone = [{ name = "loft", rect = [1, 1, 2, 2], floor = "loft" }, { name = "hall", rect = [5, 3, 6, 4] }]
      rule = [{ never_needs = "loft", start = "main" }]
      need = [{ name = "rest" }]
      object = [{ name = "bed", at = [2, 2], meets = { rest = 1 } }]
      profile = [{ name = "dog", smell = 0 }, { name = "pup", based_on = "Dog" }]`;
    const page = await open(bench, corridor(CONE, tables));
    const rename = async (query, name) => {
      await tab(page, "Inspect");
      await page.evaluate(() => editor.select([]));
      await enter(page, "Search the level", query);
      await enter(page, "Name", name);
    };
    await tab(page, "Level");
    await field(page, "Analysis avoid: loft").click();
    await enter(page, "Player start name", "gate");
    await rename("floor loft", "attic");
    await rename("need rest", "sleep");
    await rename("profile dog", "hound");
    await rename("sentry", tag);
    assert.equal(await page.getByRole("tabpanel").getByRole("heading").first().innerText(), tag);
    await rename("zone loft", "hall");
    await page.getByText("Another zone has this name").waitFor();
    await enter(page, "Name", "store");

    const { link, zone, rule, object, profile } = await levelOf(page);
    assert.deepEqual([link[0].to.floor, zone[0].floor, object[0].meets], ["attic", "attic", { sleep: 1 }]);
    assert.deepEqual(rule, [{ never_needs: ["store"], start: "gate" }]);
    assert.deepEqual(
      profile.map(({ based_on }) => based_on),
      ["dog", "hound"],
    );
    assert.deepEqual(await page.evaluate(() => editor.settings), { avoid: ["store"] });
    assert.equal(await verdict(page), "sneakable");
    assert.equal(await page.locator("body script").count(), 0);

    await page.evaluate(() => editor.undo());
    assert.deepEqual(await page.evaluate(() => editor.settings), {});
    assert.equal(await verdict(page), "sneakable");
  }),
);

test(
  "several things show what they share, and take one value",
  withBench(async (bench) => {
    const walls = "wall = [{ rect = [3, 3, 4, 4], height = 1 }, { rect = [5, 3, 6, 4], height = 2 }]";
    const page = await open(bench, corridor(CONE, walls));
    await page.evaluate(() => editor.select([0, 1].map((index) => ["wall", index])));
    assert.equal(await field(page, "Height").getAttribute("placeholder"), "mixed");
    assert.equal(await field(page, "Edges north").inputValue(), "4");
    await enter(page, "Height", "1.1");
    await field(page, "Blocks: sight").click();
    await field(page, "Shape").selectOption("polygon");
    const { wall } = await levelOf(page);
    assert.deepEqual(wall[0].height, 1.1);
    const polygon = [
      [5, 3],
      [6, 3],
      [6, 4],
      [5, 4],
    ];
    assert.deepEqual(wall[1], { height: 1.1, blocks: ["movement", "sound"], polygon });
  }),
);

/** Opens every fold of the panel that is shown, and gives its controls that lack a name and numbers that lack a unit. */
function survey() {
  const panel = document.querySelector(".inspector:not([hidden])");
  for (let shut; (shut = panel.querySelector("[aria-expanded=false]"));) shut.click();
  const nameOf = (control) => control.ariaLabel ?? (control.matches("button") ? control.textContent : "");
  const controls = [...panel.querySelectorAll("input, select, button")];
  const bare = [...panel.querySelectorAll(".number")].filter(
    (box) => !box.querySelector(".unit")?.offsetWidth,
  );
  return {
    count: controls.length,
    unnamed: controls.filter((control) => !/\w/.test(nameOf(control))).map((control) => control.className),
    bare: bare.map((box) => box.querySelector("input").ariaLabel),
  };
}

test(
  "every control for the manor has a name, and every number but a share or a count has a unit",
  withBench(async (bench) => {
    for (const name of ["manor.toml", "manor-senses.toml"]) {
      bench.write(name, readFileSync(join(ROOT, "crates/sneakpath-cli/levels", name)));
    }
    const page = await bench.visit((await bench.serve("manor.toml")).url);
    await page.getByLabel("Stance speed", { exact: true }).waitFor({ state: "attached" });
    const found = [];
    for (const name of ["Level", "Rules", "Inspect"]) {
      await tab(page, name);
      found.push(await page.evaluate(survey));
    }
    const lists = Object.entries(await levelOf(page)).filter(([, list]) => typeof list[0] === "object");
    const paths = lists.flatMap(([kind, list]) => list.map((_, index) => [kind, index]).slice(0, 4));
    for (const path of [
      ["player"],
      ["goal"],
      ["guard", 0, "route", 0],
      ...paths.filter(([kind]) => kind !== "rule"),
    ]) {
      await page.evaluate((path) => editor.select([path]), path);
      found.push(await page.evaluate(survey));
    }
    assert(found.length > 20 && found.every(({ count }) => count > 3));
    assert.deepEqual(
      found.flatMap(({ unnamed }) => unnamed),
      [],
    );
    const shares = /ambient|visibility|masking|faintest|needs (light|motion)|alarm|thresholds/i;
    const counts = /routes|bots|seed|needed|cascade|ways through/;
    assert.deepEqual(
      found.flatMap(({ bare }) => bare).filter((name) => !shares.test(name) && !counts.test(name)),
      [],
    );
  }),
);
