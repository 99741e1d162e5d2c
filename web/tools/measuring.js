// What the benchmarks in a browser share.

import { launch, serve } from "./browser.js";

/** @param {string} what @param {number[]} figures @param {string} unit */
export function report(what, [ours, empty], unit) {
  console.log(
    `${what}: ${ours.toFixed(2)} against ${empty.toFixed(2)} ${unit}, ratio ${(ours / empty).toFixed(3)}`,
  );
}

/** Runs in the page. Marks the first draw call, and each frame, and each gap between two buffers of sound. */
function watch() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const start = performance.now();
      frame(time);
      performance.measure("frame", { start });
    });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  /** @type {typeof drawArrays} */
  WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
    performance.mark("drawn");
    WebGL2RenderingContext.prototype.drawArrays = drawArrays;
    drawArrays.call(this, mode, first, count);
  };
  const { start } = AudioBufferSourceNode.prototype;
  let end = 0;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    performance.mark(Math.max(when, this.context.currentTime) > end + 0.001 ? "gap" : "seamless");
    end = when + (this.buffer?.duration ?? 0);
    start.call(this, when);
  };
}

/**
 * Opens the site in a new browser, so that nothing is cached.
 * @template T @param {string} folder @param {(page: import("playwright-core").Page) => Promise<T>} measure
 */
export async function visit(folder, measure, query = "?board=100x20") {
  const [browser, site] = await Promise.all([launch(), serve(folder)]);
  const page = await browser.newPage({
    viewport: { width: 800, height: 600 },
    serviceWorkers: "block",
  });
  await page.addInitScript(watch);
  await page.goto(site.address + query);
  await page.waitForFunction(() => performance.getEntriesByName("drawn").length, null, {
    polling: 200,
  });
  const figure = await measure(page);
  await browser.close();
  site.close();
  return figure;
}
