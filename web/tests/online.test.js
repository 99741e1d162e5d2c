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

/** As on a local network, where plain HTTP has no worker. */
async function visitor(address, device = LAPTOP, options = {}) {
  const player = await Player.at(
    { ...device, serviceWorkers: "block" },
    { holdsTheClock: false, ...options },
  );
  player.site.address = address;
  return player;
}

/** A player who speaks the protocol by hand, and needs no frames. Its page is the server's plainest. */
async function guest(player, code, name) {
  const page = await player.context.browser().newPage();
  await page.goto(`${player.site.address}healthz`);
  await page.evaluate(
    ([code, name]) => {
      const socket = new WebSocket(`ws://${location.host}/room/${code}`);
      window.say = (message) => socket.send(JSON.stringify(message));
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        window.lobby = message.lobby ?? window.lobby;
        // It loses at once, into the bottom wall.
        if (message.round) window.say({ turn: { step: 1, way: "down" } });
      };
      socket.onopen = () => {
        window.say({ hello: { version: 2, token: 7, profile: { name, skin: "grass" } } });
        window.say({ ready: true });
        setInterval(() => window.say({ ping: 0 }), 500);
      };
    },
    [code, name],
  );
  await player.page.bringToFront();
  return {
    sees: (what, holds) =>
      until(what, async () => holds((await page.evaluate(() => window.lobby)) ?? { players: [] })),
  };
}

/** A headless browser hides no tab, so this does to the page what hiding does. */
const setHidden = (player, isHidden) =>
  player.page.evaluate((isHidden) => {
    window.frame ??= window.requestAnimationFrame;
    window.held ??= [];
    window.requestAnimationFrame = isHidden ? (next) => window.held.push(next) : window.frame;
    for (const next of isHidden ? [] : window.held.splice(0)) requestAnimationFrame(next);
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

test("a laptop and a phone find each other and play a round", async (t) => {
  const address = await serve(t);
  const [laptop, phone] = await Promise.all([LAPTOP, PHONE].map((it) => visitor(address, it)));
  await laptop.open();
  await laptop.moveTo(/^Online/);
  await laptop.press("Enter");
  await laptop.hears(/New room/);
  await laptop.press("Enter");
  await laptop.hears(/Room [A-Z]{6}.*Share the link/);
  const query = new URL(laptop.page.url()).search;
  assert.ok((await laptop.status()).includes(query.slice(-6)));

  await phone.open(query.toLowerCase());
  await phone.hears(/▶\sPlayer 2/);
  await phone.tap(await phone.mainButton());
  await laptop.hears(/Player 2. Ready/);
  await laptop.press("Space");
  await Promise.all([laptop, phone].map((player) => player.hears(/hit the wall/)));
  await until("the address without its room", async () => {
    await laptop.press("Escape");
    return !laptop.page.url().includes("room");
  });
});

test("the first player keeps their seat, win and lead through a reload and a hidden tab", async (t) => {
  const player = await visitor(await serve(t));
  await player.open("?room=ABCDEF");
  await player.hears(/▶\sPlayer 1\s★/);
  const friend = await guest(player, "ABCDEF", "Bo");
  await player.hears(/Bo. Ready/);
  await player.press("Space");
  await friend.sees("a win", ({ players }) => players[0]?.wins >= 1);
  const isWhole = ({ players, leader }) =>
    players.length === 2 && players[0].id === 1 && players[0].wins >= 1 && leader === 1;

  await player.page.reload();
  await friend.sees("the player gone", ({ players }) => players[0].is_away);
  await friend.sees("the player back", (lobby) => isWhole(lobby) && !lobby.players[0].is_away);

  await setHidden(player, true);
  await friend.sees(
    "the player away",
    (lobby) => lobby.players[0].is_away && lobby.anyone_may_start,
  );
  await player.page.waitForTimeout(6000);
  await friend.sees("the seat kept", (lobby) => isWhole(lobby) && lobby.players[0].is_away);
  await setHidden(player, false);
  await friend.sees("the player back", (lobby) => isWhole(lobby) && !lobby.players[0].is_away);
});

test("a name is typed in the browser's own field, and any script is readable", async (t) => {
  const player = await visitor(await serve(t), PHONE);
  await player.open("?room=ABCDEF");
  await player.hears(/▶\sPlayer 1/);
  const friend = await guest(player, "ABCDEF", "<b>محمد</b>");
  await player.reads(/<b>محمد<\/b>/);
  await player.moveTo(/^Name/, "Shift+Tab");
  await player.press("Enter");
  await player.page.waitForSelector("#field:focus");
  await player.page.keyboard.insertText("山田 Nguyễn");
  await player.press("m", "Enter");
  await friend.sees("the name", ({ players }) => players[0]?.profile.name === "山田 Nguyễnm");
  await player.reads(/山田 Nguyễnm/);
  assert.ok(await player.page.isHidden("#field"));
});

test("a static site has no rooms, until its file names a server", async (t) => {
  const server = await serve(t);
  const player = await Player.at(LAPTOP, { holdsTheClock: false });
  const openOnline = async () => {
    await player.open();
    await player.moveTo(/^Online/);
    await player.press("Enter");
  };
  await openOnline();
  await player.hears(/need a server.*Paste a link/);

  player.site.intercept = (request, response) =>
    request.url.endsWith("server.txt") && response.end(`${server}\r\n`);
  await openOnline();
  await player.hears(/New room/);
  await player.press("Enter");
  await player.hears(/snake\/\?room=[A-Z]{6}&server=http:\/\/127.*Share the link/);
});

test("a link to a site that has no rooms says so, and tries again", async () => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  await player.open("?room=ABCDEF");
  await player.hears(/Room ABCDEF.*answers, but is not running rooms. Trying again/);
});

test("a pit's link puts a phone straight in, and a reload keeps its seat", async (t) => {
  const player = await visitor(await serve(t), PHONE);
  await player.open("?room=THEPIT");
  await player.hears(/of 64/);
  assert.match(player.page.url(), /room=PITAAA/);
  await player.page.reload();
  await player.reads(/People: 1|Play again/);
});

test("?pit goes straight in, and so does a link to a pit whose server is down", async () => {
  const player = await Player.at(LAPTOP, { expectsErrors: true });
  await player.open("?pit");
  await player.hears(/of 40/);
  await player.open("?room=PITAAA");
  await player.hears(/play alone, with bots/);
});
