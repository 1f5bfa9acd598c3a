// Runs the real program and a real Chromium. `SNEAKPATH` and `CHROMIUM` may name either.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PROGRAM = resolve(
  ROOT,
  process.env.SNEAKPATH ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/sneakpath"),
);

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;

function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert(executablePath, "Chromium is not on the PATH: install it, or set CHROMIUM");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
  ];
  return (browser ??= chromium.launch({ executablePath, args }));
}

export async function closeBrowser() {
  await (await browser)?.close();
}

/** A folder of its own, with the programs and pages that are opened in it. */
export class Bench {
  folder = mkdtempSync(join(tmpdir(), "sneakpath-"));
  /** @type {string[]} What pages have reported as errors. */
  errors = [];
  /** @type {(() => unknown)[]} */
  #undo = [];

  /** @param {...string} words The program's arguments. Its output is returned. */
  run(...words) {
    return execFileSync(PROGRAM, words, {
      cwd: this.folder,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    });
  }

  /** @param {string} name */
  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  write(name, content) {
    writeFileSync(join(this.folder, name), content);
  }

  /** @param {...string} words Those after `sneakpath edit`. */
  async serve(...words) {
    const server = spawn(PROGRAM, ["edit", "--no-open", ...words], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(server, "exit");
    const kill = () => (server.kill("SIGKILL"), ended);
    this.#undo.push(kill);
    for await (const line of createInterface(server.stdout)) {
      const url = line.match(/http:\S+/)?.[0];
      if (url) return { url, kill };
    }
    throw new Error("the editor printed no address");
  }

  /**
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async visit(url, options) {
    const context = await (await launch()).newContext({ viewport: { width: 1280, height: 720 }, ...options });
    this.#undo.push(() => context.close());
    context.setDefaultTimeout(60_000);
    context.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    context.on("weberror", (fault) => this.errors.push(String(fault.error().stack)));
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /**
   * The editor on a level, once it has a verdict.
   * @param {string} name
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async edit(name, options) {
    const page = await this.visit((await this.serve(name)).url, options);
    await verdict(page);
    return page;
  }

  /**
   * A level's report, opened from the disk with no network.
   * @param {string} name
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async report(name, options) {
    this.run("analyze", name, "--out", "out");
    const page = await this.visit(pathToFileURL(join(this.folder, "out/report.html")).href, {
      offline: true,
      ...options,
    });
    await verdict(page);
    return page;
  }

  async close() {
    for (const undo of this.#undo.reverse()) await undo();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/**
 * Wraps a test so that it has a bench, and fails on any error in a page's console.
 * @param {(bench: Bench) => Promise<void>} work
 */
export function withBench(work) {
  if (!isClosing) after(closeBrowser);
  isClosing = true;
  return async () => {
    const bench = new Bench();
    try {
      await work(bench);
      assert.deepEqual(bench.errors, []);
    } finally {
      await bench.close();
    }
  };
}
let isClosing = false;

/**
 * Waits for a verdict that is current, and gives it.
 * @param {import("playwright-core").Page} page
 */
export function verdict(page) {
  return page.locator(".verdict[aria-busy=false]:not([data-verdict=none])").getAttribute("data-verdict");
}

/**
 * Waits until the editor has every result.
 * @param {import("playwright-core").Page} page
 */
export function settled(page) {
  return page.waitForFunction(() => window.viewer && !viewer.isWorking, null, { timeout: 300_000 });
}

/**
 * Where on the page a place of the level is.
 * @param {import("playwright-core").Page} page
 * @param {[number, number]} at
 * @returns {Promise<[number, number]>}
 */
export function pixel(page, at) {
  return page.evaluate((at) => {
    const [box, [x, y]] = [viewer.shell.canvas.getBoundingClientRect(), viewer.camera.toScreen(at)];
    return [box.left + x, box.top + y];
  }, at);
}

/**
 * Drags the mouse between two places of the level.
 * @param {import("playwright-core").Page} page
 * @param {[number, number]} from
 * @param {[number, number]} to
 */
export async function drag(page, from, to) {
  await page.mouse.move(...(await pixel(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, to)), { steps: 6 });
  await page.mouse.up();
}
