import assert from "node:assert/strict";
import { test } from "node:test";
import { FOOD, HEAD, Player, WALL, desktop } from "./player.js";

const maze = "name = <b>Hall</b>\n.@....\n...#..\n......\n";

test("a maze plays from a link, and a wrong one that is dropped is explained", async () => {
  const player = await Player.at();
  await player.open(`#maze=${Buffer.from(maze).toString("base64url")}`);
  await player.hears(/<b>Hall<\/b>.*Try it/);
  await player.press("Space");
  await player.seesCell(1, 0, HEAD);
  await player.press("KeyD");
  await player.seesCell(3, 1, WALL);
  await player.drop("wrong.maze", ".@?");
  await player.hears(/wrong\.maze.*Line 1, column 3/);
});

test("twists in the address give the desktop's game, and the autopilot plays it", async () => {
  const states = desktop("sim --seed 7 --board 10x10 --foods 3 --twist walls --autopilot");
  const player = await Player.at();
  await player.open("?seed=7&board=10x10&foods=3&walls=true");
  await player.press("Space", "KeyT");
  await player.steps(16);
  const { snakes, food, walls } = states[16];
  assert.ok(walls.length > 0);
  await player.seesCell(...snakes[0].body[0], HEAD);
  await player.seesCell(...food[0], FOOD);
  await player.seesCell(...walls[0], WALL);
});

test("a finger paints in the editor, and the drawing outlives the tab", async () => {
  const player = await Player.at({ viewport: { width: 801, height: 601 }, hasTouch: true });
  const draw = async () => {
    await player.open();
    await player.moveTo(/^Create/);
    await player.press("Enter", "Enter");
    return player.sees("the board", (picture) => picture.box(WALL));
  };
  const frame = await draw();
  const centre = (x, y) => ({
    x: frame.left + ((x + 1.5) * frame.width) / 22,
    y: frame.top + ((y + 1.5) * frame.height) / 16,
  });
  await player.touch("touchStart", centre(2, 5));
  await player.touch("touchMove", centre(9, 5));
  await player.touch("touchEnd");
  await draw();
  await player.seesCell(6, 5, WALL);
});
