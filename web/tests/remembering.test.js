import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { HEAD, LAPTOP, Player } from "./player.js";

const replay = fs.readFileSync(
  new URL("../../tests/files/replay-v1.json", import.meta.url),
  "utf8",
);

test("a game outlives its tab, and so does its record", async () => {
  const player = await Player.at();
  await player.open("?seed=7");
  await player.press("Space", "ArrowUp", "ArrowRight");
  await player.steps(23);
  await player.hears(/Score 1/);

  await player.open();
  await player.press("ArrowUp");
  await player.hears(/Continue.*score of 1/);
  await player.press("Enter");
  await player.hears(/Paused/);
  await player.seesCell(27, 0, HEAD);
  await player.press("Enter");
  await player.steps(2, 1000);
  await player.hears(/Game over/);

  await player.open();

  await player.moveTo(/Records\. Your bests/);
  await player.press("Enter");
  await player.moveTo(/^Arcade/, "Shift+Tab");
  await player.press("Enter", "ArrowDown");
  await player.hears(/Score 1.*3 long.*24 steps/);
});

test("a dropped replay plays, and so do the file and the link that it gives", async () => {
  const player = await Player.at({
    ...LAPTOP,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await player.open();
  await player.drop("game.json", replay);
  await player.hears(/Replay/);
  const download = player.page.waitForEvent("download");
  await player.press("KeyF", "KeyC");
  const saved = fs.readFileSync(await (await download).path(), "utf8");
  assert.equal(saved, replay.replace('"version":1', '"version":3,"revision":1'));
  await player.hears(/Link copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${player.site.address}#replay=`), link);

  await player.open(new URL(link).hash);
  await player.steps(4, 1000);
  await player.seesCell(27, 0, HEAD);
  await player.page.evaluate(() => (location.hash = location.hash.slice(0, 48)));
  await player.hears(/cut off/);
});

test("the language is the browser's, unless the address names one", async () => {
  const player = await Player.at({ ...LAPTOP, locale: "zh-TW" });
  for (const [query, lang, words] of [
    ["", "zh-Hant", /歡迎/],
    ["?lang=zh-CN", "zh-Hans", /欢迎/],
    ["?lang=en", "en", /Welcome/],
  ]) {
    await player.open(query);
    await player.hears(words);
    assert.equal(await player.page.getAttribute("html", "lang"), lang);
  }
});
