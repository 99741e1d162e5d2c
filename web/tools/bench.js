// node bench.js GAME EMPTY: the size and start of the web build, beside an empty Bevy app's.

import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { report, visit } from "./measuring.js";

const folders = process.argv.slice(2);
const ROUNDS = 7;

/** @param {string} folder @param {(bytes: Buffer) => Buffer} pack */
function megabytes(folder, pack) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile() && !/\.(br|packed)$/.test(file));
  return files.reduce((sum, file) => sum + pack(fs.readFileSync(file)).length, 0) / 1e6;
}

const packers = {
  raw: (/** @type {Buffer} */ bytes) => bytes,
  gzip: zlib.gzipSync,
  Brotli: (/** @type {Buffer} */ bytes) =>
    zlib.brotliCompressSync(bytes, { params: { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 } }),
};
for (const [name, pack] of Object.entries(packers)) {
  report(
    `Every file, ${name}`,
    folders.map((folder) => megabytes(folder, pack)),
    "MB",
  );
}

const starts = folders.map(() => /** @type {number[]} */ ([]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, folder] of folders.entries()) {
    starts[index].push(
      await visit(folder, (page) =>
        page.evaluate(() => performance.getEntriesByName("drawn")[0].startTime),
      ),
    );
  }
}
report(
  "Time to the first frame",
  starts.map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1]),
  "ms",
);

const [gaps, seamless] = await visit(folders[0], async (page) => {
  await page.waitForSelector("#cover", { state: "hidden" });
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(2000);
  await page.evaluate(() => performance.clearMarks());
  await page.waitForTimeout(15_000);
  return page.evaluate(() =>
    ["gap", "seamless"].map((name) => performance.getEntriesByName(name).length),
  );
});
console.log(`Gaps in the sound, in 15 s of play: ${gaps} in ${gaps + seamless} buffers`);

/** @param {import("playwright-core").Page} page */
async function autopilotFrames(page) {
  await page.waitForSelector("#cover", { state: "hidden" });
  await page.keyboard.press("Space");
  await page.waitForTimeout(500);
  await page.keyboard.press("t");
  await page.waitForTimeout(2000);
  await page.evaluate(() => performance.clearMeasures());
  await page.waitForTimeout(30_000);
  return page.evaluate(() => performance.getEntriesByName("frame").map((each) => each.duration));
}

for (const board of ["30x30", "256x256"]) {
  const times = (await visit(folders[0], autopilotFrames, `?board=${board}`)).sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  report(`The autopilot's median frame on ${board}, and 60 Hz`, [median, 1000 / 60], "ms");
  report(`The slowest of those ${times.length}`, [slowest, 1000 / 60], "ms");
}
