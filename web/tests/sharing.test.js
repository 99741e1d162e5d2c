import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LAPTOP, PHONE, Player, until } from "./player.js";

const file = (name) =>
  fs.readFileSync(new URL(`../../tests/files/${name}`, import.meta.url), "utf8");
const replay = file("replay-v1.json");
const oldLink = `#replay=${Buffer.from(replay).toString("base64url")}`;

test("where the browser refuses to copy, the whole link is shown, and it can be pasted", async () => {
  const player = await Player.at();
  await player.page.addInitScript(() => {
    if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error("no"));
  });
  await player.open(oldLink);
  await player.press("KeyC");
  await player.reads(/did not let the game copy/);
  assert.doesNotMatch(await player.status(), /copied/i);
  const link = await player.page.inputValue("#offered");

  await player.open();
  await player.page.evaluate((link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", link);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, link);
  await player.hears(/To beat: 1/);
});

test("a phone uses its share sheet", async () => {
  const player = await Player.at(PHONE);
  await player.page.addInitScript(
    () => (navigator.share = async ({ url }) => (window.shared = url)),
  );
  await player.open(oldLink);
  await player.press("KeyC");
  assert.match(
    await until("a link", () => player.page.evaluate(() => window.shared)),
    /#replay=2\./,
  );
});

test("the address forgets a replay that was left", async () => {
  const player = await Player.at();
  await player.open(`?seed=7${oldLink}`);
  await player.hears(/Replay/);
  await player.press("Escape");
  await until("a plain address", () => player.page.url().endsWith("?seed=7"));
});

test("a backup is merged in, and the browser is asked to keep it", async () => {
  const player = await Player.at();
  await player.page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await player.open();
  await player.drop("backup.json", file("backup-v1.json"));
  await player.hears(/This backup would add/);
  assert.equal(await player.page.evaluate(() => window.wasAsked), undefined);
  await player.press("Enter");
  await player.hears(/backup is merged in/);
  assert.ok(await player.page.evaluate(() => window.wasAsked));
});

test("with no Web Audio the game plays in silence", async () => {
  const player = await Player.at(LAPTOP);
  await player.page.addInitScript(() => delete window.AudioContext);
  await player.open();
  await player.press("Space", "KeyD");
  await player.steps(24);
  await player.hears(/Game over/);
});
