// The file: saving it, following it on the disk, and never losing an edit.

import assert from "node:assert/strict";
import { cpSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, verdict, withBench } from "./harness.js";

const HALL = `# My hall.
version = 1
bounds = [0, 0, 12, 6]

[player]
start = [1, 3]   # by the door

[goal]
at = [11, 3]

[analysis]
horizon = 6
`;
const BARRED = `${HALL}\n[[wall]]\nrect = [5, 0, 6, 6]\n`;

const moveStart = (page, start) =>
  page.evaluate((start) => editor.change({ ...editor.level, player: { start } }), start);
const startIs = (page, start) =>
  page.waitForFunction((start) => `${window.editor?.level.player.start}` === start, `${start}`);
const stateIs = (page, state) => page.locator(`.file-state[data-state=${state}]`).waitFor();
const verdictIs = (page, word) => page.locator(`.verdict[aria-busy=false][data-verdict=${word}]`).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** As most editors save: another file takes the old one's place. */
function replace(bench, name, text) {
  bench.write("swap", text);
  renameSync(join(bench.folder, "swap"), join(bench.folder, name));
}

test(
  "a save changes only what was edited, and undo outlasts it",
  withBench(async (bench) => {
    bench.write("hall.toml", HALL);
    const page = await bench.edit("hall.toml");
    await moveStart(page, [2, 4]);
    await stateIs(page, "unsaved");
    await page.keyboard.press("ControlOrMeta+s");
    await stateIs(page, "saved");
    assert.equal(bench.read("hall.toml"), HALL.replace("[1, 3]", "[2, 4]"));

    const other = await page.context().newPage();
    await other.goto(page.url());
    await startIs(other, [2, 4]);
    await page.evaluate(() => editor.undo());
    await startIs(other, [1, 3]);
    await press(page, "Save");
    await Promise.all([stateIs(page, "saved"), stateIs(other, "saved")]);
    assert.equal(bench.read("hall.toml"), HALL);
  }),
);

test(
  "a change on disk is loaded, or asked about if there are edits",
  withBench(async (bench) => {
    bench.write("hall.toml", HALL);
    const page = await bench.edit("hall.toml");
    await page.evaluate(() => viewer.clock.goTo(2));
    replace(bench, "hall.toml", BARRED);
    await verdictIs(page, "impossible");
    assert.equal(await page.evaluate(() => viewer.clock.time), 2);

    await moveStart(page, [8, 3]);
    replace(bench, "hall.toml", HALL);
    await press(page, "Keep my edits");
    await press(page, "Save");
    await press(page, "Cancel");
    assert.equal(bench.read("hall.toml"), HALL);
    await press(page, "Load the file");
    await startIs(page, [1, 3]);
    await press(page, "Bring my edits back");
    await press(page, "Save");
    await press(page, "Save over them");
    await stateIs(page, "saved");
    assert.equal(bench.read("hall.toml"), BARRED.replace("[1, 3]", "[8, 3]"));
  }),
);

test(
  "a faulty level or profile file shows its line until it is mended",
  withBench(async (bench) => {
    const level = HALL.replace("bounds", 'profiles = "senses.toml"\nbounds');
    bench.write("hall.toml", level.replace("start", "strat"));
    bench.write("senses.toml", "version = 1");
    const page = await bench.visit((await bench.serve("hall.toml")).url);
    assert.match(await page.locator(".file-fault").innerText(), /hall.toml:7:1: .*did you mean `start`/s);
    bench.write("hall.toml", level);
    assert.equal(await verdict(page), "sneakable");
    bench.write("senses.toml", "version = 1\nprofle = 1");
    await page.locator(".file-fault", { hasText: "line 2: unknown key `profle`" }).waitFor();
    await page.waitForFunction(() => editor.problem?.path === "profiles");
    bench.write("senses.toml", "version = 1");
    await page.locator(".file-fault").waitFor({ state: "detached" });
    assert.equal(await verdict(page), "sneakable");
  }),
);

test(
  "edits outlast a reloaded tab and a killed program",
  withBench(async (bench) => {
    bench.write("hall.toml", HALL);
    const first = await bench.serve("hall.toml");
    const page = await bench.visit(first.url);
    await verdict(page);
    await moveStart(page, [2, 4]);
    await page.reload();
    const text = page.waitForResponse(/api\/text/);
    await startIs(page, [2, 4]);
    await (await text).finished();

    await first.kill();
    await page.getByText("Your unsaved edits are kept").waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the level")]);
    await download.saveAs(join(bench.folder, "rescued.toml"));
    assert.equal(bench.read("rescued.toml"), HALL.replace("[1, 3]", "[2, 4]"));
    await moveStart(page, [3, 5]);
    bench.write("hall.toml", BARRED);

    await page.goto((await bench.serve("hall.toml")).url);
    // The browser itself reports each request that found the program gone.
    bench.errors = bench.errors.filter((error) => !error.includes("net::ERR_"));
    await press(page, "Keep my edits");
    await startIs(page, [3, 5]);
    assert.equal(await verdict(page), "sneakable");
  }),
);

test(
  "a draft of version 1 comes back, and saves with its comments",
  withBench(async (bench) => {
    const draft = readFileSync(join(ROOT, "browser/fixtures/draft-v1.json"), "utf8");
    const { base } = JSON.parse(draft);
    bench.write("hall.toml", base);
    const page = await bench.edit("hall.toml");
    const key = `sneakpath draft 1 ${realpathSync(join(bench.folder, "hall.toml"))}`;
    await page.addInitScript(([key, draft]) => localStorage.setItem(key, draft), [key, draft]);
    await page.reload();
    await page.getByText("Your unsaved edits are back.").waitFor();
    await press(page, "Save");
    await stateIs(page, "saved");
    assert.equal(
      bench.read("hall.toml"),
      base.replace("[1, 3]", "[2, 4]").replace("5, 0, 6, 2", "5, 0, 6, 3"),
    );
  }),
);

test(
  "a full store is told of, and saving still works",
  withBench(async (bench) => {
    bench.write("hall.toml", HALL);
    const page = await bench.edit("hall.toml");
    await page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`${size}`, "x".repeat(size));
        } catch {
          // Half as much may still fit.
        }
      }
    });
    await moveStart(page, [2, 4]);
    const notice = page.getByText("The browser cannot keep these edits");
    await notice.waitFor();
    await press(page, "Save");
    await notice.waitFor({ state: "detached" });
    assert.match(bench.read("hall.toml"), /start = \[2, 4\]/);
  }),
);

test(
  "a Tiled map follows its files, and can be saved as a level",
  withBench(async (bench) => {
    cpSync(join(ROOT, "examples/tiled"), join(bench.folder, "maps"), { recursive: true });
    const page = await bench.visit((await bench.serve("maps/warehouse.tmx")).url);
    await stateIs(page, "read-only");
    assert.match(await page.locator(".map-account").innerText(), /2 guards/);
    replace(bench, "maps/warehouse.tmx", bench.read("maps/warehouse.tmx").replace('"clerk"', '"porter"'));
    await page.waitForFunction(() => editor.isReadOnly && editor.level.guard[1].name === "porter");

    const tiles = bench.read("maps/tiles.tsx");
    bench.write("maps/tiles.tsx", "<tileset");
    await page.locator(".file-fault", { hasText: "tiles.tsx" }).waitFor();
    bench.write("maps/tiles.tsx", tiles);
    await page.locator(".file-fault").waitFor({ state: "detached" });

    await press(page, "Save a copy to edit");
    await page.keyboard.press("Enter");
    await stateIs(page, "saved");
    await page.waitForFunction(() => window.editor?.isReadOnly === false);
    bench.run("import", "maps/warehouse.tmx", "--out", "imported.toml");
    assert.equal(bench.read("warehouse.toml"), bench.read("imported.toml"));
  }),
);

test(
  "with no file an example is chosen, and saved under a name whose drafts are found again",
  withBench(async (bench) => {
    bench.write("level.toml", "mine");
    const first = await bench.serve();
    const page = await bench.visit(first.url);
    await page.getByRole("button", { name: /The manor/ }).waitFor();
    await page.getByRole("button", { name: /Empty level/ }).click();
    await verdict(page);
    await moveStart(page, [3, 3]);
    await page.reload();
    await startIs(page, [3, 3]);

    await press(page, "Save");
    await page.keyboard.press("Enter");
    await page.getByText("level.toml already exists").waitFor();
    await page.getByLabel("File name").fill("yard");
    await page.keyboard.press("Enter");
    await page.locator(".file-name", { hasText: "yard.toml" }).waitFor();
    assert.match(bench.read("yard.toml"), /start = \[3, 3\]/);
    assert.equal(bench.read("level.toml"), "mine");

    await moveStart(page, [4, 4]);
    await page.goto("about:blank");
    await first.kill();
    await page.goto((await bench.serve("yard.toml")).url);
    await startIs(page, [4, 4]);
    await press(page, "Discard them");
    await startIs(page, [3, 3]);
  }),
);
