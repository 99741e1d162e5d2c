import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { HEAD, LAPTOP, PHONE, Player, until } from "./player.js";

/** All that a browser held after playing release 4f617f8, with a game cut off in mid-play. */
const released = JSON.parse(
  fs.readFileSync(new URL("../../tests/files/local-storage-4f617f8.json", import.meta.url), "utf8"),
);

/** Opens a page of the game's site that is not the game, and puts items in local storage. */
async function store(player, items) {
  player.site.intercept = (request, response) =>
    request.url.endsWith("/another-page") &&
    response.setHeader("content-type", "text/html").end('<link rel="icon" href="data:,">');
  await player.page.goto(`${player.site.address}another-page`);
  await player.page.evaluate((items) => Object.assign(localStorage, items), items);
}

const inLocalStorage = (player) => player.page.evaluate(() => Object.keys(localStorage));
const hasMoved = (player) =>
  until("empty local storage", async () => (await inLocalStorage(player)).length === 0);
const namesIn = async (player, folder) =>
  Object.keys(await player.files()).filter((name) => name.startsWith(`${folder}/`));

/** Runs in the page. While `window.refusal` names an error, the database refuses to write. */
function refuseWrites() {
  window.refusal = new URLSearchParams(location.search).get("refusal");
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.refusal) throw new DOMException("no", window.refusal);
    return put.apply(this, args);
  };
}

test("all that release 4f617f8 stored moves to the database, and its game goes on", async () => {
  const player = await Player.at(LAPTOP, { settings: "" });
  await store(player, { ...released, "another-game": "stays" });
  await player.open();
  await until("the move", async () => (await inLocalStorage(player)).join() === "another-game");
  const files = await player.files();
  for (const [key, text] of Object.entries(released))
    assert.equal(files[key.replace("blocksnake/", "")], text, key);

  await player.open();
  await player.moveTo(/Continue/, "Shift+Tab");
  await player.press("Enter");
  await player.hears(/Paused/);
  // That release's settings name the Console theme, where every block is one grey.
  await player.seesCell(5, 6, 0xc0c0c0, 0xc0c0c0);
});

test("a move that is cut off loses nothing, and brings nothing back", async () => {
  const player = await Player.at(LAPTOP, { settings: "" });
  await player.context.addInitScript(refuseWrites);
  await store(player, released);

  // The tab closes before the transaction.
  await player.open("?refusal=UnknownError");
  await player.hears(/cannot save/);
  await player.moveTo(/Continue/, "Shift+Tab");
  const left = await inLocalStorage(player);
  assert.ok(Object.keys(released).every((key) => left.includes(key)));

  await player.open();
  await hasMoved(player);
  await player.moveTo(/Continue/, "Shift+Tab");
  await player.press("Enter", "Enter");
  await player.steps(20, 1000);
  await player.hears(/Game over/);
  const before = Object.keys(released).filter((key) => /saves.*json$/.test(key)).length;
  await until("one game fewer", async () => (await namesIn(player, "saves")).length === before - 1);

  // The browser is killed before it has written down that local storage was emptied.
  await store(player, released);
  await player.open();
  await hasMoved(player);
  assert.equal((await namesIn(player, "saves")).length, before - 1);
});

test("what an older release goes on to store in another tab overwrites nothing", async () => {
  const player = await Player.at(LAPTOP, { settings: "" });
  const [first, second] = ["name = Yard\n.@..\n", "name = Yard\n.@.#\n"];
  await store(player, {
    "blocksnake/mazes/yard.maze": first,
    "blocksnake/settings.toml": 'theme = "amber"\n',
  });
  await player.open();
  await hasMoved(player);
  await store(player, {
    "blocksnake/mazes/yard.maze": second,
    "blocksnake/settings.toml": "music = 2\n",
  });
  await player.open();
  await hasMoved(player);
  await until("merged settings", async () => !(await player.files())["older-tab.toml"]);
  const files = await player.files();
  assert.deepEqual([files["mazes/yard.maze"], files["mazes/yard-2.maze"]], [first, second]);
  assert.match(files["settings.toml"], /theme = "amber"[^]*music = 2/);
});

test("a second tab sees the first one's game with no reload", async () => {
  const player = await Player.at();
  await player.open("?seed=7");
  const other = await player.newTab();
  await other.open();
  await player.page.bringToFront();
  await player.press("Space", "ArrowUp", "ArrowRight");
  await player.steps(23);
  await player.press("KeyP");
  await player.hears(/Paused/);

  await other.page.bringToFront();
  await other.moveTo(/Continue.*score of 1/, "Shift+Tab");
  await other.press("Enter");
  await other.seesCell(27, 0, HEAD);
});

test("a reload loses no step, even one that the database had not taken", async () => {
  const player = await Player.at();
  await player.context.addInitScript(refuseWrites);
  await player.open("?seed=7");
  await player.press("Space", "KeyS");
  await player.steps(3);
  await player.page.evaluate(() => (window.refusal = "UnknownError"));
  await player.steps(2);
  await player.seesCell(5, 6, HEAD);

  await player.open();
  await player.moveTo(/Continue/, "Shift+Tab");
  await player.press("Enter");
  await player.hears(/Paused/);
  await player.seesCell(5, 6, HEAD);
  await hasMoved(player);
});

test("a tab that could not read the database writes over none of the settings", async () => {
  const player = await Player.at(LAPTOP, { settings: "" });
  await store(player, { "blocksnake/settings.toml": 'theme = "amber"\n' });
  await player.open();
  await hasMoved(player);
  await player.context.addInitScript(() => {
    if (!location.search.includes("unreadable")) return;
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("no", "UnknownError");
    };
  });
  await player.open("?unreadable");
  await player.hears(/cannot save/);
  await player.press("KeyM");

  await player.open();
  const settings = async () => (await player.files())["settings.toml"];
  await until("both choices", async () => /amber[^]*muted = true/.test(await settings()));
});

test("full storage is said and marked, leaving asks first, and then it catches up", async () => {
  const player = await Player.at();
  await player.context.addInitScript(refuseWrites);
  await player.open("?seed=7");
  await player.page.evaluate(() => (window.refusal = "QuotaExceededError"));
  await player.press("Space", "ArrowUp", "ArrowRight");
  await player.steps(3);
  await player.hears(/cannot save.*no room/);
  await player.steps(22);
  await player.hears(/Game over.*Not saved/);
  const mayLeave = () =>
    player.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await mayLeave(), false);

  await player.page.evaluate(() => (window.refusal = undefined));
  await until("the record", async () => (await namesIn(player, "records")).length === 1);
  assert.equal(await mayLeave(), true);
  await player.steps(10, 1000);
  assert.doesNotMatch(await player.status(), /Not saved/);
});

test("where all storage is blocked, the game plays and says so", async () => {
  const player = await Player.at();
  await player.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("no", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
  });
  await player.open();
  await player.press("Space", "KeyS");
  await player.steps(3);
  await player.hears(/cannot save.*not allowed/);
  await player.steps(15);
  await player.hears(/Game over/);
});

test("on an iPhone's home screen, an empty game leads to a backup", async () => {
  const player = await Player.at(PHONE, { settings: "" });
  await player.page.addInitScript(() => (navigator.standalone = true));
  await player.open();
  await player.hears(/Played before/);
});
