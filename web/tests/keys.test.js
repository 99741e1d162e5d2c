import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, FOOD, HEAD, Player, RED, until } from "./player.js";

test("with no click, keys start, steer, eat, pause, die and restart", async () => {
  const player = await Player.at();
  await player.open("?seed=7");
  await player.hears(/Blocksnake.*Welcome.*Play\. Arcade/);

  await player.press("Space", "ArrowUp", "KeyD");
  await player.seesCell(27, 0, FOOD);
  await player.steps(23);
  await player.seesCell(27, 0, HEAD);
  await player.hears(/Playing.*Score 1/);

  await player.press("Enter");
  await player.hears(/Paused/);
  await player.steps(3);
  await player.press("Enter");
  await player.hears(/Ready/);
  await player.steps(2, 1000);
  await player.hears(/Game over.*You hit the wall.*Score 1/);

  assert.ok((await player.look()).box(RED));

  await player.wait(600);
  await player.press("Space");
  await player.hears(/Ready.*Score 0/);
  await player.seesCell(5, 1, HEAD);
});

test("a seed gives the desktop's game, food for food", async () => {
  const seed = "18446744073709551615";
  const tour = ([x, y]) =>
    x === 0 && y < 7 ? "D" : y % 2 ? (x < 7 ? "R" : "U") : x > 1 || y === 0 ? "L" : "U";
  const turns = [];
  for (let [x, y] = [5, 1]; turns.length < 200;) {
    const turn = tour([x, y]);
    turns.push(turn);
    [x, y] = [x + (turn === "R") - (turn === "L"), y + (turn === "D") - (turn === "U")];
  }
  const states = desktop(`sim --board 8x8 --seed ${seed}`, turns.join("\n"));

  const player = await Player.at({ viewport: { width: 500, height: 300 } });
  await player.open(`?mode=ARCADE&board=8X8&seed=${seed}`);
  await player.press("Space");
  const KEYS = { U: "KeyW", R: "KeyD", D: "KeyS", L: "KeyA" };
  let foods = 0;
  for (const [step, state] of states.entries()) {
    if (state.snakes[0].score === foods) {
      await player.hears(new RegExp(`Score ${foods++}\\b`));
      await player.seesCell(...state.food[0], FOOD);
    }
    if (foods === 5) return;
    if (turns[step] !== turns[step - 1]) await player.press(KEYS[turns[step]]);
    await player.wait(state.step_ms);
  }
  assert.fail(`only ${foods} foods were compared`);
});

test("the page takes the game's keys, and leaves the browser its own", async () => {
  const player = await Player.at();
  await player.open();
  const isBlocked = (init) =>
    player.page.evaluate(
      (init) =>
        !document
          .getElementById("game")
          .dispatchEvent(
            new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
          ),
      init,
    );
  for (const init of [
    { code: "F5" },
    { code: "Tab", shiftKey: true, ctrlKey: true },
    { code: "Space", ctrlKey: true },
    { code: "ArrowLeft", altKey: true },
  ]) {
    assert.equal(await isBlocked(init), false, JSON.stringify(init));
  }
  await player.frames();
  await player.hears(/Welcome/);
  for (const code of ["ArrowDown", "Space"]) assert.equal(await isBlocked({ code }), true, code);
});

test("a hidden tab pauses, and nothing is caught up", async () => {
  const player = await Player.at();
  await player.open();
  await player.press("Space", "KeyD");
  await player.steps(1);
  await player.page.evaluate(() => {
    for (const state of ["hidden", "visible"]) {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      window.clock += 15_000;
    }
  });
  await player.hears(/Paused/);
  await player.seesCell(6, 1, HEAD);
});

test("a bad value in the address is named as text, and the rest still counts", async () => {
  const player = await Player.at();
  await player.open("?mode=classic&board=<img src=x>&seed=-1");
  await player.reads(/board cannot be "<img src=x>".*8x8 to 256x256[^]*seed cannot be "-1"/);
  assert.equal(await player.page.locator("img").count(), 0);
  await player.press("Space");
  await player.seesCell(25, 10, HEAD);
});

test("after a click while it loads, the music starts cleanly, at its own tempo", async () => {
  const player = await Player.at(undefined, {
    args: ["--autoplay-policy=user-gesture-required"],
  });
  await player.page.goto(player.site.address);
  await player.page.mouse.click(5, 5);
  const buffers = () => player.page.evaluate(() => window.buffers);
  await until("music", async () => (await buffers()).some((buffer) => buffer.isLoud));
  await player.page.evaluate(() => {
    for (const end = Date.now() + 500; Date.now() < end;);
  });
  const stalledAt = (await buffers()).length;
  await until("more music", async () => (await buffers()).length > stalledAt + 20);
  const played = await buffers();
  const overlaps = played
    .slice(1)
    .filter((next, index) => next.from < played[index].from + next.length / 2);
  assert.deepEqual(overlaps, []);
});

test("with no input the game's own timer makes the steps", async () => {
  const player = await Player.at();
  await player.page.addInitScript(() => {
    const began = Date.now();
    performance.now = () => Date.now() - began;
  });
  await player.open("?pace=fast");
  await player.press("Space", "KeyD");
  await player.hears(/Game over/);
});

test("Tab goes through the buttons, and then out of the game", async () => {
  const player = await Player.at();
  await player.open();
  await player.moveTo(/^Mute/);
  assert.equal(await player.page.evaluate(() => document.activeElement.id), "game");
  await player.press("Tab");
  assert.notEqual(await player.page.evaluate(() => document.activeElement.id), "game");
});

test("the browser's Back goes one screen up, and from home it leaves", async () => {
  const player = await Player.at(undefined, { settings: "" });
  await player.open();
  for (const label of [/^Settings/, /^Keys/]) {
    await player.moveTo(label);
    await player.press("Enter");
  }
  for (const screen of [/^Settings/, /^Blocksnake/]) {
    await player.page.evaluate(() => history.back());
    await player.hears(screen);
    await player.frames();
  }
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});
