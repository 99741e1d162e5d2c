// node pit-bench.js SITE PROGRAM: a frame of the Pit with 64 snakes, and with 8 that are as crowded.
// The page has no such choice, so each is a replay that the desktop program records.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { report, visit } from "./measuring.js";

const [site, program] = process.argv.slice(2);
const SEEDS = [1, 2, 3];

/** @param {number} rivals @param {string} board @param {number} seed */
function recordedLink(rivals, board, seed) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pit-"));
  const file = path.join(folder, "life.json");
  const flags = `sim --pit --autopilot --rivals ${rivals} --board ${board} --seed ${seed} --record`;
  execFileSync(program, [...flags.split(" "), file], { stdio: "ignore" });
  const link = execFileSync(program, ["link", file], { encoding: "utf8", maxBuffer: 1 << 26 });
  fs.rmSync(folder, { recursive: true });
  return link.slice(link.indexOf("#")).trim();
}

/** @param {import("playwright-core").Page} page */
async function frames(page) {
  await page.waitForSelector("#cover", { state: "hidden" });
  await page.waitForTimeout(2000);
  await page.evaluate(() => performance.clearMeasures());
  await page.waitForTimeout(6000);
  return page.evaluate(() => performance.getEntriesByName("frame").map((each) => each.duration));
}

/** @type {number[]} */
const large = [];
/** @type {number[]} */
const small = [];
for (const seed of SEEDS) {
  large.push(...(await visit(site, frames, recordedLink(63, "150x128", seed))));
  small.push(...(await visit(site, frames, recordedLink(7, "53x45", seed))));
}
report(
  `A frame with 64 snakes and with 8, as the mean of ${large.length} and ${small.length}`,
  [large, small].map((times) => times.reduce((sum, time) => sum + time) / times.length),
  "ms",
);
