// A player in a real Chromium, with a hand on the keys, the glass and the game's clock.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { afterEach } from "node:test";
import { PNG } from "pngjs";
import { launch, serve } from "../tools/browser.js";

// The Contrast theme has one colour for each thing at any level, so a pixel says what is on a cell.
export const [WALL, HEAD, FOOD, RED] = [0x9c9c9c, 0xffffff, 0xffff00, 0xff8ad8];
const SETTINGS = 'theme = "contrast"\nsmooth = false\nreduced-motion = true\n';
export const LAPTOP = { viewport: { width: 801, height: 601 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What the desktop program prints. */
export const desktop = (args, input = "") =>
  execFileSync(process.env.GAME, args.split(" "), { input, encoding: "utf8" })
    .trim()
    .split("\n")
    .map(JSON.parse);

export async function until(what, isTrue) {
  const deadline = Date.now() + 90_000;
  for (;;) {
    const found = await isTrue();
    if (found) return found;
    assert.ok(
      Date.now() < deadline,
      `never saw ${typeof what === "function" ? await what() : what}`,
    );
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
}

/** Runs in the page. Time passes only when a test says so, however slow the machine is. */
function instrument({ settings, holdsTheClock }) {
  try {
    if (settings) localStorage["blocksnake/settings.toml"] ??= settings;
  } catch {
    // A blank page has no storage.
  }
  window.clock = 1000;
  if (holdsTheClock) performance.now = () => window.clock;
  window.buffers = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    window.buffers.push({
      from: Math.max(when, this.context.currentTime),
      length: this.buffer.duration,
      isLoud,
    });
    start.call(this, when);
  };
}

const players = [];

// One hook for all: a hook that throws skips the later ones, whose browsers would stay open.
afterEach(async () => {
  const leaving = players.splice(0);
  for (const { context, site } of leaving) {
    await context.browser().close();
    site.close();
  }
  assert.deepEqual(
    leaving.flatMap((player) => player.errors),
    [],
  );
});

export class Player {
  /** A browser and a server that last as long as the test. Any error in the console fails it. */
  static async at(
    device = LAPTOP,
    { args = [], expectsErrors = false, settings = SETTINGS, holdsTheClock = true } = {},
  ) {
    const player = new Player();
    player.ratio = device.deviceScaleFactor ?? 1;
    // An emulated ratio alone does not reach the canvas's size in device pixels.
    const browser = await launch([`--force-device-scale-factor=${player.ratio}`, ...args]);
    player.site = await serve(process.env.SITE);
    player.context = await browser.newContext({ locale: "en", ...device });
    await player.context.addInitScript(instrument, { settings, holdsTheClock });
    const errors = [];
    player.errors = expectsErrors ? [] : errors;
    players.push(player);
    player.context.on(
      "console",
      (message) => message.type() === "error" && errors.push(message.text()),
    );
    player.context.on("weberror", (error) => errors.push(String(error.error())));
    player.context.on(
      "request",
      (request) => request.url().startsWith(player.site.address) || errors.push(request.url()),
    );
    player.page = await player.context.newPage();
    player.page.setDefaultTimeout(90_000);
    return player;
  }

  async open(query = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.address + query);
    await this.page.waitForSelector("#cover", { state: "hidden" });
  }

  /** The same player's hand in a second tab. */
  async newTab() {
    const other = new Player();
    Object.assign(other, { site: this.site, context: this.context, ratio: this.ratio });
    other.page = await this.context.newPage();
    other.page.setDefaultTimeout(90_000);
    return other;
  }

  /** The texts that have been committed to the database, by name. */
  files = () =>
    this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("blocksnake"));
      const store = database.transaction("files").objectStore("files");
      const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      database.close();
      const texts = contents.map((bytes) => new TextDecoder().decode(bytes));
      return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
    });

  async frames() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Lets game time pass. Moving the mouse wakes the game, whose own timer runs in real time. */
  async wait(ms) {
    await this.page.evaluate((ms) => (window.clock += ms), ms);
    await this.page.mouse.move(1, (this.wiggle = 1 + (this.wiggle === 1)));
    await this.frames();
  }

  async steps(count, ms = 200) {
    for (let step = 0; step < count; step++) await this.wait(ms);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Tabs to the control that is announced so. */
  moveTo = (words, key = "Tab") =>
    until(
      words,
      async () =>
        words.test(await this.page.textContent("#chosen")) || void (await this.press(key)),
    );

  drop = (name, text) =>
    this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, text],
    );

  async touch(type, ...points) {
    this.devTools ??= await this.context.newCDPSession(this.page);
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points });
    await this.frames();
  }

  /** Taps the middle of a box of physical pixels. */
  async tap({ left, top, width, height }) {
    await this.touch("touchStart", {
      x: (left + width / 2) / this.ratio,
      y: (top + height / 2) / this.ratio,
    });
    await this.touch("touchEnd");
  }

  /** The yellow button: the lowest long run of its colour, and what is joined to that. */
  mainButton = () =>
    this.sees("a yellow button", (picture) => {
      for (let bottom = picture.height - 1; bottom >= 0; bottom--) {
        for (let x = 0, run = 0; x < picture.width; x++) {
          run = picture.at(x, bottom) === FOOD ? run + 1 : 0;
          if (run < 60 * this.ratio) continue;
          let [left, top] = [x - run + 2, bottom];
          while (picture.at(left, top - 1) === FOOD) top--;
          return { left, top, width: run, height: bottom - top + 1 };
        }
      }
    });

  status = () => this.page.textContent("#status");
  hears = (words) =>
    until(
      async () => `${words} in ${await this.status()}`,
      async () => words.test(await this.status()),
    );
  reads = (words) => until(words, async () => words.test(await this.page.innerText("body")));

  async look() {
    return new Picture(PNG.sync.read(await this.page.screenshot()));
  }

  sees = (what, isShown) => until(what, async () => isShown(await this.look()));

  seesCell = (x, y, color, wallColor = WALL) =>
    this.sees(`${color.toString(16)} at ${x}, ${y}`, (it) => it.cell(x, y, wallColor) === color);
}

class Picture {
  constructor(png) {
    Object.assign(this, { width: png.width, height: png.height, data: png.data });
  }

  at = (x, y) => this.data.readUIntBE(4 * (y * this.width + x), 3);

  /** The box around every pixel of a colour, between two rows. */
  box(color, from = 0, to = this.height) {
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let y = from; y < to; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.at(x, y) !== color) continue;
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      }
    }
    return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** The lengths of the runs of one colour along the top wall, from block to gap to block. */
  topWall(wallColor = WALL) {
    const { left, top } = this.box(wallColor);
    const runs = [];
    for (let x = left; x < this.width; x++) {
      const color = this.at(x, top);
      if (runs.at(-1)?.color === color) runs.at(-1).length++;
      else runs.push({ color, length: 1 });
    }
    return runs.slice(0, runs.findLastIndex((run) => run.color === wallColor) + 1);
  }

  /** The colour at the centre of a cell, counted on the screen from inside the top-left wall. */
  cell(x, y, wallColor = WALL) {
    const wall = this.box(wallColor);
    const [block, gap] = wall ? this.topWall(wallColor) : [];
    if (!gap) return undefined;
    const centre = (start, index) =>
      start + (index + 1) * (block.length + gap.length) + (block.length >> 1);
    return this.at(centre(wall.left, x), centre(wall.top, y));
  }
}
