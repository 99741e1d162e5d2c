import assert from "node:assert/strict";
import { test } from "node:test";
import { HEAD, PHONE, Player, WALL } from "./player.js";

test("on an upright phone, taps and swipes start, steer, eat, pause, die and restart", async () => {
  const player = await Player.at(PHONE);
  await player.open("?seed=7");
  await player.hears(/Swipe anywhere.*Tap Play/);
  const start = await player.mainButton();
  assert.ok(start.height + 2 >= 44, `a row is ${start.height} high`);
  await player.tap(start);

  // The board is turned clockwise: its top row is the right-hand column, and the snake heads down.
  await player.seesCell(16, 5, HEAD);
  await player.touch("touchStart", { x: 100, y: 200 });
  await player.touch("touchMove", { x: 140, y: 200 });
  await player.touch("touchMove", { x: 140, y: 400 });
  await player.steps(2);
  await player.seesCell(17, 6, HEAD);
  await player.touch("touchEnd");
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
  await player.steps(21);
  await player.hears(/Score 1/);

  await player.tap({ left: 260, top: 690, width: 80, height: 40 });
  await player.hears(/Paused/);
  await player.tap(await player.mainButton());
  await player.hears(/Ready/);
  await player.steps(2, 1000);
  await player.hears(/Game over/);
  await player.wait(600);
  await player.tap(await player.mainButton());
  await player.hears(/Ready.*Score 0/);
});

for (const deviceScaleFactor of [1.25, 3.5]) {
  test(`cells stay equal and sharp at ratio ${deviceScaleFactor}, held either way`, async () => {
    const player = await Player.at({ ...PHONE, deviceScaleFactor });
    await player.open();
    const start = await player.mainButton();
    assert.ok(start.height / deviceScaleFactor + 2 >= 44);
    await player.tap(start);
    for (const [width, height, blocks] of [
      [360, 740, 20],
      [740, 360, 40],
    ]) {
      await player.page.setViewportSize({ width, height });
      const runs = await player.sees(
        `${blocks} blocks`,
        (it) => it.box(WALL) && it.topWall().length === 2 * blocks - 1 && it.topWall(),
      );
      assert.equal(new Set(runs.map(JSON.stringify)).size, 2, "one kind of block and one of gap");
    }
  });
}

test("a stylus swipes", async () => {
  const player = await Player.at(PHONE);
  await player.open("?seed=7");
  await player.tap(await player.mainButton());
  await player.seesCell(16, 5, HEAD);
  for (const [type, x] of [
    ["mousePressed", 200],
    ["mouseMoved", 150],
    ["mouseReleased", 150],
  ]) {
    await player.devTools.send("Input.dispatchMouseEvent", {
      type,
      x,
      y: 300,
      pointerType: "pen",
      button: "left",
      buttons: Number(type !== "mouseReleased"),
      clickCount: 1,
    });
    await player.frames();
  }
  await player.steps(2);
  await player.seesCell(14, 5, HEAD);
});
