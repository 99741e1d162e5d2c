// A gamepad sends no events, so this looks at it often, and wakes the game only for a change.

import { wake } from "./alarm.js";
import { followThePage } from "./audio.js";

const POLL = 16;
let timer = 0;
let before = "";

function look() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const now = String(
    pads.map((pad) => [pad.buttons.map((it) => it.pressed), pad.axes.map((it) => it.toFixed(1))]),
  );
  if (now !== before) {
    // It may be all that the player ever touches, and sound needs a gesture.
    followThePage();
    wake();
  }
  before = now;
  clearTimeout(timer);
  if (pads.length) timer = window.setTimeout(look, POLL);
}

addEventListener("gamepadconnected", look);
