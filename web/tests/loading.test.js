import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { FOOD, HEAD, LAPTOP, Player, until } from "./player.js";

const release = fs.readdirSync(process.env.SITE).find((name) => /^[0-9a-f]{12}$/.test(name));
const wasm = fs.readFileSync(path.join(process.env.SITE, release, "game_bg.wasm"));

test("the built files hold no path of this machine", () => {
  for (const folder of [os.homedir(), process.cwd()])
    assert.ok(!wasm.includes(`${folder}/`), folder);
});

test("the logo and true progress show at once, and a broken download is explained", async () => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  let download;
  player.site.intercept = (request, response) => {
    if (request.method === "HEAD")
      return response.writeHead(200, { "Content-Encoding": "br" }).end();
    if (request.url.endsWith(".wasm"))
      (download = response).write(wasm.subarray(0, wasm.length >> 1));
    return download === response;
  };
  await player.page.goto(player.site.address);
  await until("half", () =>
    player.page.$eval("#progress", (bar) => Math.abs(bar.position - 0.5) < 0.001),
  );
  await player.sees("the logo", (it) => it.box(0xf2f5ff)?.width > 200 && it.box(0x5fe06b));
  download.destroy();
  await player.reads(/could not be downloaded.*Check your connection/);

  player.site.intercept = (request, response) =>
    request.url.endsWith("/keys.js") && response.writeHead(404).end();
  await player.page.click("#again");
  await until("a new page", () => player.page.isHidden("#again"));
  await player.reads(/could not be downloaded/);
});

test("from a host that compresses nothing, only the packed game is fetched", async () => {
  const player = await Player.at();
  const fetched = [];
  player.site.intercept = (request) => void fetched.push(`${request.method} ${request.url}`);
  await player.open();
  await until("the worker", () =>
    player.page.evaluate(() => navigator.serviceWorker.controller !== null),
  );
  assert.deepEqual(
    fetched.filter((it) => /^GET.*wasm$/.test(it)),
    [],
  );
});

test("no WebGL2 is explained", async () => {
  const player = await Player.at(LAPTOP, { args: ["--disable-webgl2"] });
  await player.page.goto(player.site.address);
  await player.reads(/no WebGL2.*graphics acceleration/);
});

test("a lost graphics context is explained", async () => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  await player.open();
  await player.page.$eval("#game", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await player.reads(/took the graphics context away/);
});

test("a panic is explained", async () => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  // Bevy panics when it cannot find its canvas.
  await player.page.addInitScript(() => (document.querySelector = () => null));
  await player.page.goto(player.site.address);
  await player.reads(/fault of its own[^]*panicked/);
});

/** The folder of a site whose release sets `window.isNewRelease`. */
function nextRelease(t) {
  const next = fs.mkdtempSync(path.join(os.tmpdir(), "blocksnake-"));
  t.after(() => fs.rmSync(next, { recursive: true }));
  fs.writeFileSync(path.join(next, "game_bg.wasm"), wasm);
  const glue = fs.readFileSync(path.join(process.env.SITE, release, "game.js"));
  fs.writeFileSync(path.join(next, "game.js"), `${glue}\nwindow.isNewRelease = true;`);
  const assemble = fileURLToPath(new URL("../tools/assemble.js", import.meta.url));
  execFileSync("node", [assemble, next, `${next}/site`]);
  return `${next}/site`;
}

test("a page that a room server refuses loads the new release", async (t) => {
  const player = await Player.at(LAPTOP);
  const { page, site } = player;
  let refuse;
  const refusal = new Promise((resolve) => (refuse = resolve));
  await page.routeWebSocket(/room/, async (socket) => socket.send(await refusal));
  await player.open("?room=ABCDEF");
  await until("the worker", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  site.folder = nextRelease(t);
  refuse('{"closed":"version"}');
  await page.waitForFunction(() => window.isNewRelease);
  await player.hears(/Room ABCDEF.*another version/);
});

test("it plays offline after one visit, and a new release waits for the next", async (t) => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  const { page, site } = player;
  const cached = () => page.evaluate(() => caches.keys());
  await player.open();
  await until("the worker", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  const devTools = await player.context.newCDPSession(page);
  assert.deepEqual((await devTools.send("Page.getAppManifest")).errors, []);

  site.intercept = (request) => request.destroy();
  await player.open("?seed=7");
  await player.press("Space");
  await player.seesCell(27, 0, FOOD);

  Object.assign(site, { folder: nextRelease(t), intercept: () => false });

  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("a waiting release", () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
  );
  await player.seesCell(5, 1, HEAD);
  assert.equal(await page.evaluate(() => window.isNewRelease), undefined);

  site.intercept = (request) => request.destroy();
  await page.reload();
  await page.waitForFunction(() => window.isNewRelease);
  await player.hears(/Welcome/);
  assert.equal((await cached()).length, 1);
  assert.ok(!(await cached())[0].includes(release));
});
