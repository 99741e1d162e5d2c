import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { LAPTOP, PHONE, Player, until } from "./player.js";

async function serve(t) {
  const server = spawn(process.env.GAME, ["serve", "--port", "0", "--site", process.env.SITE]);
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).match(/http\S+/)[0];
}

test("a laptop and a phone play a round, and a reload keeps the seat", async (t) => {
  const address = await serve(t);
  // As on a local network, where plain HTTP has no worker.
  const devices = [LAPTOP, PHONE].map((device) => ({ ...device, serviceWorkers: "block" }));
  const [laptop, phone] = await Promise.all(
    devices.map((device) => Player.at(device, { holdsTheClock: false })),
  );
  laptop.site.address = phone.site.address = address;
  await laptop.open();
  await laptop.moveTo(/^Online/);
  await laptop.press("Enter");
  await laptop.hears(/New room/);
  await laptop.press("Enter");
  await laptop.hears(/Room [A-Z]{6}.*Share the link/);
  const query = new URL(laptop.page.url()).search;
  assert.ok((await laptop.status()).includes(query.slice(-6)));

  await phone.open(query.toLowerCase());
  await phone.hears(/▶ Player 2/);
  await phone.page.reload();
  await phone.hears(/▶ Player 2/);
  await laptop.hears(/Player 2. Not ready/);
  assert.doesNotMatch(await laptop.status(), /Player 3/);

  await phone.tap(await phone.mainButton());
  await laptop.hears(/Player 2. Ready/);
  await laptop.press("Space");
  await Promise.all([laptop, phone].map((player) => player.hears(/hit the wall/)));
  await until("the address without its room", async () => {
    await laptop.press("Escape");
    return !laptop.page.url().includes("room");
  });
});

test("a page with no server behind it says how to get one", async () => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  await player.open("?room=ABCDEF");
  await player.hears(/Room ABCDEF.*blocksnake serve/);
});
